"""How well one person is found from one of their documents, and how often nobody is when they are absent.

    python -m benchmarks.finding DATA

DATA holds `names/SET/*.jsonl.gz`, labelled hit lists, and `background/{en,zh}.jsonl.gz`, news.
"""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import numpy as np

from namedis.document import Document
from namedis.errors import NamedisError
from namedis.evaluation.names import LabelledName
from namedis.names.name import Name
from namedis.result import Verdict
from namedis.source import NO_FOCUS, Focus, Hits
from namedis.text.analysis import Analysis
from namedis_plugin import PersonSearch
from namedis_plugin.engines.engine import Engine
from namedis_plugin.engines.opening import load_documents
from namedis_plugin.readers import read_documents
from namedis_plugin.readers.labelled import read_labelled_names

FEWEST_DOCUMENTS = 3


class Only:
    """An engine that finds no other hits than these, which spares building an index for each trial."""

    def __init__(self, engine: Engine, ids: Collection[str]) -> None:
        self._engine, self._ids = engine, ids

    def hits(self, name: Name, size: int, focus: Focus = NO_FOCUS) -> Hits:
        found: list[Analysis] = [
            a for a in self._engine.hits(name, 5000, focus).analyses if a.document.id in self._ids
        ]
        return Hits(len(found), tuple(found[:size]))

    def __getattr__(self, attribute: str) -> object:
        return getattr(self._engine, attribute)


class Figures(NamedTuple):
    """Of one person, or the mean of several. A precision is NaN where nothing was offered."""

    precision: float
    recall: float
    nobody: float  # no match, once the person's other documents are gone
    precision_with_possible: float
    recall_with_possible: float


def trials(labelled: LabelledName, index: Path) -> Iterator[Figures]:
    by_person = defaultdict(set)
    for key, people in labelled.gold.items():
        for person in people:
            by_person[person].add(key)
    ids, scored = set(labelled.gold), {key for key, people in labelled.gold.items() if people}
    with PersonSearch(index) as search:
        engine = search.engine

        def offered(seed: str, size: int, present: set[str]) -> tuple[set[str], set[str]]:
            """The matches, and those along with the possible hits."""
            search.engine = Only(engine, present)
            try:
                hits = search.search(labelled.name, like=seed, size=size).hits
            except NamedisError:  # the example does not bear the name
                return set(), set()
            said = {hit.id: hit.verdict for hit in hits if hit.id in scored and hit.id != seed}
            return {k for k in said if said[k] is Verdict.MATCH}, {
                k for k in said if said[k] is not Verdict.OTHER
            }

        for own in (own for own in by_person.values() if len(own) >= FEWEST_DOCUMENTS):
            seed = random.Random(0).choice(
                sorted(key for key in own if len(labelled.gold[key]) == 1) or sorted(own)
            )
            size, rest = max(len(ids) // 4, len(own)), own - {seed}
            matches, suspects = offered(seed, size, ids)
            # An unlabelled hit may be the person's too, so it leaves the index with theirs.
            strangers, _ = offered(seed, size, scored - own)
            yield Figures(*_scores(matches, rest), not strangers, *_scores(suspects, rest))


def _scores(found: set[str], wanted: set[str]) -> tuple[float, float]:
    right = len(found & wanted)
    return right / len(found) if found else np.nan, right / len(wanted)


def documents_of(names: Sequence[LabelledName], folder: Path, data: Path) -> Iterator[Document]:
    if not folder.name.startswith("weps"):
        yield from read_documents([data / "background" / f"{folder.name[:2]}.jsonl.gz"])
    yield from (document for labelled in names for document in labelled.documents)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    click.echo("| Set | People | Precision | Recall | Nobody | With `possible`: precision | recall |")
    click.echo("|---" * 7 + "|")
    means = []
    for folder in sorted((data / "names").iterdir()):
        names = read_labelled_names([folder])
        with TemporaryDirectory() as scratch:
            load_documents(Path(scratch), documents_of(names, folder, data))
            found = [trial for labelled in names for trial in trials(labelled, Path(scratch))]
        means.append(Figures(*np.nanmean(found, axis=0)))
        click.echo(f"| {folder.name} | {len(found)} | {_cells(means[-1])} |")
    click.echo(f"| mean | | {_cells(Figures(*np.mean(means, axis=0)))} |")


def _cells(figures: Figures) -> str:
    return " | ".join(f"{figure:.3f}" for figure in figures)


if __name__ == "__main__":
    main()
