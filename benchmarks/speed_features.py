"""The commands that have no peer here. Each is set against starting Python and reading the same input."""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.archives import main_person
from benchmarks.timing import IMPORT, NAMEDIS, Bench, Row, timed_command

READING = "start and read it"
READERS = {
    ".jsonl": "import json; list(map(json.loads, open(path, 'rb')))",
    ".csv": "import csv; list(csv.reader(open(path, encoding='utf-8')))",
    ".gz": "import gzip; gzip.open(path).read()",
    ".bz2": "import bz2, xml.etree.ElementTree as tree; tree.parse(bz2.open(path))",
}
OWN_PLACES = 1000


def feature_rows(bench: Bench) -> Iterator[Row]:
    for documents in (bench.hits[:20], bench.archive[:2000]):
        path, count = bench.saved(documents), f"{len(documents):,} articles"
        yield _row(f"places, {count}", path, "places", path, "--format=jsonl")
        yield _row(f"coref, {count}", path, "coref", path, "--format=jsonl")
        yield _row(f"link, {count}", path, "link", path, "--out", mkdtemp(dir=bench.scratch))
        for engine in bench.engines if bench.server else ():
            places = "--index", bench.new_index(documents, engine), "--into", bench.new_place("server")
            yield _row(f"enrich, {count}, {engine}", path, "enrich", *places)
            yield _row("enrich again, nothing changed", path, "enrich", *places)

    people = [(name, a.title) for a in bench.articles[:5000] if (name := main_person(a, bench.language))]
    table = _table(bench, ("name", "description"), people)
    yield _import_row(bench, f"a table of {len(people):,} people", table)
    if bench.language == "en":
        yield from _english_rows(bench)


def _english_rows(bench: Bench) -> Iterator[Row]:
    for what, dump in (
        ("MediaWiki XML", "enwiki-gensim-sample.xml.bz2"),
        ("Wikidata JSON", "wdtk-sample-dump-20150815.json.gz"),
    ):
        yield _import_row(bench, what, bench.data / "wiki" / dump)
    for task, labelled in (
        ("names", "names/en-news-pseudo/Alvin_Pemberly"),
        ("places", "places/lgl"),
        ("coref", "coref/ontogum.dev"),
    ):
        path = bench.data / f"{labelled}.jsonl.gz"
        yield _row(f"evaluate {task}", path, "evaluate", task, path)
    rows = [(f"Depot {number}", number / 100, number / 50) for number in range(OWN_PLACES)]
    table = _table(bench, ("name", "lat", "lon"), rows)
    options = "--places", table, "--out", bench.new_place()
    yield _row(f"gazetteer build, {OWN_PLACES:,} more places", table, "gazetteer", "build", *options)


def _import_row(bench: Bench, what: str, dump: Path) -> Row:
    return _row(f"wiki import, {what}", dump, "wiki", "import", dump, "--wiki", bench.new_place())


def _row(what: str, read: Path, *arguments: object) -> Row:
    script = f"{IMPORT}, sys; path = sys.argv[1]; {READERS[read.suffix]}"
    reading = timed_command(sys.executable, "-c", script, read, runs=1)
    return Row(f"namedis {what}", timed_command(NAMEDIS, *arguments, runs=0), READING, reading)


def _table(bench: Bench, header: tuple[str, ...], rows: list[tuple]) -> Path:
    path = Path(f"{bench.new_place()}.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path
