"""How well one person is found from one of their documents, and how often nobody is when they are absent.

    python -m benchmarks.finding DATA [--crowd]

DATA holds `names/SET/*.jsonl.gz`, labelled hit lists, and `background/{en,zh}.jsonl.gz`, news.
"""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import numpy as np

from fitting.cases import archive_of
from fitting.crowds import POOLED_SETS, pooled
from namedis.errors import NamedisError
from namedis.evaluation.names import LabelledName
from namedis.names.name import Name
from namedis.result import Verdict
from namedis.source import NO_FOCUS, Focus, Hits
from namedis_plugin import PersonSearch
from namedis_plugin.engines.engine import Engine
from namedis_plugin.engines.opening import load_documents
from namedis_plugin.readers.labelled import read_labelled_names

FEWEST_DOCUMENTS = 3
STARTS = 3  # documents of each person, each the start of one search
CROWD_SIZE = 100
SPARE = 200  # hits; the engine does not find every document of a list


class Only:
    """An engine that finds no other hits than these, which spares building an index for each trial."""

    def __init__(self, engine: Engine, ids: Collection[str]) -> None:
        self._engine, self._ids = engine, ids

    def hits(self, name: Name, size: int, focus: Focus = NO_FOCUS) -> Hits:
        absent = max(self._engine.hits(name, 1).total - len(self._ids), 0)
        hits = self._engine.hits(name, size + absent + SPARE, focus)
        found = [a for a in hits.analyses if a.document.id in self._ids]
        return Hits(len(found) + hits.total - len(hits.analyses), tuple(found[:size]))

    def __getattr__(self, attribute: str) -> object:
        return getattr(self._engine, attribute)


class Figures(NamedTuple):
    """Of one person, or the mean of several. A precision is NaN where nothing was offered."""

    precision: float
    recall: float
    nobody: float  # no match, once the person's other documents are gone
    precision_with_possible: float
    recall_with_possible: float


def trials(labelled: LabelledName, index: Path, size: int | None) -> Iterator[Figures]:
    """The size is by default a quarter of the hits, and never less than the person's own count."""
    by_person = defaultdict(set)
    for key, people in labelled.gold.items():
        for person in people:
            by_person[person].add(key)
    ids, scored = set(labelled.gold), {key for key, people in labelled.gold.items() if people}
    with PersonSearch(index) as search:
        engine = search.engine

        def offered(seed: str, count: int, present: set[str]) -> tuple[set[str], set[str]]:
            """The matches, and those along with the possible hits."""
            search.engine = Only(engine, present)
            try:
                hits = search.search(labelled.name, like=seed, size=count).hits
            except NamedisError:  # the example does not bear the name
                return set(), set()
            said = {hit.id: hit.verdict for hit in hits if hit.id in scored and hit.id != seed}
            return {k for k in said if said[k] is Verdict.MATCH}, {
                k for k in said if said[k] is not Verdict.OTHER
            }

        for own in (own for own in by_person.values() if len(own) >= FEWEST_DOCUMENTS):
            starts = sorted(key for key in own if len(labelled.gold[key]) == 1) or sorted(own)
            random.Random(0).shuffle(starts)
            count = max(size or len(ids) // 4, len(own))
            for seed in islice(cycle(starts), STARTS):
                matches, suspects = offered(seed, count, ids)
                # An unlabelled hit may be the person's too, so it leaves the index with theirs.
                strangers, _ = offered(seed, count, scored - own)
                yield Figures(
                    *_scores(matches, own - {seed}), not strangers, *_scores(suspects, own - {seed})
                )


def _scores(found: set[str], wanted: set[str]) -> tuple[float, float]:
    right = len(found & wanted)
    return right / len(found) if found else np.nan, right / len(wanted)


@contextmanager
def indexed(names: Sequence[LabelledName], folder: Path, data: Path) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        load_documents(Path(scratch), archive_of(names, folder, data))
        yield Path(scratch)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--crowd", is_flag=True, help=f"Pool each set under one name, and use --size {CROWD_SIZE}.")
def main(data: Path, crowd: bool) -> None:
    click.echo("| Set | People | Precision | Recall | Nobody | With `possible`: precision | recall |")
    click.echo("|---" * 7 + "|")
    means, size = [], CROWD_SIZE if crowd else None
    for folder in [data / "names" / name for name in POOLED_SETS] if crowd else sorted(data.glob("names/*")):
        names = [pooled(read_labelled_names([folder]))] if crowd else read_labelled_names([folder])
        with indexed(names, folder, data) as index:
            found = [trial for labelled in names for trial in trials(labelled, index, size)]
        means.append(Figures(*np.nanmean(found, axis=0)))
        click.echo(f"| {folder.name} | {len(found) // STARTS} | {_cells(means[-1])} |")
    click.echo(f"| mean | | {_cells(Figures(*np.mean(means, axis=0)))} |")


def _cells(figures: Figures) -> str:
    return " | ".join(f"{figure:.3f}" for figure in figures)


if __name__ == "__main__":
    main()
