"""B-cubed (Bagga and Baldwin 1998), for overlapping clusters too (Amigó et al. 2009), and baselines."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from namedis.arrays import Floats

Clustering = Mapping[str, Collection[Hashable]]  # each document's clusters


class Score(NamedTuple):
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, precision: float, recall: float) -> Self:
        return cls(precision, recall, 2 * precision * recall / (precision + recall or 1))

    @classmethod
    def macro_average(cls, scores: Iterable["Score"]) -> Self:
        """Every name counts the same, however many documents it has."""
        return cls(*map(fmean, zip(*scores, strict=True)))


def b_cubed(found: Clustering, gold: Clustering) -> Score:
    """Scores the documents that have a gold cluster. One that was put in no cluster stands alone."""
    ids = [key for key, clusters in gold.items() if clusters]
    in_found = _clusters_shared([found.get(key) or [("alone", key)] for key in ids])
    in_gold = _clusters_shared([gold[key] for key in ids])
    in_both = np.minimum(in_found, in_gold)

    def mean_share(side: Floats) -> float:
        return float(np.mean((in_both / np.maximum(side, 1)).sum(axis=1) / np.count_nonzero(side, axis=1)))

    return Score.of(mean_share(in_found), mean_share(in_gold))


def _clusters_shared(memberships: Sequence[Collection[Hashable]]) -> Floats:
    number: dict[Hashable, int] = {}
    cells = {
        (row, number.setdefault(c, len(number))) for row, clusters in enumerate(memberships) for c in clusters
    }
    members = csr_array((np.ones(len(cells)), tuple(np.array(list(cells)).T)))
    return (members @ members.T).toarray()


# The three cheats of Artiles, Gonzalo and Sekine (2009).
BASELINES: dict[str, Callable[[Iterable[str]], Clustering]] = {
    "one-in-one": lambda ids: {key: [key] for key in ids},
    "all-in-one": lambda ids: {key: [None] for key in ids},
    "hybrid": lambda ids: {key: [key, None] for key in ids},
}
