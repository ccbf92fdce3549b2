"""From hits to people: the whole way that a query goes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import Self

from namedis.corrections import links_of, renamed
from namedis.facets import facets_of
from namedis.grouping.constraints import Link
from namedis.grouping.evidence import group_by_evidence
from namedis.grouping.groups import Groups
from namedis.grouping.paper import group_as_the_paper
from namedis.knowledge.identities import Identities
from namedis.names.sightings import Sighting, sift
from namedis.presentation import present
from namedis.query import Query
from namedis.reading import Reading
from namedis.result import Hit, Person, Rejection, Result
from namedis.settings import Method
from namedis.text.analysis import Analysis

METHODS = {Method.EVIDENCE: group_by_evidence, Method.PAPER: group_as_the_paper}


@dataclass(frozen=True, slots=True)
class Grouping:
    reading: Reading
    identities: Identities
    links: Sequence[Link]
    groups: Groups

    @classmethod
    def of(cls, reading: Reading, query: Query) -> Self:
        settings = query.settings
        identities = Identities.of(reading, query.knowledge, settings.segmenter)
        corrected = links_of(query.corrections, {sighting.id for sighting in reading.sightings})
        links = [*query.links, *corrected, *identities.links()]
        return cls(reading, identities, links, METHODS[settings.method](reading, links, settings))


def find_people(analyses: Sequence[Analysis], query: Query, total: int) -> Result:
    """Groups the hits, which are the first of `total`."""
    sightings, rejected = sifted(analyses, query)
    grouping = Grouping.of(read(sightings, query), query) if sightings else None
    return result_of(query, analyses, grouping, rejected, total)


def sifted(
    analyses: Sequence[Analysis], query: Query, exempt: Collection[str] = ()
) -> tuple[list[Sighting], list[Rejection]]:
    """The hits that really bear the name and are of the kind asked for, and the rest with the reason."""
    sightings, rejected = sift(analyses, query.name)
    unwanted = {s.id: reason for s in sightings if s.id not in exempt and (reason := query.objection_to(s))}
    return [s for s in sightings if s.id not in unwanted], [*rejected, *starmap(Rejection, unwanted.items())]


def read(sightings: Sequence[Sighting], query: Query) -> Reading:
    return Reading.of(query.name, sightings, query.corpus, query.settings.weighting)


def result_of(
    query: Query,
    analyses: Sequence[Analysis],
    grouping: Grouping | None,
    rejected: Sequence[Rejection],
    total: int,
) -> Result:
    people: Sequence[Person] = ()
    hit_by_id: Mapping[str, Hit] = {}
    if grouping:
        people, hit_by_id = present(
            grouping.reading, grouping.groups, grouping.identities, query.settings.method
        )
        people = renamed(people, query.corrections)
    hits = tuple(hit_by_id[a.document.id] for a in analyses if a.document.id in hit_by_id)
    return Result(
        name=query.name.text,
        total=total,
        examined=len(analyses),
        matched=len(hits),
        people=tuple(people),
        rejected=tuple(rejected),
        hits=hits,
        facets=facets_of(hits, people, chinese=query.name.is_chinese),
        aliases=tuple(alias.text for alias in query.name.aliases),
        corrections=tuple(query.corrections),
    )
