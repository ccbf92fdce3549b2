"""Reading the alias store."""

import sqlite3
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import orjson
from cachetools import LRUCache

from namedis.knowledge.entries import MOST_ENTRIES, Entry, name_key
from namedis_plugin.storage import explained, identity_of, open_store, transaction
from namedis_plugin.wiki.facts import Facts, merged
from namedis_plugin.wiki.schema import FORMAT, facts_from, names_are_stale, pointed_names, rebuild_names

CACHED_ENTRIES = 20_000


class AliasStore:
    """`Knowledge` in a file. Threads may share it, and it sees each import once that has finished."""

    def __init__(self, path: str | Path) -> None:
        self._path = Path(path)
        self._connection = open_store(self._path, FORMAT)
        self._lock = threading.Lock()
        self._cache: LRUCache[str, Sequence[Entry]] = LRUCache(CACHED_ENTRIES, lambda found: len(found) + 1)
        self._cached_version = None
        with explained(self._path):
            self._identity = identity_of(self._path)
            if names_are_stale(self._connection):
                with transaction(self._connection, write=True):
                    rebuild_names(self._connection)

    def entries(self, name: str) -> Sequence[Entry]:
        key = name_key(name)
        with self._lock, explained(self._path), transaction(self._connected()):
            version = self._connection.execute("PRAGMA data_version").fetchone()
            if version != self._cached_version:
                self._cache.clear()
                self._cached_version = version
            if key not in self._cache:
                self._cache[key] = self._read(key)
            return self._cache[key]

    def _connected(self) -> sqlite3.Connection:
        if (identity := identity_of(self._path)) != self._identity:
            fresh = open_store(self._path, FORMAT)
            self._connection.close()
            self._connection, self._identity, self._cached_version = fresh, identity, None
        return self._connection

    def _read(self, name: str) -> Sequence[Entry]:
        query = "SELECT json FROM names JOIN facts ON id = facts WHERE name = ? ORDER BY rank LIMIT ?"
        entries, seen = [], set[str]()
        for (stored,) in self._connection.execute(query, [name, MOST_ENTRIES]).fetchall():
            if (facts := facts_from(stored)).key not in seen:
                sources = self._same_subject(facts)
                seen.update(source.key for source in sources)
                pointed = {name for source in sources for name in pointed_names(self._connection, source)}
                entries.append(merged(sources, sorted(pointed), self._labels_of))
        return tuple(entries)

    def _same_subject(self, first: Facts) -> list[Facts]:
        """All the facts that their sources tie to these, even by way of a page that was never imported."""
        query = "SELECT source FROM same WHERE target = ?1 UNION SELECT target FROM same WHERE source = ?1"
        found: dict[str, Facts | None] = {first.key: first}
        waiting = [first.key]
        while waiting:
            key = waiting.pop()
            for (other,) in self._connection.execute(query, [key]).fetchall():
                if other not in found and _agree(found[key], key, facts := self._facts(other), other):
                    found[other] = facts
                    waiting.append(other)
        return list(filter(None, found.values()))

    def _facts(self, key: str) -> Facts | None:
        row = self._connection.execute("SELECT json FROM facts WHERE key = ?", [key]).fetchone()
        return facts_from(row[0]) if row else None

    def _labels_of(self, key: str) -> Sequence[str]:
        row = self._connection.execute("SELECT json FROM labels WHERE key = ?", [key]).fetchone()
        return orjson.loads(row[0]) if row else ()

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _agree(one: Facts | None, one_key: str, other: Facts | None, other_key: str) -> bool:
    """A tie that rests on a shared name holds only if both sides give one year of birth."""
    is_stated = (one and other_key in one.same) or (other and one_key in other.same)
    return bool(is_stated or (one and other and one.born and one.born == other.born))
