"""The place names that a run of capitalised words may hold, whatever stands around it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from gazetteer.place import Kind
from gazetteer.recognition.english_names import describe_built, describe_listed, describe_unknown, token_of
from gazetteer.senses import CACHED_NAMES, Senses, senses_by_key, senses_of
from gazetteer.spelling import name_key
from gazetteer.store import Gazetteer
from gazetteer.tables import cues

LONGEST_NAME = 7  # words
LONGEST_STEM = 3  # words before "Street"

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f"
_CAPITAL = "".join(filter(str.isupper, map(chr, chain(range(0x250), range(0x1E00, 0x1F00)))))
_POSSESSIVE = r"['’][sS]\b"
_WORD = (  # "W.Va.", "St." or "O'Fallon"; it opens with a class so that the engine can skip to one
    rf"[{_CAPITAL}](?<![{_LETTER}0-9@#_].)"
    r"(?:\.(?:(?<=W\.) V[aA]\.?\b|[A-Z][a-z]?\b\.?){0,4}|(?<=[SFM])[tT]e?\."
    rf"|[{_LETTER}]{{0,40}}+(?![{_LETTER}0-9@$_])(?:(?!{_POSSESSIVE})['’‘ʻ][{_LETTER}]{{1,20}})?)"
)
_PARTICLES = rf"(?:(?:{'|'.join(sorted(cues('particles')))})[ -]|[dl]['’]|(?<=-)[a-z]{{1,4}}-){{0,2}}"
RUN = re.compile(
    rf"{_WORD}(?:(?:{_POSSESSIVE})?(?:[ \xa0-]|\r?\n){_PARTICLES}{_WORD}){{0,24}}(?:{_POSSESSIVE})?"
)
_TOKEN = re.compile(rf"{_WORD}|{_POSSESSIVE}|[a-z]+|\n")

_KINDS = Kind.STREET, Kind.WATER, Kind.LANDFORM, Kind.SITE, Kind.DISTRICT
_HEADS = {word: kind for kind in _KINDS for word in cues(kind)}
_OPENERS = {word: kind for kind in (Kind.WATER, Kind.LANDFORM) for word in cues(f"first_{kind}")}


class Candidate(NamedTuple):
    """Offsets count from the run's start. The first feature is its sort: the kind of doubt that it raises."""

    start: int
    end: int
    key: str
    senses: Senses | None
    kind: Kind | None
    features: tuple[str, ...]


@lru_cache(2 * CACHED_NAMES)
def read_run(gazetteer: Gazetteer, text: str) -> tuple[tuple[Candidate, ...], tuple[str, ...]]:
    """The candidates, and the keys of any surnames."""
    run = _Run(text, gazetteer)
    listed = list(run.listed())
    return (*listed, *run.unlisted(listed)), tuple(run.surnames(listed))


class _Run:
    def __init__(self, text: str, gazetteer: Gazetteer) -> None:
        self.text, self.gazetteer = text, gazetteer
        self.spans = [(0, len(text))] if text.isalpha() else [match.span() for match in _TOKEN.finditer(text)]
        self.tokens = [token_of(text[start:end]) for start, end in self.spans]
        self.keys = [token.key for token in self.tokens]

    def listed(self) -> Iterator[Candidate]:
        """The longest name at each word; for "Dublin City Council", the name without "City" too."""
        taken = 0
        for first, token in enumerate(self.tokens):
            if first < taken or not token.capitalised:
                continue
            if first + 1 < len(self.tokens) and (phrase := self._phrase(first)):
                taken, senses = phrase
                yield self._candidate(first, taken, senses)
                if taken > first + 2 or self.keys[taken - 1] != "city":
                    continue
            if token.may_name and (single := senses_of(self.gazetteer, token.written)):
                yield self._candidate(first, first + 1, single)

    def _phrase(self, first: int) -> tuple[int, Senses] | None:
        """Keys have no spaces, so "We Are" would be Weare, were it not held to the place's own spelling."""
        keys = self.keys[first : first + LONGEST_NAME]
        for key in reversed(self.gazetteer.keys_starting("".join(keys))):
            if len(key) <= len(keys[0]):
                break
            lengths = list(accumulate(map(len, keys)))
            if len(key) in lengths and (senses := senses_by_key(self.gazetteer, key)):
                opening = name_key(senses.leading.place.name.split()[0])
                if self.tokens[first].may_name or keys[0] in (opening, "de", "la"):
                    return first + lengths.index(len(key)) + 1, senses
        return None

    def _candidate(self, first: int, end: int, senses: Senses) -> Candidate:
        features = describe_listed(self.text[self.spans[first][0] : self.spans[end - 1][1]], senses)
        if end + 1 < len(self.tokens) and self.tokens[-1].word.tag:
            features += (f"run ends {self.keys[-1]}",)
        follows_of = first > 2 and self.keys[first - 1] == "of"
        if follows_of and any(token.is_given_name for token in self.tokens[: first - 2]):
            features += ("a person's home",)
        return Candidate(self.spans[first][0], self.spans[end - 1][1], senses.key, senses, None, features)

    def unlisted(self, listed: list[Candidate]) -> Iterator[Candidate]:
        """Boley Drive, Lake Lanier; and strange names, which only their context can show to be places."""
        for number, token in enumerate(self.tokens):
            first, end, kind = number, number + 1, None
            if token.key in _HEADS and token.may_name and (stem := self._stem(number)) < number:
                first, kind = stem, _HEADS[token.key]
            elif token.key in _OPENERS and token.may_name and self._may_name(end):
                end, kind = end + 1 + self._may_name(end + 1), _OPENERS[token.key]
            elif token.is_strange and not self._may_name(number - 1):
                end += end < len(self.tokens) and self.tokens[end].is_strange
            else:
                continue
            start, stop, tokens = self.spans[first][0], self.spans[end - 1][1], self.tokens[first:end]
            if not any(found.start == start and (found.end >= stop or not kind) for found in listed):
                features = describe_built(tokens, token.key, kind) if kind else describe_unknown(tokens)
                yield Candidate(start, stop, "".join(self.keys[first:end]), None, kind, features)

    def _stem(self, head: int) -> int:
        first = head - (head > 1 and self.keys[head - 1] == "'s" and self._may_name(head - 2))
        while head - first < LONGEST_STEM and self._may_name(first - 1):
            if self.keys[first - 1] in cues("street"):
                break
            first -= 1
        return first

    def _may_name(self, number: int) -> bool:
        return 0 <= number < len(self.tokens) and self.tokens[number].may_name

    def surnames(self, listed: list[Candidate]) -> list[str]:
        """The last words of what look like people's names: Ann B. Jackson, Mayor Jackson."""
        found = []
        for last in range(1, len(self.tokens)):
            if self.tokens[last].may_name and not self._may_name(last + 1):
                before = self.tokens[last - 1 - (last > 1 and len(self.keys[last - 1]) == 1)]
                opens_name = before.may_name and (before.is_given_name or before.key in cues("titles"))
                if opens_name and not any(each.start < self.spans[last][0] < each.end for each in listed):
                    found.append(self.keys[last])
        return found
