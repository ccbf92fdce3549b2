"""Fit `WEIGHTS` and `BIAS` of `namedis/knowledge/linking.py`.

    python -m fitting.linking DATA

The weights tell a hit's own entry from its namesakes'. The bias then sets how many hits get a link when
their own entry is missing. The sets that are left out here check the result in `benchmarks.linking`.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from benchmarks.linking_sets import Case, all_sets, statistics_of
from namedis.arrays import Bools
from namedis.knowledge.entries import EntryKind, KnownEntries
from namedis.knowledge.linking import CONFIDENT, Candidates
from namedis.knowledge.naming import written_name
from namedis.names.name import Name
from namedis.names.sightings import sift
from namedis.settings import Segmenter
from namedis.text.analysis import analyse_cached
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import Statistics

SETS = ("invented", "weps1-pages", "zh-web")
FALSE_LINKS = 0.01


def examples(cases: Sequence[Case]) -> Iterator[tuple[Candidates, Bools]]:
    """For each name, the candidates of its hits, and which of them are right."""
    corpus, segmenter = statistics_of(cases), Segmenter.RJIEBA
    for case in cases:
        name, knowledge, gold = Name.parse(case.labelled.name), KnownEntries(case.entries), case.labelled.gold
        analyses = [analyse_cached(d, segmenter) for d in case.labelled.documents if len(gold[d.id]) == 1]
        sightings, _ = sift(analyses, name)
        terms = HitTerms.of(sightings, name)
        names = [written_name(name, sighting.form, knowledge) for sighting in sightings]
        statistics = Statistics.of(terms, corpus)
        found = Candidates.of(
            names, sightings, terms, statistics, knowledge, kind=EntryKind.PERSON, segmenter=segmenter
        )
        yield found, np.array([[entry.id in gold[s.id] for entry in found.entries] for s in sightings], bool)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    sets = all_sets(data)
    fitted = [list(examples(sets[name])) for name in SETS]
    features = [np.concatenate([c.features[np.isfinite(c.prior)] for c, _ in one]) for one in fitted]
    answers = [np.concatenate([right[np.isfinite(c.prior)] for c, right in one]) for one in fitted]
    balance = [1000 / np.where(right, right.sum(), (~right).sum()) for right in answers]
    weights = LogisticRegression().fit(*map(np.concatenate, (features, answers, balance))).coef_[0].round(2)
    best_wrong = [
        np.concatenate(
            [(c.prior + c.features @ weights).max(axis=1, where=~right, initial=-99) for c, right in one]
        )
        for one in fitted
    ]
    threshold = np.mean([np.quantile(scores, 1 - FALSE_LINKS) for scores in best_wrong])
    click.echo(f"WEIGHTS = {tuple(weights.tolist())}\nBIAS = {logit(CONFIDENT) - threshold:.2f}")


if __name__ == "__main__":
    main()
