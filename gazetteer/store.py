"""A compiled gazetteer, mapped into memory: opening it reads nothing but the header."""

import mmap
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

import marisa_trie
from xxhash import xxh3_64_digest, xxh3_64_hexdigest

from gazetteer.errors import GazetteerError
from gazetteer.layout import ALIGNMENT, DEGREE, HEADER, KINDS, MAGIC, NOWHERE, PLACE, SENSE, VERSION, Sections
from gazetteer.place import Kind, Place

COMPILED = Path(__file__).parent / "compiled"
# Ids and roles, as plain numbers: the garbage collector then has no need to look at them.
Filed = tuple[tuple[int, int], ...]


class Gazetteer:
    """Places by id and by name. Safe to share between threads."""

    def __init__(self, path: str | Path) -> None:
        self._sections = sections = _sections(Path(path))
        self._names = marisa_trie.Trie().map(sections.names)
        self._sense_starts, self._ids = sections.sense_starts.cast("I"), sections.ids.cast("I")
        self.place = lru_cache(1 << 16)(self._place)

    @cached_property
    def fingerprint(self) -> str:
        """Differs between gazetteers that differ."""
        return xxh3_64_hexdigest(b"".join(map(xxh3_64_digest, self._sections)))

    def __len__(self) -> int:
        return len(self._ids)

    def __iter__(self) -> Iterator[Place]:
        return map(self._row, range(len(self)))

    def __contains__(self, key: str) -> bool:
        return key in self._names

    def __getitem__(self, number: int) -> Place:
        if (place := self.place(number)) is None:
            raise KeyError(number)
        return place

    def filed(self, key: str) -> Filed:
        """The ids under a key of `gazetteer.spelling`: the most populous first, and aliases last."""
        number = self._names.get(key)
        if number is None:
            return ()
        start, end = self._sense_starts[number : number + 2]
        packed = self._sections.senses[start * SENSE.size : end * SENSE.size]
        return tuple(SENSE.iter_unpack(packed))

    def names(self, prefix: str = "") -> Iterator[str]:
        """The keys that start with `prefix`."""
        return self._names.iterkeys(prefix)

    def keys_starting(self, text: str) -> list[str]:
        """The keys that `text` starts with, the shortest first."""
        return self._names.prefixes(text)

    def lineage(self, place: Place) -> list[Place]:
        """The place and all that it lies in, the smallest first.

        A city stands for its `extent`, and a town for the second-level division that bears its name.
        """
        ids = dict.fromkeys((place.extent or place.id, place.admin2, place.admin1, place.country))
        if place.extent == place.admin1:
            ids.pop(place.admin2, None)
        found = [each for number in ids if number and (each := self.place(number))]
        if len(found) > 3 and (found[1].chinese or found[1].name) == (found[2].chinese or found[2].name):
            del found[1]  # Beijing is listed at both levels
        is_seat = place.kind is Kind.TOWN and len(found) > 1 and found[1].kind is Kind.ADMIN2
        return found[1:] if is_seat and found[0].name == found[1].name else found

    def _place(self, number: int) -> Place | None:
        row = bisect_left(self._ids, number)
        return self._row(row) if row < len(self._ids) and self._ids[row] == number else None

    def _row(self, row: int) -> Place:
        lat, lon, people, *parents, start, size, kind, fame, capital, vouched, code = PLACE.unpack_from(
            self._sections.places, row * PLACE.size
        )
        name, _, chinese = str(self._sections.labels[start : start + size], "utf-8").partition("\t")
        lat, lon = (None, None) if lat == NOWHERE else (lat / DEGREE, lon / DEGREE)
        own = self._ids[row], name, KINDS[kind], lat, lon, people, code.decode().strip("\0")
        return Place._make((*own, *parents, fame, capital, chinese, vouched))


@cache
def world() -> Gazetteer:
    """The gazetteer that comes with the package."""
    path = COMPILED / "world.gazetteer"
    if not path.exists():
        raise GazetteerError("The gazetteer is compiled on installation, and is missing. Reinstall namedis.")
    return Gazetteer(path)


def _sections(path: Path) -> Sections[memoryview]:
    try:
        with path.open("rb") as file:
            header = file.read(HEADER.size)
            if len(header) < HEADER.size or not header.startswith(MAGIC):
                raise GazetteerError(
                    f"{path} is not a gazetteer. Compile one with `namedis gazetteer build`."
                )
            whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except OSError as error:
        raise GazetteerError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    _, version, *sizes = HEADER.unpack(header)
    if version > VERSION:
        raise GazetteerError(f"{path} has format {version}, from a newer namedis. Upgrade namedis.")
    views, start = [], HEADER.size
    for size in sizes:
        views.append(whole[start : start + size])
        start += size + -size % ALIGNMENT
    if start != len(whole):
        raise GazetteerError(f"{path} is damaged or cut short. Compile it again.")
    return Sections(*views)
