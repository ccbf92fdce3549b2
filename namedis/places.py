"""The hits' places: to show, to filter by, and to tell people apart by."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Any

import numpy as np

from gazetteer.locating import locate
from gazetteer.location import Location
from gazetteer.mention import Span
from gazetteer.place import Kind, Place
from gazetteer.senses import senses_by_key
from gazetteer.spelling import name_key
from gazetteer.store import world
from namedis.arrays import Ints, Keys
from namedis.document import Document
from namedis.names.sightings import Sighting
from namedis.result import PlaceValue
from namedis.text.document_places import HitPlaces

_FEATURE = np.dtype([("start", "<u4"), ("key", "<u8")])
_RANKS = {Kind.ADMIN1: ("region", "一级行政区"), Kind.ADMIN2: ("district", "二级行政区")}


def places_of(sightings: Sequence[Sighting]) -> list[HitPlaces]:
    """Each hit's places, less those that are the person: Jackson is no town in a hit for Ann Jackson."""
    return list(map(_places_of, sightings))


def place_features(places: Sequence[HitPlaces]) -> tuple[Ints, Ints, Keys]:
    """For each mention of a place, and again for each area that it is in: hit, start in content, key."""
    packed = [each.features for each in places]
    features = np.frombuffer(b"".join(packed), _FEATURE)
    counts = np.fromiter(map(len, packed), np.intp, len(packed)) // _FEATURE.itemsize
    return np.arange(len(packed)).repeat(counts), features["start"].astype(np.intp), features["key"].copy()


@lru_cache(1 << 16)
def place_label(value: str, chinese: bool = False) -> str:
    """A facet value's label, which tells it from its namesakes: "Paris, Texas", "朝阳区（长春市）"."""
    place = _place_of(value)
    if place is None:
        return value
    chinese = chinese and bool(place.chinese)
    name, areas = place.chinese if chinese else place.name, _usual_areas(place, chinese)
    if any(_usual_areas(rival, chinese) == areas for rival in _better_known(place, chinese)):
        if place.kind not in _RANKS:
            parents = [(chinese and parent.chinese) or parent.name for parent in world().lineage(place)[1:2]]
            areas = list(dict.fromkeys(parents + areas))
        elif chinese:
            areas.append(_RANKS[place.kind][1])
        else:
            name += f" ({_RANKS[place.kind][0]})"
    return f"{name}（{'，'.join(areas)}）" if chinese and areas else ", ".join([name, *areas])


def _usual_areas(place: Place, chinese: bool) -> list[str]:
    """The one that people add to the place's name, if any."""
    parents = [] if place.kind is Kind.COUNTRY else world().lineage(place)[1:]
    if chinese:
        is_local = place.kind in (Kind.TOWN, Kind.DISTRICT) and place.country_code == "CN"
        return [parent.chinese for parent in parents if parent.chinese and is_local][:1]
    by_state = place.kind is not Kind.ADMIN1 and place.country_code in ("US", "CA", "AU")
    return [p.name for p in parents if p.kind is (Kind.ADMIN1 if by_state else Kind.COUNTRY)][:1]


def _better_known(place: Place, chinese: bool) -> list[Place]:
    """The facet values that go by its name, and have a better claim to it."""
    name_of = attrgetter("chinese" if chinese else "name")
    senses = senses_by_key(world(), name_key(name_of(place)))
    values = (world().lineage(sense)[0] for sense in (senses.places if senses else ()))
    ahead = takewhile(lambda value: value.id != place.id, values)
    return [value for value in ahead if name_of(value) == name_of(place)]


@lru_cache(1 << 16)
def place_value(value: str, count: int, chinese: bool) -> PlaceValue:
    place = _place_of(value)
    point = (place.lat, place.lon) if place else (None, None)
    return PlaceValue(value, place_label(value, chinese), count, *point)


def _place_of(value: str) -> Place | None:
    number = value.rpartition(":")[2]
    return world().place(int(number)) if number.isdecimal() else None


def locate_in_text(document: Document, spans: Sequence[Span] | None = None, **options: Any) -> list[Location]:
    """`gazetteer.locate` on the document's `text`, with its title as context."""
    text = f"{document.text}\n{document.title}" if document.title else document.text
    return [found for found in locate(text, spans=spans, **options) if found.end <= len(document.text)]


def _places_of(sighting: Sighting) -> HitPlaces:
    analysis, mentions = sighting.analysis, sighting.mentions
    found, folded = analysis.places.found, analysis.folded
    if not found or not mentions:
        return analysis.places.all
    own = set()
    for mention in mentions:
        position = bisect_left(found, (mention.end,))
        while position and found[position - 1][1] > mention.start:
            position -= 1
            own.add(found[position])
    surname = folded[mentions[0].start : mentions[0].end].rpartition(" ")[2]
    if surname in analysis.places.written:
        own.update(place for place in found if folded[place[0] : place[1]] == surname)
    if not own:
        return analysis.places.all
    return HitPlaces.of(analysis.document, (place for place in found if place not in own))
