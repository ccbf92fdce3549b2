"""Keys for hits. An id is the key, unless documents share it, as those behind an alias may.

A shared id is followed by a digest of the content, not by the name of the index, which re-indexing changes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace

from xxhash import xxh32_hexdigest

from namedis.document import Document
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.queries import any_of
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.engines.server.schema import Schema

LISTED_IDS = 1000


def keyed_documents(remote: Remote, schema: Schema, hits: Sequence[Json]) -> list[Document]:
    """One for each hit. Copies of one document get the same key."""
    documents = [schema.document(hit) for hit in hits]
    ids = [document.id for document in documents]
    shared = _repeated(ids)
    # Ask about the other holders too, so that a key does not depend on who was searched for.
    server_ids = [id for id, hit in zip(ids, hits, strict=True) if id == hit["_id"]]
    if server_ids and len(schema.indices) > 1:
        shared |= _shared_server_ids(remote, server_ids)
    if len(server_ids) < len(ids) and schema.id_fields:
        shared |= _shared_own_ids(remote, schema, ids)
    return [replace(d, id=f"{d.id}~{digest(d)}") if d.id in shared else d for d in documents]


def holders_query(schema: Schema, keys: Sequence[str]) -> Json:
    """Finds the documents with these keys, and perhaps a few others."""
    ids = list({*keys, *(key.rpartition("~")[0] for key in keys)} - {""})
    ways: list[Json] = [{"ids": {"values": ids}}]
    ways += [{"terms": {field: _fitting(ids, kind)}} for field, kind in schema.id_fields.items()]
    if not schema.id_fields:
        ways += [
            {"multi_match": {"query": id, "fields": [field], "type": "phrase", "lenient": True}}
            for field in schema.found.id
            if field != "_id"
            for id in ids
        ]
    return any_of(ways)


def place_of(hit: Json) -> tuple[str, str]:
    return hit["_index"], hit["_id"]


def places_query(places: Iterable[tuple[str, str]], *, spread: bool = True) -> Json:
    """Finds documents by `_index` and `_id`. The id is enough unless they are `spread` over indices."""
    ids: dict[str, list[str]] = {}
    for index, id in places:
        ids.setdefault(index, []).append(id)
    if not spread or not ids:
        return {"ids": {"values": [id for own in ids.values() for id in own]}}
    return any_of([{"bool": {"filter": [{"term": {"_index": i}}, {"ids": {"values": ids[i]}}]}} for i in ids])


def _fitting(ids: list[str], kind: str) -> list[str]:
    return ids if kind == "keyword" else [id for id in ids if id.isdecimal() and len(id) < 19]


def digest(document: Document) -> str:
    return xxh32_hexdigest("\0".join(astuple(document)).encode())


def _shared_own_ids(remote: Remote, schema: Schema, ids: list[str]) -> set[str]:
    field, kind = next(iter(schema.id_fields.items()))
    # Without the hint, the server would first number every id in the index.
    repeated = {"terms": {"field": field, "size": len(ids), "min_doc_count": 2, "execution_hint": "map"}}
    query = {"bool": {"filter": [{"terms": {field: _fitting(ids, kind)}}, remote.filter]}}
    reply = remote.request("search", {"query": query, "size": 0, "aggs": {"ids": repeated}})
    return {str(bucket["key"]) for bucket in reply["aggregations"]["ids"]["buckets"]}


def _shared_server_ids(remote: Remote, ids: list[str]) -> set[str]:
    """`_id` cannot be aggregated, so its holders are listed; half at a time if they fill the reply."""
    reply = remote.search({"ids": {"values": ids}}, size=LISTED_IDS, _source=False, track_total_hits=True)
    if reply["total"]["value"] > LISTED_IDS and (half := len(ids) // 2):
        return _shared_server_ids(remote, ids[:half]) | _shared_server_ids(remote, ids[half:])
    return _repeated(hit["_id"] for hit in reply["hits"])


def _repeated(ids: Iterable[str]) -> set[str]:
    return {id for id, count in Counter(ids).items() if count > 1}
