"""Average-link agglomerative clustering, under constraints."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.cluster.hierarchy import linkage

from namedis.arrays import Floats, Ints
from namedis.grouping.constraints import Constraints

# Constraints become distances. Free pairs are at least 1 apart, so bundles, at 0, close before all else;
# and one forbidden pair lifts the mean distance of any two clusters far above any other.
FORBIDDEN = 1e15


@dataclass(frozen=True, slots=True)
class Tree:
    """Merge i joins the two nodes `merges[i]` into node `size + i`; the hits are the first nodes."""

    size: int
    merges: Ints
    similarities: Floats  # the mean across each merge, falling; above 1 if forced, negative if forbidden

    @classmethod
    def grow(cls, similarity: Floats, constraints: Constraints | None = None) -> Self:
        """`similarity` is at most 1. A negative one counts against every merge across that pair."""
        size = len(similarity)
        if size < 2:
            return cls(size, np.empty((0, 2), np.intp), np.empty(0))
        # For 10,000 hits this takes 400 MB, so it is made in one step and then worked on in place.
        distances = np.concatenate([row[hit + 1 :] for hit, row in enumerate(similarity)], dtype=float)
        np.subtract(2, distances.clip(max=1, out=distances), out=distances)
        if constraints:
            for hit, row in enumerate(np.split(distances, np.arange(size - 1, 1, -1).cumsum())):
                row[constraints.apart[hit, hit + 1 :]] = FORBIDDEN
                row[constraints.bundle[hit + 1 :] == constraints.bundle[hit]] = 0
        steps = linkage(distances, "average")
        return cls(size, steps[:, :2].astype(np.intp), 2 - steps[:, 2])

    def clusters_above(self, similarity: float) -> int:
        """How many clusters are left after all the merges that are closer than `similarity`."""
        return self.size - int(np.count_nonzero(self.similarities > similarity))

    def cut(self, clusters: int) -> Ints:
        """The number of each hit's cluster."""
        root = list(range(2 * self.size - clusters))
        for step, (left, right) in reversed(list(enumerate(self.merges[: self.size - clusters].tolist()))):
            root[left] = root[right] = root[self.size + step]
        return np.unique(root[: self.size], return_inverse=True)[1]
