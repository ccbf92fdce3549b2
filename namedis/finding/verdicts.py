"""For each hit: is it the person, might it be, or is it somebody else, and why?"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple, Self

import numpy as np

from gazetteer.characters import Kind
from namedis.arrays import Bools, Floats, best_per_group
from namedis.finding.crossing import across_languages
from namedis.finding.seeds import Seeds
from namedis.grouping.constraints import Authority, Link
from namedis.grouping.groups import Suspects
from namedis.names.sightings import Sighting
from namedis.pipeline import Grouping
from namedis.query import Query
from namedis.reading import Reading
from namedis.result import Verdict
from namedis.weighting.similarity import unit_weights

STRICTER = 0.2  # than in grouping: a match goes into somebody's file, and a doubtful hit is still shown
WORDS_GIVEN = 3
SAME_TOPIC = "has the same topic as the matches"


class Finding(NamedTuple):
    verdict: Verdict
    reason: str
    chance: float
    typicality: float


@dataclass(frozen=True, slots=True)
class Verdicts:
    matches: Sequence[int]  # positions in the reading, the most typical first
    by_id: Mapping[str, Finding]  # the likeliest first

    @classmethod
    def of(cls, reading: Reading, seeds: Seeds, query: Query) -> Self:
        grouping, suspects = _grown(reading, list(seeds.sure), query)
        if suspects.sure.any() and query.name.is_bilingual:
            crossed = across_languages(grouping, suspects.sure, query.knowledge)
            seeds = seeds | crossed
            if crossed.sure:
                matched = [sighting.id for sighting in compress(reading.sightings, suspects.sure)]
                grouping, suspects = _grown(reading, [*seeds.sure, *matched], query)
        typical_first = np.argsort(-grouping.groups.typicality.round(4), kind="stable")
        findings = _explained(grouping, seeds, suspects)
        likeliest_first = [*seeds.possible, *sorted(findings, key=lambda key: -findings[key].chance)]
        return cls(
            typical_first[suspects.sure[typical_first]].tolist(),
            {key: findings[key] for key in likeliest_first},
        )


def _grown(reading: Reading, seeds: Sequence[str], query: Query) -> tuple[Grouping, Suspects]:
    """The default grouping with the seeds tied together, and who ends up with or near them."""
    tie = Link(tuple(seeds[:1]), tuple(seeds), True, Authority.SEED)
    settings = replace(query.settings, strictness=min(query.settings.strictness + STRICTER, 1))
    grouping = Grouping.of(reading, replace(query, links=(*query.links, tie), settings=settings))
    ids = [sighting.id for sighting in reading.sightings]
    if not seeds:
        nobody = np.zeros(len(ids), bool)
        return grouping, Suspects(nobody, nobody, np.zeros(len(ids)))
    return grouping, grouping.groups.suspects(ids.index(seeds[0]))


def _explained(grouping: Grouping, seeds: Seeds, suspects: Suspects) -> dict[str, Finding]:
    matches, possible, chances = suspects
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
            return (
                Verdict.OTHER,
                f"the name has another form: {sighting.written_form or sighting.names[0].text}",
            )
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

    return {
        each.id: Finding(*judge(hit, each), chances.item(hit), grouping.groups.typicality.item(hit))
        for hit, each in enumerate(sightings)
    }


def _excluded(matches: set[str], links: Iterable[Link]) -> set[str]:
    excluded = set[str]()
    for link in links:
        if not link.same and link.authority is Authority.USER:
            excluded.update(() if matches.isdisjoint(link.first) else link.second)
            excluded.update(() if matches.isdisjoint(link.second) else link.first)
    return excluded - matches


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
