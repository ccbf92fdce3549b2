"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from typing import Any

from namedis.errors import NamedisError
from namedis_plugin.readers.conversion import is_prose
from namedis_plugin.readers.fields import ROLES, Fields
from namedis_plugin.readers.files import LONGEST_RECORD, TextFile
from namedis_plugin.readers.problems import Outcome, Problem, Report

SEPARATORS = ",\t;|，"
ROWS_SEARCHED = 30  # for the header

csv.field_size_limit(max(csv.field_size_limit(), LONGEST_RECORD))


@dataclass(frozen=True, slots=True)
class Header:
    """`known` counts the parts of a document that `names` provide. `padded` is as in `id, text`."""

    separator: str
    line: int
    names: list[str]
    known: int
    padded: bool


def find_header(head: str, fields: Fields) -> Header | None:
    """The row that names the most parts of a document, or else the first that is as wide as most."""
    ranked = []
    lines = StringIO(head, newline="").readlines()
    for separator in SEPARATORS:
        rows = list(islice(_rows(lines, separator, padded=True), ROWS_SEARCHED))
        widths = Counter(len(cells) for _, cells in rows)
        for line, cells in rows:
            names = [cell.strip() for cell in cells]
            found = fields.found_in(name for name in names if len(name) < 100)
            known = sum(bool(getattr(found, role)) for role in ROLES)
            fit = widths[len(cells)] if sum(map(bool, names)) > 1 else 0
            header = Header(separator, line, names, known, padded=f"{separator} " in lines[line - 1])
            ranked.append(((known, fit, -line), header))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def table_records(file: TextFile, fields: Fields, report: Report) -> Iterator[tuple[int, dict[str, Any]]]:
    header = find_header(file.head(), fields)
    if header is None:
        return
    if not header.known and any(map(is_prose, header.names)):
        raise NamedisError(f"{file.name} has no header row. Add one that names the columns, such as id,text.")
    names = _distinct(header.names)
    for line, cells in _rows(file.lines(report), header.separator, padded=header.padded):
        if line <= header.line or [cell.strip(" \ufeff") for cell in cells] == header.names:
            continue
        if any(map(str.strip, cells[len(names) :])) or (len(cells) < len(names) and '"' in cells[-1]):
            message = f"this row has {len(cells)} cells and the header {len(names)}. Check its quotes."
            report(Problem(Outcome.LEFT_OUT, file.name, line, message))
        else:
            yield line, dict(zip(names, cells, strict=False))


def _distinct(names: list[str]) -> list[str]:
    """A repeated name gains a space, which finding fields ignores, so that both columns are read."""
    return [name + " " * names[:column].count(name) for column, name in enumerate(names)]


def _rows(lines: Iterable[str], separator: str, *, padded: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its first line. A stray quote spoils no row but its own."""
    source, again, taken = iter(lines), deque[str](), list[str]()

    def take() -> str | None:
        if line := again.popleft() if again else next(source, None):
            taken.append(line)
        return line

    number = 1
    while True:
        reader = csv.reader(iter(take, None), delimiter=separator, strict=True, skipinitialspace=padded)
        try:
            cells = next(reader)
            tabs = len(cells) - 1 if separator == "\t" else 0
            if tabs > 0 and len(taken) > 1 and taken[0].count("\t") == taken[-1].count("\t") == tabs:
                raise csv.Error("whole rows between two quotes: this TSV does not quote")
        except StopIteration:
            return
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].rstrip("\r\n").split(separator)
        if any(cell.strip(" \t\x1a\u3000\xa0") for cell in cells):
            yield number, cells
        number += len(taken)
        taken.clear()
