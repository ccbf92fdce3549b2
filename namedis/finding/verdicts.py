"""For each hit: is it the person, might it be, or is it somebody else, and why?"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Self

import numpy as np

from gazetteer.characters import Kind
from namedis.arrays import Bools, Floats, best_per_group
from namedis.finding.crossing import across_languages
from namedis.finding.seeds import Seeds
from namedis.grouping.constraints import Authority, Link
from namedis.names.sightings import Sighting
from namedis.pipeline import Grouping
from namedis.query import Query
from namedis.reading import Reading
from namedis.result import Verdict
from namedis.weighting.similarity import unit_weights

STRICTER = 0.2  # than in grouping: a match goes into somebody's file, and a doubtful hit is still shown
WORDS_GIVEN = 3
SAME_TOPIC = "has the same topic as the matches"


@dataclass(frozen=True, slots=True)
class Verdicts:
    matches: Sequence[int]  # positions in the reading, the most typical first
    by_id: Mapping[str, tuple[Verdict, str]]  # with the reason

    @classmethod
    def of(cls, reading: Reading, seeds: Seeds, query: Query) -> Self:
        grouping, matches, possible = _grown(reading, list(seeds.sure), query)
        if matches.any() and query.name.is_bilingual:
            crossed = across_languages(grouping, matches, query.knowledge)
            seeds = seeds | crossed
            if crossed.sure:
                matched = [sighting.id for sighting in compress(reading.sightings, matches)]
                grouping, matches, possible = _grown(reading, [*seeds.sure, *matched], query)
        typical_first = np.argsort(-grouping.groups.typicality.round(4), kind="stable")
        return cls(
            typical_first[matches[typical_first]].tolist(), _explained(grouping, seeds, matches, possible)
        )


def _grown(reading: Reading, seeds: Sequence[str], query: Query) -> tuple[Grouping, Bools, Bools]:
    """The default grouping with the seeds tied together, and who ends up with or near them."""
    ties = [Link(seeds[0], seed, True, Authority.SEED) for seed in seeds[1:]]
    settings = replace(query.settings, strictness=min(query.settings.strictness + STRICTER, 1))
    grouping = Grouping.of(reading, replace(query, links=(*query.links, *ties), settings=settings))
    ids = [sighting.id for sighting in reading.sightings]
    if not seeds:
        return grouping, np.zeros(len(ids), bool), np.zeros(len(ids), bool)
    return grouping, *grouping.groups.suspects(ids.index(seeds[0]))


def _explained(
    grouping: Grouping, seeds: Seeds, matches: Bools, possible: Bools
) -> dict[str, tuple[Verdict, str]]:
    sightings, shared = grouping.reading.sightings, _shared_words(grouping, matches)
    matched = list(compress(sightings, matches))
    forms, languages = {each.form for each in matched}, {each.is_chinese for each in matched}
    excluded = _excluded({each.id for each in matched}, grouping.links)

    def judge(hit: int, sighting: Sighting) -> tuple[Verdict, str]:
        words = ", ".join(shared[hit])
        if matches[hit]:
            tie = f"shares {words} with the matches" if words else SAME_TOPIC
            return Verdict.MATCH, seeds.sure.get(sighting.id, tie)
        if sighting.id in excluded:
            return Verdict.OTHER, "a correction says that it is not this person"
        if any(map(sighting.form.conflicts_with, forms)):
            return Verdict.OTHER, f"the name has another form: {sighting.written_form}"
        if sighting.id in seeds.possible:
            return Verdict.POSSIBLE, seeds.possible[sighting.id]
        if not matched:
            return Verdict.OTHER, "does not fit what is known"
        tie = words and f"shares only {words} with the matches"
        if possible[hit]:
            return Verdict.POSSIBLE, tie or SAME_TOPIC
        if sighting.is_chinese not in languages:
            return Verdict.OTHER, "is in the other language, and nothing ties it to the matches"
        return Verdict.OTHER, tie or "shares nothing with the matches near the name"

    return {sighting.id: judge(hit, sighting) for hit, sighting in enumerate(sightings)}


def _excluded(matches: set[str], links: Iterable[Link]) -> set[str]:
    pairs = [(k.first, k.second) for k in links if not k.same and k.authority is Authority.USER]
    return {key for pair in pairs if not matches.isdisjoint(pair) for key in pair} - matches


def _shared_words(grouping: Grouping, matches: Bools) -> list[list[str]]:
    """For each hit, the words near the name that most tie it to the other matches."""
    reading = grouping.reading
    view, words = reading.views.near, [list[str]() for _ in matches]
    units = unit_weights(view.hit, view.weight, len(matches))
    own = units * matches[view.hit]
    ties: Floats = units * (np.bincount(view.feature, own)[view.feature] - own)
    cells = np.flatnonzero((ties > 1e-6) & (reading.terms.kind[view.first] != Kind.DIGIT.value))
    cells = cells[best_per_group(view.hit[cells], ties[cells], WORDS_GIVEN)]
    for hit, word in zip(view.hit[cells].tolist(), reading.terms.written(view.first[cells]), strict=True):
        words[hit].append(word)
    return words
