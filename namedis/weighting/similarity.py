"""Cosines between all the hits."""

import numpy as np
from scipy.sparse import csr_array

from namedis.arrays import Floats, Ints

DENSE_SHARE = 0.04  # a term in more of the hits than this is faster as a dense column
SMALL_PRODUCT = 3e7  # multiplications; below this, setting up a sparse product costs more than it saves
ROWS_AT_ONCE = 1000  # bounds the sparse product, which is several times the size of its dense copy


def unit_weights(hit: Ints, weights: Floats, hit_total: int) -> Floats:
    lengths = np.sqrt(np.bincount(hit, weights * weights, hit_total))
    return (weights / np.maximum(lengths, 1e-12)[hit]).astype(np.float32)


def cosines(hit: Ints, term: Ints, weights: Floats, hit_total: int) -> Floats:
    """From a weight for each cell, terms ascending. A hit with no weight is at right angles to the rest."""
    units, holders = unit_weights(hit, weights, hit_total), np.bincount(term)
    is_small = np.count_nonzero(holders > 1) * hit_total**2 < SMALL_PRODUCT
    common = holders > (1 if is_small else max(DENSE_SHARE * hit_total, 1))

    cells = np.flatnonzero(common[term])
    columns = np.zeros((hit_total, np.count_nonzero(common)), np.float32)
    columns[hit[cells], (common.cumsum() - 1)[term[cells]]] = units[cells]
    products = columns @ columns.T

    if (rare := (holders > 1) & ~common).any():
        cells = np.flatnonzero(rare[term])
        starts = np.append(0, holders[rare].cumsum())
        _add_products(csr_array((units[cells], hit[cells], starts), (len(starts) - 1, hit_total)), products)
    np.fill_diagonal(products, 1)
    return products


def _add_products(by_term: "csr_array[np.float32, tuple[int, int]]", products: Floats) -> None:
    by_hit, hit_total = by_term.T.tocsr(), len(products)
    for first in range(0, hit_total, ROWS_AT_ONCE):
        rows = by_hit if hit_total <= ROWS_AT_ONCE else by_hit[first : first + ROWS_AT_ONCE]
        products[first : first + ROWS_AT_ONCE] += (rows @ by_term).toarray()
