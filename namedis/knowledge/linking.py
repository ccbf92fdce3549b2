"""Which entry a name means where it stands. Most people have none, so nobody is always a candidate."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from namedis.arrays import Bools, Floats
from namedis.document import Document
from namedis.knowledge.context import context_features
from namedis.knowledge.entries import Entry, EntryKind, Knowledge, name_key
from namedis.knowledge.naming import RULED_OUT, bearers
from namedis.names.mention import Mention
from namedis.names.name import Name
from namedis.names.sightings import Sighting
from namedis.names.standing import Standing
from namedis.profiles.hit_facts import HitFacts
from namedis.settings import Segmenter
from namedis.text.analysis import analyse
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import Statistics

CONFIDENT = 0.8
# A logistic model of the `context_features`, from `python -m fitting.linking`.
WEIGHTS = (0.77, 0.45, 1.47, -0.84)
BIAS = 0.02
CROWDING = 0.5  # for each e-fold of candidates: among many, one fits by chance
OFF_TOPIC = -2.0  # for a byline or an entry in a list


@dataclass(frozen=True, slots=True)
class Candidates:
    """The entries that some hits may mean. The arrays go by hit, then by entry."""

    entries: list[Entry]
    prior: Floats  # log-odds from all but the context's terms
    features: Floats  # of the context

    @classmethod
    def of(
        cls,
        names: Sequence[str],
        sightings: Sequence[Sighting],
        terms: HitTerms,
        statistics: Statistics | None,
        knowledge: Knowledge,
        *,
        kind: EntryKind | None,
        segmenter: Segmenter,
    ) -> Self:
        """`names` says how each hit writes the name."""
        odds = {name: bearers(name, knowledge, kind) for name in dict.fromkeys(names)}
        entries = sorted({entry for found in odds.values() for entry in found}, key=lambda e: (e.title, e.id))
        if not entries:
            return cls(entries, np.zeros((len(names), 0)), np.zeros((len(names), 0, len(WEIGHTS))))
        column = {entry: number for number, entry in enumerate(entries)}
        rows = {name: np.full(len(entries), RULED_OUT) for name in odds}
        for name, found in odds.items():
            crowding = CROWDING * np.log(len(found) or 1)
            rows[name][[column[entry] for entry in found]] = [value - crowding for value in found.values()]
        prior = np.array([rows[name] for name in names])
        prior[[sighting.standing.is_off_topic for sighting in sightings]] += OFF_TOPIC
        prior[_anachronisms(sightings, entries)] = RULED_OUT
        return cls(entries, prior, context_features(entries, terms, statistics, segmenter))

    def chances(self) -> Floats:
        """What a hit's chances lack of 1 is that of a namesake without an entry."""
        odds = np.exp(self.prior + self.features @ WEIGHTS + BIAS)
        return odds / (1 + odds.sum(axis=1, keepdims=True))


def link(
    name: str,
    context: str,
    knowledge: Knowledge,
    *,
    kind: EntryKind | None = None,
    segmenter: Segmenter = Segmenter.RJIEBA,
) -> Entry | None:
    """The entry that `name` means in `context`, which is the text round it, if that is beyond fair doubt."""
    if not bearers(name, knowledge, kind):
        return None
    analysis = analyse(Document("", context), segmenter)
    words = name_key(name).split()
    spans = re.finditer(f"(?<![a-z])(?:{'|'.join(map(re.escape, words))})(?![a-z])", analysis.folded)
    mentions = tuple(Mention(*match.span()) for match in spans) or (Mention(0, 1),)
    parsed = Name(name, tuple(words))
    sightings = [Sighting(analysis, (parsed,), mentions, Standing.PASSING)]
    terms = HitTerms.of(sightings, parsed)
    candidates = Candidates.of([name], sightings, terms, None, knowledge, kind=kind, segmenter=segmenter)
    chances = candidates.chances()[0]
    return candidates.entries[chances.argmax()] if chances.max() >= CONFIDENT else None


def _anachronisms(sightings: Sequence[Sighting], entries: Sequence[Entry]) -> Bools:
    """Where a hit is older than the person, or gives another year of birth."""
    born = np.array([entry.born if entry.kind is EntryKind.PERSON else None for entry in entries], float)
    if np.isnan(born).all():
        return np.zeros((len(sightings), len(entries)), bool)
    years = (sighting.analysis.document.date[:4] for sighting in sightings)
    written = np.array([int(year) if year.isdecimal() else None for year in years], float)
    stated = np.array([HitFacts.of(sighting).born for sighting in sightings], float)
    return (written[:, None] < born) | (abs(stated[:, None] - born) > 1)
