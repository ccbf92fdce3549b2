"""The documents of an embedded index: the only part of it that cannot be rebuilt."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

from namedis.document import Document, well_formed
from namedis.errors import NamedisError
from namedis_plugin.storage import StoreFormat, open_store

FILE_NAME = "documents.sqlite"
CACHE_NAME = "cache"

FORMAT = StoreFormat(
    name="embedded index",
    tag=b"nmdI",
    version=1,
    schema=(
        # A changed document gets a new number, so that the cache can tell the two versions apart.
        """CREATE TABLE documents (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
            url TEXT NOT NULL, date TEXT NOT NULL, source TEXT NOT NULL, text TEXT NOT NULL)""",
        "CREATE TABLE state (revision TEXT NOT NULL)",
        "INSERT INTO state VALUES ('')",
    ),
)

_COLUMNS = ("id", "text", "title", "url", "date", "source")  # in the order that `Document` takes them
_SELECT = f"SELECT number, {', '.join(_COLUMNS)} FROM documents"
_INSERT = f"INSERT OR REPLACE INTO documents ({', '.join(_COLUMNS)}) VALUES (?, ?, ?, ?, ?, ?)"
_AMONG = "WHERE number IN (SELECT value FROM json_each(?))"
_row_of = attrgetter(*_COLUMNS)


@dataclass(frozen=True, slots=True)
class Change:
    """A document that enters the index or, if `removed`, one that its next version replaces."""

    number: int
    document: Document
    removed: bool = False


class DocumentStore:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        if not (folder / FILE_NAME).exists():
            _claim(folder, create=create)
        self.connection = open_store(folder / FILE_NAME, FORMAT, create=create)

    def revision(self) -> str:
        """Names this state of the documents. It is empty until a load has finished."""
        return str(self.connection.execute("SELECT revision FROM state").fetchone()[0])

    def set_revision(self, revision: str) -> None:
        self.connection.execute("UPDATE state SET revision = ?", (revision,))

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM documents").fetchone()[0])

    def documents(self, numbers: Sequence[int]) -> dict[int, Document]:
        rows = self.connection.execute(f"{_SELECT} {_AMONG}", (json.dumps(numbers),))
        return {number: Document(*row) for number, *row in rows}

    def numbers(self, ids: Iterable[str]) -> list[int]:
        """In the order given, of those that are here."""
        query = "SELECT number FROM documents WHERE id = ?"
        return [number for id in ids for (number,) in self.connection.execute(query, (well_formed(id),))]

    def ids(self, numbers: Sequence[int]) -> dict[int, str]:
        return dict(
            self.connection.execute(f"SELECT number, id FROM documents {_AMONG}", (json.dumps(numbers),))
        )

    def everything(self) -> Iterator[Change]:
        return (Change(number, Document(*row)) for number, *row in self.connection.execute(_SELECT))

    def put(self, documents: Iterable[Document]) -> Iterator[Change]:
        """Writes as it is iterated, by id. A document that is already there changes nothing."""
        for document in documents:
            row = _row_of(document)
            old = self.connection.execute(f"{_SELECT} WHERE id = ?", row[:1]).fetchone()
            if old and old[1:] == row:
                continue
            if old:
                yield Change(old[0], Document(*old[1:]), removed=True)
            yield Change(self.connection.execute(_INSERT, row).lastrowid or 0, document)

    def close(self) -> None:
        self.connection.close()


def no_index_error(folder: Path) -> NamedisError:
    return NamedisError(
        f"There is no index in {folder}. Check the path, or make one: namedis index FILES --index {folder}"
    )


def _claim(folder: Path, *, create: bool) -> None:
    if not create:
        raise no_index_error(folder)
    if folder.exists() and not folder.is_dir():
        raise NamedisError(f"{folder} is a file. Give a new or empty folder for the index.")
    folder.mkdir(parents=True, exist_ok=True)
    names = sorted({path.name for path in folder.glob("[!.]*")} - {"lost+found"})
    if names and FILE_NAME not in names:  # another process may have just made it
        raise NamedisError(
            f"{folder} holds other things, such as {names[0]}. Give a new or empty folder for the index."
        )
