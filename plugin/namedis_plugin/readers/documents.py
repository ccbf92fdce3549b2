"""The documents in files and folders, with all that cannot be read accounted for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.readers.conversion import assemble, flattened, parts_of
from namedis_plugin.readers.date_losses import DateLosses
from namedis_plugin.readers.dates import date_readings
from namedis_plugin.readers.fields import ROLES, DateOrder, Fields
from namedis_plugin.readers.files import TextFile
from namedis_plugin.readers.problems import Outcome, Problem, Report, place, stop_at_loss
from namedis_plugin.readers.records import Progress, Record, readable_files, records_in

_SLASHED_DATE = re.compile(r"(?<![\d/-])\d\d?[-/]\d\d?[-/]\d\d")  # spares most files a second reading


def read_documents(
    paths: Iterable[str | Path],
    *,
    fields: Fields | None = None,
    report: Report = stop_at_loss,
    progress: Progress | None = None,
) -> Iterator[Document]:
    """Streams files, folders and `-`, which is standard input. `progress` is told of the bytes read.

    An exact repeat is passed over. Another document under an id already met is reported, then given.
    """
    met: dict[str, tuple[int, str, int]] = {}
    for record, document in read_pairs(paths, fields=fields, report=report, progress=progress):
        fingerprint, earlier = hash(document), met.get(document.id)
        if earlier and earlier[0] == fingerprint:
            continue
        if earlier:
            message = (
                f"another record has the same id, {document.id!r} ({record.place}). "
                "Give each its own id, or name the fields that tell them apart with --id-field."
            )
            report(Problem(Outcome.LEFT_OUT, *earlier[1:], message))
        met[document.id] = fingerprint, record.file, record.line
        yield document


def read_pairs(
    paths: Iterable[str | Path],
    *,
    fields: Fields | None = None,
    report: Report = stop_at_loss,
    progress: Progress | None = None,
    keep_markup: bool = False,
) -> Iterator[tuple[Record, Document]]:
    """Every record, repeats included, beside its document."""
    fields = fields or Fields()
    unused, last_row = {role for role in ROLES if getattr(fields, role)}, None
    for path, file in readable_files(paths, report):
        dated = replace(fields, date_order=fields.date_order or _date_order(path, file, fields))
        position, losses = 0, DateLosses(dated.date_order)
        for record in records_in(path, file, fields, report):
            parts = parts_of(record.values, fields) if record.line else record.values
            if record.line:
                unused, last_row = unused - parts.keys(), record
            if "text" in parts or ("title" in parts and not fields.text):
                losses.note(record, parts)
                # A whole file is text already, or has been made text.
                verbatim = keep_markup or not record.line
                yield record, assemble(parts, dated, keep_markup=verbatim)
            else:
                report(Problem(Outcome.LEFT_OUT, record.file, record.line, _missing("text", record, fields)))
            if progress:
                progress(file.stored.tell() - position)
                position = file.stored.tell()
        for problem in losses.problems(file.name):
            report(problem)
    if unused and last_row:
        raise NamedisError(f"{place(last_row.file, 0)}: {_missing(min(unused), last_row, fields)}")


def _missing(role: str, record: Record, fields: Fields) -> str:
    wanted = " or ".join(map(repr, getattr(fields, role))) or f"for the {role}"
    present = ", ".join(" ".join(name.split())[:40] for name in list(flattened(record.values))[:20])
    return (
        f"there is no field {wanted} (fields: {present or 'none'}). Name the right one with --{role}-field."
    )


def _date_order(path: Path, file: TextFile, fields: Fields) -> DateOrder | None:
    """What dates such as 25/12/2024 prove about the file's others."""
    if not _SLASHED_DATE.search(file.head()):
        return None
    proven: set[DateOrder] = set()
    for record in records_in(path, file, fields, lambda _: None):
        readings = date_readings(parts_of(record.values, fields).get("date", ""))
        if len(readings) == 1:
            proven.update(readings)
    return proven.pop() if len(proven) == 1 else None
