"""How time grows with the index, and with the number of hits."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import chain

from benchmarks.archives import hits, padded
from benchmarks.timing import HITS, NAMEDIS, Bench, Row, timed
from namedis.settings import Method, Settings
from namedis_plugin import PersonSearch

PADDING_LENGTH = 400  # characters, which keeps the large index quick to build

# A child starts with its parent's peak on record, unless a small process stands between them.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def scale_rows(bench: Bench) -> Iterator[Row]:
    def search_time(index: str, size: int, runs: int, method: Method = Method.EVIDENCE) -> float:
        with PersonSearch(index, settings=Settings(method=method)) as people:
            return timed(lambda: people.search(bench.name, size=size), runs)

    for engine in bench.engines:
        archives = (
            chain(bench.hits, padded(bench.articles, count, length=PADDING_LENGTH))
            for count in (20_000, 200_000)
        )
        small, large = (search_time(bench.new_index(archive, engine), HITS, 21) for archive in archives)
        yield Row(f"200 hits among 200,000 documents, {engine}", large, "among 20,000", small, 1)

    index = bench.new_index(hits(bench.articles, bench.language, 10_000))
    command = [NAMEDIS, "search", bench.name, "--index", index, "--size=10000", "--format=json", "--method"]
    for method in Method:
        megabytes = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *command, method])) >> 10
        small, large = search_time(index, 1000, 3, method), search_time(index, 10_000, 1, method)
        yield Row(f"10,000 hits, method {method}, in {megabytes:,} MB", large, "1,000 hits", small, 30)
