"""Loading documents into a server. Nothing is ever deleted, so a load that fails can be run again."""

import hashlib
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict

from more_itertools import constrained_batches

from namedis.document import Document
from namedis_plugin.engines.server.connection import Connection, Json
from namedis_plugin.engines.server.faults import MissingIndexError, ServerError
from namedis_plugin.engines.server.remote import Remote

BATCH_DOCUMENTS = 1000
BATCH_CHARACTERS = 1_000_000
LONGEST_SERVER_ID = 512  # bytes

_EXACT = {"type": "keyword", "ignore_above": 8000}
_TEXT = {"type": "text", "analyzer": "folding"}
NEW_INDEX = {
    "settings": {
        "auto_expand_replicas": "0-1",
        "analysis": {
            "analyzer": {"folding": {"tokenizer": "standard", "filter": ["lowercase", "asciifolding"]}}
        },
    },
    "mappings": {
        "properties": {
            "id": _EXACT,
            "title": _TEXT,
            "text": _TEXT,
            "url": _EXACT,
            "date": {"type": "date", "format": "strict_date_optional_time", "ignore_malformed": True},
            "source": _EXACT,
        }
    },
}


def load_server(url: str, documents: Iterable[Document], connection: Connection) -> int:
    batches = constrained_batches(
        documents,
        BATCH_CHARACTERS,
        BATCH_DOCUMENTS,
        get_len=lambda document: len(document.text),
        strict=False,
    )
    with closing(Remote.open(url, connection)) as remote:
        _create_if_missing(remote)
        loaded = 0
        for batch in batches:
            remote.request("bulk", [line for document in batch for line in bulk_lines(document)])
            loaded += len(batch)
        remote.refresh()
    return loaded


def _create_if_missing(remote: Remote) -> None:
    try:
        remote.request("field_caps")
    except MissingIndexError:
        try:
            remote.request("create", NEW_INDEX)
        except ServerError as error:
            if "resource_already_exists" not in error.reason:  # another load was quicker
                raise


def bulk_lines(document: Document) -> tuple[Json, Json]:
    id = document.id.encode(errors="replace")
    server_id = document.id if len(id) <= LONGEST_SERVER_ID else hashlib.sha256(id).hexdigest()
    return {"index": {"_id": server_id}}, {key: value for key, value in asdict(document).items() if value}
