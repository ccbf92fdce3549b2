"""The graph of a text's senses: how much each bears on each other."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise, product

import numpy as np
from numpy.typing import NDArray

from gazetteer.geometry import EARTH_RADIUS_KM, Floats
from gazetteer.place import Kind
from gazetteer.resolution.discourse import Name
from gazetteer.senses import WELL_KNOWN
from gazetteer.tables import weights

LEVEL_NAMES = "region", "country", "admin1", "admin2", "town"
SHARED_NAMES = "nothing", "country", "admin1", "admin2"
REACHES_KM = 1000, 300, 120, 40
RELATIONS = tuple(product(LEVEL_NAMES, LEVEL_NAMES, SHARED_NAMES, range(len(REACHES_KM) + 1)))
_COSINES = np.cos(np.array(REACHES_KM) / EARTH_RADIUS_KM).astype(np.float32)
_PER_SHARED = len(REACHES_KM) + 1
_PER_LEVEL = _PER_SHARED * len(SHARED_NAMES)

# A name's say grows with its mentions and its nearness in the text, and shrinks in a crowd, whose
# members mostly repeat each other.
REPETITION = 0.3
NEARNESS = 0.7
NEAR_CHARACTERS = 60
CROWDING = 0.5

COMPATRIOTS = 2.0  # log odds for a well-known town, beside another of its country


def relation_features(level: str, other: str, shared: str, reach: int) -> list[str]:
    """The paper's table of impacts is a sum of these; its own values were not published."""
    features = [f"same {parent}" for parent in SHARED_NAMES[1 : SHARED_NAMES.index(shared) + 1]]
    features += [f"{level} beside {other}, {feature}" for feature in features]
    if level in LEVEL_NAMES[:3]:
        features.append(f"{level} beside {other}")
    scale = "local" if {level, other} <= {"admin2", "town"} else "wide"
    return features + [f"{scale} within {km} km" for km in REACHES_KM[:reach]]


@cache
def impacts() -> Floats:
    """For each of `RELATIONS`, the log of how much likelier a sense is beside another that is so related."""
    return np.array([weights("relations").total(relation_features(*relation)) for relation in RELATIONS])


class Graph:
    """All senses are numbered in one row: `owner` gives each one's name, `starts` each name's first."""

    def __init__(self, names: Sequence[Name], american: float) -> None:
        blocks = [name.senses.columns for name in names]
        sizes = list(map(len, blocks))
        columns = np.concatenate(blocks)
        self.bounds = [0, *accumulate(sizes)]
        self.starts = np.array(self.bounds[:-1])
        self.owner = np.arange(len(names)).repeat(sizes)
        self.american = columns[:, 1] * american
        self.priors = columns[:, 0] + self.american * weights("senses")["american"]
        for number in _compatriots(names):
            self.priors[self.bounds[number]] += COMPATRIOTS * (1 - max(american, 0))
        self.relations = _relations(columns)
        self.presence = np.array([name.presence for name in names])
        self.say = _say(names)

    def beliefs(self, scores: Floats) -> Floats:
        """Each sense's share of its name."""
        odds = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.owner])
        return odds / np.add.reduceat(odds, self.starts)[self.owner]

    def support(self, beliefs: Floats) -> Floats:
        """What the other names add to each sense. An ambiguous name speaks for each of its senses in part."""
        ratios = np.add.reduceat(np.expm1(impacts()).take(self.relations) * beliefs, self.starts, axis=1)
        return (np.log1p(ratios * self.presence) * self.say[self.owner]).sum(axis=1)

    def edges(self, senses: NDArray[np.intp]) -> Floats:
        """The weights between some of the senses, the same both ways."""
        owner = self.owner[senses]
        say = (self.say * self.presence)[owner][:, owner]
        directed = impacts().take(self.relations[senses][:, senses]) * say
        return (directed + directed.T) / 2


def _compatriots(names: Sequence[Name]) -> list[int]:
    """The names whose default senses are well-known towns of one country.

    Settlers took names along in sets, so that Bristol is nearer to Plymouth in Connecticut than in England.
    That nearness is no evidence, unless the text is American.
    """
    by_country: dict[int, list[int]] = {}
    for number, name in enumerate(names):
        usual = name.senses.places[0]
        if usual.population >= WELL_KNOWN and usual.kind is Kind.TOWN:
            by_country.setdefault(usual.country, []).append(number)
    return [number for numbers in by_country.values() if len(numbers) > 1 for number in numbers]


def _relations(columns: Floats) -> NDArray[np.int16]:
    """For each pair of senses, its position in `RELATIONS`."""
    level = columns[:, 2].astype(np.int16) * _PER_LEVEL
    parents = columns[:, 3:6].T.astype(np.int64).astype(np.int32, order="C")  # rows, or the sum is slow
    points = columns[:, 6:].astype(np.float32)
    shared = (parents[:, :, None] == parents[:, None, :]).sum(axis=0, dtype=np.uint8)
    reach = (points @ points.T.copy() > _COSINES[:, None, None]).sum(axis=0, dtype=np.uint8)
    return (level * len(LEVEL_NAMES))[:, None] + level + (shared * _PER_SHARED + reach)


def _say(names: Sequence[Name]) -> Floats:
    """How much each name (column) counts in choosing each other's sense (row)."""
    count = len(names)
    say = [[1.0] * count for _ in names]
    order = sorted([(m.start, m.end, number) for number, name in enumerate(names) for m in name.mentions])
    for (_, end, one), (start, _, other) in pairwise(order):
        nearness = 1 + NEARNESS * NEAR_CHARACTERS / (NEAR_CHARACTERS + max(start - end, 0))
        if nearness > say[one][other]:
            say[one][other] = say[other][one] = nearness
    for number in range(count):
        say[number][number] = 0.0
    repetition = 1 + REPETITION * np.log([len(name.mentions) for name in names])
    return np.array(say) * (repetition / max(count - 1, 1) ** CROWDING)
