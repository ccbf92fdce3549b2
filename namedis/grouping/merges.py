"""Sums over the two sides of every merge of a tree, in O(N^2) all told."""

import numpy as np
from scipy.cluster.hierarchy import cophenet
from scipy.spatial.distance import squareform

from namedis.arrays import Bools, Floats
from namedis.grouping.tree import Tree


class Merges:
    """Each merge joins its `large` node and its `small` one into the node that it `made`."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.sizes = self.over_nodes(np.ones(tree.size))
        left, right = tree.merges.T
        swapped = self.sizes[left] < self.sizes[right]
        self.large, self.small = np.where(swapped, right, left), np.where(swapped, left, right)
        self.made = np.arange(tree.size, len(self.sizes))
        self.pairs = self.sizes[left] * self.sizes[right]
        # With the merges' numbers for heights, the cophenetic distance names the merge that joins a pair.
        steps = np.column_stack([tree.merges, self.made - tree.size, self.sizes[self.made]])
        self._joining = cophenet(steps).astype(np.intp)

    def over_nodes(self, of_hits: Floats, of_merges: Floats | None = None) -> Floats:
        """For each node, the sum over the hits in it, and over the merges that made it."""
        sums = of_hits.tolist()
        added = [0] * len(self.tree.merges) if of_merges is None else of_merges.tolist()
        for (left, right), extra in zip(self.tree.merges.tolist(), added, strict=True):
            sums.append(sums[left] + sums[right] + extra)
        return np.array(sums, float)

    def mean_across(self, of_pairs: Floats | Bools) -> Floats:
        return np.bincount(self._joining, squareform(of_pairs, checks=False)) / self.pairs

    def strongest_share(self, of_pairs: Floats) -> Floats:
        """For each merge, the largest share of the sum across it that one hit is a party to."""
        size = self.tree.size
        cells = squareform(self._joining + 1) * size + np.arange(size)  # row 0 takes the diagonal
        by_hit = np.bincount(cells.ravel(), of_pairs.ravel(), size * size).reshape(size, size)[1:]
        return 2 * by_hit.max(axis=1) / np.maximum(by_hit.sum(axis=1), 1e-9)

    def mean_within(self, mean_across: Floats, of_single: float) -> Floats:
        """For each node, the mean over the pairs in it."""
        sums = self.over_nodes(np.zeros(self.tree.size), mean_across * self.pairs)
        pairs = self.sizes * (self.sizes - 1) / 2
        return np.where(pairs > 0, sums / np.maximum(pairs, 1), of_single)

    def at_pairs(self, of_merges: Floats) -> Floats:
        """Hits by hits: the value of the merge that joins them."""
        return squareform(of_merges.astype(np.float32)[self._joining])
