"""A document's places as a line of JSON, or for the terminal."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import orjson

from gazetteer.location import Location, PlaceName, particulars
from gazetteer.store import Gazetteer
from namedis_plugin.output.terminal import plain

_KEYS = [field.name for field in fields(PlaceName)]


def place_json(location: Location, gazetteer: Gazetteer) -> dict[str, Any]:
    runners_up = [dict(zip(_KEYS[3:], particulars(p, gazetteer), strict=True)) for p in location.runners_up]
    return {key: getattr(location, key) for key in _KEYS} | {"step": location.step, "runners_up": runners_up}


def json_line(key: str, locations: Sequence[Location], gazetteer: Gazetteer) -> bytes:
    places = [place_json(location, gazetteer) for location in locations]
    return orjson.dumps({"id": key, "places": places}, option=orjson.OPT_APPEND_NEWLINE)


def text_lines(key: str, locations: Sequence[Location], gazetteer: Gazetteer) -> bytes:
    lines = [plain(key)]
    for location in locations:
        lineage = gazetteer.lineage(location.place) if location.place else []
        parents = (place.name for place in lineage[1:])
        where = ", ".join([location.name, *parents]) if location.name else "not in the gazetteer"
        point = "" if location.lat is None else f"{location.lat:.2f}, {location.lon:.2f}"
        notes = "; ".join(filter(None, (location.kind, point, location.step and f"by {location.step}")))
        lines.append(f"  {plain(location.text)}: {plain(where)}" + (f" ({notes})" if notes else ""))
    if not locations:
        lines.append("  no places")
    return "".join(f"{line}\n" for line in lines).encode()
