"""SQLite files that hold users' data. Each says what it is, and in which version of its format."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from namedis.errors import NamedisError

LOCK_WAIT_SECONDS = 30
SIDE_FILE_BYTES = 32_768  # what SQLite must write in order to read alongside a writer

CURES = {
    sqlite3.SQLITE_BUSY: "Wait for the other program that is writing to it, and try again.",
    sqlite3.SQLITE_CORRUPT: "Restore it from a backup, or delete it and make it again.",
    sqlite3.SQLITE_NOTADB: "Check the path; if it is right, restore the file from a backup.",
    sqlite3.SQLITE_FULL: "Free some space and try again; what it held before is intact.",
}


class NoStoreError(NamedisError):
    """The file is missing, or its making has not finished."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StoreFormat:
    """`name` reads as "a namedis …". `tag` is four bytes that mark the file. `schema` is SQL statements."""

    name: str
    tag: bytes
    version: int
    schema: tuple[str, ...]

    @property
    def application_id(self) -> int:
        return int.from_bytes(self.tag, "big", signed=True)


def open_store(path: Path, form: StoreFormat, *, create: bool = False) -> sqlite3.Connection:
    """A connection outside any transaction, for one thread at a time. Readers never wait for a writer."""
    with explained(path):
        missing = NoStoreError(f"There is no {form.name} at {path}. Check the path.")
        if not create and not path.exists():
            raise missing
        options = "mode=rwc" if create else "immutable=1" if _is_frozen(path) else "mode=rw"
        uri = f"{path.resolve().as_uri()}?{options}"
        connection = sqlite3.connect(
            uri, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            if _is_blank(connection):
                if not create:
                    raise missing
                _lay_out(connection, form)
            _check_format(connection, path, form)
        except BaseException:
            connection.close()
            raise
        return connection


def identity_of(path: Path) -> tuple[int, ...]:
    """When this changes, connect anew: the file was replaced, or was frozen, or this process was forked."""
    status = path.stat()
    return os.getpid(), status.st_ino, status.st_mtime_ns if _is_frozen(path) else 0


def check_version(what: str, found: int, known: int) -> None:
    if found > known:
        raise NamedisError(
            f"{what} has format {found}, from a newer namedis; "
            f"this one reads up to format {known}. Upgrade namedis."
        )


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool = False) -> Iterator[None]:
    """Reads see one state of the store; writes happen all together or not at all."""
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with connection:
        yield


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Faults of the disk or the file become a `NamedisError` that names `path`."""
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # ours to mend, not the user's
    except (sqlite3.DatabaseError, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cure = CURES.get(code, "Check the path, its permissions and the free space on its disk.")
        raise NamedisError(
            f"Cannot use {path}: {getattr(error, 'strerror', None) or error}. {cure}"
        ) from error


def _is_frozen(path: Path) -> bool:
    """Read-only or full, so that SQLite cannot make the side files by which it follows a writer."""
    log = Path(f"{path}-wal")
    try:
        return not log.stat().st_size and _is_full(path.parent)
    except FileNotFoundError:
        return not os.access(path.parent, os.W_OK) or _is_full(path.parent)


def _is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < SIDE_FILE_BYTES


def _is_blank(connection: sqlite3.Connection) -> bool:
    return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _lay_out(connection: sqlite3.Connection, form: StoreFormat) -> None:
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:  # busy: another process is doing the same
            raise
    with transaction(connection, write=True):
        if _is_blank(connection):
            connection.execute(f"PRAGMA application_id = {form.application_id}")
            connection.execute(f"PRAGMA user_version = {form.version}")
            for statement in form.schema:
                connection.execute(statement)


def _check_format(connection: sqlite3.Connection, path: Path, form: StoreFormat) -> None:
    tag, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    if tag != form.application_id:
        raise NamedisError(f"{path} is not a namedis {form.name}. Check the path.")
    check_version(f"The {form.name} {path}", version, form.version)
