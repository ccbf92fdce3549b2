"""How often a few known facts find their person, and how often facts that fit nobody find somebody.

    python -m benchmarks.facts DATA QUERIES

DATA is as for `benchmarks.finding`. QUERIES has a JSON object on each line, with `set`, `name`, `about`, and
`person`: the label of the person who is meant, or null.
"""

import json
from collections import Counter
from pathlib import Path

import click

from benchmarks.finding import Only, indexed
from namedis.evaluation.names import LabelledName
from namedis.result import Result, Verdict
from namedis_plugin import PersonSearch
from namedis_plugin.readers.labelled import read_labelled_names


def outcome(result: Result, labelled: LabelledName, person: str | None) -> str:
    matches = [labelled.gold[hit.id] for hit in result.hits if hit.verdict is Verdict.MATCH]
    if person is None:
        return "fits nobody: " + ("somebody matches" if matches else "nobody matches")
    right = sum(person in people for people in matches)
    if sum(map(bool, matches)) > 2 * right:
        return "true: most matches are wrong"
    if right:
        return "true: matched"
    suggested = any(person in labelled.gold[h.id] for h in result.hits if h.verdict is Verdict.POSSIBLE)
    return "true: only possible" if suggested else "true: missed"


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("queries", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(data: Path, queries: Path) -> None:
    asked, outcomes = list(map(json.loads, queries.read_bytes().splitlines())), Counter[str]()
    for folder in sorted({data / "names" / query["set"] for query in asked}):
        names = {labelled.name: labelled for labelled in read_labelled_names([folder])}
        with indexed(list(names.values()), folder, data) as index, PersonSearch(index) as search:
            engine = search.engine
            for query in (query for query in asked if query["set"] == folder.name):
                labelled = names[query["name"]]
                search.engine = Only(engine, labelled.gold)
                result = search.search(labelled.name, about=query["about"])
                outcomes[outcome(result, labelled, query["person"])] += 1
    for kind, count in sorted(outcomes.items()):
        click.echo(f"{kind}: {count}")


if __name__ == "__main__":
    main()
