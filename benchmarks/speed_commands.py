"""The commands that answer at once, start-up included."""

import sys
from collections.abc import Iterator

from benchmarks.timing import IMPORT, NAMEDIS, Bench, Row, timed_command


def command_rows(bench: Bench) -> Iterator[Row]:
    start_up = timed_command(sys.executable, "-c", IMPORT)

    def row(what: str, *arguments: object, goal: float | None = None) -> Row:
        return Row(f"namedis {what}", timed_command(NAMEDIS, *arguments), IMPORT, start_up, goal)

    yield row("--help", "--help", goal=1)
    yield row("demo", "demo")
    for engine in bench.engines:
        index = "--index", bench.index_on(engine)
        yield row(f"search, 20 hits, {engine}", "search", bench.name, *index, "--size=20", goal=4)
        yield row(f"search, 200 hits, {engine}", "search", bench.name, *index, "--size=200")
        yield row(f"doctor, {engine}", "doctor", *index)
    yield row("cluster, 200 hits", "cluster", bench.saved(bench.hits), "--name", bench.name)
    yield row("wiki show", "wiki", "show", bench.name, "--wiki", bench.alias_store)
    index, store = ("--index", bench.index_on("embedded")), ("--corrections", bench.new_place())
    yield row(
        "corrections rename", "corrections", "rename", bench.name, bench.hits[0].id, "A", *index, *store
    )
    yield row("corrections list", "corrections", "list", *store)
