"""What users have said about who is who. It is said of documents, since people's ids come and go."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from namedis.grouping.constraints import Authority, Link

if TYPE_CHECKING:
    from namedis.result import Person

LISTS = ("documents", "others", "followers")  # the fields of a `Correction` that hold ids


class Action(StrEnum):
    MERGE = "merge"  # the documents are about one person
    SPLIT = "split"  # so they are, and the others are not about that person
    EXCLUDE = "exclude"  # "not this person": none of the documents is about the others' person
    RENAME = "rename"  # whoever holds most of the documents bears the label


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    """`name` is folded, and times are UTC. One that is `undone` has no effect, and stays on record."""

    id: str
    name: str
    action: Action
    documents: tuple[str, ...]
    others: tuple[str, ...] = ()
    followers: tuple[str, ...] = ()  # so like those split off that no earlier correction holds them back
    label: str = ""
    author: str = ""
    reason: str = ""
    time: str
    undone: str = ""
    undone_by: str = ""


def links_of(corrections: Sequence[Correction], ids: Collection[str]) -> Iterator[Link]:
    """Among the documents with these ids. The corrections come oldest first, and the later prevails."""
    for order, correction in enumerate(corrections):
        documents = tuple(key for key in correction.documents if key in ids)
        if correction.action in (Action.MERGE, Action.SPLIT):
            # Those that were taken out since must not be what holds the rest together.
            gone = _taken_out(documents, corrections[order + 1 :])
            kept = tuple(key for key in documents if key not in gone)
            if kept[1:]:
                yield Link(kept[:1], kept[1:], True, Authority.USER, order)
            documents = (*kept[:1], *sorted(gone))
        if documents and correction.others:
            yield Link(documents, correction.others, False, Authority.USER, order)


def _taken_out(documents: Collection[str], later: Sequence[Correction]) -> set[str]:
    among, gone = set(documents), set[str]()
    for correction in later:
        if not among.isdisjoint(correction.others):
            gone |= among.intersection(correction.documents + correction.followers)
    return gone


def main_holder(people: Sequence["Person"], ids: Collection[str]) -> "Person | None":
    """The person with the most of these documents."""
    wanted = set(ids)
    holders = (person for person in people if not wanted.isdisjoint(person.hits))
    return max(holders, key=lambda person: len(wanted.intersection(person.hits)), default=None)


def renamed(people: Sequence["Person"], corrections: Sequence[Correction]) -> list["Person"]:
    labels: dict[str, str] = {}
    for correction in corrections:
        if correction.action is Action.RENAME and (holder := main_holder(people, correction.documents)):
            labels[holder.id] = correction.label
    return [replace(person, label=labels[person.id]) if person.id in labels else person for person in people]
