"""What the two networks of the default method learn from, and how."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from fitting.cases import Case
from fitting.crowds import CROWD
from fitting.network import Recipe, fit_network
from namedis.arrays import Floats
from namedis.evaluation.b_cubed import Score, b_cubed
from namedis.grouping.comparison import Comparison
from namedis.grouping.evidence import NOTHING_SHARED, Draft, settle
from namedis.grouping.groups import Groups
from namedis.grouping.membership import Membership
from namedis.grouping.network import Model, Network, as_table
from namedis.grouping.reprints import Reprints
from namedis.grouping.signals import OVERLAPS
from namedis.names.commonness import log_bearers
from namedis.names.name import Name
from namedis.names.sightings import Sighting
from namedis.reading import Reading
from namedis.settings import Settings

DEFAULTS = Settings()
PRECISION_WEIGHT = 1.6  # against recall: merging two people is the worse mistake
CONSTRUCTED_WEIGHT = 0.25  # of a constructed source, against a published one
CROWD_WEIGHT = 0.15  # of the searches in one crowd, against the same
PUBLISHED_WEIGHT = 10  # of a search as published, against a variant

COMMONNESS = ("commonness for a stray", "commonness if unlike")
MERGE_RECIPE = Recipe(
    units=24,
    members=16,
    steps=2500,
    decay=2e-4,
    signs=dict.fromkeys(("likeness", "centroids", "address", "form", "post", *OVERLAPS), 1)
    | dict.fromkeys(("post drop", *COMMONNESS), -1),
    direct_only=COMMONNESS,
    blurred=[
        f"{which} {trait}"
        for which in ("usual", "lower", "higher")
        for trait in ("length", "capitals", "exclusive", "nearest")
    ],
)
MEMBERSHIP_RECIPE = Recipe(
    units=6, members=1, steps=2000, decay=3e-4, signs=dict.fromkeys(("level", "likeness", "nearest"), 1)
)


@dataclass(frozen=True)
class Lesson:
    """A case, worked up to the point where the model comes in."""

    case: Case
    sightings: Sequence[Sighting]
    comparison: Comparison
    draft: Draft
    gold: Floats  # texts by people: the labelled hits that each text stands for

    @classmethod
    def of(
        cls, case: Case, sightings: Sequence[Sighting] | None = None, comparison: Comparison | None = None
    ) -> Self | None:
        """None if there is nothing to learn."""
        name, sightings = Name.parse(case.labelled.name), sightings or case.sightings()
        labels = [case.labelled.gold[sighting.id] for sighting in sightings]
        if sum(map(bool, labels)) < 2:
            return None
        comparison = comparison or Comparison.of(
            Reading.of(name, sightings, case.corpus, DEFAULTS.weighting), np.arange(len(sightings))
        )
        reprints = Reprints.of(sightings, comparison, ())
        if len(reprints.originals) < 2:
            return None
        people = {person: number for number, person in enumerate(sorted(set().union(*labels)))}
        gold = np.zeros((len(reprints.originals), len(people)))
        for text, own in zip(reprints.text, labels, strict=True):
            gold[text, [people[person] for person in own]] += 1 / max(len(own), 1)
        # A constructed list's invented name says nothing of how many people there are.
        bearers = (
            np.random.default_rng(len(sightings)).uniform(2, 9) if case.is_constructed else log_bearers(name)
        )
        draft = Draft.of(sightings, comparison, reprints, bearers)
        return cls(case, sightings, comparison, draft, gold)

    def gains(self) -> Floats:
        """What each merge adds to B-cubed precision and recall."""
        merges, counts = self.draft.merges, list(self.gold)
        for left, right in merges.tree.merges.tolist():
            counts.append(counts[left] + counts[right])
        squares = np.square(counts)
        precision = squares.sum(axis=1) / np.maximum(np.sum(counts, axis=1), 1e-9)
        worth = (PRECISION_WEIGHT * precision + squares @ (1 / self.gold.sum(axis=0))) / self.gold.sum()
        return (worth[merges.made] - worth[merges.large] - worth[merges.small]) * (
            merges.tree.similarities >= NOTHING_SHARED
        )

    def grouped(self, model: Model, settings: Settings = DEFAULTS) -> Groups:
        return settle(self.draft, self.sightings, settings, model)

    def score(self, model: Model, settings: Settings = DEFAULTS) -> Score:
        people = self.grouped(model, settings).person.tolist()
        return b_cubed(
            {s.id: [p] for s, p in zip(self.sightings, people, strict=True)}, self.case.labelled.gold
        )


def fit_model(lessons: Sequence[Lesson]) -> Model:
    weights = _weights(lessons)
    names = list(lessons[0].draft.signals)
    gains = np.concatenate([weight * lesson.gains() for lesson, weight in zip(lessons, weights, strict=True)])
    inputs = np.concatenate([as_table(lesson.draft.signals, names) for lesson in lessons])
    judge = fit_network(names, inputs, gains > 0, np.abs(gains), MERGE_RECIPE)
    return Model(judge, _fit_membership(lessons, weights, judge))


def _fit_membership(lessons: Sequence[Lesson], weights: Sequence[float], judge: Network) -> Network:
    """A hit is about a person to the extent that the person's other labelled hits are about its own."""
    inputs, right, importance = [], [], []
    for lesson, weight in zip(lessons, weights, strict=True):
        draft, gold = lesson.draft, lesson.gold
        levels = draft.levels(judge)
        person = draft.cut(levels, DEFAULTS)
        membership = Membership(draft.comparison, draft.constraints, draft.merges.at_pairs(levels), person)
        by_person = np.zeros((person.max() + 1, gold.shape[1]))
        np.add.at(by_person, person, gold)
        for candidate in (person, membership.nearest_other()):
            signals = membership.signals(candidate)
            fellows = by_person[candidate] - (candidate == person)[:, None] * gold
            known = (fellows.sum(axis=1) > 0.1) & gold.any(axis=1)
            inputs.append(as_table(signals, list(signals))[known])
            right.append((fellows * (gold > 0)).sum(axis=1)[known] >= fellows.sum(axis=1)[known] / 2)
            importance.append(np.full(known.sum(), weight / len(person)))
    return fit_network(list(signals), *map(np.concatenate, (inputs, right, importance)), MEMBERSHIP_RECIPE)


def _weights(lessons: Sequence[Lesson]) -> list[float]:
    """Every published source counts the same, however many searches it has; very short lists count less."""
    own = [
        (1 if lesson.case.changes else PUBLISHED_WEIGHT) * min(1, len(lesson.gold) / 25) for lesson in lessons
    ]
    kinds = [(lesson.case.source, CROWD in lesson.case.changes) for lesson in lessons]
    totals = Counter[tuple[str, bool]]()
    for kind, weight in zip(kinds, own, strict=True):
        totals[kind] += weight
    shares = (
        CROWD_WEIGHT if in_crowd else CONSTRUCTED_WEIGHT if lesson.case.is_constructed else 1
        for lesson, (_, in_crowd) in zip(lessons, kinds, strict=True)
    )
    return [share * weight / totals[kind] for share, weight, kind in zip(shares, own, kinds, strict=True)]
