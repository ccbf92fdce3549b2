"""Dates as people spell them, in ISO 8601."""

import re
import unicodedata
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from namedis_plugin.readers.fields import DateOrder

LONGEST_DATE = 80
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
SPREADSHEET_EPOCH = date(1899, 12, 30)

_CHINESE_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")
_TIME = re.compile(
    r"(?<![\d:])t?\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?(?: ?(?:gmt|utc)?[+-]\d\d:?\d*)?"
)
_YEAR_FIRST = re.compile(r"(\d{4})(?: ?[-/.年 ] ?(\d\d?)(?: ?[-/.月 ] ?(\d\d?))?(?!\d)|年?$)")
_COMPACT = re.compile(r"(\d{4})(\d\d)(?:(\d\d)(?:t?\d{6}z?)?)?$")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})$")
_YEAR = re.compile(r"(?<!\d)(1[5-9]\d\d|20\d\d)(?:0000)?(?!\d)")
_NOT_THAT_YEAR = re.compile(r"\b(?:before|after|pre|post|since|until)\b|0['’]?s\b|年代|[前后後]")
_MONTH_NAME = re.compile(f"(?<![a-z])({'|'.join(MONTHS)})")


@lru_cache(maxsize=1 << 14)
def date_readings(spelling: str) -> dict[DateOrder, str]:
    """The date if the day comes before the month, and if after. A reading that is no date is left out."""
    text = _tidied(spelling)
    if match := _YEAR_LAST.match(text):
        first, separator, second, year = match.groups()
        day_first, month_first = _iso(year, second, first), _iso(year, first, second)
        if separator == "." and day_first:  # nobody who puts the month first writes dots
            month_first = day_first
    else:
        day_first = month_first = _unambiguous(text)
    readings: dict[DateOrder, str] = {"dmy": day_first, "mdy": month_first}
    return {order: reading for order, reading in readings.items() if reading}


def iso_date(spelling: str, order: DateOrder | None = None) -> str:
    """Only the year if no more is certain, and nothing if this is no date."""
    readings = date_readings(spelling)
    if order in readings:
        return readings[order]
    reading = max(readings.values(), default="") or _certain_year(spelling)
    return reading[:4] if is_ambiguous(spelling) else reading


def is_ambiguous(spelling: str) -> bool:
    return len(set(date_readings(spelling).values())) > 1


def _certain_year(spelling: str) -> str:
    """That of "Spring 1999" or "1975-00-00", but not of "1999-2000" or "before 1950"."""
    text = _tidied(spelling)
    years = set(_YEAR.findall(text))
    return _iso(years.pop()) if len(years) == 1 and not _NOT_THAT_YEAR.search(text) else ""


def _tidied(spelling: str) -> str:
    """In lower case, without the time, and with 二〇二四年十二月二十日 as 2024年12月20日."""
    text = unicodedata.normalize("NFKC", spelling[:LONGEST_DATE]).lower().translate(_CHINESE_DIGITS)
    text = re.sub(r"(\d?)十(\d?)", lambda tens: (tens[1] or "1") + (tens[2] or "0"), text)
    return _TIME.sub(" ", text).strip()


def _unambiguous(text: str) -> str:
    if match := _YEAR_FIRST.match(text) or _COMPACT.match(text):
        if found := _iso(*match.groups()):
            return found
    elif match := _MONTH_AND_YEAR.match(text):
        return _iso(match[2], match[1])
    if re.fullmatch(r"\d{5}(\.\d+)?", text):
        return _if_plausible(SPREADSHEET_EPOCH + timedelta(int(text[:5])))
    if re.fullmatch(r"\d{9,13}(\.\d+)?", text):  # seconds since 1970, or milliseconds
        seconds = float(text) if float(text) < 1e10 else float(text) / 1000
        return _if_plausible(datetime.fromtimestamp(seconds, UTC).date())
    name, numbers = _MONTH_NAME.search(text), re.findall(r"\d+", text)
    if not name or not 1 <= len(numbers) <= 2:
        return ""
    *day, year = sorted(numbers, key=len)
    return _iso(year, str(MONTHS.index(name[1]) + 1), *day) if day or len(year) == 4 else ""


def _iso(year: str, month: str | None = None, day: str | None = None) -> str:
    try:
        number = 2000 + int(year) if len(year) == 2 else datetime.strptime(year, "%Y").year
        whole = date(number, int(month or 1), int(day or 1))
        if len(year) == 2 and whole > date.today() + timedelta(1):  # it may be tomorrow somewhere
            whole = whole.replace(year=number - 100)
    except (ValueError, OverflowError):
        return ""
    return _if_plausible(whole)[: 10 if day else 7 if month else 4]


def _if_plausible(day: date) -> str:
    """An issue may bear next year's date. Anything later is a placeholder, or some other number."""
    return day.isoformat() if day.year <= date.today().year + 1 else ""
