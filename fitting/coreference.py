"""Fit `namedis/data/coreference_weights.tsv`: the weights of the ordinary constraints.

    python -m fitting.coreference gap-development.tsv ontogum.train.jsonl.gz

A markable's choice of label is a softmax over the labels' support, given the labels that the solver gives
to the others. Solving and fitting alternate, so the weights suit the solver's own mistakes.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from gazetteer.characters import fold
from namedis.coreference.constraints import ordinary_edges
from namedis.coreference.finding import find_markables
from namedis.coreference.markables import Markable
from namedis.coreference.relaxation import Hypergraph
from namedis.coreference.resolver import label_markables
from namedis.coreference.weights import SET_WEIGHTS
from namedis.evaluation.coreference import aligned
from namedis_plugin.readers.chains import read_labelled_chains

OUTPUT = Path(__file__).parent.parent / "namedis" / "data" / "coreference_weights.tsv"
ROUNDS = 3
PENALTY = 3.0  # on the squared distance from the priors
PRIORS = {"same name": 5, "fuller name": 5, "surname": 4, "acronym": 4, "given name": 2, "other name": -4}


class Example(NamedTuple):
    """For each labelled vertex, the vertices that it is known to corefer with, or else known not to."""

    markables: Sequence[Markable]
    graph: Hypergraph
    right: Mapping[int, set[int]]
    wrong: Mapping[int, set[int]]


def parsed(text: str) -> tuple[list[Markable], Hypergraph]:
    folded = fold(text)
    markables = find_markables(text, folded)
    return markables, ordinary_edges(markables, folded)


def gap_examples(path: Path) -> Iterator[Example]:
    with path.open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            markables, graph = parsed(row["Text"])
            named: dict[str, set[int]] = {"TRUE": set(), "FALSE": set()}
            for side in "AB":
                start = int(row[f"{side}-offset"])
                ends = range(start + 1, start + len(row[side]) + 1)
                named[row[f"{side}-coref"]] |= {v for v, m in enumerate(markables) if m.end in ends}
            pronoun = next(
                (v for v, m in enumerate(markables) if m.start == int(row["Pronoun-offset"])), None
            )
            if pronoun is not None and named["TRUE"]:
                yield Example(markables, graph, {pronoun: named["TRUE"]}, {})
            elif pronoun is not None and "TRUE" not in (row["A-coref"], row["B-coref"]):
                yield Example(markables, graph, {}, {pronoun: named["FALSE"]})


def chain_examples(path: Path) -> Iterator[Example]:
    for labelled in read_labelled_chains([path]):
        markables, graph = parsed(labelled.text)
        chain_of = {span: number for number, chain in enumerate(labelled.chains) for span in chain}
        label_of = aligned((m[:2] for m in markables), [*chain_of, *labelled.other_mentions])
        labels = [label_of.get(markable[:2]) for markable in markables]
        members = defaultdict(set)
        for vertex, label in enumerate(labels):
            if label in chain_of:
                members[chain_of[label]].add(vertex)
        right = {vertex: chain - {vertex} for chain in members.values() for vertex in chain}
        # A name outside every chain may be a place, whose repeats say nothing against joining names.
        alone = (v for v, m in enumerate(markables) if v not in right and m.shape != "name")
        yield Example(markables, graph, right | {vertex: set() for vertex in alone}, {})


def choices(example: Example, weights: Mapping[str, float]) -> Iterator[list[tuple[Counter[str], bool]]]:
    """For each labelled vertex: each label's constraints, and whether it is a right one."""
    labels = label_markables(example.markables, example.graph, weights)
    for vertex, known in (*example.right.items(), *example.wrong.items()):
        support: dict[int, Counter[str]] = defaultdict(Counter)
        for sources, constraints in example.graph[vertex]:
            support[labels[sources[0]] if sources else -1].update(constraints)
        antecedents = (v for v in known if v < vertex or example.markables[v].shape == "name")
        reached = {labels[v] for v in antecedents} & support.keys()
        if vertex in example.wrong:
            right = set(support) - reached
        else:
            right = reached or (set() if any(v < vertex for v in known) or len(example.right) == 1 else {-1})
        if right and len(support) > 1 and not any("apposition" in found for found in support.values()):
            yield [(found, label in right) for label, found in support.items()]


def fitted(decisions: Sequence[Sequence[tuple[Counter[str], bool]]]) -> dict[str, float]:
    options = [option for decision in decisions for option in decision]
    names = sorted({name for found, _ in options for name in found} | set(PRIORS))
    column = {name: number for number, name in enumerate(names)}
    cells = [(row, column[name], n) for row, (found, _) in enumerate(options) for name, n in found.items()]
    rows, columns, counts = zip(*cells, strict=True)
    features = csr_array((np.array(counts, float), (rows, columns)), shape=(len(options), len(names)))
    owner = np.repeat(np.arange(len(decisions)), list(map(len, decisions)))
    is_right = np.array([right for _, right in options])
    prior = np.array([(PRIORS | SET_WEIGHTS).get(name, 0.0) for name in names], float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(features @ weights, -200, 200))
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * is_right)
        gradient = features.T @ (odds / every[owner] - odds * is_right / right[owner])
        distance = weights - prior
        return np.log(every / right).sum() + PENALTY * distance @ distance / 2, gradient + PENALTY * distance

    bounds = [(SET_WEIGHTS.get(name), SET_WEIGHTS.get(name)) for name in names]
    return dict(zip(names, minimize(loss, prior, jac=True, bounds=bounds).x, strict=True))


def fit(examples: Sequence[Example]) -> dict[str, float]:
    weights: dict[str, float] = PRIORS | {"new name": 0.1}
    for _ in range(ROUNDS):
        weights = SET_WEIGHTS | fitted([choice for each in examples for choice in choices(each, weights)])
    return weights


@click.command()
@click.argument("gap", type=click.Path(exists=True, path_type=Path))
@click.argument("chains", type=click.Path(exists=True, path_type=Path))
def main(gap: Path, chains: Path) -> None:
    weights = fit([*gap_examples(gap), *chain_examples(chains)])
    kept = {name: w for name, w in sorted(weights.items()) if name not in SET_WEIGHTS and abs(w) >= 0.02}
    OUTPUT.write_text("constraint\tweight\n" + "".join(f"{n}\t{w:.2f}\n" for n, w in kept.items()), "utf-8")


if __name__ == "__main__":
    main()
