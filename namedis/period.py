"""A range of dates."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from namedis.errors import NamedisError

_DATE = re.compile(r"(\d{4})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?)日?|月)?|年)?")
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")


def iso_date(spelling: str) -> str:
    """What is certain of a date in any spelling: all of one that starts with the year, else the year."""
    match = _DATE.match(spelling.strip())
    with suppress(NamedisError):
        if match:
            return _iso(match[0])
    year = _YEAR.search(spelling)
    return year[0] if year else ""


def day_numbers(iso: str) -> tuple[int, int]:
    """Bounds for the days that a year, month or day covers: 2020-06 gives 20200600 and 20200699."""
    digits = iso[:10].replace("-", "")
    return int(digits.ljust(8, "0")), int(digits.ljust(8, "9"))


@dataclass(frozen=True, slots=True)
class Period:
    """Both ends are included. Each is a year, a month or a day, year first, or is open."""

    since: str = ""
    until: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "since", _iso(self.since))
        object.__setattr__(self, "until", _iso(self.until))
        if self.first > self.last:
            raise NamedisError(f"The period starts in {self.since} but ends in {self.until}. Swap them.")

    def __bool__(self) -> bool:
        return bool(self.since or self.until)

    def __str__(self) -> str:
        if self.since and self.until:
            return self.since if self.since == self.until else f"{self.since} to {self.until}"
        return f"{self.since} or later" if self.since else self.until and f"{self.until} or earlier"

    @property
    def first(self) -> int:
        return day_numbers(self.since)[0]

    @property
    def last(self) -> int:
        return day_numbers(self.until)[1]

    def overlaps(self, date: str) -> bool:
        """No period holds a document without a date."""
        first, last = day_numbers(known := iso_date(date))
        return bool(known) and last >= self.first and first <= self.last


def _iso(spelling: str) -> str:
    if not (spelling := str(spelling or "").strip()):
        return ""
    match = _DATE.fullmatch(spelling)
    parts = [int(part) for part in match.groups() if part] if match else []
    try:
        return date(*[*parts, 1, 1][:3]).isoformat()[: 1 + 3 * len(parts)]
    except (TypeError, ValueError):
        raise NamedisError(f"{spelling[:40]!r} is not a date. Write 2024, 2024-03 or 2024-03-15.") from None
