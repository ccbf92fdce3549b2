"""Fit `namedis/data/grouping.json`, the model of the default method, and validate it.

    python -m fitting.grouping DATA [--validate]

DATA holds `names/SET/*.jsonl.gz` (labelled hit lists), `background/{en,zh}.jsonl.gz` (news) and
`wiki/wikispeedia.jsonl.gz`. It takes about six minutes, and a quarter of an hour more to validate.
"""

import json
import random
from dataclasses import asdict, replace
from pathlib import Path

import click
import numpy as np

from fitting.cases import Case, published_cases
from fitting.crowds import CROWD, POOLED_SETS, pooled, searches_in
from fitting.lessons import Lesson, fit_model
from fitting.pseudonyms import chinese_news_cases, encyclopedia_cases
from fitting.validation import report
from fitting.variants import variants
from namedis.grouping.network import Model

OUTPUT = Path(__file__).parent.parent / "namedis" / "data" / "grouping.json"
VARIANTS_OF_PUBLISHED, VARIANTS_OF_CONSTRUCTED = 280, 128


def all_cases(data: Path) -> list[Case]:
    chance = random.Random(0)
    cases = [case for folder in sorted((data / "names").iterdir()) for case in published_cases(data, folder)]
    constructed = [*chinese_news_cases(data, chance), *encyclopedia_cases(data, chance)]
    crowds = [case for case in constructed if CROWD in case.changes]
    for source in POOLED_SETS:
        own = [case for case in cases if case.source == source]
        crowds.append(replace(own[0], labelled=pooled([case.labelled for case in own])))
    cases += [case for case in constructed if not case.changes and len(case.labelled.documents) > 5]
    for source in dict.fromkeys(case.source for case in cases):
        own = [case for case in cases if case.source == source]
        cases += variants(
            own, VARIANTS_OF_CONSTRUCTED if own[0].is_constructed else VARIANTS_OF_PUBLISHED, chance
        )
    return cases + [case for crowd in crowds for case in searches_in(crowd, chance)]


def save(model: Model) -> None:
    def rounded(numbers: np.ndarray) -> list[float]:
        return numbers.astype(float).round(4).tolist()

    networks = {name: asdict(network) for name, network in model._asdict().items()}
    OUTPUT.write_text(json.dumps(networks, default=rounded).replace("], ", "],\n") + "\n")


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--validate", is_flag=True, help="Also print the tables of docs/accuracy.md.")
def main(data: Path, validate: bool) -> None:
    lessons = list(filter(None, map(Lesson.of, all_cases(data))))
    model = fit_model(lessons)
    save(model)
    if validate:
        report(lessons, model)


if __name__ == "__main__":
    main()
