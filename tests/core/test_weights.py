from math import log

import numpy as np
import pytest

from namedis.grouping.views import View
from namedis.labels.terms import PersonTerms
from namedis.settings import Weighting
from namedis.weighting.corpus import FrequencyTable
from namedis.weighting.weights import Statistics, term_factors, tf_factors
from tests.core.building import analysed, by_spelling, hit_terms

HITS = ("Ann Lee tennis tennis court", "Ann Lee tennis", "Ann Lee court surgeon", "Ann Lee violin")
OTHERS = ["tennis"] * 18 + ["court"] * 198 + ["weather"] * 1780  # with the hits, |D| = 2,000


@pytest.fixture(scope="module")
def terms():
    return hit_terms("Ann Lee", *HITS)


@pytest.fixture(scope="module")
def statistics(terms):
    return Statistics.of(terms, FrequencyTable.of(analysed(*HITS, *OTHERS)))


def whole_view(terms, statistics, weighting):
    return View.of(terms.postings, tf_factors(terms.postings.counts), term_factors(statistics, weighting))


def weight_matrix(terms, statistics, weighting):
    view, matrix = whole_view(terms, statistics, weighting), np.zeros((len(terms.ids), len(terms.keys)))
    matrix[view.hit, view.feature] = view.weight
    return matrix


def test_the_name_is_no_term_and_mi_is_formula_2(terms, statistics):
    # tennis: 2 * 2000 / (4 * 20)
    assert by_spelling(terms, statistics.mi()) == {"tennis": 50, "court": 5, "surgeon": 500, "violin": 500}


@pytest.mark.parametrize(
    ("weighting", "tennis", "court"),
    [
        (Weighting.MI, (1 + log(2)) * log(51) * log(100), log(6) * log(10)),
        (Weighting.IMP, (1 + log(2)) * log(100), log(10)),
        (Weighting.OLD, (1 + log(2)) * log(2), log(2)),
    ],
)
def test_weights_worked_by_hand(terms, statistics, weighting, tennis, court):
    first_hit = by_spelling(terms, weight_matrix(terms, statistics, weighting)[0])
    assert first_hit == pytest.approx({"tennis": tennis, "court": court, "surgeon": 0, "violin": 0})


def test_weights_cosines_and_labels_against_counting_words():
    random = np.random.default_rng(0)
    words = [f"w{number}x" for number in range(60)]
    hits = [list(random.choice(words, random.integers(3, 25))) for _ in range(30)]
    index = hits + [list(random.choice(words, 4)) for _ in range(1600)]
    terms = hit_terms("Ann Lee", *(" ".join(["Ann Lee,", *hit]) for hit in hits))
    statistics = Statistics.of(terms, FrequencyTable.of(analysed(*map(" ".join, index))))
    vocabulary = [terms.spelling(term) for term in range(len(terms.keys))]

    def df(word, documents):
        return sum(word in document for document in documents)

    mi = {word: df(word, hits) * len(index) / (len(hits) * df(word, index)) for word in vocabulary}
    factor = {word: log(1 + mi[word]) * log(len(index) / df(word, index)) for word in vocabulary}
    expected = np.array(
        [[(1 + log(h.count(w))) * factor[w] if w in h else 0 for w in vocabulary] for h in hits]
    )
    assert weight_matrix(terms, statistics, Weighting.MI) == pytest.approx(expected)

    units = expected / np.linalg.norm(expected, axis=1, keepdims=True)
    found = whole_view(terms, statistics, Weighting.MI).cosines(len(hits))
    assert found == pytest.approx(units @ units.T, abs=1e-6)

    cluster = hits[:10]
    score = {
        w: mi[w]
        * df(w, cluster)
        * len(index)
        / (df(w, index) * 10)
        * (1 + log(sum(h.count(w) for h in cluster)))
        for w in vocabulary
        if df(w, cluster)
    }
    scored = PersonTerms.of(terms, statistics, np.array([0] * 10 + [1] * 20))
    label = scored.by_the_paper()[0]
    assert [score[word] for word in label] == pytest.approx(sorted(score.values(), reverse=True)[:12])


def test_label_score_worked_by_hand(terms, statistics):
    scored = PersonTerms.of(terms, statistics, np.array([0, 0, 1, 2]))
    own = scored.person == 0
    scores = dict(zip(terms.written(scored.token[own]), scored.score[own], strict=True))
    # tennis: MI 50; 2 * 2000 / (20 * 2) within the cluster; tf 3
    assert scores == pytest.approx({"tennis": 50 * 100 * (1 + log(3)), "court": 5 * 5})


@pytest.mark.parametrize("corpus", [None, FrequencyTable.of(analysed("one other document"))])
def test_without_an_index_rare_words_still_outweigh_common_ones(corpus):
    terms = hit_terms("Ann Lee", "Ann Lee people oboe", "Ann Lee people oboe")
    weights = by_spelling(terms, weight_matrix(terms, Statistics.of(terms, corpus), Weighting.MI)[0])
    assert weights["oboe"] > 3 * weights["people"] > 0


def test_hits_outside_the_index_keep_df_at_least_their_own_count(terms):
    statistics = Statistics.of(terms, FrequencyTable.of(analysed(*["weather"] * 2000)))
    assert by_spelling(terms, statistics.df) == {"tennis": 2, "court": 2, "surgeon": 1, "violin": 1}
