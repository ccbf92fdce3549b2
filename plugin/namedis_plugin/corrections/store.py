"""The file of corrections. Rows are added and marked as undone, never rewritten, so no writer loses any."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, fields
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson
import platformdirs

from namedis.corrections import LISTS, Action, Correction
from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis_plugin.engines.server.address import Address, is_url
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.storage import NoStoreError, StoreFormat, explained, open_store, transaction

FORMAT = StoreFormat(
    name="corrections file",
    tag=b"nmdC",
    version=1,
    schema=(
        """CREATE TABLE corrections (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, action TEXT NOT NULL, documents TEXT NOT NULL,
            others TEXT NOT NULL, followers TEXT NOT NULL, label TEXT NOT NULL, author TEXT NOT NULL,
            reason TEXT NOT NULL, time TEXT NOT NULL, undone TEXT NOT NULL, undone_by TEXT NOT NULL)""",
        "CREATE INDEX by_name ON corrections (name)",
    ),
)

_COLUMNS = [field.name for field in fields(Correction)]
_ADD = f"""
    INSERT INTO corrections ({", ".join(_COLUMNS)}) VALUES (:{", :".join(_COLUMNS)})
    ON CONFLICT (id) DO UPDATE SET undone = excluded.undone, undone_by = excluded.undone_by
    WHERE undone = '' AND excluded.undone != ''"""


def now() -> str:
    """Fine enough, and of one length, so that times sort in the order of events."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


def default_path(index: str | Path, index_name: str | None = None) -> Path:
    """Outside the index, which its owner may delete and build again."""
    if is_url(index):
        address, _ = Address.parse(str(index), Connection(), index_name)
        place = f"{address.server}/{address.index}".encode(errors="replace")
    else:
        place = os.fsencode(Path(index).expanduser().resolve())
    folder = Path(os.environ.get("NAMEDIS_DATA") or platformdirs.user_data_dir("namedis"))
    return folder / "corrections" / f"{sha256(place).hexdigest()[:16]}.sqlite"


class CorrectionStore:
    """Threads and processes may share it. The first correction makes the file; with no path, it is empty."""

    def __init__(self, path: str | Path | None) -> None:
        self.path = None if path is None else Path(path).expanduser().absolute()

    def in_force(self, *names: str) -> tuple[Correction, ...]:
        keys = [Name.parse(name).key for name in names]
        return self._select(f"name IN ({', '.join('?' * len(keys))}) AND undone = ''", *keys)

    def history(self, name: str | None = None) -> tuple[Correction, ...]:
        """Of one name or of all, oldest first, with those that were undone."""
        return self._select("name = ?", Name.parse(name).key) if name else self._select("true")

    def get(self, id: str) -> Correction:
        if found := self._select("id = ?", id):
            return found[0]
        raise NamedisError(f"There is no correction {id!r}. List the corrections to see their ids.")

    def add(self, corrections: Iterable[Correction]) -> int:
        """All or none. One that is here already can only become undone. Returns how many were news."""
        rows = [
            asdict(c) | {key: orjson.dumps(getattr(c, key)).decode() for key in LISTS} for c in corrections
        ]
        with self._writing() as connection:
            return max(connection.executemany(_ADD, rows).rowcount, 0)

    def undo(self, id: str, *, author: str = "") -> Correction:
        self.get(id)
        with self._writing() as connection:
            statement = "UPDATE corrections SET undone = ?, undone_by = ? WHERE id = ? AND undone = ''"
            connection.execute(statement, (now(), author, id))
        return self.get(id)

    def _select(self, condition: str, *values: str) -> tuple[Correction, ...]:
        query = f"SELECT {', '.join(_COLUMNS)} FROM corrections WHERE {condition} ORDER BY time, id"
        if self.path is None:
            return ()
        try:
            with explained(self.path), closing(open_store(self.path, FORMAT)) as connection:
                return tuple(map(_correction, connection.execute(query, values)))
        except NoStoreError:
            return ()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if self.path is None:
            raise NamedisError("There is no file to keep corrections in. Give one as `corrections`.")
        with explained(self.path):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            connection = open_store(self.path, FORMAT, create=True)
            with closing(connection), transaction(connection, write=True):
                yield connection


def _correction(row: tuple[str, ...]) -> Correction:
    values: dict[str, Any] = dict(zip(_COLUMNS, row, strict=True))
    values |= {key: tuple(orjson.loads(values[key])) for key in LISTS}
    values["action"] = Action(values["action"])
    return Correction(**values)
