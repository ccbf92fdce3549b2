"""Kohonen's batch self-organizing map, on sparse vectors."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from namedis.arrays import Floats, Ints
from namedis.hypertext.nouns import Vectors

EPOCHS = 16
LAST_RADIUS = 0.5  # in neurons; a smaller one fits the documents closer and folds the map more


@dataclass(frozen=True, slots=True)
class Map:
    """Neurons are numbered row by row. `weights` has a row for each word and a column for each neuron."""

    rows: int
    columns: int
    weights: Floats

    @classmethod
    def train(cls, vectors: Vectors, rows: int, columns: int, *, seed: int = 0) -> Self:
        """Each epoch moves every neuron to the mean of the vectors that it and its neighbours won."""
        count, neurons = vectors.shape[0], rows * columns
        apart = grid_distances(rows, columns)
        winners = _spread(vectors, rows, columns, np.random.default_rng(seed))
        for radius in np.geomspace(max(rows, columns, 2) / 4, LAST_RADIUS, EPOCHS):
            # The floor keeps a neuron that is far from every winner defined, and float32 out of subnormals.
            pull = np.exp(np.maximum(-0.5 * (apart / radius) ** 2, -30))
            pull /= np.bincount(winners, minlength=neurons) @ pull
            won = csr_array((np.ones(count, np.float32), (winners, np.arange(count))), (neurons, count))
            trained = cls(rows, columns, (won @ vectors).toarray().T @ pull.astype(np.float32))
            winners = trained.winners(vectors)
        return trained

    def winners(self, vectors: Vectors) -> Ints:
        """The nearest neuron to each vector."""
        squared_lengths = np.einsum("wn,wn->n", self.weights, self.weights)
        return (squared_lengths - 2 * (vectors @ self.weights)).argmin(axis=1)


def grid_distances(rows: int, columns: int) -> Floats:
    row, column = np.divmod(np.arange(rows * columns), columns)
    return np.hypot(row[:, None] - row, column[:, None] - column)


def _spread(vectors: Vectors, rows: int, columns: int, random: np.random.Generator) -> Ints:
    """A first neuron for each vector, by its ranks on the two principal axes, so the map starts unfolded."""
    count = vectors.shape[0]
    axes = random.standard_normal((count, 2), np.float32)
    for _ in range(8):  # power iteration
        axes = vectors @ (vectors.T @ (axes - axes.mean(axis=0)))
        axes = np.linalg.qr(axes - axes.mean(axis=0))[0]
    ranks = axes.argsort(axis=0, kind="stable").argsort(axis=0)
    return ranks[:, 0] * rows // count * columns + ranks[:, -1] * columns // count
