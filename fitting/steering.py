"""What finding one person reads, without the index that it takes."""

import random
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from namedis.document import Document
from namedis.settings import Segmenter
from namedis.text.analysis import analyse_cached


class Steering:
    def __init__(self, documents: Sequence[Document]) -> None:
        keys = [analyse_cached(document, Segmenter.RJIEBA).distinct_keys() for document in documents]
        _, words, holders = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
        self._documents, self._lengths = documents, np.array(list(map(len, keys)))
        self._words = csr_array((holders[words] ** -0.5, words, np.append(0, self._lengths.cumsum())))

    def read_for(self, example: Document, size: int, chance: random.Random) -> list[Document]:
        """Some ordinary hits, and as many of those most like the example."""
        shared = self._words @ self._words[[self._documents.index(example)]].toarray()[0]
        nearest = np.argsort(-shared / np.sqrt(self._lengths + 1), kind="stable")[:size]
        steered = [self._documents[position] for position in nearest.tolist()]
        return list(dict.fromkeys([*steered, *chance.sample(self._documents, size)]))
