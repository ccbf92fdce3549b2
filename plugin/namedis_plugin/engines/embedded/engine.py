"""Searching an embedded index, which another process may be loading at the time."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from cachetools import LRUCache

from namedis.arrays import Floats
from namedis.names.name import Name
from namedis.settings import Segmenter
from namedis.source import NO_FOCUS, Focus, Hits
from namedis.text.analysis import CACHED_CHARACTERS, Analysis
from namedis.weighting.corpus import Vocabulary
from namedis_plugin.engines.embedded.matching import focused, name_query, number_query
from namedis_plugin.engines.embedded.snapshot import Matches, Shelf, Snapshot
from namedis_plugin.engines.embedded.store import FILE_NAME, DocumentStore, no_index_error
from namedis_plugin.storage import explained, identity_of, transaction


class EmbeddedEngine:
    """Every call sees the last load that finished, whichever process made it."""

    def __init__(self, folder: str | Path, *, segmenter: Segmenter = Segmenter.RJIEBA) -> None:
        self._shelf = Shelf(Path(folder).absolute(), segmenter)
        self._file = self._shelf.index / FILE_NAME
        self._lock = threading.Lock()
        self._store: DocumentStore | None = None
        self._identity: tuple[int, ...] = ()
        self._revision = ""
        self._snapshot: Snapshot | None = None
        self._analyses: LRUCache[int, Analysis] = LRUCache(
            CACHED_CHARACTERS, getsizeof=lambda analysis: len(analysis.folded) + 200
        )
        self.document_count()  # so that a wrong folder fails here

    def hits(self, name: Name, size: int, focus: Focus = NO_FOCUS) -> Hits:
        query = focused(name_query(name), focus)
        with self._current() as (store, snapshot):
            matches = snapshot.matches(query, size)
            chosen = _best(matches, size, store)
            analyses = self._analyses_of(chosen, matches, store, snapshot)
        chosen.sort(key=lambda rank: (-matches.scores[rank], analyses[rank].document.id))
        return Hits(matches.total, tuple(analyses[rank] for rank in chosen))

    def documents(self, ids: Sequence[str]) -> tuple[Analysis, ...]:
        with self._current() as (store, snapshot):
            numbers = store.numbers(dict.fromkeys(ids))
            matches = snapshot.matches(number_query(numbers), len(numbers))
            ranks = {number: rank for rank, number in enumerate(matches.numbers)}
            analyses = self._analyses_of(list(ranks.values()), matches, store, snapshot)
        return tuple(analyses[ranks[number]] for number in numbers)

    def document_count(self) -> int:
        with self._current() as (_, snapshot):
            return snapshot.frequencies.document_count()

    def document_frequencies(self, vocabulary: Vocabulary) -> Floats:
        with self._current() as (_, snapshot):
            frequencies = snapshot.frequencies
        return frequencies.document_frequencies(vocabulary)

    def close(self) -> None:
        with self._lock:
            self._forget()

    def _analyses_of(
        self, ranks: list[int], matches: Matches, store: DocumentStore, snapshot: Snapshot
    ) -> dict[int, Analysis]:
        found, new = {}, {}
        for rank in ranks:
            try:
                found[rank] = self._analyses[matches.numbers[rank]]
            except KeyError:
                new[matches.numbers[rank]] = rank
        for number, document in store.documents(list(new)).items():
            rank = new[number]
            found[rank] = Analysis.from_bytes(document, snapshot.stored_analysis(matches.addresses[rank]))
            with suppress(ValueError):  # larger than the whole cache
                self._analyses[number] = found[rank]
        return found

    @contextmanager
    def _current(self) -> Iterator[tuple[DocumentStore, Snapshot]]:
        """The documents and their snapshot, held at one revision."""
        with self._lock, explained(self._shelf.index):
            while True:
                store = self._connected()
                with transaction(store.connection):
                    if not (revision := store.revision()):
                        raise no_index_error(self._shelf.index)
                    if revision != self._revision or not (self._snapshot and self._snapshot.is_intact()):
                        self._snapshot = Snapshot.open(self._shelf.place_of(revision))
                        self._revision = revision
                        self._analyses.clear()
                    if self._snapshot:
                        yield store, self._snapshot
                        return
                self._restore(store)

    def _restore(self, store: DocumentStore) -> None:
        """Rebuilds the snapshot, or waits a moment for the process that is already at it."""
        from namedis_plugin.engines.embedded.building import building_lock, restored  # seldom needed

        lock = building_lock(self._shelf)
        with suppress(TimeoutError), lock.acquire(timeout=0.1), transaction(store.connection):
            self._shelf.keep_only(store.revision())
            restored(self._shelf, store)

    def _connected(self) -> DocumentStore:
        try:
            identity = identity_of(self._file)
        except (FileNotFoundError, NotADirectoryError):
            raise no_index_error(self._shelf.index) from None
        if self._store is None or identity != self._identity:
            self._forget()
            self._store, self._identity = DocumentStore(self._shelf.index), identity
        return self._store

    def _forget(self) -> None:
        if self._store:
            self._store.close()
        self._store = self._snapshot = None
        self._analyses.clear()


def _best(matches: Matches, size: int, store: DocumentStore) -> list[int]:
    """The places in `matches` of the `size` best. Ties at the cut are settled without reading the texts."""
    ranks = list(range(len(matches.numbers)))
    if len(ranks) > size > 0:
        tied = matches.scores.index(matches.scores[-1])
        ids = store.ids(matches.numbers[tied:])
        ranks[tied:] = sorted(ranks[tied:], key=lambda rank: ids[matches.numbers[rank]])
    return ranks[:size]
