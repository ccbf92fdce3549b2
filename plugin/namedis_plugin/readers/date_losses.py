"""The dates that a file has and its documents do not get."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from namedis_plugin.readers.conversion import flattened
from namedis_plugin.readers.dates import LONGEST_DATE, date_readings, is_ambiguous, iso_date
from namedis_plugin.readers.fields import DateOrder, is_known
from namedis_plugin.readers.problems import Outcome, Problem
from namedis_plugin.readers.records import Record

RECORDS_SEARCHED = 30  # for dates under a name that we do not know

_UNREAD = "no date is kept for {records}, as values like {example!r} cannot be read. Write YYYY-MM-DD."
_PARTLY_READ = "only the year is kept for {records}, with dates like {example!r}. Write YYYY-MM-DD."
_AMBIGUOUS = (
    "only the year is kept for {records}, as dates like {example!r} may have the day or the month first. "
    "Give --date-order dmy or mdy."
)
_DATE_HEADING = re.compile("date|time|year|日期|时间|時間|年", re.IGNORECASE)


class DateLosses:
    """Of one file. Each kind is reported once, with its count and its first line."""

    def __init__(self, order: DateOrder | None) -> None:
        self._order = order
        self._counts = Counter[str]()
        self._first: dict[str, tuple[int, str]] = {}
        self._unused: dict[str, None] = {}
        self._searched = 0
        self._has_field = False

    def note(self, record: Record, parts: Mapping[str, str]) -> None:
        if "date" in parts:
            self._has_field = True
            if loss := self._loss(parts["date"]):
                self._counts[loss] += 1
                self._first.setdefault(loss, (record.line, parts["date"][:40]))
        elif self._searched < RECORDS_SEARCHED:
            self._searched += 1
            self._unused |= dict.fromkeys(_unknown_date_fields(record))

    def problems(self, file: str) -> Iterator[Problem]:
        for loss, (line, example) in self._first.items():
            records = f"{self._counts[loss]:,} record{'s' * (self._counts[loss] > 1)}"
            yield Problem(Outcome.KEPT, file, line, loss.format(records=records, example=example))
        if self._unused and not self._has_field:
            names = " or ".join(repr(name[:40]) for name in list(self._unused)[:5])
            message = f"its records are undated. If {names} holds their dates, name it with --date-field."
            yield Problem(Outcome.KEPT, file, 0, message)

    def _loss(self, spelling: str) -> str:
        if spelling.strip() and not date_readings(spelling):
            return _PARTLY_READ if iso_date(spelling) else _UNREAD
        return _AMBIGUOUS if self._order is None and is_ambiguous(spelling) else ""


def _unknown_date_fields(record: Record) -> Iterator[str]:
    """They are named and not taken, since "Date of birth" is not the document's date."""
    for name, values in flattened(record.values).items():
        if values and len(value := values[0]) <= LONGEST_DATE and iso_date(value) and not is_known(name):
            is_a_day = len(iso_date(value, "dmy")) == len("YYYY-MM-DD")
            if _DATE_HEADING.search(name) or (is_a_day and not value.replace(".", "", 1).isdigit()):
                yield name
