"""Evidence that survives translation, by which one person's Chinese and English hits come together."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from gazetteer.characters import HAN
from namedis.arrays import Bools
from namedis.finding.seeds import Seeds
from namedis.knowledge.entries import EntryKind, Knowledge, name_key
from namedis.pipeline import Grouping
from namedis.places import place_label
from namedis.query import Clues
from namedis.reading import Reading

# A person in the other language is the same one when what the two share weighs ENOUGH.
ENOUGH, SUGGESTIVE = 3.0, 2.0
BOTH_NAMES = 2.0  # one text gives the person's name in both: 保罗·都铎·琼斯（Paul Tudor Jones）
ORGANISATION = 2.0  # the person's own, under its names in the two languages
PLACES = {"town": 1.0, "district": 1.0, "admin1": 0.5}  # a country says too little
MOST_FROM_PLACES = 2.0  # namesakes share towns too, so places never suffice
MAIN_BEARER = 0.4  # of a language's hits; with no tie, two main bearers may still be one person
HITS_READ = 20  # of each person

_GLOSSED = re.compile(f"([{HAN}·]{{2,12}})[》”]?\\(([a-z][a-z&.' -]{{2,40}})[,)]")  # 阿斯利康（AstraZeneca）


@dataclass(frozen=True, slots=True)
class Crossing:
    """What some hits say, in forms that the other language's hits may hold."""

    both_names: bool
    organisations: frozenset[str]  # folded, in every language that they are known in
    places: frozenset[str]  # values of the place facet

    @classmethod
    def of(cls, reading: Reading, hits: Sequence[int], knowledge: Knowledge | None) -> Self:
        hits = hits[:HITS_READ]
        own = {name_key(body) for hit in hits for body in reading.facts[hit].organisations}
        own.update(_glosses(reading, hits))
        if knowledge:
            own.update([name for body in own for name in _other_names(body, knowledge)])
        places = Counter(place for hit in hits for place in reading.places[hit].facets)
        return cls(
            any(len({name.is_chinese for name in reading.sightings[hit].names}) > 1 for hit in hits),
            frozenset(body for body in own if len(body) > (3 if body.isascii() else 1)),
            frozenset(place for place, count in places.items() if 4 * count >= len(hits) and _weight(place)),
        )

    def clues(self) -> Clues:
        towns = (
            place_label(place, chinese) for place in sorted(self.places)[:8] for chinese in (False, True)
        )
        return dict.fromkeys((re.split("[,（]", town)[0] for town in towns), 0.3) | dict.fromkeys(
            sorted(self.organisations)[:16], 1.0
        )


def _other_names(body: str, knowledge: Knowledge) -> list[str]:
    entries = [entry for entry in knowledge.entries(body) if entry.kind is EntryKind.ORGANISATION]
    return list(map(name_key, entries[0].names)) if len(entries) == 1 else []


def _weight(place: str) -> float:
    return PLACES.get(place.partition(":")[0], 0)


def _glosses(reading: Reading, hits: Sequence[int]) -> Iterator[str]:
    """The English that Chinese text gives in brackets near the name, other than for the name itself."""
    surnames = {name.words[-1] for name in reading.name.all}
    for sighting in (reading.sightings[hit] for hit in hits):
        start = sighting.mentions[0].start
        for match in _GLOSSED.finditer(sighting.analysis.folded, max(start - 150, 0), start + 150):
            if surnames.isdisjoint(match[2].split()):
                yield name_key(match[2])


def across_languages(grouping: Grouping, matches: Bools, knowledge: Knowledge | None) -> Seeds:
    """The hits in the other language that are the matched person's, and those that may be."""
    reading = grouping.reading
    is_chinese = np.array([sighting.is_chinese for sighting in reading.sightings])
    is_ours, ours = is_chinese == (is_chinese[matches].mean() >= 0.5), np.flatnonzero(matches).tolist()
    strangers = [hits for hits in grouping.groups.members() if not (matches | is_ours)[hits].any()]
    known, sure, possible = Crossing.of(reading, ours, knowledge), dict[str, str](), dict[str, str]()
    for hits in strangers:
        ids, theirs = [reading.sightings[hit].id for hit in hits], Crossing.of(reading, hits, knowledge)
        bodies = sorted({*_named(known, reading, hits), *_named(theirs, reading, ours)})
        places = sorted(known.places & theirs.places)
        weight = ORGANISATION * bool(bodies) + min(sum(map(_weight, places)), MOST_FROM_PLACES)
        # Every namesake has the other name, so it counts only beside another tie.
        both_names = weight > 0 and (known.both_names or theirs.both_names)
        weight += BOTH_NAMES * both_names
        if weight >= SUGGESTIVE:
            shared = [*bodies[:2], *map(place_label, places[:2]), *["a text with both names"] * both_names]
            reason = f"in the other language, and tied by {'; '.join(shared)}"
            (sure if weight >= ENOUGH else possible).update(dict.fromkeys(ids, reason))
        elif min(matches[is_ours].mean(), len(hits) / np.count_nonzero(~is_ours)) >= MAIN_BEARER:
            possible |= dict.fromkeys(ids, "a main bearer of the name in the other language; no other tie")
    return Seeds(sure, possible)


def _named(crossing: Crossing, reading: Reading, hits: Sequence[int]) -> Iterator[str]:
    """The organisations that the hits have near the name, as they write them."""
    for sighting in (reading.sightings[hit] for hit in hits[:HITS_READ]):
        start = sighting.mentions[0].start
        for body in crossing.organisations:
            pattern = re.compile(rf"(?<![a-z]){re.escape(body)}(?![a-z])")
            if match := pattern.search(sighting.analysis.folded, max(start - 300, 0), start + 300):
                yield sighting.analysis.document.passage(*match.span())
