"""The records of files of any type that we read."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from xxhash import xxh3_64_hexdigest

from namedis_plugin.readers.fields import Fields
from namedis_plugin.readers.files import TextFile, open_text
from namedis_plugin.readers.folders import STANDARD_INPUT, find_files
from namedis_plugin.readers.json_files import json_records
from namedis_plugin.readers.markup import page_record
from namedis_plugin.readers.problems import Outcome, Problem, Report, place, stop_at_loss
from namedis_plugin.readers.tables import find_header, table_records

# A file that is plain text by name may be a table all the same: spreadsheets save TSV as .txt.
FORMATS = (
    dict.fromkeys([".jsonl", ".ndjson", ".jl", ".json"], "json")
    | dict.fromkeys([".csv", ".tsv", ".tab"], "table")
    | dict.fromkeys([".html", ".htm", ".xhtml", ".shtml"], "page")
    | dict.fromkeys([".txt", ".text", ".md", ".markdown", ""], "text")
)
CONTROL_CODES = "\0\1\2\3\4\5\6\7\x10\x14"  # text has an odd one; a binary file has many

Progress = Callable[[int], object]


@dataclass(frozen=True, slots=True)
class Record:
    """`line` is where the record starts, or 0 if it is a whole text or HTML file."""

    values: dict[str, Any]
    file: str
    line: int

    @property
    def place(self) -> str:
        return place(self.file, self.line)


def read_records(
    paths: Iterable[str | Path], *, fields: Fields | None = None, report: Report = stop_at_loss
) -> Iterator[Record]:
    """Streams files, folders and `-`, which is standard input. `fields` helps to find a table's header."""
    for path, file in readable_files(paths, report):
        yield from records_in(path, file, fields or Fields(), report)


def readable_files(paths: Iterable[str | Path], report: Report) -> Iterator[tuple[Path, TextFile]]:
    for path in find_files(paths):
        name, reason = str(path), "not JSON Lines, JSON, CSV, TSV, text or HTML"
        if _format_by_name(path):
            with open_text(path) as file:
                name, head = file.name, file.head()
                if not head:
                    reason = "empty"
                elif sum(code in head for code in CONTROL_CODES) <= 3:
                    yield path, file
                    continue
        report(Problem(Outcome.SKIPPED, name, 0, f"skipped, as it is {reason}."))


def records_in(path: Path, file: TextFile, fields: Fields, report: Report) -> Iterator[Record]:
    kind = _format_by_name(path)
    if kind == "text":
        kind = _format_by_content(file.head(), fields, piped=not path.is_file())
    if kind in ("json", "table"):
        rows = (json_records if kind == "json" else table_records)(file, fields, report)
        yield from (Record(values, file.name, line) for line, values in rows)
        return
    text = file.whole(report)
    values = page_record(text) if kind == "page" else {"text": text}
    yield Record(values | {"id": _file_id(path)}, file.name, 0)


def _format_by_name(path: Path) -> str | None:
    return FORMATS.get(Path(path.name.lower().removesuffix(".gz") or "-").suffix)


def _format_by_content(head: str, fields: Fields, *, piped: bool) -> str:
    """Less is asked of a pipe, which is likelier to carry records than one text."""
    if re.match(r"\s*<(!doctype html|html)", head, re.IGNORECASE):
        return "page"
    if re.match(r'[\s\[]*\{\s*"', head) or (piped and '\n{"' in head[:10_000]):
        return "json"
    header = find_header(head[:2000], fields)
    if header and header.line <= 5 and fields.found_in(header.names).text and (piped or header.known > 1):
        return "table"
    return "text"


def _file_id(path: Path) -> str:
    """`letters~3fa2c1d0/1.txt`: the same however the file is reached, and it gives away no full path."""
    if str(path) == STANDARD_INPUT or not path.is_file():
        return ""
    folder = path.parent.resolve()
    key = f"{folder.name}~{xxh3_64_hexdigest(os.fsencode(folder))[:8]}/{path.name}"
    return os.fsencode(key).decode(errors="backslashreplace")
