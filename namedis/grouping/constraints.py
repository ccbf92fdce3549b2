"""Which hits must share a person and which must not, and who wins when those who say so disagree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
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
    """Each of the `first` documents, by id, is about the `same` person as each of the `second`, or is not.

    The stronger of equals prevails.
    """

    first: tuple[str, ...]
    second: tuple[str, ...]
    same: bool
    authority: Authority = Authority.USER
    strength: float = 1.0

    def sides(self, position: Mapping[str, int]) -> tuple[list[int], list[int]]:
        """Where its documents are. Without any on one side it says nothing, and both are empty."""
        ones, others = (
            [position[key] for key in side if key in position] for side in (self.first, self.second)
        )
        return (ones, others) if ones and others else ([], [])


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
        # Of equals, those that part go first.
        for link in sorted(links, key=lambda k: (-k.authority, -k.strength, k.same, k.first, k.second)):
            ones, others = link.sides(position)
            if link.same:
                for one, other in product(ones, others):
                    first, second = bundle == bundle[one], bundle == bundle[other]
                    if not first[other] and not apart[np.ix_(first, second)].any():
                        bundle[second] = bundle[one]
            elif ones:
                differ = bundle[ones, None] != bundle[others]
                apart[np.ix_(ones, others)], apart[np.ix_(others, ones)] = differ, differ.T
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
