"""Fits the weights in `gazetteer/data`, and reports what they score on documents held out from the fit.

    python -m fitting.places DATA_FOLDER [--folds 5]

The folder holds `places/{lgl,tudloc2013,zh_peoplesdaily}.jsonl.gz` and `coref/gap-development.tsv`.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

from fitting.places_recognition import fit_recognition
from fitting.places_resolution import fit_resolution
from gazetteer.store import world
from gazetteer.tables import DATA, weights
from namedis.evaluation.places import LabelledText, Tally, tally_places
from namedis_plugin.readers.places import read_labelled_places

CORPORA = "lgl", "tudloc2013", "zh_peoplesdaily"
MODELS = "senses", "relations", "english", "english_verdicts", "chinese", "chinese_verdicts"
USING_WEIGHTS = "gazetteer.senses", "gazetteer.recognition", "gazetteer.resolution"

Corpora = dict[str, list[LabelledText]]
People = list[tuple[str, list[tuple[int, int]]]]


def read_people(path: Path) -> People:
    """GAP marks two people in each passage."""
    with path.open(encoding="utf-8", newline="") as table:
        return [
            (row["Text"], [(start := int(row[f"{side}-offset"]), start + len(row[side])) for side in "AB"])
            for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def install(model: str, fitted: dict[str, float]) -> None:
    """Puts the weights to use, and forgets all that was worked out with the last ones."""
    weights(model).clear()
    weights(model).update(
        {feature: round(weight, 2) for feature, weight in fitted.items() if abs(weight) >= 0.02}
    )
    for module in [module for name, module in sys.modules.items() if name.startswith(USING_WEIGHTS)]:
        for value in vars(module).values():
            if value is not weights and value is not world and hasattr(value, "cache_clear"):
                value.cache_clear()


def fit(corpora: Corpora, people: People) -> None:
    """Each stage uses the others' weights, so this starts from those in use and is run twice from nothing."""
    lgl, tudloc, peoples_daily = (corpora[name] for name in CORPORA)
    fit_recognition("english", lgl, without_demonyms=tudloc, people=people, install=install)
    fit_resolution(lgl + tudloc, install)
    fit_recognition("chinese", peoples_daily, install=install)


def cross_validate(corpora: Corpora, people: People, folds: int) -> dict[str, Tally]:
    """Folds are unbroken stretches, because neighbouring articles come from one newspaper."""
    tallies = dict.fromkeys(corpora, Tally())
    for fold in range(folds):
        cuts = {
            name: (len(texts) * fold // folds, len(texts) * (fold + 1) // folds)
            for name, texts in corpora.items()
        }
        fit(
            {name: corpora[name][:start] + corpora[name][end:] for name, (start, end) in cuts.items()}, people
        )
        for name, (start, end) in cuts.items():
            tallies[name] += tally_places(corpora[name][start:end], demonyms=name != "tudloc2013")
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--folds", type=int, default=5, help="0 skips the cross-validation")
    arguments = parser.parse_args()
    places = arguments.folder / "places"
    corpora = {name: list(read_labelled_places([places / f"{name}.jsonl.gz"])) for name in CORPORA}
    people = read_people(arguments.folder / "coref" / "gap-development.tsv")
    if arguments.folds:
        for name, tally in cross_validate(corpora, people, arguments.folds).items():
            print(name, json.dumps(tally.figures()))
    fit(corpora, people)
    for model in MODELS:
        lines = (f"{weight}\t{feature}\n" for feature, weight in sorted(weights(model).items()))
        (DATA / f"{model}.tsv").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
