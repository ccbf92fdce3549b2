"""What a grouping method hands on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from namedis.arrays import Bools, Floats, Ints

SURELY = 0.6  # the chance of being about a person at which a hit is counted as theirs
POSSIBLY = 0.25  # and at which it is worth a reader's look


class Suspects(NamedTuple):
    """The hits that are surely about one person, those that may be, and each hit's chance."""

    sure: Bools
    possible: Bools
    chances: Floats


@dataclass(frozen=True, slots=True)
class Groups:
    """People are numbered from 0; the arrays have an entry for each hit."""

    person: Ints
    typicality: Floats  # how close the hit is to the rest of its person
    confidence: Floats | None = None
    possibly: Mapping[int, int] = field(default_factory=dict)  # a person, and another who may be the same
    also: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # a hit, and the namesakes it mentions
    chances: Callable[[int], Floats] | None = None  # for a hit, of each being about the same person

    @classmethod
    def of(cls, person: Ints, similarity: Floats) -> Self:
        return cls(person, np.sum(similarity, axis=1, where=person[:, None] == person))

    @classmethod
    def side_by_side(cls, blocks: Sequence[Ints], parts: Sequence["Groups"]) -> Self:
        """From the groups of some blocks, which between them hold every hit once."""
        order = np.argsort(np.concatenate(blocks))
        offsets = np.cumsum([0, *(part.person.max() + 1 for part in parts[:-1])]).tolist()
        possibly, also = dict[int, int](), dict[int, tuple[int, ...]]()
        for hits, part, offset in zip(blocks, parts, offsets, strict=True):
            possibly |= {one + offset: other + offset for one, other in part.possibly.items()}
            also |= {hits.item(hit): tuple(p + offset for p in people) for hit, people in part.also.items()}
        people = [part.person + offset for part, offset in zip(parts, offsets, strict=True)]

        def chances(hit: int) -> Floats:
            """Unknown outside the hit's own block."""
            known = np.full(len(order), np.nan)
            for hits, part in zip(blocks, parts, strict=True):
                if hit in hits:
                    known[hits] = part.chances_with(hits.tolist().index(hit))
            return known

        return cls(
            np.concatenate(people)[order],
            np.concatenate([part.typicality for part in parts])[order],
            np.concatenate([part.confidence for part in parts if part.confidence is not None])[order],
            possibly,
            also,
            chances,
        )

    def renumbered(self, same_as: Ints) -> Self:
        """With each person made one with the person that they are the `same_as`."""
        new = np.unique(same_as, return_inverse=True)[1].tolist()
        person = np.take(new, self.person)
        possibly = {new[one]: new[other] for one, other in self.possibly.items() if new[one] != new[other]}
        also = {
            hit: tuple({new[p]: None for p in people if new[p] != person[hit]})
            for hit, people in self.also.items()
        }
        return replace(self, person=person, possibly=possibly, also=also)

    def members(self) -> list[list[int]]:
        """Each person's hits, the most typical first."""
        order = np.lexsort((-self.typicality.round(4), self.person)).tolist()
        return [order[start:end] for start, end in pairwise([0, *np.bincount(self.person).cumsum().tolist()])]

    def chances_with(self, hit: int) -> Floats:
        """Of each hit being about the same person as this one. Where none is known, the grouping decides."""
        together = (self.person == self.person[hit]).astype(float)
        known = self.chances(hit) if self.chances else together
        return np.where(np.isnan(known), together, known)

    def suspects(self, hit: int) -> Suspects:
        together, chances = self.person == self.person[hit], self.chances_with(hit)
        sure = together & (chances >= SURELY)
        return Suspects(sure, ~sure & (together | (chances >= POSSIBLY)), chances)
