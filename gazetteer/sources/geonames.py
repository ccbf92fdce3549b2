"""Places from GeoNames dump files: `allCountries`, `cities1000`, or one country's."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from gazetteer.draft import LONGEST_NAME, Draft, code_key
from gazetteer.errors import GazetteerError
from gazetteer.place import FIRST_OWN_ID, Kind, Place
from gazetteer.sources.aliases import chinese_names, latin_names

COLUMNS = 19
KIND_OF_CLASS = {
    "A": Kind.DISTRICT,
    "H": Kind.WATER,
    "L": Kind.SITE,
    "P": Kind.TOWN,
    "R": Kind.STREET,
    "S": Kind.SITE,
    "T": Kind.LANDFORM,
    "U": Kind.LANDFORM,
    "V": Kind.LANDFORM,
}
KIND_OF_CODE = {"ADM1": Kind.ADMIN1, "ADM2": Kind.ADMIN2, "CONT": Kind.CONTINENT, "RGN": Kind.REGION}


def add_geonames(draft: Draft, path: Path) -> None:
    """A place that is listed already gains the dump's names, and a division its exact point."""
    try:
        for number, line in enumerate(_lines(path), 1):
            if line.strip():
                try:
                    _add_row(draft, line.rstrip("\r\n").split("\t"))
                except ValueError:
                    raise GazetteerError(
                        f"{path}, line {number}: this is not a row of GeoNames' {COLUMNS} columns. "
                        "Give a dump such as allCountries.zip or GB.zip, as it was downloaded."
                    ) from None
    except (OSError, EOFError, UnicodeError, zipfile.BadZipFile) as error:
        raise GazetteerError(
            f"{path} cannot be read ({error}). Check the path, or download it again."
        ) from error


def _lines(path: Path) -> Iterator[str]:
    if path.suffix.lower() != ".zip":
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
            yield from lines
        return
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.lower() != "readme.txt":
                yield from io.TextIOWrapper(archive.open(name), "utf-8-sig")


def _add_row(draft: Draft, cells: list[str]) -> None:
    if len(cells) != COLUMNS:
        raise ValueError
    geonameid, name, _, listed, lat, lon, group, code, country, _, first, second, _, _, people, *_ = cells
    number, point, aliases = int(geonameid), (float(lat), float(lon)), listed.split(",") if listed else []
    if not (0 < number < FIRST_OWN_ID and abs(point[0]) <= 90 and abs(point[1]) <= 180 and len(country) <= 2):
        raise ValueError
    chinese = chinese_names(aliases)
    if number in draft.places:
        place = draft.places[number]._replace(lat=point[0], lon=point[1])
        draft.add(place, latin_names([name, *aliases]) + chinese)
        return
    kind = KIND_OF_CODE.get(code) or KIND_OF_CLASS.get(group, Kind.SITE)
    codes = country, f"{country}.{first}", f"{country}.{first}.{second}"
    if kind in (Kind.ADMIN1, Kind.ADMIN2):
        draft.code(number, codes[1 if kind is Kind.ADMIN1 else 2])
    state, admin1, admin2 = (next(iter(draft.names.get(code_key(each), ())), 0) for each in codes)
    place = Place(
        number, name[:LONGEST_NAME], kind, *point, max(int(people or 0), 0), country, state, admin1, admin2
    )
    draft.add(place._replace(fame=len(aliases), chinese=next(iter(chinese), "")), latin_names(aliases))
    draft.call(number, chinese)
