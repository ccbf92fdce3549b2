"""The work on a document that does not depend on the name, done once and cached."""

import threading
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from cachetools import LRUCache, cached

from gazetteer.characters import Kind, fold, kinds
from namedis.arrays import Keys, run_starts
from namedis.document import Document
from namedis.settings import Segmenter
from namedis.text.document_places import DocumentPlaces
from namedis.text.terms import NO_TERM, term_key
from namedis.text.words import word_spans

ANALYSIS_VERSION = 5  # raise it when `analyse` gives other output: stored analyses are then rebuilt
CACHED_CHARACTERS = 30_000_000
SIZE_BYTES = 4

TOKEN = np.dtype([("key", "<u8"), ("start", "<u4"), ("length", "u1"), ("kind", "u1"), ("joined", "?")])


@dataclass(frozen=True, slots=True)
class Analysis:
    """`tokens` packs a `TOKEN` for each term.

    Its `kind` is that of its first character; it is `joined` if at most a space parts it from the last.
    """

    document: Document
    folded: str
    tokens: bytes
    places: DocumentPlaces = field(compare=False)

    def distinct_keys(self) -> Keys:
        """What this document adds to an index's document frequencies."""
        keys = np.sort(np.frombuffer(self.tokens, TOKEN)["key"])
        return keys[run_starts(keys)]  # NumPy's `unique` hashes, which is slower

    def to_bytes(self) -> bytes:
        return len(self.tokens).to_bytes(SIZE_BYTES, "little") + self.tokens + self.places.packed

    @classmethod
    def from_bytes(cls, document: Document, stored: bytes) -> Self:
        end = SIZE_BYTES + int.from_bytes(stored[:SIZE_BYTES], "little")
        return cls(
            document, fold(document.content), stored[SIZE_BYTES:end], DocumentPlaces(document, stored[end:])
        )


def analyse(document: Document, segmenter: Segmenter) -> Analysis:
    content = document.content
    folded, kind = fold(content), kinds(content)
    starts, ends = word_spans(folded, kind, segmenter)
    words = [folded[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    keys = np.fromiter(map(term_key, words), np.uint64, len(words))
    is_term = keys != NO_TERM
    starts, ends = starts[is_term], ends[is_term]
    tokens = np.zeros(len(starts), TOKEN)
    tokens["key"], tokens["start"], tokens["length"] = keys[is_term], starts, ends - starts
    tokens["kind"] = kind[starts]
    tokens["joined"][1:] = starts[1:] - ends[:-1] <= (kind[ends[:-1]] == Kind.SPACE.value)
    return Analysis(document, folded, tokens.tobytes(), DocumentPlaces(document))


# Keyed by the whole document, so a changed one is never served from here.
analyse_cached = cached(
    LRUCache(CACHED_CHARACTERS, getsizeof=lambda analysis: len(analysis.folded) + 200), lock=threading.Lock()
)(analyse)
