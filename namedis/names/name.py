"""The name that was asked for."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gazetteer.characters import HAN, MARKS, UNSPACED, fold
from namedis.document import well_formed
from namedis.errors import NamedisError
from namedis.names.spellings import first_parts, last_parts

LONGEST_NAME = 100
MOST_ALIASES = 20  # each costs a search
SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
TITLES = ("mr", "mrs", "ms", "dr", "prof")
INDIC = "\u0900-\u0963\u0970-\u0dff"  # their vowel signs are no letters to `re`

_HAN_RUN = re.compile(f"[{HAN}]+")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_MARK = re.compile(f"[{MARKS}]")
_LETTERS = f"(?:[^\\W_]|[{INDIC}{UNSPACED}])+"
_WORD = re.compile(f"{_LETTERS}(?:['-]{_LETTERS})*")
_DOTTED_INITIAL = re.compile(r"(?<![a-z])[a-z] ?[·.-]")  # J·K·罗琳
_CHINESE, _ROMAN = f"[{HAN}][{HAN}·]+", r"[a-z][a-z.'-]+(?: [a-z.'-]+)+"
_IN_BOTH_SCRIPTS = re.compile(f"({_CHINESE})[ (/,]*({_ROMAN})\\)?|({_ROMAN})[ (/,]*({_CHINESE})\\)?")


@dataclass(frozen=True, slots=True)
class Name:
    """`words` are folded and in reading order: john, a, smith; 卡尔, 刘易斯; or 李娜 alone."""

    text: str
    words: tuple[str, ...]
    suffix: str = ""
    aliases: tuple["Name", ...] = ()  # other names to look for along with it

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > LONGEST_NAME:
            raise NamedisError(f"A name has at most {LONGEST_NAME} characters; this one has {len(text):,}.")
        text = " ".join(unicodedata.normalize("NFC", well_formed(text)).replace("\0", " ").split())
        plain = _MARK.sub("", unicodedata.normalize("NFKC", text.replace("´", "'")))
        folded = fold(plain)
        if both := _IN_BOTH_SCRIPTS.fullmatch(folded):  # 李娜 (Li Na) is a name and its alias
            first, second = (plain[slice(*both.span(n))] for n in (1, 2, 3, 4) if both[n])
            return replace(cls.parse(first), text=text, aliases=(cls.parse(second),))
        runs = _HAN_RUN.findall(folded)
        if runs and not any(map(str.isalpha, _DOTTED_INITIAL.sub("", _HAN_RUN.sub(" ", folded)))):
            padded = len(runs[0]) == 1 or (not re.search("[·.-]", folded) and sum(map(len, runs)) <= 4)
            return cls(text, ("".join(runs),) if padded else tuple(runs))
        surname, _, given = folded.partition(",")
        words = [*_WORD.findall(given), *_WORD.findall(surname)]
        if not words:
            raise NamedisError(f"There is no name in {text!r}. Give one such as 'John Smith' or '李娜'.")
        suffix = next((word for word in words if word in SUFFIXES and len(words) > 2), "")
        return cls(text, tuple(w for w in words if w != suffix and w not in TITLES) or tuple(words), suffix)

    def with_aliases(self, aliases: Iterable[str]) -> Self:
        given = (*self.aliases, *(each for text in aliases for each in Name.parse(text).all))
        others = {alias.key: alias for alias in given if alias.key != self.key}
        if len(others) > MOST_ALIASES:
            raise NamedisError(f"A search takes at most {MOST_ALIASES} aliases; these are {len(others)}.")
        return replace(self, aliases=tuple(others.values()))

    @property
    def all(self) -> tuple["Name", ...]:
        return (self, *self.aliases)

    @property
    def is_chinese(self) -> bool:
        """Written in Chinese characters, whoever bears it."""
        return all(map(_HAN_RUN.fullmatch, self.words))

    @property
    def is_bilingual(self) -> bool:
        """With its aliases, it is written both in Chinese characters and otherwise."""
        return any(alias.is_chinese != self.is_chinese for alias in self.aliases)

    @property
    def is_unspaced(self) -> bool:
        """At least partly in a script that does not set a name off with spaces."""
        return any(map(_UNSPACED.search, self.words))

    @property
    def key(self) -> str:
        """The same for every way of typing this name."""
        return " ".join([*self.words, self.suffix]).strip()

    @property
    def parts(self) -> tuple[tuple[str, ...], ...]:
        """What an engine looks for: one folded spelling of each part, close together."""
        if self.is_unspaced or len(self.words) == 1:
            return tuple((word,) for word in self.words)
        return tuple(tuple(dict.fromkeys(spell(self.words))) for spell in (first_parts, last_parts))
