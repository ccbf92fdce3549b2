"""Counting the hits by person, organisation, place, year and source, and narrowing a result by them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter, itemgetter

from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis.places import place_value
from namedis.presentation import person_id
from namedis.result import FacetValue, Hit, Person, Result

VALUES: dict[str, Callable[[Hit], Collection[str]]] = {
    "person": lambda hit: (hit.person,),
    "organisation": lambda hit: set(map(str.casefold, hit.organisations)),
    "place": attrgetter("areas"),
    "year": lambda hit: (hit.date[:4],),
    "source": lambda hit: (hit.source,),
}


def facets_of(
    hits: Sequence[Hit], people: Sequence[Person], *, chinese: bool
) -> dict[str, tuple[FacetValue, ...]]:
    spellings = Counter(chain.from_iterable(hit.organisations for hit in hits))
    usual = {name.casefold(): name for name in sorted(spellings, key=lambda name: (spellings[name], name))}
    labels = {person.id: person.label for person in people}

    counts = {facet: _commonest_first(map(values_of, hits)) for facet, values_of in VALUES.items()}
    return {
        "person": tuple(FacetValue(key, labels[key], count) for key, count in counts["person"]),
        "organisation": tuple(FacetValue(usual[key], usual[key], n) for key, n in counts["organisation"]),
        "place": tuple([place_value(key, count, chinese) for key, count in counts["place"]]),
        "year": tuple(FacetValue(year, year, count) for year, count in counts["year"]),
        "source": tuple(FacetValue(source, source, count) for source, count in counts["source"]),
    }


def _commonest_first(values: Iterable[Iterable[str]]) -> list[tuple[str, int]]:
    counts = Counter(chain.from_iterable(values))
    del counts[""]
    return sorted(sorted(counts.items(), key=itemgetter(0)), key=itemgetter(1), reverse=True)


def narrowed(result: Result, **filters: Iterable[str]) -> Result:
    """Keeps the hits that have every one of the facet values, and counts them anew. Nobody is regrouped."""
    wanted = [
        (VALUES[facet], _as_held(facet, value, result))
        for facet, values in filters.items()
        for value in filter(None, values)
    ]
    if not wanted:
        return result
    hits = result.hits
    for values_of, value in wanted:
        hits = tuple(hit for hit in hits if value in values_of(hit))
    kept, holders = {hit.id for hit in hits}, {hit.person for hit in hits}
    people = tuple(
        replace(person, hits=tuple(key for key in person.hits if key in kept))
        for person in result.people
        if person.id in holders or (result.sought and person is result.people[0])
    )
    facets = facets_of(hits, people, chinese=Name.parse(result.name).is_chinese)
    return replace(result, matched=len(hits), people=people, hits=hits, facets=facets)


def _as_held(facet: str, value: str, result: Result) -> str:
    if facet == "person":
        return holder_of(value, result).id
    return value.casefold() if facet == "organisation" else value


def holder_of(saved_id: str, result: Result) -> Person:
    """The person with this id, or else the one who now holds the document that it was made from."""
    name = Name.parse(result.name)
    by_id = (person for person in result.people if person.id == saved_id)
    by_anchor = (
        person for person in result.people for key in person.hits if person_id(name, key) == saved_id
    )
    if found := next(chain(by_id, by_anchor), None):
        return found
    raise NamedisError(
        f"Nobody among these hits for {result.name} has the id {saved_id!r}. "
        "Take more hits, or search again: the document behind the id may be gone."
    )
