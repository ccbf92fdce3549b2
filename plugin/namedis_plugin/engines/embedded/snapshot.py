"""All that is derived from one revision of the documents, in a folder that never changes once sealed."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, cast

import numpy as np
from tantivy import DocAddress, Index, Query, Searcher
from xxhash import xxh32_hexdigest

from namedis.settings import Segmenter
from namedis.text.analysis import ANALYSIS_VERSION
from namedis.weighting.corpus import FrequencyTable
from namedis_plugin.engines.embedded.matching import ANALYSIS, NUMBER, SURNAMES
from namedis_plugin.engines.embedded.seal import Entries, Stamps, stamps, verified
from namedis_plugin.engines.embedded.store import CACHE_NAME

CACHE_VERSION = 4  # raise it when the schema, `searchable` or the files below change
EDITION = f"{CACHE_VERSION}.{ANALYSIS_VERSION}.{xxh32_hexdigest(' '.join(sorted(SURNAMES)).encode())}"
KEYS_FILE, COUNTS_FILE = "keys.npy", "counts.npy"
SPARE_MATCHES = 32  # fetched past the last one wanted, to see where its ties end


@dataclass(frozen=True, slots=True)
class Shelf:
    """Where the snapshots for one segmenter are kept."""

    index: Path
    segmenter: Segmenter

    @property
    def folder(self) -> Path:
        return self.index / CACHE_NAME / self.segmenter.value

    def place_of(self, revision: str) -> Path:
        return self.folder / f"{EDITION}-{revision}"

    def keep_only(self, revision: str) -> None:
        """Searches that have an older snapshot open go on using it: its files are mapped."""
        for path in self.folder.iterdir():
            if path != self.place_of(revision):
                shutil.rmtree(path, ignore_errors=True)


@dataclass(frozen=True, slots=True)
class Matches:
    """The best of `total`, in three parallel lists. All that tie with the last one wanted are there."""

    total: int
    scores: list[float]
    numbers: list[int]
    addresses: list[DocAddress]


@dataclass(frozen=True, slots=True)
class Snapshot:
    folder: Path
    files: Entries
    opened: Stamps
    searcher: Searcher
    frequencies: FrequencyTable

    @classmethod
    def open(cls, folder: Path) -> Self | None:
        """None if it is missing or damaged, or was written by a tantivy that this one cannot read."""
        if (files := verified(folder)) is None:
            return None
        try:
            searcher = _searcher(folder, files)
            keys, counts = (np.asarray(np.load(folder / name, "r")) for name in (KEYS_FILE, COUNTS_FILE))
        except (OSError, ValueError):
            return None
        opened = stamps(str(folder / name) for name in files)
        return cls(folder, files, opened, searcher, FrequencyTable(searcher.num_docs, keys, counts))

    def is_intact(self) -> bool:
        """Its files are mapped: deleting one does no harm, but reading one cut short kills the process."""
        return stamps(self.opened).items() <= self.opened.items()

    def matches(self, query: Query, size: int) -> Matches:
        size = min(size, self.searcher.num_docs)
        result = self.searcher.search(query, size + SPARE_MATCHES)
        total: int = result.count  # type: ignore[attr-defined]
        found = result.hits if size > 0 else []
        if len(found) > size > 0:
            lowest = found[size - 1][0]
            while len(found) < total and found[-1][0] == lowest:
                found = self.searcher.search(query, 8 * len(found), count=False).hits
            found = [hit for hit in found if hit[0] >= lowest]
        addresses = [address for _, address in found]
        numbers = cast(list[int], self.searcher.fast_field_values(NUMBER, addresses))
        return Matches(total, [score for score, _ in found], numbers, addresses)

    def stored_analysis(self, address: DocAddress) -> bytes:
        return cast(bytes, self.searcher.doc(address).get_first(ANALYSIS))


def _searcher(folder: Path, files: Entries) -> Searcher:
    if not os.access(folder, os.W_OK):  # tantivy writes a lock file even to read
        with TemporaryDirectory() as mirror:
            for name in files:
                Path(mirror, name).symlink_to((folder / name).resolve())
            return _searcher(Path(mirror), files)
    index = Index.open(str(folder))
    index.config_reader("manual")
    return index.searcher()
