"""A caller's own search, in the server's query DSL, and the documents in its hits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.engines.server.confinement import require_confined
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.engine import LARGEST_REPLY, ServerEngine
from namedis_plugin.engines.server.keys import keyed_documents, place_of, places_query
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.engines.server.schema import Schema
from namedis_plugin.readers.fields import ROLES


@dataclass(frozen=True, slots=True)
class OwnSearch:
    """There is a document for each of the `hits`. Copies of a document share a key."""

    reply: Json
    hits: list[Json]
    documents: list[Document]
    by_key: dict[str, list[Json]]
    is_spread: bool

    def filter_for(self, keys: Sequence[str]) -> Json:
        places = [place_of(hit) for key in keys for hit in self.by_key[key]]
        return places_query(places, spread=self.is_spread)


def own_search(engine: ServerEngine, body: Json, roles: Mapping[str, Sequence[str]]) -> OwnSearch:
    """`roles` names the fields that hold the text, the title and so on, if they are not the engine's."""
    remote, schema = engine.remote, _with_roles(engine, roles)
    require_confined(body, is_filtered=bool(remote.connection.filter))
    reply = remote.whole_reply(body)
    hits = reply["hits"]["hits"]
    if any("_id" not in hit for hit in hits):
        raise NamedisError("The hits have no ids. Leave `stored_fields` out of the search.")
    has_sources = body.get("_source", "fields" not in body) is True and all("_source" in hit for hit in hits)
    whole = hits if has_sources or not hits else _with_sources(remote, schema, hits)
    documents = keyed_documents(remote, schema, whole)
    by_key: dict[str, list[Json]] = {}
    for document, hit in zip(documents, hits, strict=True):
        by_key.setdefault(document.id, []).append(hit)
    return OwnSearch(reply, hits, documents, by_key, len(schema.indices) > 1)


def _with_sources(remote: Remote, schema: Schema, hits: list[Json]) -> list[Json]:
    places = list(map(place_of, hits))
    size = min(len(hits), LARGEST_REPLY)
    fetched = remote.search(places_query(places), size=size, _source=schema.source_filter)["hits"]
    by_place = {place_of(hit): hit for hit in fetched}
    return [by_place.get(place_of(hit), hit | {"_source": {}}) for hit in hits]


def _with_roles(engine: ServerEngine, roles: Mapping[str, Sequence[str]]) -> Schema:
    if unknown := roles.keys() - set(ROLES):
        raise NamedisError(
            f"field_mapping has no role {min(unknown)[:100]!r}. Use content, title, url, date or source."
        )
    schema = engine.schema()
    # Carrot2 says where in a hit to look. The whole stored field is read, wherever that is.
    named: dict[str, Any] = {
        role: tuple(dict.fromkeys(map(_field_name, fields))) for role, fields in roles.items() if fields
    }
    fields = replace(schema.fields, **named)
    return schema if fields == schema.fields else Schema.of(engine.remote, fields)


def _field_name(given: str) -> str:
    place, _, name = given.partition(".")
    return name if name and place in ("_source", "fields", "highlight") else given
