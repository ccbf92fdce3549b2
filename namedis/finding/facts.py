"""A few known facts, such as an employer, a role and a city, word by word."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Self

import numpy as np

from gazetteer.characters import Kind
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
from namedis.weighting.hit_terms import HitTerms

WORDS_NEAR_A_NAME = 6.5  # as a logarithm: so many words get their chance to match
MOST_POSTS = 5
CAPITALISED = 0.8  # the share of its uses with a capital that makes a word a name

_NATIONALITY = re.compile(r"[a-z]+(?:ish|ese|[ciry]an|ench|utch|elsh|wiss)")
_LINKED = (" of ", " of the ", " for ", " for the ", " at ")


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
    text: str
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
        posts = islice(Post.all_in(_without_asides(analysis, name)), MOST_POSTS)
        return cls(analysis.document.content, tuple(facts.values()), tuple(posts))

    def names(self) -> list[tuple[Fact, Fact]]:
        """The words that follow each other in an English name, such as Context Institute."""
        named = [fact for fact in self.facts if fact.written.isascii() and names_something(fact.written)]
        return [
            (one, other) for one, other in pairwise(named) if other.start - one.start == len(one.written) + 1
        ]

    def recased(self, terms: HitTerms) -> str:
        """The text with the hits' capitals, if its own tell nothing: ALL CAPS, Title Case or none at all."""
        words = [fact for fact in self.facts if fact.written.isascii() and fact.written.isalpha()]
        is_title_case = self.text.istitle() and any(fact.is_role for fact in words)
        if not (self.text.islower() or self.text.isupper() or is_title_case):
            return self.text
        letters = list(self.text)
        for fact in words:
            capitals = terms.kind[terms.key == fact.key] == Kind.UPPER.value
            is_name = capitals.sum() > CAPITALISED * len(capitals)
            if is_name != names_something(fact.written):
                word = fact.written.capitalize() if is_name else fact.written.lower()
                letters[fact.start : fact.start + len(word)] = word
        return "".join(letters)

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


def _without_asides(analysis: Analysis, name: Name) -> str:
    """With blanks for what is no employer: the person's name, their nationality, the town they are in."""
    folded, letters = analysis.folded, list(analysis.document.content)
    words = "|".join(
        rf"\b{word}\b" if word.isascii() else word for each in name.all for word in map(re.escape, each.words)
    )
    spans = [match.span() for match in re.finditer(words, folded)]
    for start, end, _ in analysis.places.found:
        is_employer = folded.endswith(_LINKED, 0, start) or re.match(r" \w", folded[end : end + 2])
        if folded[start].isascii() and (not is_employer or _NATIONALITY.fullmatch(folded, start, end)):
            spans.append((start, end))
    for start, end in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters)
