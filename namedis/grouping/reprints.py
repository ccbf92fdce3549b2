"""Hits that print the same text. They are one piece of evidence, however many they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from namedis.arrays import Ints, equal_pairs
from namedis.grouping.comparison import Comparison
from namedis.grouping.constraints import Link
from namedis.names.sightings import Sighting

REPRINT = 0.9  # the cosine, of the whole text and near the name, above which two hits are one text


@dataclass(frozen=True, slots=True)
class Reprints:
    originals: Ints  # the first hit with each text
    text: Ints  # for each hit, the position of its original among them
    links: tuple[Link, ...]  # moved onto the originals

    @classmethod
    def of(cls, sightings: Sequence[Sighting], comparison: Comparison, links: Iterable[Link]) -> Self:
        alike = np.minimum(comparison.pairs["whole"], comparison.pairs["near"]) > REPRINT
        # A copy that gives a middle name or a year of birth says more than its original, and stays itself.
        alike &= equal_pairs(map(bytes, comparison.conflicts))
        first = (alike | equal_pairs(sighting.analysis.folded for sighting in sightings)).argmax(axis=1)

        position = {sighting.id: hit for hit, sighting in enumerate(sightings)}
        present = [(link, *sides) for link in links if (sides := link.sides(position))[0]]
        # Links that pull copies of one text different ways are about the documents, not about the text.
        joined, parted, split = set[int](), set[int](), set[int]()
        for link, ones, others in present:
            (joined if link.same else parted).update(first[ones + others])
            split.update(() if link.same else np.intersect1d(first[ones], first[others]))
        contested = joined & parted | split
        torn = [hit for _, ones, others in present for hit in ones + others if first[hit] in contested]
        first[torn] = torn

        def originals(hits: list[int]) -> tuple[str, ...]:
            return tuple(sightings[hit].id for hit in first[hits].tolist())

        moved = [k._replace(first=originals(ones), second=originals(others)) for k, ones, others in present]
        return cls(*np.unique(first, return_inverse=True), tuple(moved))
