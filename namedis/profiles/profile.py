"""One person's profile, from the claims of their hits."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from namedis.coreference.sentences import LONGEST_SIDE, SENTENCE_END, sentence_around
from namedis.names.sightings import Sighting
from namedis.profiles.claims import Claim, Field
from namedis.profiles.hit_facts import HitFacts
from namedis.profiles.places import PLACE_FIELDS, with_places
from namedis.result import Fact

HITS_READ_FURTHER = 3  # of each person, the most typical first
MOST_VALUES = 4  # of each field
CONTEXT = 300  # characters on each side of a value, in which its sentence is looked for
LONGEST_WORD = 30  # a longer run without spaces, as in Chinese, is cut anywhere

_FIELDS = {field: field.value for field in Field if field is not Field.ACTIVE}
_BY_DATE = attrgetter("date")
_NUMBERS = (Field.BORN, Field.AGE)
_DATED = (Field.POSITION, Field.AFFILIATION, Field.AGE, Field.ACTIVE)  # true at a time, not for life


class _Found(NamedTuple):
    sighting: Sighting
    claim: Claim
    date: str


def profile_of(hits: Sequence[HitFacts]) -> dict[str, tuple[Fact, ...]]:
    """From a person's hits, the most typical first. A field of which nothing is said is left out."""
    by_value: dict[Field, dict[str, list[_Found]]] = defaultdict(dict)
    for rank, hit in enumerate(hits):
        analysis = hit.sighting.analysis
        if rank < HITS_READ_FURTHER:
            claims: Iterable[Claim] = with_places(analysis, [*hit.claims, *hit.further_claims()])
        else:
            claims = [claim for claim in hit.claims if claim.field not in PLACE_FIELDS]
        for claim in claims:
            key = analysis.folded[claim.start : claim.end]
            date = analysis.document.date if claim.date is None else claim.date
            by_value[claim.field].setdefault(key, []).append(_Found(hit.sighting, claim, date))
    if not by_value:
        return {}
    profile = {
        name: tuple(map(_fact, _chosen(field, by_value[field])))
        for field, name in _FIELDS.items()
        if field in by_value
    }
    if active := _active_years(by_value):
        profile[Field.ACTIVE.value] = active
    return profile


def _chosen(field: Field, values: dict[str, list[_Found]]) -> list[_Found]:
    """The most often said, less those that only shorten another; what can change comes latest first."""
    kept = list(values)
    if len(kept) > 1:
        commonest = sorted(kept, key=lambda value: -len(values[value]))[: 2 * MOST_VALUES]
        kept = [v for v in commonest if not any(_shortens(v, other, values) for other in commonest)]
    if field not in _DATED:
        return [values[value][0] for value in kept[:MOST_VALUES]]
    latest = [max(values[value], key=_BY_DATE) for value in kept[:MOST_VALUES]]
    return sorted(latest, key=_BY_DATE, reverse=True)


def _shortens(value: str, other: str, values: dict[str, list[_Found]]) -> bool:
    return value != other and value in other and 3 * len(values[other]) >= len(values[value])


def _active_years(by_value: dict[Field, dict[str, list[_Found]]]) -> tuple[Fact, ...]:
    """The first and last years in which the person holds a position. A hit's date alone proves nothing."""
    dated = [
        found
        for field in (Field.POSITION, Field.ACTIVE)
        for founds in by_value.get(field, {}).values()
        for found in founds
        if found.date
    ]
    if not dated:
        return ()
    dated.sort(key=_BY_DATE)
    ends = {found.date[:4]: found for found in (dated[0], dated[-1])}
    return tuple(_fact(found, year) for year, found in ends.items())


def _fact(found: _Found, value: str = "") -> Fact:
    sighting, (field, start, end, _), date = found
    analysis, document = sighting.analysis, sighting.analysis.document
    if not value:  # numbers come in plain digits, however they are written
        value = analysis.folded[start:end] if field in _NUMBERS else document.passage(start, end)
    if start and analysis.folded[start - 1] == "\n":  # a post under the name is quoted with the name
        start = next((mention.start for mention in sighting.mentions if mention.end == start - 1), start)
    offset = max(start - CONTEXT, 0)
    sentence = quotation(document.passage(offset, end + CONTEXT), start - offset, end - offset)
    return Fact(value, sentence, document.id, date if field in _DATED else "")


def quotation(text: str, start: int, end: int) -> str:
    """The sentence around a span. One that is too long is cut between words, and shows where."""
    first, last = sentence_around(text, start, end)
    lead = tail = ""
    if first == start - LONGEST_SIDE > 0:
        first, lead = text.find(" ", first - 1, first + LONGEST_WORD) + 1 or first, "…"
    if last == end + LONGEST_SIDE < len(text) and not SENTENCE_END.search(text, end, last):
        space = text.rfind(" ", last - LONGEST_WORD, last + 1)
        last, tail = last if space < 0 else space, "…"
    return lead + text[first:last].strip() + tail
