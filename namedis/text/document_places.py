"""A document's places, found when first asked for and kept in the forms that a search needs."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from xxhash import xxh3_64_intdigest

from gazetteer.characters import fold
from gazetteer.locating import locate
from gazetteer.location import Particulars, PlaceName, particulars
from gazetteer.store import world
from namedis.document import Document

# A list of towns costs fifty times as much as prose, and one hit must not hold up a search.
MOST_CANDIDATES = 20_000

STORED = struct.Struct("<3I")  # the start and end in the document's content, and the place's id
FEATURE = struct.Struct("<IQ")  # the start, and the key of the place or of one that it lies in

Found = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class HitPlaces:
    """`names` are those in the document's `text`. The rest count its title too, and all that its places
    lie in: `facets` has their facet values, and `features` packs a `FEATURE` for each mention of each."""

    names: tuple[PlaceName, ...]
    facets: tuple[str, ...]
    features: bytes

    @classmethod
    def of(cls, document: Document, found: Iterable[Found]) -> Self:
        names, facets, features = [], list[str](), []
        offset = document.text_start
        for start, end, place in found:
            if known := _known(place):
                facets += known.facets
                features += [FEATURE.pack(start, key) for key in known.keys]
                if start >= offset:
                    written = document.text[start - offset : end - offset]
                    names.append(PlaceName(start - offset, end - offset, written, *known.particulars))
        return cls(tuple(names), tuple(dict.fromkeys(facets)), b"".join(features))


class DocumentPlaces:
    """Only places that the gazetteer lists: an unknown street can be neither mapped nor counted."""

    def __init__(self, document: Document, packed: bytes | None = None) -> None:
        self._document = document
        if packed is not None:
            self.packed = packed

    @cached_property
    def packed(self) -> bytes:
        located = locate(self._document.content, most_candidates=MOST_CANDIDATES)
        return b"".join(STORED.pack(each.start, each.end, each.place.id) for each in located if each.place)

    @cached_property
    def found(self) -> list[Found]:
        return list(STORED.iter_unpack(self.packed))

    @cached_property
    def written(self) -> frozenset[str]:
        """The names as the document has them, folded."""
        return frozenset(
            fold(" \n".join(self._document.passage(*each[:2]) for each in self.found)).split(" \n")
        )

    @cached_property
    def all(self) -> HitPlaces:
        return HitPlaces.of(self._document, self.found)


class _Known(NamedTuple):
    particulars: Particulars
    facets: tuple[str, ...]
    keys: tuple[int, ...]


@lru_cache(1 << 16)
def _known(number: int) -> _Known | None:
    """None for a place that has left the gazetteer since the document was indexed."""
    place = world().place(number)
    if place is None:
        return None
    facets = tuple(f"{each.kind}:{each.id}" for each in world().lineage(place))
    return _Known(
        particulars(place, world()), facets, tuple(xxh3_64_intdigest(value.encode()) for value in facets)
    )
