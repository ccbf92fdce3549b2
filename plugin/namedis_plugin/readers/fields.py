"""Which fields of a record hold the parts of a document."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, Self

ROLES = ("id", "text", "title", "url", "date", "source")

DateOrder = Literal["dmy", "mdy"]

_NESTING = re.compile(r"\.(?=\S)")  # the dot of "Pub. Date" only shortens a word


@dataclass(frozen=True, slots=True, kw_only=True)
class Fields:
    """The dotted names of the fields that hold each part. An empty tuple means: find them.

    `date_order` says how to read a date such as 01/02/2024.
    """

    id: tuple[str, ...] = ()
    text: tuple[str, ...] = ()
    title: tuple[str, ...] = ()
    url: tuple[str, ...] = ()
    date: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    date_order: DateOrder | None = None

    def found_in(self, names: Iterable[str]) -> Self:
        """The likeliest of `names` for each part, in all its languages; empty where none fits."""
        choices = field_choices(self, tuple(names))
        best: dict[str, Any] = {role: found[0] if found else () for role, found in choices.items()}
        return replace(self, **best)


@lru_cache(maxsize=1024)
def field_choices(fields: Fields, names: tuple[str, ...]) -> dict[str, list[tuple[str, ...]]]:
    """For each role, the groups of `names` that could fill it, likeliest first."""
    given = {role: _named(getattr(fields, role), names) for role in ROLES}
    free = [name for name in names if not any(name in group for group in given.values())]
    holders = _words("wrappers") | _words("qualifiers")
    choices: dict[str, list[tuple[str, ...]]] = {}
    for role in sorted(ROLES, key=lambda role: role != "text"):
        if getattr(fields, role):
            choices[role] = [given[role]] if given[role] else []
        else:
            choices[role] = _ranked(role, free, holders)
        if role == "text" and choices[role]:  # whatever object holds the text is the document
            holders |= {_squeezed(part) for part in choices[role][0][0].split(".")[:-1]}
            free = [name for name in free if name not in choices[role][0]]
    return choices


def is_known(name: str) -> bool:
    """Whether a field of this name would be found: it tells a header from a title above it."""
    return any(field_choices(Fields(), (name,)).values())


def _named(wanted: tuple[str, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """The fields that the user named, or that lie inside those, in any letter case."""
    found: list[str] = []
    for one in wanted:
        inside = f"{one.casefold()}."
        found += [one] if one in names else [n for n in names if f"{n.casefold()}.".startswith(inside)]
    return tuple(dict.fromkeys(found))


def _ranked(role: str, names: list[str], holders: frozenset[str]) -> list[tuple[str, ...]]:
    ranks = _ranks(role)
    groups: dict[tuple[bool, int, int], list[str]] = {}
    for name in names:
        for parents, stem in _readings(name, qualified=role != "id"):
            foreign = not holders.issuperset(parents)  # `author.id` is not the document's id
            if stem in ranks and (role == "text" or not foreign):
                groups.setdefault((foreign, ranks[stem], len(parents)), []).append(name)
                break
    return [tuple(groups[rank]) for rank in sorted(groups)]


def _readings(name: str, *, qualified: bool) -> Iterator[tuple[list[str], str]]:
    """`a.body_en` is `bodyen` inside `a`, or else `body` inside `a`. The barest reading comes first."""
    *parents, last = _NESTING.split(name.removeprefix("_source."))
    if qualified:
        stem, qualifier = re.findall(r"^(.*?)[\W_]*([^\W_]*)[\W_]*$", last[:100], re.DOTALL)[0]
        if qualifier.casefold() in _words("qualifiers") and (stem or parents):
            yield from _readings(".".join([*parents, stem] if stem else parents), qualified=True)
    yield [_squeezed(parent) for parent in parents], _squeezed(last)


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@cache
def _vocabulary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("field_names.toml").read_text("utf-8"))


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(_vocabulary()[kind].split())


@cache
def _ranks(role: str) -> dict[str, int]:
    return {name: rank for rank, name in enumerate(_vocabulary()["roles"][role].split())}
