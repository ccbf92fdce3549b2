"""Sums over the two sides of every merge of a tree, in O(N^2) all told."""

import numpy as np
from scipy.cluster.hierarchy import cophenet
from scipy.spatial.distance import squareform

from namedis.arrays import Bools, Floats, Ints
from namedis.grouping.tree import Tree


class Merges:
    """Each merge joins its `large` node and its `small` one into the node that it `made`."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.sizes, self._starts = _laid_out(tree)
        self._ends = self._starts + 2 * self.sizes.astype(np.intp) - 1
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
        in_row = np.zeros(len(self.sizes) + 1)
        in_row[self._starts[: self.tree.size] + 1] = of_hits
        if of_merges is not None:
            in_row[self._ends[self.made]] = of_merges
        running = in_row.cumsum()
        return running[self._ends] - running[self._starts]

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


def _laid_out(tree: Tree) -> tuple[Floats, Ints]:
    """Each node's size in hits, and where its subtree starts when the nodes stand in post-order."""
    merges, sizes = tree.merges.tolist(), [1] * tree.size
    for left, right in merges:
        sizes.append(sizes[left] + sizes[right])
    starts = [0] * len(sizes)
    for node, (left, right) in reversed(list(enumerate(merges, tree.size))):
        starts[left], starts[right] = starts[node], starts[node] + 2 * sizes[left] - 1
    return np.array(sizes, float), np.array(starts)
