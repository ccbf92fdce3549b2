"""The senses' priors and the table of impacts, by maximum likelihood of the right sense."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer

from fitting.places_recognition import Install
from gazetteer.geometry import Floats
from gazetteer.locating import with_context
from gazetteer.mention import Mention
from gazetteer.place import Sense
from gazetteer.recognition.given import given_mention
from gazetteer.recognition.verdicts import candidates, plausible
from gazetteer.resolution.discourse import Name, names_of
from gazetteer.resolution.graph import RELATIONS, Graph, relation_features
from gazetteer.resolution.patterns import apply_patterns
from gazetteer.resolution.steps import american_cue, stretches
from gazetteer.senses import MEASURES, measures, traits
from gazetteer.store import world
from namedis.evaluation.places import LabelledText, Toponym

PENALTY = 0.5
NEARLY = 0.2  # the credit for a sense that is near the labelled place, where another is that place


class Examples:
    """A row for each sense of each labelled, ambiguous name; a message for each row and other name."""

    def __init__(self, texts: Sequence[LabelledText]) -> None:
        features, credit, sizes, shares, heard, say = [], [], [], [], [], []
        for graph, number, name, toponym in _labelled_names(texts):
            start, end = graph.bounds[number : number + 2]
            senses = [Sense(place, role) for _, place, role in name.senses.ranked[: end - start]]
            right = np.array([toponym.is_at(s.place) * NEARLY + toponym.is_exactly(s.place) for s in senses])
            if not right.any() or right.min() == right.max():
                continue
            beliefs, count = graph.beliefs(graph.priors) * graph.presence[graph.owner], len(graph.starts)
            message = np.arange(len(senses))[:, None] * count + graph.owner
            cells = np.tile(beliefs, len(senses)), (message.ravel(), graph.relations[start:end].ravel())
            shares.append(sparse.csr_array(cells, shape=(len(senses) * count, len(RELATIONS))))
            heard.append(np.arange(len(senses)).repeat(count) + len(features))
            say.append(np.tile(graph.say[number], len(senses)))
            features += [_features(s) | {"american": graph.american[start + n]} for n, s in enumerate(senses)]
            credit.append(right / right.max())
            sizes.append(len(senses))
        self.senses, self.relations = DictVectorizer(), DictVectorizer()
        self.features = self.senses.fit_transform(features)
        self.table = self.relations.fit_transform(dict.fromkeys(relation_features(*r), 1) for r in RELATIONS)
        self.shares, self.heard, self.say = sparse.vstack(shares), np.concatenate(heard), np.concatenate(say)
        self.credit, self.name = np.concatenate(credit), np.arange(len(sizes)).repeat(sizes)

    def loss(self, parameters: Floats) -> tuple[float, Floats]:
        """With its gradient. The scores are those of `Graph.support`, with the beliefs held fixed."""
        priors, impacts = np.split(parameters, [self.features.shape[1]])
        ratios = np.exp(self.table @ impacts)
        messages = 1 + self.shares @ (ratios - 1)
        odds = np.exp(self.features @ priors + np.bincount(self.heard, self.say * np.log(messages)))
        every, right = np.bincount(self.name, odds), np.bincount(self.name, odds * self.credit)
        slope = odds / every[self.name] - odds * self.credit / right[self.name]
        by_relation = ratios * (self.shares.T @ (slope[self.heard] * self.say / messages))
        gradient = np.r_[self.features.T @ slope, self.table.T @ by_relation]
        loss = np.log(every / right).sum() + PENALTY * parameters @ parameters
        return loss, gradient + 2 * PENALTY * parameters


def fit_resolution(texts: Sequence[LabelledText], install: Install) -> None:
    examples = Examples(texts)
    senses, relations = examples.senses.feature_names_, examples.relations.feature_names_
    start = np.zeros(len(senses) + len(relations))
    fitted = optimize.minimize(examples.loss, start, jac=True, method="L-BFGS-B", tol=1e-6).x.tolist()
    install("senses", dict(zip(senses, fitted[: len(senses)], strict=True)))
    install("relations", dict(zip(relations, fitted[len(senses) :], strict=True)))


def _features(sense: Sense) -> dict[str, float]:
    place, role = sense
    own = traits(place.kind, role, place.country_code, place.capital)
    return dict.fromkeys(own, 1.0) | dict(zip(MEASURES, measures(place), strict=True))


def _labelled_names(texts: Sequence[LabelledText]) -> Iterator[tuple[Graph, int, Name, Toponym]]:
    for text, toponyms in texts:
        given: list[Mention] = [given_mention(text, (t.start, t.end), world()) for t in toponyms]
        mentions = with_context(given, plausible(candidates(text, world())))
        apply_patterns(text, mentions)
        labels = {(t.start, t.end): t for t in toponyms if t.lat is not None}
        for names in filter(None, stretches(names_of(mentions))):
            graph = Graph(names, american_cue(text))
            for number, name in enumerate(names):
                if labelled := [labels[m.start, m.end] for m in name.mentions if (m.start, m.end) in labels]:
                    yield graph, number, name, labelled[0]
