"""The terms that mark a person out: section 4.3 of Chen, Hu and Wang (2009)."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from namedis.arrays import Floats, Ints, best_per_group, run_starts, stable_order
from namedis.labels.wording import readable
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import Statistics

LABEL_TERMS = 12
SPARE_TERMS = 4  # in case some are not fit to show
NEAR = 15  # terms between a word and the name, within which it is likely to be about the person


@dataclass(frozen=True, slots=True)
class PersonTerms:
    """One entry for each term of each person."""

    terms: HitTerms
    people: int
    person: Ints
    df: Ints  # df(t, C)
    score: Floats  # formula 10
    token: Ints  # where the person's own hits first have it

    @classmethod
    def of(cls, terms: HitTerms, statistics: Statistics, person_of_hit: Ints) -> Self:
        postings, sizes = terms.postings, np.bincount(person_of_hit)
        cells = stable_order(person_of_hit[postings.hit])
        person, term = person_of_hit[postings.hit[cells]], postings.term[cells]
        starts = np.flatnonzero(run_starts(person) | run_starts(term))
        person, term, df = person[starts], term[starts], np.diff(starts, append=len(cells))
        tf = np.add.reduceat(postings.counts[cells], starts)
        mi_with_person = df * statistics.documents / (statistics.df[term] * sizes[person])  # formula 11
        score = statistics.mi()[term] * mi_with_person * (1 + np.log(tf))
        return cls(terms, len(sizes), person, df, score, postings.first_occurrences(cells[starts]))

    def by_the_paper(self) -> list[tuple[str, ...]]:
        best = best_per_group(self.person, self.score, LABEL_TERMS)
        return self._by_person(best, self.terms.written(self.token[best]))

    def for_readers(self) -> list[tuple[str, ...]]:
        """The paper's score loves a misprint in one hit, so here shared words near the name lead."""
        distance = self.terms.to_nearest_mention(self.token)
        score = np.log1p(self.score) * self.df * (1 + 2 * NEAR / (NEAR + distance))
        best = best_per_group(self.person, score, LABEL_TERMS + SPARE_TERMS)
        return self._by_person(best, readable(self.terms, self.token[best], self.token[best]))

    def _by_person(self, entries: Ints, written: list[str]) -> list[tuple[str, ...]]:
        bounds = np.searchsorted(self.person[entries], np.arange(self.people + 1)).tolist()
        return [
            tuple(dict.fromkeys(filter(None, written[first:last])))[:LABEL_TERMS]
            for first, last in pairwise(bounds)
        ]
