"""The other ways in which the same folded name is written."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from namedis.text.wordlists import word_rows, word_set

_PINYIN = (
    "(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])"
    "(?:[iu]?ang|i?ong|[ei]ng|[iu]?an|i?ao|u?ai|[eiu]n|[eu]i|[io]u|[iu][ae]|uo|[aeiou])|an|ai"
)
_SYLLABLE = re.compile(_PINYIN)
_TWO_SYLLABLES = re.compile(f"({_PINYIN})({_PINYIN})")
_INITIALS = re.compile("(?!ng)[b-df-hj-np-tv-xz]{2,3}")


@cache
def _interchangeable() -> dict[str, frozenset[str]]:
    forms: dict[str, set[str]] = {}
    for formal, *short_forms in word_rows("nicknames"):
        forms.setdefault(formal, set()).update(short_forms)
        for short in short_forms:
            forms.setdefault(short, set()).add(formal)
    return {given: frozenset(others) for given, others in forms.items()}


def given_name_forms(given: str) -> tuple[str, ...]:
    """A folded given name, then those that the same person may go by: Bill for William."""
    return (given, *sorted(_interchangeable().get(given, ())))


def first_parts(words: Sequence[str]) -> Iterator[str]:
    """How a name of several words may begin."""
    first, *middle, last = words
    yield from given_name_forms(first)
    yield from _respelt(first, beside=last)
    are_initials = bool(middle) and all(len(word) == 1 for word in (first, *middle))
    if are_initials or _INITIALS.fullmatch(first):
        initials = first + "".join(middle) if are_initials else first
        yield from (between.join(initials) for between in ("", "-", "."))  # analyzers keep j.k whole
    elif len(middle) == 1 and all(map(_SYLLABLE.fullmatch, words)):
        yield first + middle[0]


def last_parts(words: Sequence[str]) -> Iterator[str]:
    """How a name of several words may end."""
    first, *middle, last = words
    yield last
    yield from _respelt(last, beside=first)
    particle, _, rest = last.partition("-")
    if rest and particle in word_set("name_particles"):  # al-Assad
        yield rest
    if middle and (middle[-1] in word_set("name_particles") or all(map(_SYLLABLE.fullmatch, words))):
        yield middle[-1] + last  # DeGaulle, Li Xiaoming


def _respelt(word: str, *, beside: str) -> Iterator[str]:
    yield word.replace("-", "").replace("ß", "ss")
    is_pinyin = _SYLLABLE.fullmatch(beside) and not _SYLLABLE.fullmatch(word)
    if is_pinyin and (syllables := _TWO_SYLLABLES.fullmatch(word)):
        yield "-".join(syllables.groups())
