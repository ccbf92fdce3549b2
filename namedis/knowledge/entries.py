"""An entry of the alias store, and all that the algorithms ask of a store."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from gazetteer.characters import fold
from gazetteer.spelling import is_chinese
from namedis.names.name import SUFFIXES

MOST_ENTRIES = 300  # for one name; a whole Wikipedia has thousands of Smiths

_WORD = re.compile(r"[^\W_]+")


class EntryKind(StrEnum):
    PERSON = "person"
    ORGANISATION = "organisation"


@dataclass(frozen=True, slots=True)
class Entry:
    """`names` and `properties` are the two lists of Sapena, Padró and Turmo (2013). Nothing is folded."""

    title: str
    kind: EntryKind
    names: tuple[str, ...]  # the main one first
    properties: tuple[str, ...] = ()  # what it is: "American technology company", "网球运动员"
    related: tuple[str, ...] = ()  # its employers, teams, places, works and people
    description: str = ""  # one line
    summary: str = ""  # the opening of its article
    born: int | None = None
    died: int | None = None
    gender: str = ""  # "male", "female" or unknown
    url: str = ""  # of its Wikipedia article, if it has one
    id: str = ""  # tells it from a namesake of whom no more is known

    def is_called(self, name: str) -> bool:
        """Is this one of its names in full, and not just a part of one?"""
        return name_key(name) in map(name_key, self.names)


class Knowledge(Protocol):
    def entries(self, name: str) -> Sequence[Entry]:
        """Those with the `name_key` of this name among their `lookup_keys`; `MOST_ENTRIES` at most."""


def name_key(name: str) -> str:
    """The same whatever the case, accents, punctuation or Chinese script, and with or without "the"."""
    return " ".join(_WORD.findall(fold(name).replace(".", ". " if " " in name else ""))).removeprefix("the ")


def lookup_keys(kind: EntryKind, names: Iterable[str]) -> set[str]:
    """Each name in full, and a person's also without its middle names and as the surname alone."""
    keys = set(filter(None, map(name_key, names)))
    if kind is EntryKind.PERSON:
        for key in list(keys):
            words = key.split()
            if len(words) > 2 and words[-1] in SUFFIXES:
                words.pop()
            keys |= {f"{words[0]} {words[-1]}", words[-1]} if len(words) > 1 else set()
            if is_chinese(key[0]):  # a transliterated name may be cut to either end
                keys.add(words[0])
    return keys


class KnownEntries:
    """`Knowledge` in memory."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_key: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            for key in lookup_keys(entry.kind, entry.names):
                self._by_key[key].append(entry)

    def entries(self, name: str) -> Sequence[Entry]:
        return self._by_key.get(name_key(name), [])[:MOST_ENTRIES]
