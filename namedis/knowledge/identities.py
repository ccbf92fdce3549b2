"""What the alias store says about a search's hits: which must join, which must not, and who they are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Self

import numpy as np

from namedis.arrays import Floats, Ints
from namedis.grouping.constraints import Authority, Link
from namedis.knowledge.entries import Entry, EntryKind, Knowledge
from namedis.knowledge.linking import CONFIDENT, Candidates
from namedis.knowledge.naming import written_name
from namedis.names.forms import Form
from namedis.reading import Reading
from namedis.settings import Segmenter

NOBODY = -1
# Naming a person asks for more than joining two hits, since a mistake spreads to all of their hits.
SUREST_HIT = 0.96
AVERAGE_HIT = 0.5  # one lucky hit among many names nobody
MOST_FORMS = 24  # that compete for one entry; the search for the best of them is exponential


@dataclass(frozen=True, slots=True)
class Identities:
    ids: Sequence[str]
    entries: Sequence[Entry]
    chances: Floats  # by hit and entry
    linked: Ints  # each hit's entry, or NOBODY

    @classmethod
    def of(cls, reading: Reading, knowledge: Knowledge | None, segmenter: Segmenter) -> Self:
        sightings, terms, statistics = reading.sightings, reading.terms, reading.statistics
        if knowledge is None:
            return cls((), (), np.zeros((len(sightings), 0)), np.full(len(sightings), NOBODY))
        written = cache(lambda name, form: written_name(name, form, knowledge))
        names = [written(sighting.names[0], sighting.form) for sighting in sightings]
        found = Candidates.of(
            names, sightings, terms, statistics, knowledge, kind=EntryKind.PERSON, segmenter=segmenter
        )
        chances, linked = found.chances(), np.full(len(sightings), NOBODY)
        for entry in np.flatnonzero((chances >= CONFIDENT).any(axis=0)):
            hits = np.flatnonzero(chances[:, entry] >= CONFIDENT)
            forms = [sightings[hit].form for hit in hits.tolist()]
            linked[hits[_consistent(forms, chances[hits, entry])]] = entry
        return cls([sighting.id for sighting in sightings], found.entries, chances, linked)

    def links(self) -> Iterator[Link]:
        """Each entry's hits join its surest one, and the surest ones stay apart."""
        anchors = []
        for entry in np.unique(self.linked[self.linked != NOBODY]):
            hits = np.flatnonzero(self.linked == entry).tolist()
            sure = dict(zip([self.ids[hit] for hit in hits], self.chances[hits, entry].tolist(), strict=True))
            anchor = max(sure, key=sure.__getitem__)
            anchors.append((anchor, sure.pop(anchor)))
            yield from (
                Link((anchor,), (key,), True, Authority.WIKIPEDIA, chance) for key, chance in sure.items()
            )
        for (first, one), (second, other) in combinations(anchors, 2):
            yield Link((first,), (second,), False, Authority.WIKIPEDIA, min(one, other))

    def entry_of(self, hits: Sequence[int]) -> Entry | None:
        """Who a finished group is, if the evidence is good. `hits` are positions among the sightings."""
        if not self.entries:
            return None
        linked = set(self.linked[hits].tolist()) - {NOBODY}
        if len(linked) != 1:
            return None
        entry = linked.pop()
        chances = self.chances[hits, entry]
        return self.entries[entry] if chances.max() >= SUREST_HIT and chances.mean() >= AVERAGE_HIT else None


def _consistent(forms: Sequence[Form], chances: Floats) -> list[bool]:
    """Of the hits that claim one entry, the best-supported set that can be one person.

    John A. Smith and John B. Smith may both fit an entry without a middle name. On a tie neither gets it.
    """
    support: Counter[Form] = Counter()
    for form, chance in zip(forms, chances.tolist(), strict=True):
        support[form] += round(1000 * chance)
    rivals = sorted(filter(None, support), key=lambda form: (-support[form], form))
    if not any(one.conflicts_with(other) for one, other in combinations(rivals, 2)):
        return [True] * len(forms)

    import networkx as nx  # slow to import, and conflicts are rare

    graph: nx.Graph[Form] = nx.Graph()
    graph.add_nodes_from((form, {"weight": support[form]}) for form in rivals[:MOST_FORMS])
    graph.add_edges_from(
        (one, other) for one, other in combinations(graph, 2) if not one.conflicts_with(other)
    )
    best, weight = nx.max_weight_clique(graph)
    _, runner_up = nx.max_weight_clique(graph.subgraph(set(graph) - set(best)))
    return [not form or (form in best and weight > runner_up) for form in forms]
