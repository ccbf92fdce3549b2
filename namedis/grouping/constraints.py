"""Which hits must share a person and which must not, and who wins when those who say so disagree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Self

import numpy as np

from namedis.arrays import Bools, Ints

CARRYING_SHARE = 0.2


class Authority(IntEnum):
    """All outrank what is read from the text."""

    SEED = 1  # both fit what is known of a person who is sought
    WIKIPEDIA = 2
    USER = 3


class Link(NamedTuple):
    """Two documents, by id, are about the `same` person or are not. The stronger of equals prevails."""

    first: str
    second: str
    same: bool
    authority: Authority = Authority.USER
    strength: float = 1.0


@dataclass(frozen=True, slots=True)
class Constraints:
    """Consistent: hits with one `bundle` number must join, and no two of them are `apart`."""

    bundle: Ints
    apart: Bools

    @classmethod
    def settle(cls, ids: Sequence[str], links: Iterable[Link]) -> Self:
        """Take the links from the weightiest down, each unless it contradicts those taken."""
        position = {key: number for number, key in enumerate(ids)}
        bundle, apart = np.arange(len(ids)), np.zeros((len(ids), len(ids)), bool)
        present = [link for link in links if link.first in position and link.second in position]
        for field in ("strength", "authority"):  # one key of both would be a new tuple for each link
            present.sort(key=attrgetter(field), reverse=True)
        for _, run in groupby(present, attrgetter("authority", "strength")):
            equals = list(run)
            # Of equals, those that part go first: all at once, as they cannot contradict each other.
            ones = [position[link.first] for link in equals if not link.same]
            others = [position[link.second] for link in equals if not link.same]
            apart[ones, others] = apart[others, ones] = bundle[ones] != bundle[others]
            for link in sorted(link for link in equals if link.same):
                first, second = bundle[position[link.first]], bundle[position[link.second]]
                if first != second and not apart[np.ix_(bundle == first, bundle == second)].any():
                    bundle[bundle == second] = first
        for number in np.unique(bundle[bundle != np.arange(len(ids))]):  # apart from one is apart from all
            members = bundle == number
            barred = apart[members].any(axis=0)
            apart[members], apart[:, members] = barred, barred[:, None]
        return cls(bundle, apart)

    def joined(self, person: Ints) -> Ints:
        """The people with each bundle gathered in one of them.

        A person who is largely made of the bundle comes along whole; from any other only its hits move.
        """
        person = person.copy()
        for number in np.flatnonzero(np.bincount(self.bundle) > 1):
            members = self.bundle == number
            held = np.bincount(person[members], minlength=len(person))
            home = held.argmax()
            for other in np.flatnonzero(held):
                theirs = person == other
                if (
                    held[other] >= CARRYING_SHARE * theirs.sum()
                    and not self.apart[theirs][:, person == home].any()
                ):
                    person[theirs] = home
            person[members] = home
        return person
