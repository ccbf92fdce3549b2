"""What holds each person's hits together, in words that a reader can check."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from namedis.arrays import Ints, best_per_group, run_starts, stable_order
from namedis.grouping.views import View, Views
from namedis.labels.wording import readable
from namedis.names.sightings import Sighting
from namedis.result import Evidence
from namedis.weighting.hit_terms import HitTerms

LONGEST_PHRASE = 5  # words
CANDIDATES = 8  # of each view, before those that repeat another are dropped
MOST_OF_A_KIND = 3


def reasons_of(
    members: Sequence[Sequence[Sighting]], person: Ints, views: Views, terms: HitTerms
) -> list[tuple[Evidence, ...]]:
    """For each person, the forms, phrases, words and sites that two or more of their hits share."""
    phrases = _shared_features(views.compounds, person, terms, kind="phrase", words=2)
    words = _shared_features(views.near, person, terms, kind="word", words=1)
    reasons = []
    for number, own in enumerate(members):
        found: list[Evidence] = []
        if len(own) > 1:
            found += _shared_values("form", own, lambda sighting: sighting.written_form)[:1]
            found += _fresh(phrases[number], found)
            found += _fresh(words[number], found)
            found += _shared_values("site", own, lambda sighting: sighting.analysis.document.site)[:1]
        reasons.append(tuple(found))
    return reasons


class _Shared(NamedTuple):
    """A stretch of tokens, and the hits that have its words."""

    first: int
    last: int
    hits: list[int]


def _shared_features(
    view: View, person: Ints, terms: HitTerms, *, kind: str, words: int
) -> dict[int, list[Evidence]]:
    """Each person's features that add most to the likeness of their hits."""
    cells = np.flatnonzero(np.bincount(person)[person][view.hit] > 1)
    cells = cells[stable_order(person[view.hit[cells]])]
    hits, weight = view.hit[cells], np.sqrt(view.weight[cells])
    starts = np.flatnonzero(run_starts(view.feature[cells]) | run_starts(person[hits]))
    ends = np.append(starts[1:], len(cells))[: len(starts)]
    pair_weight = np.add.reduceat(weight, starts) ** 2 - np.add.reduceat(weight**2, starts)
    shared = np.flatnonzero(ends - starts > 1)
    best = shared[best_per_group(person[hits[starts[shared]]], pair_weight[shared], CANDIDATES)]

    by_person: dict[int, list[_Shared]] = defaultdict(list)
    for start, end, first in zip(
        starts[best].tolist(), ends[best].tolist(), view.first[cells[starts[best]]].tolist(), strict=True
    ):
        _add(by_person[person.item(hits[start])], _Shared(first, first + words - 1, hits[start:end].tolist()))
    found = [(number, each) for number, own in by_person.items() for each in own]
    firsts, lasts = np.array([each[:2] for _, each in found], np.intp).reshape(-1, 2).T
    evidence = defaultdict(list)
    for (number, each), text in zip(found, readable(terms, firsts, lasts), strict=True):
        evidence[number].append(Evidence(kind, text, tuple(terms.ids[hit] for hit in each.hits)))
    return evidence


def _add(found: list[_Shared], new: _Shared) -> None:
    """Overlapping pairs become one phrase: Coral Sea and Sea Institute."""
    for position, old in enumerate(found):
        if old.first <= new.last and new.first <= old.last:
            first, last = min(old.first, new.first), max(old.last, new.last)
            both = sorted(set(old.hits) & set(new.hits))
            if last - first < LONGEST_PHRASE and 3 * len(both) >= 2 * len(old.hits):
                found[position] = _Shared(first, last, both)
            return
    found.append(new)


def _fresh(candidates: Sequence[Evidence], said: Sequence[Evidence]) -> list[Evidence]:
    texts = " ".join(evidence.text for evidence in said).casefold()
    return [evidence for evidence in candidates if evidence.text.casefold() not in texts][:MOST_OF_A_KIND]


def _shared_values(
    kind: str, sightings: Sequence[Sighting], value_of: Callable[[Sighting], str]
) -> list[Evidence]:
    holders = defaultdict(list)
    for sighting in sightings:
        holders[value_of(sighting)].append(sighting.id)
    shared = [Evidence(kind, value, tuple(ids)) for value, ids in holders.items() if value and len(ids) > 1]
    return sorted(shared, key=lambda evidence: -len(evidence.hits))
