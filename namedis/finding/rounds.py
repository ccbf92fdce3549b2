"""Find one person: what is known steers the search, and what the sure hits teach steers it again."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, compress, islice

import numpy as np

from namedis.errors import NamedisError
from namedis.finding.clues import clues_from
from namedis.finding.crossing import Crossing
from namedis.finding.known import Known
from namedis.finding.verdicts import Finding, Verdicts
from namedis.grouping.groups import Groups
from namedis.knowledge.identities import Identities
from namedis.names.sightings import Sighting
from namedis.pipeline import Grouping, read, result_of, sifted
from namedis.presentation import person_id
from namedis.query import Clues, Query
from namedis.reading import Reading
from namedis.result import Person, Result, Verdict
from namedis.settings import Method
from namedis.text.analysis import Analysis

MOST_ROUNDS = 3

# The best hits for the name under these clues, and how many documents have the name.
Retrieve = Callable[[Clues], tuple[Sequence[Analysis], int]]


def find_person(
    retrieve: Retrieve, query: Query, *, size: int, about: str = "", like: Sequence[Analysis] = ()
) -> Result:
    """The first of the result's people holds the matches, which may be none."""
    if query.settings.method is not Method.EVIDENCE:
        raise NamedisError("Finding one person needs the default method's evidence. Leave out --method.")
    known = Known.of(query, about, like)
    clues = first_clues = _first_clues(known, query)
    # Steered hits all resemble the person. Ordinary ones show the judge how unlike namesakes are.
    ordinary, total = retrieve({})
    examples = {example.id for example in known.examples}
    seen = _by_id(chain(like, ordinary))
    examined, verdicts = dict[str, Analysis](), None
    sure: Sequence[Analysis] = like
    for _ in range(MOST_ROUNDS):
        steered = retrieve(clues)[0] if total > len(ordinary) else ordinary
        chosen = _by_id(islice(_by_id(chain(sure, steered)).values(), max(size, len(like))))
        if chosen.keys() == examined.keys():
            break
        examined, seen = chosen, seen | chosen
        sightings, _ = sifted(list(seen.values()), query, examples)
        if not sightings:
            break
        reading = read(sightings, query)
        verdicts = Verdicts.of(reading, known.seeds(reading, query), query)
        if not verdicts.matches:
            break
        sure = [*like, *(sightings[hit].analysis for hit in verdicts.matches)]
        clues = {**_taught(reading, verdicts.matches, query), **(first_clues if known.facts else {})}
    shown = list(_by_id(chain(sure, examined.values())).values())[: max(size, len(like))]
    return _result(shown, verdicts.by_id if verdicts else {}, query, examples, max(total, len(shown)))


def _by_id(analyses: Iterable[Analysis]) -> dict[str, Analysis]:
    return {analysis.document.id: analysis for analysis in analyses}


def _first_clues(known: Known, query: Query) -> Clues:
    clues = {fact.written: 1.0 for facts in known.facts for fact in facts.facts}
    clues |= {f"{one.written} {other.written}": 1.0 for facts in known.facts for one, other in facts.names()}
    if given := [*known.examples, *filter(None, [known.description])]:
        return {**_taught(read(given, query), range(len(given)), query), **clues}
    return clues


def _taught(reading: Reading, hits: Sequence[int], query: Query) -> Clues:
    crossing = Crossing.of(reading, hits, query.knowledge).clues() if query.name.aliases else {}
    return {**clues_from(reading, hits), **crossing}


def _result(
    analyses: Sequence[Analysis],
    said: Mapping[str, Finding],
    query: Query,
    examples: Collection[str],
    total: int,
) -> Result:
    """The matches first, then the people with a possible hit from the likeliest down, then the rest."""
    sightings, rejected = sifted(analyses, query, examples)
    grouping = _around_the_matches(sightings, said, query) if sightings else None
    result = result_of(query, analyses, grouping, rejected, total)

    rank = {
        key: {Verdict.MATCH: -1, Verdict.POSSIBLE: position, Verdict.OTHER: len(said)}[finding.verdict]
        for position, (key, finding) in enumerate(said.items())
    }
    people = sorted(result.people, key=lambda person: min(map(rank.__getitem__, person.hits)))
    if not any(said[hit.id].verdict is Verdict.MATCH for hit in result.hits):
        people.insert(0, Person(person_id(query.name, ""), "Nobody matches", (), ()))
    by_id = {
        hit.id: replace(hit, verdict=said[hit.id].verdict, reason=said[hit.id].reason) for hit in result.hits
    }
    hits = sorted((by_id[key] for person in people for key in person.hits), key=lambda hit: rank[hit.id])
    return replace(result, people=tuple(people), hits=tuple(hits), sought=True)


def _around_the_matches(sightings: Sequence[Sighting], said: Mapping[str, Finding], query: Query) -> Grouping:
    """The matches are one person, as they were judged. The other hits are grouped among themselves."""
    reading, findings = read(sightings, query), [said[sighting.id] for sighting in sightings]
    is_match = np.array([finding.verdict is Verdict.MATCH for finding in findings])
    if not is_match.any():
        return Grouping.of(reading, query)
    typicality, chances = np.array([(each.typicality, each.chance) for each in findings])[is_match].T
    blocks, parts = [np.flatnonzero(is_match)], [Groups(np.zeros(len(chances), int), typicality, chances)]
    if rest := list(compress(sightings, ~is_match)):
        blocks.append(np.flatnonzero(~is_match))
        parts.append(Grouping.of(read(rest, query), query).groups)
    identities = Identities.of(reading, query.knowledge, query.settings.segmenter)
    return Grouping(reading, identities, (), Groups.side_by_side(blocks, parts))
