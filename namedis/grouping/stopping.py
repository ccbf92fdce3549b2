"""Where to cut the tree: TO_CSM (Chen, Hu and Wang 2009, section 4.2) and PK3 (Pedersen and Kulkarni 2006).

Each curve is indexed by k, the number of clusters, and is NaN where it is undefined.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from namedis.arrays import Floats
from namedis.grouping.tree import Tree
from namedis.settings import Stopping


@dataclass(frozen=True, slots=True)
class Criteria:
    incrf: Floats  # formula 6
    excrf: Floats  # formula 7
    summed_lengths: Floats  # PK3's criterion: the lengths of the clusters' summed vectors, added up

    @classmethod
    def along(cls, tree: Tree, cosines: Floats, fewest: int = 1) -> Self:
        """One pass up the tree, as far as `fewest` clusters, at O(N) a merge.

        For unit vectors |x - y|^2 = 2 - 2 x.y, so all three follow from the inner products of centroids.
        """
        size = tree.size
        # Of each cluster: its hits, the sum of their rows of `cosines`, and its centroid's squared length.
        clusters = {hit: (np.array([hit]), row, row.item(hit)) for hit, row in enumerate(cosines)}
        weights = np.ones(size, cosines.dtype)  # of each hit in its centroid
        within, across, lengths = 0.0, float(cosines.sum(dtype=float)) - size, float(size)
        curves = np.full((size + 2, 3), np.nan)
        curves[1, 0] = 2 * size * (size - 1) - 2 * across  # it scales Hycrf, however far the pass goes
        curves[size] = within, curves[1, 0], lengths
        for k, (left, right) in zip(range(size - 1, fewest - 1, -1), tree.merges.tolist(), strict=False):
            (a_hits, a, aa), (b_hits, b, bb) = clusters.pop(left), clusters.pop(right)
            hits, m, n = np.concatenate([a_hits, b_hits]), len(a_hits), len(b_hits)
            ab = float(a[b_hits].sum(dtype=float)) / (m * n)
            weights[hits] = 0
            a_to_rest, b_to_rest = float(a @ weights) / m, float(b @ weights) / n
            share = m / (m + n)
            merged = share**2 * aa + (1 - share) ** 2 * bb + 2 * share * (1 - share) * ab
            within += 4 * m * n * (1 - ab)
            across -= 2 * (ab + (1 - share) * a_to_rest + share * b_to_rest)
            lengths += (m + n) * merged**0.5 - m * aa**0.5 - n * bb**0.5
            weights[hits] = 1 / (m + n)
            clusters[2 * size - k - 1] = hits, a + b, merged
            curves[k] = within, 2 * k * (k - 1) - 2 * across if k > 1 else 0, lengths
        return cls(*curves.T)

    def hycrf(self) -> Floats:
        """Formula 8."""
        return (self.incrf + self.excrf) / self.incrf[1]

    def to_csm(self) -> Floats:
        """Formula 9."""
        hycrf = self.hycrf()
        return hycrf / np.roll(hycrf, -1) ** 2

    def pk3(self) -> Floats:
        lengths = self.summed_lengths
        return 2 * lengths / (np.roll(lengths, 1) + np.roll(lengths, -1))


def choose_clusters(tree: Tree, cosines: Floats, rule: Stopping, *, fewest: int, most: int) -> int:
    """The k that the rule likes best from `fewest` to `most`; `fewest` where it has no opinion."""
    if fewest == most:
        return fewest
    with np.errstate(divide="ignore", invalid="ignore"):
        if rule is Stopping.TO_CSM:
            merit = Criteria.along(tree, cosines, fewest).to_csm()
        else:
            merit = _just_outside_the_spread(Criteria.along(tree, cosines).pk3())
    candidates = merit[fewest : most + 1]
    return fewest + int(np.argmax(np.where(np.isfinite(candidates), candidates, -np.inf)))


def _just_outside_the_spread(scores: Floats) -> Floats:
    """Highest for the score that lies outside one standard deviation, but nearest to it."""
    defined = scores[np.isfinite(scores)]
    if not len(defined):
        return scores
    excess = np.abs(scores - defined.mean()) - defined.std()
    return np.where(excess > 0, -excess, np.nan)
