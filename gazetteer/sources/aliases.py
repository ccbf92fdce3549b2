"""Which of a place's many listed names are worth finding in English or Chinese text."""

import re
from collections.abc import Iterable

from gazetteer.characters import HAN, fold

_LATIN = re.compile(r"[A-ZÀ-ɏ][a-zA-ZÀ-ɏḀ-ỿ'’‘ʻ. -]{2,60}")
_CHINESE = re.compile(f"[{HAN}][{HAN}·-]{{1,20}}")
# In "the city of Athens", only "Athens" is the name.
_DESCRIPTION = re.compile(r"(?i)(the|(city|town|state|province|borough|county|commonwealth|village) of) ")
_CHINESE_RANK = re.compile(r"(?<=..)(?<!自治)(特别行政区|特区|[省州市县郡邦府都区])$")
_COMPASS_POINT = re.compile("[东西南北中]+[部方]?(地区|大区|区|省)?")  # 东北地区 is a region of Ghana too


def latin_names(names: Iterable[str]) -> list[str]:
    """Those in capitals are airport codes, and those in lower case are machine transliterations."""
    return [n for n in names if _LATIN.fullmatch(n) and not n.isupper() and not _DESCRIPTION.match(n)]


def chinese_names(names: Iterable[str]) -> list[str]:
    """Simplified, each with and without its rank (市, 州). The first is the best label."""
    listed = [name for name in names if not name.isascii() and _CHINESE.fullmatch(name)]
    full = [fold(name) for name in sorted(listed, key=lambda name: fold(name) != name)]
    full = [name for name in full if not _COMPASS_POINT.fullmatch(name)]
    return list(dict.fromkeys([*(_CHINESE_RANK.sub("", name) for name in full), *full]))
