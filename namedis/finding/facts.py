"""How well each hit fits a few known facts: an employer, a role, a city."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Self

import numpy as np

from gazetteer.characters import fold
from namedis.arrays import Floats, Ints, Keys
from namedis.document import Document
from namedis.errors import NamedisError
from namedis.labels.descriptions import is_role, role_ending
from namedis.labels.wording import is_someone
from namedis.names.name import Name
from namedis.names.sightings import Sighting
from namedis.names.standing import Standing
from namedis.reading import Reading
from namedis.settings import Segmenter
from namedis.text.analysis import TOKEN, analyse
from namedis.text.frequencies import term_frequencies
from namedis.text.terms import term_key
from namedis.text.wordlists import word_set

NEAR = 60  # characters from the name at which a word is half as surely about the person; half in Chinese
# What a word counts for anywhere else in the document, which may not be about the person at all.
ELSEWHERE = {Standing.SUBJECT: 0.75, Standing.PASSING: 0.4, Standing.BYLINE: 0.2, Standing.LISTED: 0.2}
DESCRIPTION = 24  # characters before a role that still describe its holder
MOST_READ = 50  # mentions of the name, and of each fact, in one hit

_TWO_CAPITALS = re.compile(r" ([A-Z][a-z]+ [A-Z])")


@dataclass(frozen=True, slots=True)
class Fact:
    written: str
    folded: str
    key: int
    weight: float  # about 2 for "president", 8 for a firm that few have heard of

    @property
    def is_role(self) -> bool:
        return is_role(self.folded) or bool(role_ending(self.folded))

    def starts_in(self, folded: str, keys: Keys, starts: Ints) -> list[int]:
        if self.folded.isascii():
            return starts[keys == self.key][:MOST_READ].tolist()
        # Chinese text may be cut into other words than the facts were.
        return [match.start() for match in islice(re.finditer(re.escape(self.folded), folded), MOST_READ)]


@dataclass(frozen=True, slots=True)
class Facts:
    facts: tuple[Fact, ...]

    @classmethod
    def of(cls, about: str, name: Name, segmenter: Segmenter) -> Self:
        analysis = analyse(Document("", about), segmenter)
        tokens = np.frombuffer(analysis.tokens, TOKEN)
        weights = np.clip(-np.log(term_frequencies(tokens["key"].copy())) - 6.5, 0.5, 8).tolist()
        own = {term_key(word) for each in name.all for word in each.words}
        facts = {
            key: Fact(
                analysis.document.passage(start, start + length),
                analysis.folded[start : start + length],
                key,
                weight,
            )
            for (key, start, length), weight in zip(
                tokens[["key", "start", "length"]].tolist(), weights, strict=True
            )
            if key not in own
        }
        if not facts:
            raise NamedisError(
                f"{about[:40]!r} says nothing to know the person by. Give an employer, a role or a city."
            )
        return cls(tuple(facts.values()))

    @property
    def weights(self) -> Floats:
        return np.array([fact.weight for fact in self.facts])

    def fit(self, presence: Floats) -> Floats:
        """For each row, the share of the facts' weight that it has."""
        return presence @ self.weights / self.weights.sum()

    def presence(self, reading: Reading) -> Floats:
        """Hits by facts: from 0, absent, to 1, right beside the name."""
        terms, presence = reading.terms, np.zeros((len(reading.sightings), len(self.facts)))
        bounds = np.searchsorted(terms.hit, np.arange(len(presence) + 1)).tolist()
        for hit, sighting in enumerate(reading.sightings):
            tokens = slice(bounds[hit], bounds[hit + 1])
            if not sighting.is_directory:
                presence[hit] = self._in_hit(sighting, terms.key[tokens], terms.start[tokens])
        return presence

    def _in_hit(self, sighting: Sighting, keys: Keys, starts: Ints) -> list[float]:
        found = {fact: fact.starts_in(sighting.analysis.folded, keys, starts) for fact in self.facts}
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
                start
                for start in own
                if not any(0 <= width * (role - start) <= DESCRIPTION for role in taken)
            ]
            distance = width * np.abs(np.subtract.outer(theirs, edges)).min(initial=10**6)
            presence.append(floor + (1 - floor) / (1 + (distance / NEAR) ** 3) if theirs else 0)
        return presence


def _another_name_at(sighting: Sighting, position: int) -> bool:
    ahead = sighting.analysis.document.passage(position, position + 30)
    if any(position <= mention.start <= position + 6 for mention in sighting.mentions[:MOST_READ]):
        return False
    if english := _TWO_CAPITALS.match(ahead):
        return is_someone(english[1])
    return fold(ahead[:1]) in word_set("chinese_surnames") and is_someone(ahead[:2])
