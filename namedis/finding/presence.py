"""How surely each hit says each known fact of the person."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice

import numpy as np

from gazetteer.characters import HAN, fold
from gazetteer.lexicon import look_up
from namedis.arrays import Floats, Ints, Keys
from namedis.finding.facts import Fact, Facts
from namedis.finding.posts import WRITTEN_IN_FULL
from namedis.labels.wording import is_someone
from namedis.names.sightings import Sighting
from namedis.names.standing import Standing
from namedis.places import place_features
from namedis.reading import Reading
from namedis.text.wordlists import word_set

NEAR = 60  # characters from the name at which a word is half as surely about the person; half in Chinese
# What a word counts for anywhere else in the document, which may not be about the person at all.
ELSEWHERE = {Standing.SUBJECT: 0.75, Standing.PASSING: 0.4, Standing.BYLINE: 0.2, Standing.LISTED: 0.2}
APART = 0.4  # what a word of a name counts for without the others
DESCRIPTION = 24  # characters before a role that still describe its holder
MOST_READ = 50  # mentions of the name, and of each fact, in one hit
INTRODUCTIONS = 3  # mentions beside which a long form is looked for

_TWO_CAPITALS = re.compile(r" ([A-Z][a-z]+ [A-Z])")


def presence_of(facts: Facts, reading: Reading) -> Floats:
    """Hits by facts: from 0, absent, to 1, right beside the name. A place is in any place that lies in it."""
    terms, presence = reading.terms, np.zeros((len(reading.sightings), len(facts)))
    names = facts.names()
    bounds = np.searchsorted(terms.hit, np.arange(len(presence) + 1)).tolist()
    for hit, sighting in enumerate(reading.sightings):
        if not sighting.is_directory:
            tokens = slice(bounds[hit], bounds[hit + 1])
            keys, starts = terms.key[tokens], terms.start[tokens]
            _, place_starts, place_keys = place_features([reading.places[hit]])
            found = {
                fact: [
                    *_as_written(fact, sighting.analysis.folded, keys, starts),
                    *_in_long_form(fact, sighting, starts),
                    *(place_starts[place_keys == fact.place][:MOST_READ].tolist() if fact.place else ()),
                ]
                for fact in facts.facts
            }
            presence[hit] = _nearness(found, sighting)
            if torn := _torn_apart(names, found):
                presence[hit, [fact in torn for fact in facts.facts]] *= APART
    return presence


def _as_written(fact: Fact, folded: str, keys: Keys, starts: Ints) -> list[int]:
    if fact.folded.isascii():
        return starts[keys == fact.key][:MOST_READ].tolist()
    # Chinese text may be cut into other words than the facts were.
    return [match.start() for match in islice(re.finditer(re.escape(fact.folded), folded), MOST_READ)]


def _in_long_form(fact: Fact, sighting: Sighting, word_starts: Ints) -> list[int]:
    if not (pattern := _long_form(fact.written, fact.folded)):
        return []
    analysis = sighting.analysis
    text, reach = (analysis.document.content, NEAR) if fact.folded.isascii() else (analysis.folded, NEAR // 2)
    return [
        match.start()
        for mention in sighting.mentions[:INTRODUCTIONS]
        for match in pattern.finditer(text, max(mention.start - reach, 0), mention.end + reach)
        if match.start() in word_starts
    ]


@lru_cache(1 << 10)
def _long_form(written: str, folded: str) -> re.Pattern[str] | None:
    """What the word may be short for, as are EPA, 北邮 and 交通部."""
    if re.fullmatch("[a-z]{2,5}", folded) and (written.isupper() or not look_up(folded).tag):
        return re.compile("[a-z]+ (?:(?:of|and|for|the|to) )*".join(folded.upper()) + "[a-z]")
    if re.fullmatch(f"[{HAN}]{{2,4}}", folded) and not folded.endswith(WRITTEN_IN_FULL):
        return re.compile(f"[{HAN}]{{0,4}}?".join(folded))
    return None


def _torn_apart(names: Sequence[tuple[Fact, Fact]], found: dict[Fact, list[int]]) -> set[Fact]:
    """The words of a name that never stand beside another of its words."""
    together = [
        (one, other)
        for one, other in names
        if any(0 <= later - start <= len(one.written) + 8 for start in found[one] for later in found[other])
    ]
    return set(chain(*names)) - set(chain(*together))


def _nearness(found: dict[Fact, list[int]], sighting: Sighting) -> list[float]:
    # "Rovers striker Tom Hale" says nothing of the John Smith whom he met.
    taken = [
        start
        for fact, own in found.items()
        for start in own
        if fact.is_role and _another_name_at(sighting, start + len(fact.folded))
    ]
    edges = [edge for mention in sighting.mentions[:MOST_READ] for edge in mention[:2]]
    floor, presence = ELSEWHERE[sighting.standing], []
    for fact, own in found.items():
        width = 1 if fact.folded.isascii() else 2
        theirs = [
            start for start in own if not any(0 <= width * (role - start) <= DESCRIPTION for role in taken)
        ]
        distance = width * np.abs(np.subtract.outer(theirs, edges)).min() if theirs else None
        presence.append(0 if distance is None else floor + (1 - floor) / (1 + (distance / NEAR) ** 3))
    return presence


def _another_name_at(sighting: Sighting, position: int) -> bool:
    ahead = sighting.analysis.document.passage(position, position + 30)
    if any(position <= mention.start <= position + 6 for mention in sighting.mentions[:MOST_READ]):
        return False
    if english := _TWO_CAPITALS.match(ahead):
        return is_someone(english[1])
    return fold(ahead[:1]) in word_set("chinese_surnames") and is_someone(ahead[:2])
