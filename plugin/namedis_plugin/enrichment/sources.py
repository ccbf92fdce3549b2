"""Every document of an index, as it is stored, with what a copy needs to know about the index."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from more_itertools import chunked

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.engines.embedded.store import DocumentStore
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.faults import ServerError
from namedis_plugin.engines.server.loading import NEW_INDEX, bulk_lines
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.engines.server.schema import Schema, source_of
from namedis_plugin.readers.conversion import assemble, parts_of
from namedis_plugin.readers.fields import Fields
from namedis_plugin.storage import explained

BATCH = 200
COPIED_SETTINGS = "analysis", "similarity", "mapping", "max_ngram_diff", "max_shingle_diff", "knn"


class Stored(NamedTuple):
    """`address` has the `_id` for the copy, and any `routing`."""

    address: Json
    record: Json
    document: Document


class Source(Protocol):
    identity: str  # equal for runs that give the copy the same ids

    def definition(self) -> Json:
        """Settings and mappings under which the records are searchable as they were."""

    def count(self) -> int: ...

    def batches(self) -> Generator[list[Stored], None, None]: ...


class FolderSource:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.identity = f"folder {folder.resolve().name}"

    def definition(self) -> Json:
        return NEW_INDEX

    def count(self) -> int:
        with explained(self._folder), closing(DocumentStore(self._folder)) as store:
            return store.count()

    def batches(self) -> Generator[list[Stored], None, None]:
        with explained(self._folder), closing(DocumentStore(self._folder)) as store:
            yield from chunked((self._stored(change.document) for change in store.everything()), BATCH)

    def _stored(self, document: Document) -> Stored:
        action, record = bulk_lines(document)
        return Stored(action["index"], record, document)


class ServerSource:
    def __init__(self, remote: Remote, fields: Fields) -> None:
        self._remote, self._fields = remote, fields
        self.indices = Schema.of(remote, fields).indices
        self._has_several = len(self.indices) > 1  # so an `_id` alone may not be unique
        self.identity = f"{'indices' if self._has_several else 'index'} {remote.address.index}"

    def definition(self) -> Json:
        settings: Json = {"auto_expand_replicas": "0-1"}
        mappings: Json = {}
        for _, index in sorted(self._remote.request("definition").items()):
            own = index["settings"]["index"]
            settings = _merged(settings, {key: own[key] for key in COPIED_SETTINGS if key in own})
            mappings = _merged(mappings, index["mappings"])
        mappings.pop("_data_stream_timestamp", None)
        return {"settings": settings, "mappings": mappings}

    def count(self) -> int:
        return self._remote.count()

    def batches(self) -> Generator[list[Stored], None, None]:
        """A scroll, since it is the one snapshot that Elasticsearch and OpenSearch take alike."""
        search = {"query": self._remote.filter, "size": BATCH, "sort": ["_doc"]}
        reply = self._remote.request("scroll", search)
        unread = reply["hits"]["total"]["value"]
        try:
            while hits := reply["hits"]["hits"]:
                unread -= len(hits)
                yield list(map(self._stored, hits))
                reply = self._remote.request("scroll_on", {"scroll": "10m", "scroll_id": reply["_scroll_id"]})
        finally:
            with suppress(ServerError):  # it expires by itself
                self._remote.request("scroll_end", {"scroll_id": reply.get("_scroll_id")})
        if unread > 0:  # a retry skips the batch whose reply was lost
            raise NamedisError(
                f"{unread:,} documents were lost on the way. Run the command again to add them."
            )

    def _stored(self, hit: Json) -> Stored:
        address = {"_id": f"{hit['_index']}/{hit['_id']}" if self._has_several else hit["_id"]}
        if "_routing" in hit:
            address["routing"] = hit["_routing"]
        record = source_of(hit)
        return Stored(
            address, record, assemble(parts_of(record, self._fields), self._fields, keep_markup=True)
        )


def _merged(earlier: Json, later: Json) -> Json:
    """Where two indices give a field different types, the later index's holds."""
    if earlier.get("type") != later.get("type") and isinstance(later.get("type", ""), str):
        return later
    shared = {
        key: _merged(earlier[key], value)
        for key, value in later.items()
        if isinstance(value, dict) and isinstance(earlier.get(key), dict)
    }
    return earlier | later | shared
