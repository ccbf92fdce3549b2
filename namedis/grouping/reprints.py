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
        copies = {sightings[hit].id for hit in np.flatnonzero(np.bincount(first)[first] > 1).tolist()}
        present = [k for k in links if k.first in position and k.second in position]
        unmoved = [k for k in present if k.first not in copies and k.second not in copies]
        ends = [
            (k, position[k.first], position[k.second])
            for k in present
            if k.first in copies or k.second in copies
        ]
        # Links that pull copies of one text different ways are about the documents, not about the text.
        joined, parted = (
            {first[h] for k, *pair in ends if k.same is same for h in pair} for same in (True, False)
        )
        split = {first[one] for link, one, other in ends if not link.same and first[one] == first[other]}
        contested = joined & parted | split
        torn = [hit for _, *pair in ends for hit in pair if first[hit] in contested]
        first[torn] = torn
        ids = [sightings[hit].id for hit in first.tolist()]
        moved = [link._replace(first=ids[one], second=ids[other]) for link, one, other in ends]
        return cls(*np.unique(first, return_inverse=True), (*unmoved, *moved))
