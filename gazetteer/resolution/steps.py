"""The seven steps, in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from gazetteer.geometry import Floats
from gazetteer.location import Step
from gazetteer.mention import Mention
from gazetteer.place import Kind, Place
from gazetteer.resolution.discourse import Name, names_of
from gazetteer.resolution.graph import Graph
from gazetteer.resolution.patterns import apply_patterns
from gazetteer.resolution.tree import Tree, prim
from gazetteer.senses import CACHED_NAMES, Senses
from gazetteer.spelling import is_chinese
from gazetteer.tables import cues

RUNNERS_UP = 3
DIALECT_WORDS = 4  # as many as settle a text's dialect
NAMES_AT_ONCE = 24  # a longer text is weighed in stretches, which keeps the time linear
MAIN_NAMES = 6  # the most mentioned, which bear on every stretch
CONTENDING = 1.0  # a sense this far behind its name's best still enters the tree
EDGE_SHARE = 0.25  # a sense's own weight has counted its neighbours once already


@dataclass(frozen=True, slots=True)
class Method:
    """Which evidence is used. The paper's country, province and capital defaults are `rules` that context
    cannot overrule; with `priors` they are weights, beside population, that it can."""

    rules: bool = False
    priors: bool = True
    patterns: bool = True
    tree: Tree | None = prim
    margin: float = 0.1  # a lead no greater than this leaves the choice to the default sense


METHODS = {"default": Method(), "paper": Method(rules=True, priors=False, margin=2.0)}


def resolve(text: str, mentions: list[Mention], method: Method) -> list[Name]:
    """Chooses a sense for each name. The mentions are in order, and come with their candidates (step 1)."""
    if method.patterns:
        apply_patterns(text, mentions)
    names = names_of(mentions)
    for name in names:
        if method.rules and not name.narrowed_by:
            name.senses, name.narrowed_by = _by_rule(name.senses)
        name.ranking = name.senses.places[: 1 + RUNNERS_UP]
        name.step = _default_step(name.ranking[0]) if name.senses.count > 1 else Step.LOOKUP
    if method.tree and names:
        cue = american_cue(text) if method.priors and not is_chinese(text) else 0.0
        for stretch in stretches(names):
            if len(stretch) > 1 or cue:
                _weigh(stretch, Graph(stretch, cue), method, method.tree)
    for name in names:
        if name.narrowed_by:
            _credit_narrowing(name, name.narrowed_by)
    return names


def _credit_narrowing(name: Name, step: Step) -> None:
    """The step decided, unless it left rivals elsewhere; what it ruled out are runners-up too."""
    if len({place.admin1 for place in name.ranking}) == 1:
        name.step = step
    ruled_out = [place for place in name.senses.whole.places[: 1 + RUNNERS_UP] if place not in name.ranking]
    name.ranking = (name.ranking + ruled_out)[: 1 + RUNNERS_UP]


def american_cue(text: str) -> float:
    """From -1 to 1: how far the text's vocabulary is that of American local news, or plainly is not."""
    balance = sum(map(text.__contains__, cues("american"))) - 2 * sum(map(text.__contains__, cues("british")))
    return max(-DIALECT_WORDS / 2, min(balance, DIALECT_WORDS)) / DIALECT_WORDS


def stretches(names: list[Name]) -> Iterator[list[Name]]:
    """The main names are weighed last among themselves and the first stretch, which settles them."""
    if len(names) <= NAMES_AT_ONCE:
        yield names
        return
    main = sorted(names, key=lambda name: -len(name.mentions))[:MAIN_NAMES]
    rest, size = [name for name in names if name not in main], NAMES_AT_ONCE - MAIN_NAMES
    for start in reversed(range(0, len(rest), size)):
        yield main + rest[start : start + size]


@lru_cache(CACHED_NAMES)
def _by_rule(senses: Senses) -> tuple[Senses, Step | None]:
    """Steps 2 and 5."""
    if senses.count > 1:
        if countries := senses.where(lambda place: place.kind is Kind.COUNTRY):
            return countries, Step.COUNTRY
        if seats := senses.where(lambda place: place.kind is Kind.ADMIN1 or place.capital):
            return seats, Step.PROVINCE_OR_CAPITAL
    return senses, None


def _default_step(place: Place) -> Step:
    if place.kind is Kind.COUNTRY:
        return Step.COUNTRY
    return Step.PROVINCE_OR_CAPITAL if place.kind is Kind.ADMIN1 or place.capital else Step.DEFAULT


def _weigh(names: list[Name], graph: Graph, method: Method, tree: Tree) -> None:
    """Steps 6 and 7."""
    priors = graph.priors * method.priors
    support = graph.support(graph.beliefs(priors))
    weights = _grow(graph, priors + support, method, tree).tolist()
    for name, (start, end) in zip(names, pairwise(graph.bounds), strict=True):
        chosen = 0
        if end - start > 1:
            own = weights[start:end]
            order = sorted(range(len(own)), key=own.__getitem__, reverse=True)[: 1 + RUNNERS_UP]
            close = [sense for sense in order if own[order[0]] - own[sense] <= method.margin]
            # The paper falls back on the default even if that is far behind.
            chosen = min(close) if method.priors or len(close) == 1 else 0
            ranked = [chosen, *(sense for sense in order if sense != chosen)]
            name.ranking = [name.senses.places[sense] for sense in ranked[: 1 + RUNNERS_UP]]
            by_context = len(close) == 1 and (chosen or support[start] > method.margin)
            name.step = Step.TREE if by_context else _default_step(name.ranking[0])
        name.support = support.item(start + chosen)


def _grow(graph: Graph, nodes: Floats, method: Method, tree: Tree) -> Floats:
    """With priors, the names that are surest of their sense join the tree first."""
    if not method.priors:
        return tree(nodes, graph.edges(np.arange(len(nodes))), graph.owner)
    nodes = np.log(graph.beliefs(nodes) + 1e-30)
    contenders = np.flatnonzero(nodes >= np.maximum.reduceat(nodes, graph.starts)[graph.owner] - CONTENDING)
    if len(contenders) > len(graph.starts):
        grown = tree(nodes[contenders], graph.edges(contenders) * EDGE_SHARE, graph.owner[contenders])
        nodes[contenders] = np.maximum(grown, nodes[contenders])
    return nodes
