"""Step 1: the places that a name may mean, and how likely each is before any context is read."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import itemgetter, mul

import numpy as np

from gazetteer.geometry import Floats, unit_vector
from gazetteer.place import ROLES, Kind, Place, Role, Sense
from gazetteer.spelling import abbreviation_key, is_chinese, name_key
from gazetteer.store import Filed, Gazetteer
from gazetteer.tables import cues, weights

MOST_WEIGHED = 32  # senses of one name; a local pattern can still pick a later one
CACHED_NAMES = 1 << 15
LONGEST_ABBREVIATION = 5
WELL_KNOWN = 50_000  # people
PRECEDENCE = 0.5  # log odds; small, so that a little context overrules it
# The share of a division's people from which a town of its name comes first: one inside it, or a capital.
EPONYMOUS_SHARE, CAPITAL_SHARE = 0.15, 0.05
AT_HOME = 1.5  # log odds that Chinese text means a place in China; there are no labels to fit it to

# From the widest to the smallest; the kinds not listed count as towns.
LEVELS = {Kind.CONTINENT: 0, Kind.REGION: 0, Kind.COUNTRY: 1, Kind.ADMIN1: 2, Kind.ADMIN2: 3}
PROVINCE_LEVEL, TOWN_LEVEL = 2, 4
MEASURES = "population", "fame", "great fame"

Ranked = tuple[float, Place, Role]


def level_of(place: Place) -> int:
    return LEVELS.get(place.kind, TOWN_LEVEL)


def measures(place: Place) -> tuple[float, float, float]:
    fame = math.log10(place.fame + 1)
    return math.log10(place.prominence + 100) - 4, fame, max(fame - 1.5, 0)


def traits(kind: Kind, role: Role, country: str, capital: bool) -> list[str]:
    rank = kind if kind in (Kind.COUNTRY, Kind.ADMIN1, Kind.ADMIN2) else Kind.TOWN
    found = [f"{rank}", f"{rank} {'alias' if role is Role.ALIAS else 'name'}", *["capital"] * capital]
    if country in cues("english_speaking"):
        found += [f"{rank} english-speaking", *["capital english-speaking"] * capital]
    return found


@lru_cache(CACHED_NAMES)
def _standing(kind: Kind, role: Role, country: str, capital: bool, chinese: bool) -> float:
    at_home = AT_HOME * (chinese and country == "CN")
    return weights("senses").total(traits(kind, role, "" if chinese else country, capital)) + at_home


class Senses:
    """The senses of one name, shared by all texts. Most names turn out not to be places, so until more is
    asked for, only the `leading` one is read: the most populous that bears it as more than an alias."""

    def __init__(self, gazetteer: Gazetteer, key: str, filed: Filed, whole: "Senses | None" = None) -> None:
        self._gazetteer, self._filed, self.key = gazetteer, filed, key
        self.count, self._whole = len(filed), whole
        self.leading = Sense(gazetteer[filed[0][0]], ROLES[filed[0][1]])

    @property
    def whole(self) -> "Senses":
        """All of the name's senses, if these were narrowed down."""
        return self._whole or self

    def where(self, test: Callable[[Place], bool]) -> "Senses | None":
        kept = tuple([sense for sense in self._filed if test(self._gazetteer[sense[0]])])
        if len(kept) == self.count:
            return self
        return Senses(self._gazetteer, self.key, kept, self.whole) if kept else None

    @cached_property
    def ranked(self) -> list[Ranked]:
        """Each with its prior, the default first."""
        chinese, slopes = is_chinese(self.key), itemgetter(*MEASURES)(weights("senses"))
        ranked = []
        for number, code in self._filed:
            place, role = self._gazetteer[number], ROLES[code]
            standing = _standing(place.kind, role, place.country_code, place.capital, chinese)
            ranked.append((standing + sum(map(mul, slopes, measures(place))), place, role))
        return sorted(_with_precedence(ranked) if self.count > 1 else ranked, key=itemgetter(0), reverse=True)

    @cached_property
    def places(self) -> list[Place]:
        return [place for _, place, _ in self.ranked]

    @cached_property
    def columns(self) -> Floats:
        """For each sense that is weighed: prior, whether American, level, three parents, unit vector."""
        return np.array(
            [
                (prior, p.country_code == "US", level_of(p), *_parents(p), *unit_vector(p.lat, p.lon))
                for prior, p, _ in self.ranked[:MOST_WEIGHED]
            ]
        )


def _with_precedence(ranked: list[Ranked]) -> list[Ranked]:
    """With no context, Georgia is the country, Washington the capital, and São Paulo the city."""
    best, foremost, _ = max(ranked, key=itemgetter(0))
    towns = [(prior, place) for prior, place, role in ranked if place.kind is Kind.TOWN and role is Role.NAME]
    for number, (prior, place, role) in enumerate(ranked):
        if place.kind is Kind.COUNTRY and role is not Role.ALIAS and foremost.kind is not Kind.COUNTRY:
            ranked[number] = best + PRECEDENCE, place, role
        elif place.kind is Kind.ADMIN1:
            rivals = [own - PRECEDENCE for own, town in towns if _outranks(town, place)]
            ranked[number] = min(prior, max(rivals, default=prior)), place, role
    return ranked


def _outranks(town: Place, division: Place) -> bool:
    share = CAPITAL_SHARE if town.capital else EPONYMOUS_SHARE if town.admin1 == division.id else math.inf
    return town.population > share * division.population


def _parents(place: Place) -> tuple[int, int, int]:
    """One that is unknown equals no other place's."""
    return place.country or -place.id, place.admin1 or -place.id, place.admin2 or -place.id


@lru_cache(CACHED_NAMES)
def senses_of(gazetteer: Gazetteer, written: str, in_address: bool = False) -> Senses | None:
    """Codes such as "CA" count only `in_address`."""
    short = abbreviation_key(written)
    if len(short) <= LONGEST_ABBREVIATION and not short.islower() and short in gazetteer:
        last = Role.CODE if in_address else Role.ABBREVIATION
        if filed := tuple(sense for sense in gazetteer.filed(short) if Role.ABBREVIATION <= sense[1] <= last):
            return Senses(gazetteer, short, filed)
    return senses_by_key(gazetteer, name_key(written))


@lru_cache(CACHED_NAMES)
def senses_by_key(gazetteer: Gazetteer, key: str) -> Senses | None:
    filed = gazetteer.filed(key)
    return Senses(gazetteer, key, filed) if filed else None
