"""A few known facts, such as an employer, a role and a city, word by word."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from namedis.arrays import Floats
from namedis.document import Document
from namedis.finding.posts import Post, names_something
from namedis.labels.descriptions import is_role, role_ending
from namedis.names.name import Name
from namedis.places import place_features
from namedis.settings import Segmenter
from namedis.text.analysis import TOKEN, Analysis, analyse
from namedis.text.frequencies import term_frequencies
from namedis.text.terms import term_key

WORDS_NEAR_A_NAME = 6.5  # as a logarithm: so many words get their chance to match


@dataclass(frozen=True, slots=True)
class Fact:
    written: str
    folded: str
    key: int
    start: int  # in the text about the person
    place: int  # the key of the place that it names, or 0
    weight: float  # the log odds against meeting it by chance: 2 for "president", 8 for an obscure firm

    @property
    def is_role(self) -> bool:
        return is_role(self.folded) or bool(role_ending(self.folded))

    def is_body_of(self, post: Post) -> bool:
        return self.start in post.span and names_something(self.written)


@dataclass(frozen=True, slots=True)
class Facts:
    facts: tuple[Fact, ...]
    posts: tuple[Post, ...]

    @classmethod
    def of(cls, about: str, name: Name, segmenter: Segmenter) -> Self:
        analysis = analyse(Document("", about), segmenter)
        tokens, places = np.frombuffer(analysis.tokens, TOKEN), _places(analysis)
        weights = np.clip(-np.log(term_frequencies(tokens["key"].copy())) - WORDS_NEAR_A_NAME, 0.5, 8)
        own, facts = {term_key(word) for each in name.all for word in each.words}, dict[int, Fact]()
        for (key, start, length, *_), weight in zip(tokens.tolist(), weights.tolist(), strict=True):
            if key not in own and key not in facts:
                written = analysis.document.passage(start, start + length)
                folded = analysis.folded[start : start + length]
                facts[key] = Fact(written, folded, key, start, places.get(start, 0), weight)
        return cls(tuple(facts.values()), tuple(Post.all_in(analysis.document.content)))

    def names(self) -> list[tuple[Fact, Fact]]:
        """The words that follow each other in an English name, such as Context Institute."""
        named = [fact for fact in self.facts if fact.written.isascii() and names_something(fact.written)]
        return [
            (one, other) for one, other in pairwise(named) if other.start - one.start == len(one.written) + 1
        ]

    def __len__(self) -> int:
        return len(self.facts)

    @property
    def weights(self) -> Floats:
        return np.array([fact.weight for fact in self.facts])


def _places(analysis: Analysis) -> dict[int, int]:
    """For each character of a place's name, the key of that place."""
    _, starts, keys = place_features([analysis.places.all])
    # A place comes before the areas that it lies in.
    key_at = dict(zip(reversed(starts.tolist()), reversed(keys.tolist()), strict=True))
    return {at: key_at[start] for start, end, _ in analysis.places.found for at in range(start, end)}
