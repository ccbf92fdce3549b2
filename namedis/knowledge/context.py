"""How far the words round a name go to show that an entry is meant."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from namedis.arrays import Floats, Ints, Keys
from namedis.document import Document
from namedis.knowledge.entries import Entry
from namedis.settings import Segmenter
from namedis.text.analysis import analyse
from namedis.text.frequencies import term_frequencies
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import WORDS_PER_TERM, Statistics

REACHES = (3, 20, 200)  # in terms from a mention: its own phrase, its sentences, its part of the document
EXPECTED = (0.5, 2.0, 4.0)  # how many of an entry's terms a text about it has within each reach
DEFINING = 3.0  # how much likelier a term is for saying what the entry is
LEAST_WEIGHT = 60.0  # of an entry's terms: the few of a short entry are no likelier for being few
FEWEST_SHARED = 2  # terms; one is a coincidence
SHORTEST_DOCUMENT = 200  # words, when an index's frequencies are turned into rates


class _EntryTerms(NamedTuple):
    keys: Keys
    shares: Floats  # of the entry's weight
    frequencies: Floats  # in the language at large


def context_features(
    entries: Sequence[Entry], terms: HitTerms, statistics: Statistics | None, segmenter: Segmenter
) -> Floats:
    """By hit and entry: the evidence within each reach, then how much text there is near the name.

    The evidence sums, over the shared terms, the log of how much likelier each is if the entry is meant
    than by chance. All four are damped by a log, since terms come in related bunches.
    """
    postings, hits = terms.postings, terms.postings.hit_total
    features = np.zeros((hits * len(entries), len(REACHES) + 1))
    features[:, -1] = REACHES[1]
    if entries and len(terms.keys):
        known = [_terms_of(entry, segmenter) for entry in entries]
        keys, shares, frequencies = map(np.concatenate, zip(*known, strict=True))
        entry = np.repeat(np.arange(len(entries)), [len(one.keys) for one in known])
        term = np.searchsorted(terms.keys, keys).clip(max=len(terms.keys) - 1)
        if statistics is not None:  # in a sports archive, "striker" says little
            elsewhere = (statistics.df - statistics.df_name_and_term)[term] / statistics.documents
            length = WORDS_PER_TERM * len(terms.key) / hits + SHORTEST_DOCUMENT
            frequencies = np.maximum(frequencies, elsewhere / length)

        # One row for each term that an entry and a hit share.
        counts = np.where(terms.keys[term] == keys, terms.hit_counts[term], 0)
        source, cell = np.repeat(np.arange(len(keys)), counts), _ranges(postings.term_starts[term], counts)
        distances = terms.to_nearest_mention()
        distance, hit = postings.per_cell(np.minimum, distances)[cell], postings.hit[cell]
        pair = hit * len(entries) + entry[source]
        lengths = [np.bincount(terms.hit[distances <= reach], minlength=hits) for reach in REACHES]
        for number, (reach, expected) in enumerate(zip(REACHES, EXPECTED, strict=True)):
            words = np.maximum(WORDS_PER_TERM * lengths[number], 2 * reach)
            by_chance = -np.expm1(-words[hit] * frequencies[source])
            gains = np.log1p(expected * shares[source] / by_chance) * (distance <= reach)
            features[:, number] = np.bincount(pair, gains, len(features))
        features[np.bincount(pair[distance <= REACHES[-1]], minlength=len(features)) < FEWEST_SHARED] = 0
        features[:, -1] = np.repeat(np.maximum(lengths[1], REACHES[1]), len(entries))
    return np.log1p(features).reshape(hits, len(entries), len(REACHES) + 1)


def _ranges(starts: Ints, counts: Ints) -> Ints:
    return np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)


@lru_cache(maxsize=4096)
def _terms_of(entry: Entry, segmenter: Segmenter) -> _EntryTerms:
    def keys_of(*texts: str) -> Keys:
        return analyse(Document("", "\n".join(texts)), segmenter).distinct_keys()

    defining = keys_of(entry.description, *entry.properties)
    keys = np.union1d(defining, keys_of(entry.summary, *entry.related, *entry.names))
    keys = np.setdiff1d(keys, keys_of(*entry.names[:1]))  # the name is weighed apart
    weights = np.where(np.isin(keys, defining), DEFINING, 1.0)
    return _EntryTerms(keys, weights / max(weights.sum(), LEAST_WEIGHT), term_frequencies(keys))
