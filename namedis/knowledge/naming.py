"""Which entries a name may mean, and how far the name alone goes to show that it does."""

from collections import defaultdict
from functools import lru_cache
from math import inf
from typing import NamedTuple

from namedis.knowledge.entries import Entry, EntryKind, Knowledge, name_key
from namedis.names.commonness import is_common_word
from namedis.names.forms import Form
from namedis.names.name import SUFFIXES, Name
from namedis.names.spellings import given_name_forms

# Log-odds, added to those of the context. A person's full name counts for nothing: namesakes share it.
RULED_OUT = -inf
PART_OF_NAME = -1.5  # more people share a surname
UNKNOWN_MIDDLE_NAME = -2.0
UNKNOWN_SUFFIX = -4.0  # "Jr" is there to tell him from his father
UNUSED_GIVEN_NAME = -3.0  # Paul McCartney is James Paul, but "James McCartney" is seldom he
MIDDLE_NAME = 2.5
ORGANISATION = 8.0  # organisations avoid each other's names
ORDINARY_ORGANISATION = 2.5  # but not "Apple" or "AP"


class _Names(NamedTuple):
    main: str
    keys: frozenset[str]
    parts: frozenset[str]  # the words of the longer ones
    by_surname: dict[str, list[Form]]


def bearers(written: str, knowledge: Knowledge, kind: EntryKind | None) -> dict[Entry, float]:
    """The entries that the name does not rule out, with its odds."""
    if not (key := name_key(written)):
        return {}
    surname, form = _parted(key)
    if len(form.given) > 1 and key.isascii():  # Bill may be William, or B.
        shorter = [f"{given} {surname}" for given in (*given_name_forms(form.given), form.given[0])]
    else:  # an initial fits many names, and transliterations vary
        shorter = [surname]
    found = (entry for lookup in dict.fromkeys([key, *shorter]) for entry in knowledge.entries(lookup))
    odds = {entry: _odds(key, entry) for entry in found if kind in (None, entry.kind)}
    return {entry: value for entry, value in odds.items() if value != RULED_OUT}


def written_name(name: Name, form: Form, knowledge: Knowledge) -> str:
    """The name that was asked for, with what a hit adds to it."""
    *given, surname = name.words
    words = [form.given, *given, form.middle if len(given) < 2 else "", surname]
    longer = " ".join(filter(None, [*words, form.family]))
    if form.family and (name.is_chinese or knowledge.entries(longer)):  # else it may be any capitalised word
        return longer
    return " ".join(filter(None, [*words, form.suffix or name.suffix]))


def _odds(key: str, entry: Entry) -> float:
    names, (surname, form) = _names_of(entry), _parted(key)
    if entry.kind is EntryKind.ORGANISATION:
        if key not in names.keys:
            return RULED_OUT
        is_ordinary = key.isascii() and (len(key) < 4 or is_common_word(key))
        return ORDINARY_ORGANISATION if is_ordinary else ORGANISATION
    if not form.given:
        return PART_OF_NAME if surname in names.parts else 0.0 if key in names.keys else RULED_OUT
    known = names.by_surname.get(surname, [])
    fitting = [other for other in known if not other.conflicts_with(form)]
    if not fitting:
        return RULED_OUT
    odds = UNKNOWN_SUFFIX if form.suffix and not any(other.suffix for other in fitting) else 0.0
    if not form.middle:
        usual_surname, usual = _parted(names.main)
        if key not in names.keys and usual_surname == surname and usual.conflicts_with(form):
            odds += UNUSED_GIVEN_NAME
        return odds + (PART_OF_NAME if len(form.given) == 1 else 0.0)
    if any(other.middle for other in fitting):
        return odds + MIDDLE_NAME
    return RULED_OUT if any(other.middle for other in known) else odds + UNKNOWN_MIDDLE_NAME


@lru_cache(maxsize=4096)
def _names_of(entry: Entry) -> _Names:
    keys = list(filter(None, map(name_key, entry.names)))
    parted = [(surname, form) for surname, form in map(_parted, keys) if form.given]
    spelt_out = {(surname, form.given[0]) for surname, form in parted if len(form.given) > 1}
    by_surname = defaultdict(list)
    for surname, form in parted:
        if (surname, form.given) not in spelt_out:  # beside George, "G." must not let in Greg
            by_surname[surname].append(form)
    parts = frozenset(word for key in keys if " " in key for word in key.split())
    return _Names(keys[0], frozenset(keys), parts, by_surname)


@lru_cache(maxsize=4096)
def _parted(key: str) -> tuple[str, Form]:
    """The surname, and the rest of the name."""
    *rest, surname = key.split()
    suffix = ""
    if rest and surname in SUFFIXES:
        suffix, surname = surname, rest.pop()
    return surname, Form(given="".join(rest[:1]), middle="".join(rest[1:2]), suffix=suffix)
