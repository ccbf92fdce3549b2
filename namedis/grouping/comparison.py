"""Every hit against every other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Self

import numpy as np

from namedis.arrays import Bools, Floats, Ints, equal_pairs
from namedis.names.forms import Form
from namedis.names.sightings import Sighting
from namedis.reading import Reading

# How much each comparison adds to the likeness of two hits.
SHARES = {
    "whole": 0.2,  # the topic, which namesakes in one field have in common
    "near": 0.39,  # what is said of the person; it also passes over menus and boilerplate
    "beside": 0.2,
    "compounds": 0.2,
    "post": 0.03,  # another post tells more than the same one: see `signals._posts`
    "address": 0.01,  # one site often covers several namesakes
    "places": 0.005,  # mostly counted already, as words
    "form": 0.02,  # the same middle name or editor's mark
}
BIRTH_YEARS_APART = 2  # sources differ by one


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: Mapping[str, Floats]  # hits by hits, from 0 to 1
    traits: Mapping[str, Floats]  # of each hit
    likeness: Floats
    conflicts: Bools  # the text says that these two cannot be one person

    @classmethod
    def of(cls, reading: Reading, hits: Ints) -> Self:
        """Of the hits at these positions."""
        sightings, total = [reading.sightings[hit] for hit in hits.tolist()], len(reading.sightings)
        pairs = {
            kind: view.among(hits, total).cosines(len(hits)) for kind, view in reading.views._asdict().items()
        }
        agreement = _agreement_of_forms(sightings)
        pairs["form"] = (agreement > 0).astype(np.float32)
        sites = (sighting.analysis.document.site or f"/{sighting.id}" for sighting in sightings)
        pairs["site"] = equal_pairs(sites).astype(np.float32)
        year = np.array([reading.facts[hit].born for hit in hits.tolist()], np.float32)  # NaN if unknown
        conflicts = (agreement < 0) | (abs(year[:, None] - year) >= BIRTH_YEARS_APART)
        return cls(
            pairs,
            {trait: values[hits] for trait, values in reading.traits.items()},
            likeness_of(pairs),
            conflicts,
        )

    def among(self, hits: Ints) -> "Comparison":
        if len(hits) == len(self.likeness):
            return self

        def square(matrix: Floats | Bools) -> np.ndarray:
            return matrix.take(hits, 0).take(hits, 1)

        return Comparison(
            {kind: square(matrix) for kind, matrix in self.pairs.items()},
            {trait: values[hits] for trait, values in self.traits.items()},
            square(self.likeness),
            square(self.conflicts),
        )


def likeness_of(pairs: Mapping[str, Floats]) -> Floats:
    likeness = np.minimum(sum(share * pairs[kind] for kind, share in SHARES.items()), 1)
    np.fill_diagonal(likeness, 1)
    return likeness


def _agreement_of_forms(sightings: Sequence[Sighting]) -> Ints:
    """1 where two hits' forms of the name confirm each other, and -1 where they conflict."""
    numbers: dict[Form, int] = {}
    number = np.array([numbers.setdefault(sighting.form, len(numbers)) for sighting in sightings])
    agreement = np.zeros((len(numbers), len(numbers)), np.int8)
    for (one, row), (other, column) in combinations_with_replacement(
        [item for item in numbers.items() if item[0]], 2
    ):
        agreement[row, column] = -1 if one.conflicts_with(other) else one.confirms(other)
    return (agreement | agreement.T).take(number, 0).take(number, 1)
