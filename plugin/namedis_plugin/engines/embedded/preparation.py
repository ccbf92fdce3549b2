"""Analysing documents for the index, on every core."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np
from more_itertools import constrained_batches

from namedis.arrays import Ints, Keys
from namedis.settings import Segmenter
from namedis.text.analysis import analyse
from namedis_plugin.engines.embedded.matching import searchable
from namedis_plugin.engines.embedded.store import Change
from namedis_plugin.engines.embedded.workers import core_count, in_workers

BATCH_CHARACTERS = 250_000
BATCHES_ALONE = 6  # less than this is done before workers would have started


class Content(NamedTuple):
    searchable: str
    analysis: bytes
    date: str


@dataclass(frozen=True, slots=True)
class Batch:
    """`entries` hold a document's number with its content, or with None if it is removed.

    The document frequency of `keys[i]` changes by `counts[i]`.
    """

    entries: list[tuple[int, Content | None]]
    keys: Keys
    counts: Ints


def prepared(changes: Iterable[Change], segmenter: Segmenter) -> Iterator[Batch]:
    """In the order given, reading only a little ahead."""
    groups = constrained_batches(
        changes, BATCH_CHARACTERS, get_len=lambda change: len(change.document.text) + 200, strict=False
    )
    prepare = partial(_prepare, segmenter=segmenter)
    yield from map(prepare, islice(groups, BATCHES_ALONE if core_count() > 1 else None))
    yield from in_workers(prepare, groups)


def summed(keys: list[Keys], counts: list[Ints]) -> tuple[Keys, Ints]:
    """Each key once, ascending, with the sum of its counts unless that is 0."""
    distinct, places = np.unique(np.concatenate(keys), return_inverse=True)
    sums = np.bincount(places, np.concatenate(counts)).astype(np.int32)
    return distinct[sums != 0], sums[sums != 0]


def _prepare(changes: Sequence[Change], segmenter: Segmenter) -> Batch:
    entries, keys = [], []
    for change in changes:
        analysis = analyse(change.document, segmenter)
        content = Content(searchable(analysis.folded), analysis.to_bytes(), change.document.date)
        entries.append((change.number, None if change.removed else content))
        keys.append(analysis.distinct_keys())
    signs = np.repeat([-1 if change.removed else 1 for change in changes], [len(one) for one in keys])
    return Batch(entries, *summed(keys, [signs]))
