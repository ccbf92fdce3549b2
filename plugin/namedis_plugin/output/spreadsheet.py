"""A result as CSV: one row for each examined hit."""

import csv
import io
from collections.abc import Callable

from namedis.result import Result

COLUMNS = (
    "person",
    "label",
    "id",
    "title",
    "url",
    "date",
    "source",
    "snippet",
    "confidence",
    "possibly",
    "also",
    "verdict",
    "reason",
    "rejected",
)
FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_text_cell(value: str) -> str:
    """An apostrophe stops a spreadsheet from running the value as a formula."""
    is_formula = value.lstrip().startswith(FORMULA_SIGNS) or value.startswith(("\t", "\r"))
    return f"'{value}" if is_formula else value


def as_csv(result: Result, further: Callable[[str], dict[str, str]] = lambda _: {}) -> str:
    """`further` gives more columns for the hit with an id. With no hits, they get a row of their own."""
    hits = {hit.id: hit for hit in result.hits}
    rows = [
        {column: getattr(hits[key], column, None) for column in COLUMNS}
        | {"label": person.label, "also": " ".join(hits[key].also)}
        for person in result.people
        for key in person.hits
        if key in hits
    ]
    rows += [{"id": rejection.id, "rejected": rejection.reason} for rejection in result.rejected]
    if further("") and not rows:
        rows.append({"id": ""})
    rows = [row | further(str(row["id"])) for row in rows]
    table = io.StringIO()
    writer = csv.DictWriter(table, [*COLUMNS, *further("")])
    writer.writeheader()
    writer.writerows(
        {k: as_text_cell(v) if isinstance(v, str) else v for k, v in row.items()} for row in rows
    )
    return table.getvalue()
