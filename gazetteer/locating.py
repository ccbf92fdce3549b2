"""From a text to its places: the whole way."""

import sys
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from gazetteer.errors import GazetteerError
from gazetteer.location import Location, Step, particulars
from gazetteer.mention import Mention, Span
from gazetteer.place import Role
from gazetteer.recognition.given import given_mention
from gazetteer.recognition.verdicts import accepted, candidates, plausible
from gazetteer.resolution.discourse import Name
from gazetteer.resolution.steps import METHODS, Method, resolve
from gazetteer.spelling import name_key
from gazetteer.store import Gazetteer, world


def locate(
    text: str,
    *,
    spans: Iterable[Span] | None = None,
    people: Iterable[Span] = (),
    demonyms: bool = True,
    method: str | Method = "default",
    gazetteer: Gazetteer | None = None,
    most_candidates: int = sys.maxsize,
) -> list[Location]:
    """The places that an English or Chinese text names, in order.

    With `spans`, those are resolved instead, with one answer for each. `people` are the spans of
    people's names: neither they nor their bare surnames are places. `demonyms` counts "Texan" as Texas.
    Reading stops after `most_candidates` mentions, in each language, of what might be a place.
    """
    gazetteer = world() if gazetteer is None else gazetteer
    if isinstance(method, str):
        if method not in METHODS:
            raise GazetteerError(f"There is no method {method!r}. Choose from: {', '.join(METHODS)}.")
        method = METHODS[method]
    found = plausible(_without_people(candidates(text, gazetteer, most_candidates), text, list(people)))
    if spans is None:
        names = resolve(text, found, method)
        mentions = [m for m in accepted(text, found, names) if demonyms or not _is_demonym(m)]
    else:
        mentions = [given_mention(text, span, gazetteer) for span in spans]
        names = resolve(text, with_context(mentions, found), method)
    name_of = {id(mention): name for name in names for mention in name.mentions}
    return [_location(text, mention, name_of.get(id(mention)), gazetteer) for mention in mentions]


def with_context(given: list[Mention], found: list[Mention]) -> list[Mention]:
    """Other names in the text still say where it is set."""
    others = _outside(found, [(mention.start, mention.end) for mention in given])
    return sorted(given + others, key=lambda mention: mention.start)


def _without_people(mentions: list[Mention], text: str, people: list[Span]) -> list[Mention]:
    if not people:
        return mentions
    surnames = {name_key(word) for start, end in people for word in text[start:end].split()[-1:]}
    return [mention for mention in _outside(mentions, people) if mention.key not in surnames]


def _outside(mentions: list[Mention], spans: list[Span]) -> list[Mention]:
    spans = sorted(spans)
    reached = [0, *accumulate((end for _, end in spans), max)]
    return [m for m in mentions if reached[bisect_right(spans, (m.end, 0))] <= m.start]


def _is_demonym(mention: Mention) -> bool:
    return mention.senses is not None and mention.senses.leading.role is Role.DEMONYM


def _location(text: str, mention: Mention, name: Name | None, gazetteer: Gazetteer) -> Location:
    start, end = mention.start, mention.end
    if name is None:
        area = mention.within
        country, admin1 = (area.country_code, area.name) if area else (None, None)
        return Location(start, end, text[start:end], None, mention.kind, None, None, None, country, admin1)
    place, *runners_up = name.ranking
    step = Step.DISCOURSE if name.step is Step.PATTERN and not mention.patterned else name.step
    return Location(
        start, end, text[start:end], *particulars(place, gazetteer), step, tuple(runners_up), place
    )
