"""Writing the copy. Each document records what it was made from, so a second run does only what is left."""

import json
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any

from xxhash import xxh3_64_hexdigest

from gazetteer.location import Location
from gazetteer.store import Gazetteer
from namedis.errors import NamedisError
from namedis.places import locate_in_text
from namedis.text.analysis import ANALYSIS_VERSION
from namedis_plugin.engines.opening import embedded_folder
from namedis_plugin.engines.server.address import is_url
from namedis_plugin.engines.server.connection import Connection, Json
from namedis_plugin.engines.server.faults import MissingIndexError
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.enrichment.sources import FolderSource, ServerSource, Source, Stored
from namedis_plugin.readers.fields import Fields

MARK = "namedis_enriched_from"  # in the copy's `_meta`: no index without it is ever written to

_KEYWORD, _NUMBER = {"type": "keyword", "ignore_above": 1000}, {"type": "integer"}
PLACES_MAPPING = {
    "properties": dict.fromkeys(("text", "name", "kind", "country", "admin1", "within"), _KEYWORD)
    | dict.fromkeys(("start", "end", "geonameid"), _NUMBER)
    | {"location": {"type": "geo_point"}}
}


@dataclass(frozen=True, slots=True)
class Copied:
    written: int
    unchanged: int


def enrich(
    index: str,
    into: str,
    *,
    field: str,
    fields: Fields,
    connection: Connection,
    locating: dict[str, Any],
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Copied:
    """`locating` has the `gazetteer`, `demonyms` and `method` for `gazetteer.locate`."""
    if not is_url(into):
        raise NamedisError(
            f"{into} is a folder, and geo_point fields need a server. Give http(s)://host:port/index."
        )
    with ExitStack() as stack:
        target = stack.enter_context(closing(Remote.open(into, replace(connection, filter=None))))
        source = _open_source(index, target, fields, connection, stack)
        total, read, written = source.count(), 0, 0
        _prepare(target, source, field)
        for batch in stack.enter_context(closing(source.batches())):
            written += _copy(batch, target, field, locating)
            read += len(batch)
            progress(read, total)
        target.refresh()
    return Copied(written, read - written)


def _open_source(
    index: str, target: Remote, fields: Fields, connection: Connection, stack: ExitStack
) -> Source:
    if folder := embedded_folder(index, connection):
        return FolderSource(folder)
    remote = stack.enter_context(closing(Remote.open(index, connection)))
    source = ServerSource(remote, fields)
    patterns = (*source.indices, *remote.address.index.split(","))
    is_covered = any(fnmatchcase(target.address.index, pattern) for pattern in patterns)
    if is_covered and remote.address.server == target.address.server:
        raise NamedisError(
            f"{target.address.index!r} is, or would be, part of the source. Give --into a new name."
        )
    return source


def _prepare(target: Remote, source: Source, field: str) -> None:
    name, origin = target.address.index, [source.identity, field]
    try:
        existing = target.request("definition")
    except MissingIndexError:
        target.request("create", _with_places(source.definition(), field, origin))
        return
    if list(existing) != [name] or existing[name]["mappings"].get("_meta", {}).get(MARK) != origin:
        raise NamedisError(
            f"{name!r} exists, and is not an enriched copy of this source. Give --into a new name."
        )


def _with_places(definition: Json, field: str, origin: list[str]) -> Json:
    properties = definition["mappings"].get("properties", {})
    own = {field: PLACES_MAPPING, f"{field}_digest": {"type": "keyword", "index": False}}
    if taken := own.keys() & properties.keys():
        raise NamedisError(f"The documents have a field {min(taken)!r} already. Choose another with --field.")
    mappings = definition["mappings"] | {"properties": properties | own, "_meta": {MARK: origin}}
    return definition | {"mappings": mappings}


def _copy(batch: list[Stored], target: Remote, field: str, locating: dict[str, Any]) -> int:
    digest_field = f"{field}_digest"
    wanted = [stored.address | {"_source": [digest_field]} for stored in batch]
    lines: list[Json] = []
    for stored, there in zip(batch, target.request("mget", {"docs": wanted})["docs"], strict=True):
        digest = _digest(stored, locating)
        if there.get("_source", {}).get(digest_field) != digest:
            found = locate_in_text(stored.document, **locating)
            places = [_place(location, locating["gazetteer"]) for location in found if location.place]
            lines += {"index": stored.address}, stored.record | {field: places, digest_field: digest}
    if lines:
        target.request("bulk", lines)
    return len(lines) // 2


def _digest(stored: Stored, locating: dict[str, Any]) -> str:
    options = locating | {"gazetteer": locating["gazetteer"].fingerprint}
    made_from = stored.record, stored.document.text, stored.document.title, options, ANALYSIS_VERSION
    return xxh3_64_hexdigest(json.dumps(made_from, sort_keys=True).encode())


def _place(location: Location, gazetteer: Gazetteer) -> Json:
    place = {key: getattr(location, key) for key in PLACES_MAPPING["properties"] if hasattr(location, key)}
    place["within"] = [area.name for area in gazetteer.lineage(location.place)] if location.place else []
    if location.lat is not None:
        place["location"] = {"lat": location.lat, "lon": location.lon}
    return place
