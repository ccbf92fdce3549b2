"""The regular expressions for one name, in folded text."""

import re
from collections.abc import Iterator
from functools import cached_property
from os.path import commonprefix

from gazetteer.characters import MARKS, UNSPACED, fold
from namedis.names.name import INDIC, Name

LIGATURES = {"ffi": "ﬃ", "ffl": "ﬄ", "ff": "ﬀ", "fi": "ﬁ", "fl": "ﬂ", "ss": "ß"}
SURE_LETTERS = 8  # a name this long is no accident at the start of a word: johnsmithmusic.com

# Each search compiles its own patterns, and a wide class takes a millisecond, so Latin names use narrow ones.
LETTER, _LATIN_LETTER = f"[^\\W\\d_{UNSPACED}]", "[a-z\xdf-\xff]"
_MARKS, _LATIN_MARKS = f"[{MARKS}]*", "[\xad\u0300-\u036f]*"

_PIECE = re.compile("|".join([*LIGATURES, "."]))


def word_of(letter: str) -> str:
    return f"{letter}+(?:['-]{letter}{{2,}})?"


def spelt(word: str) -> str:
    """The word with any marks and ligatures, which folding leaves in place, and its hyphens or none."""
    return "".join(map(_spelt_piece, _PIECE.findall(word)))


def _spelt_piece(piece: str) -> str:
    if piece in "'-.":
        return r"(?:['. -]|\. )?"
    letters = "".join(re.escape(letter) + _marks_of(letter) for letter in piece)
    return f"(?:{letters}|{LIGATURES[piece]})" if piece in LIGATURES else letters


def _marks_of(letter: str) -> str:
    return _LATIN_MARKS if letter.isascii() else _MARKS


class NamePatterns:
    """A text is scanned for the surname; the others are tried beside it, and compiled if they are needed."""

    def __init__(self, name: Name) -> None:
        self._name = name
        self._letter = _LATIN_LETTER if name.key.isascii() else f"(?:{LETTER}|[{INDIC}])"
        self._word = word_of(self._letter)
        self._givens, self._surnames = name.parts[0], name.parts[-1]
        self._by_initial = len(name.words[0]) == 1
        self._given = "|".join(map(self._from_its_start, self._givens))
        if self._by_initial:
            self._given = f"{self._from_its_start(name.words[0])}(?:{self._word})?"
        self._surname = "|".join(map(spelt, self._surnames))
        self._stem = re.split("['.-]", commonprefix(self._surnames))[0]  # noqa: RUF071 (no paths)

    def surnames_in(self, folded: str) -> Iterator[re.Match[str]]:
        if not folded.isascii() or not self._stem:
            yield from self._surname_alone.finditer(folded)
            return
        # With no marks to allow for, `find` is five times as fast.
        position = folded.find(self._stem)
        while position >= 0:
            if match := self._surname_alone.match(folded, position):
                yield match
            position = folded.find(self._stem, match.end() if match else position + 1)

    @cached_property
    def _surname_alone(self) -> re.Pattern[str]:
        forms = map(self._from_its_start, self._surnames)
        return re.compile(f"(?:{'|'.join(forms)})(?!{self._letter}|[ﬀ-ﬄ])")

    @cached_property
    def before(self) -> re.Pattern[str]:
        """The given name and the middle names, up to the surname."""
        letter = self._letter
        other_word = f"(?!(?:{spelt(self._name.words[0])}|{self._surname})\\s){self._word}"
        middle = f"(?:[\"'(]?{other_word}[\"').]? {{1,2}}|{letter}\\.\\n?){{0,3}}"
        gap = r"\.\s{0,2}|\s{1,3}" if self._by_initial else r"\s{1,3}"
        after_initials = f"(?<=\\.{letter})\\. "
        return re.compile(f"({self._given})(?:(?:{gap})({middle})(?:[ae]l-)?|[._-]|{after_initials})\\Z")

    @cached_property
    def after(self) -> re.Pattern[str]:
        """The given name and the next word, in "Smith, John Adam"."""
        ends = f"(?!{self._letter}| (?:{self._surname}))"
        return re.compile(f",?\\s{{0,2}}({self._given}){ends}(?: ({self._word}))?")

    @cached_property
    def whole(self) -> re.Pattern[str] | None:
        """Every word, however they are joined (Jean-Paul Sartre, JRR Tolkien), or else as typed (Ke$ha)."""
        name = self._name
        if len(name.words) < 3 and " " in name.text:  # `before` has all the ways
            return None
        joined, typed = spelt("-".join(name.words)), re.escape(fold(name.text))
        return re.compile(f"(?<!{self._letter})(?:{joined}|{typed})\\Z")

    @cached_property
    def run_together(self) -> re.Pattern[str]:
        """As in an address: johnsmith, john_smith."""
        givens, surnames = ([re.sub("['.-]", "", word) for word in part] for part in self._name.parts)
        given = "|".join(self._opening(word) + re.escape(word[1:]) for word in givens)
        ends = f"(?!{self._letter})" if len(givens[0] + surnames[0]) < SURE_LETTERS else ""
        return re.compile(f"(?:{given})[._]?(?:{'|'.join(map(re.escape, surnames))}){ends}")

    def _from_its_start(self, word: str) -> str:
        if _PIECE.findall(word)[0] in LIGATURES:
            return f"(?<!{self._letter}){spelt(word)}"
        return self._opening(word) + _marks_of(word[0]) + spelt(word[1:])

    def _opening(self, word: str) -> str:
        """Starting with a literal lets the regex engine skip ahead, so the left edge is checked after it."""
        first = re.escape(word[0])
        return f"{first}(?<!{self._letter}{first})"
