"""A default search of 200 news hits through the library, in a running process."""

from collections.abc import Iterator
from time import thread_time

import namedis
from benchmarks.timing import GOALS, HITS, PLAIN, Bench, Row, timed
from namedis.settings import Method, Settings
from namedis.text.analysis import analyse_cached
from namedis_plugin import PersonSearch


def search_rows(bench: Bench) -> Iterator[Row]:
    goals, name, embedded = GOALS[bench.language], bench.name, bench.index_on("embedded")
    forget = analyse_cached.cache_clear

    def search_afresh() -> None:
        with PersonSearch(embedded) as fresh:
            fresh.search(name, size=HITS)

    with PersonSearch(embedded) as people:
        seconds = timed(lambda: people.search(name, size=HITS), 21)
        yield bench.row("library, embedded, documents met before", seconds, goals.met_before)
        seconds = timed(lambda: people.search(name, size=20))
        yield Row("the same, 20 hits", seconds, PLAIN, bench.plain(bench.hits[:20]))
        seconds = timed(lambda: people.search(name, size=50, like=bench.hits[0].id))
        yield bench.row("library, embedded, one person sought", seconds)
    with PersonSearch(embedded, wiki=bench.alias_store) as people:
        seconds = timed(lambda: people.search(name, size=HITS))
        yield bench.row("library, embedded, with an alias store", seconds)
    with PersonSearch(embedded, settings=Settings(method=Method.PAPER)) as people:
        seconds = timed(lambda: people.search(name, size=HITS))
        yield bench.row("library, embedded, the paper's method", seconds)
    yield bench.row("library, embedded, documents new", timed(search_afresh), goals.new)
    seconds = timed(lambda: namedis.cluster(bench.hits, name), before=forget)
    yield bench.row("library, cluster, raw text", seconds)
    if bench.server:
        with PersonSearch(bench.index_on("server")) as people:
            # Our own time is this thread's on the processor, which leaves out all waiting.
            own = timed(lambda: people.search(name, size=HITS), 15, before=forget, clock=thread_time)
            whole = timed(lambda: people.search(name, size=HITS), before=forget)
        yield bench.row("library, server, raw hits, less the server's time", own, goals.raw)
        yield bench.row("the same, with the server's time", whole)
