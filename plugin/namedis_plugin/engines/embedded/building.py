"""Writing a snapshot: from the one before it and the changes, or from all the documents."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import tantivy
from filelock import FileLock
from tqdm import tqdm

from namedis.arrays import Ints, Keys
from namedis.period import day_numbers
from namedis_plugin.engines.embedded.matching import (
    ANALYSIS,
    FIRST_DAY,
    LAST_DAY,
    NUMBER,
    TEXT,
    TOKENIZER,
    analyzer,
    schema,
)
from namedis_plugin.engines.embedded.preparation import Content, prepared, summed
from namedis_plugin.engines.embedded.seal import seal
from namedis_plugin.engines.embedded.snapshot import COUNTS_FILE, KEYS_FILE, Shelf, Snapshot
from namedis_plugin.engines.embedded.store import Change, DocumentStore

WRITER_BYTES = 256_000_000
PENDING_COUNTS = 4_000_000  # added up whenever this many have gathered


def building_lock(shelf: Shelf) -> FileLock:
    """Held by the one process that may write on the shelf."""
    shelf.folder.mkdir(parents=True, exist_ok=True)
    return FileLock(shelf.folder.with_suffix(".lock"), mode=0o666)


def restored(shelf: Shelf, store: DocumentStore) -> Snapshot:
    """The snapshot of the store as this transaction sees it, rebuilt if need be. Hold the lock."""
    revision = store.revision()
    if snapshot := Snapshot.open(shelf.place_of(revision)):
        return snapshot
    title, total = "Rebuilding the index's cache", store.count()
    with tqdm(store.everything(), title, total, unit=" documents", delay=1, leave=False, disable=None) as bar:
        return build(shelf, revision, bar, base=None)


def build(shelf: Shelf, revision: str, changes: Iterable[Change], *, base: Snapshot | None) -> Snapshot:
    folder = shelf.place_of(revision)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    keys: list[Keys] = [base.frequencies.keys if base else np.empty(0, np.uint64)]
    counts: list[Ints] = [base.frequencies.counts if base else np.empty(0, np.int32)]
    try:
        if base:
            _inherit(base, folder)
        with _writer(folder) as writer:
            for batch in prepared(changes, shelf.segmenter):
                with _as_disk_fault():
                    for entry in batch.entries:
                        _write(writer, *entry)
                keys.append(batch.keys)
                counts.append(batch.counts)
                if sum(map(len, keys[1:])) > max(PENDING_COUNTS, len(keys[0])):
                    all_keys, all_counts = summed(keys, counts)
                    keys, counts = [all_keys], [all_counts]
        for name, array in zip((KEYS_FILE, COUNTS_FILE), summed(keys, counts), strict=True):
            np.save(folder / name, array)
        for private in folder.glob("*.json"):  # tantivy lets nobody else read these, such as a service's user
            shutil.copymode(folder / KEYS_FILE, private)
        seal(folder, base.files if base else {})
        if snapshot := Snapshot.open(folder):
            return snapshot
        raise OSError("the cache could not be read back")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _inherit(base: Snapshot, folder: Path) -> None:
    """tantivy replaces its files and never alters one, so two snapshots can share them."""
    for name in base.files.keys() - {KEYS_FILE, COUNTS_FILE}:
        try:
            os.link(base.folder / name, folder / name)
        except OSError:  # a file system without hard links
            shutil.copy2(base.folder / name, folder / name)


@contextmanager
def _writer(folder: Path) -> Iterator[tantivy.IndexWriter]:
    with _as_disk_fault():
        index = tantivy.Index(schema(), str(folder))
        index.config_reader("manual")
        index.register_tokenizer(TOKENIZER, analyzer())
        writer = index.writer(WRITER_BYTES)
    try:
        yield writer
        with _as_disk_fault():
            writer.commit()
    finally:
        with suppress(ValueError):  # a merge that failed leaves the segments that it would have joined
            writer.wait_merging_threads()


def _write(writer: tantivy.IndexWriter, number: int, content: Content | None) -> None:
    if content is None:
        writer.delete_documents_by_term(NUMBER, number)
        return
    entry = tantivy.Document()
    entry.add_integer(NUMBER, number)
    entry.add_text(TEXT, content.searchable)
    entry.add_bytes(ANALYSIS, content.analysis)
    if content.date[:10].replace("-", "").isdecimal():
        for field, day in zip((FIRST_DAY, LAST_DAY), day_numbers(content.date), strict=True):
            entry.add_integer(field, day)
    writer.add_document(entry)


@contextmanager
def _as_disk_fault() -> Iterator[None]:
    """tantivy reports a full disk, like everything else, as a `ValueError`."""
    try:
        yield
    except ValueError as error:
        raise OSError(f"its cache could not be written ({' '.join(str(error).split())})") from error
