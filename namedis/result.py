"""What a search returns. Its JSON has the same names, and orjson writes it faster for want of slots."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, pairwise

import orjson

from gazetteer.location import PlaceName
from namedis.corrections import Correction

Span = tuple[int, int]


@dataclass(frozen=True)
class Fact:
    """A value in a profile, with the sentence and the hit that it came from."""

    value: str
    sentence: str
    hit: str
    date: str = ""  # when it held, for what can change and if that is known


class Verdict(StrEnum):
    MATCH = "match"
    POSSIBLE = "possible"
    OTHER = "other"


@dataclass(frozen=True)
class Evidence:
    """Something that several of a person's hits share: a `form` of the name, a `phrase`, `word` or `site`."""

    kind: str
    text: str
    hits: tuple[str, ...]


@dataclass(frozen=True)
class Person:
    id: str
    label: str
    terms: tuple[str, ...]
    hits: tuple[str, ...]  # ids, the most typical first
    evidence: tuple[Evidence, ...] = ()  # what holds the hits together
    possibly: str | None = None  # another person who may be the same one
    profile: Mapping[str, tuple[Fact, ...]] = field(default_factory=dict)
    wikipedia: str | None = None


@dataclass(frozen=True)
class Hit:
    id: str
    person: str
    also: tuple[str, ...]  # namesakes that it mentions too
    confidence: float | None  # the chance that it is placed rightly; the paper's method gives none
    possibly: str | None  # for a weak hit that stands alone, the nearest person
    standing: str  # how the name occurs: subject, passing, byline or listed
    title: str
    url: str
    date: str
    source: str
    snippet: str
    highlights: tuple[Span, ...]  # the name in `snippet`
    mentions: tuple[Span, ...]  # the name in the document's `text`
    organisations: tuple[str, ...]  # the person's own
    places: tuple[PlaceName, ...]
    areas: tuple[str, ...]  # its values in the place facet: its places, and all that they lie in
    verdict: Verdict | None = None  # when one person is sought
    reason: str | None = None  # for the verdict

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The snippet in order, each piece with whether it is the name."""
        edges = [0, *chain.from_iterable(self.highlights), len(self.snippet)]
        return ((self.snippet[start:end], n % 2 == 1) for n, (start, end) in enumerate(pairwise(edges)))


@dataclass(frozen=True)
class Rejection:
    """A hit that does not bear the name after all."""

    id: str
    reason: str


@dataclass(frozen=True)
class FacetValue:
    value: str
    label: str
    count: int


@dataclass(frozen=True)
class PlaceValue(FacetValue):
    lat: float | None
    lon: float | None


@dataclass(frozen=True)
class Result:
    """Of the `total` documents that the engine found, `examined` were read and `matched` bear the name."""

    name: str
    total: int
    examined: int
    matched: int
    people: tuple[Person, ...]
    rejected: tuple[Rejection, ...]
    hits: tuple[Hit, ...]
    facets: Mapping[str, tuple[FacetValue, ...]]
    aliases: tuple[str, ...] = ()  # the other names that were searched for
    sought: bool = False  # one person was sought, and the first of `people` holds the matches
    corrections: tuple[Correction, ...] = ()  # those in force for the name

    def to_json(self) -> str:
        return orjson.dumps(self).decode()
