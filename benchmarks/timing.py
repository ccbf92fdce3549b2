"""What the sections of the speed benchmark share."""

import subprocess
import sys
import uuid
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import orjson
import urllib3

from benchmarks.archives import NAMES, hits, news, padded
from benchmarks.plain import plain_script
from namedis.document import Document
from namedis.knowledge.entries import EntryKind
from namedis_plugin.engines.opening import load_documents
from namedis_plugin.wiki.facts import Facts
from namedis_plugin.wiki.importing import import_findings

HITS = 200
NAMEDIS = Path(sys.executable).with_name("namedis")
PLAIN, IMPORT = "plain script", "import scipy.cluster"
KNOWN_BEARERS = 20


class Goals(NamedTuple):
    """For a search, as ratios to the plain script, by how its documents come."""

    met_before: float
    new: float
    raw: float


GOALS = {"en": Goals(0.5, 2.7, 5.4), "zh": Goals(0.09, 0.38, 0.76)}


class Row(NamedTuple):
    what: str
    seconds: float
    yardstick: str
    yardstick_seconds: float
    goal: float | None = None  # for the ratio of the two


def timed(
    work: Callable[[], object],
    runs: int = 9,
    *,
    before: Callable[[], object] = lambda: None,
    clock: Callable[[], float] = perf_counter,
) -> float:
    """The median, after one run that is not counted. With no further runs, that one."""
    times = []
    for _ in range(runs + 1):
        before()
        start = clock()
        work()
        times.append(clock() - start)
    return median(times[1:] or times)


def timed_command(*arguments: object, runs: int = 5) -> float:
    return timed(lambda: subprocess.run(list(map(str, arguments)), check=True, capture_output=True), runs)


@dataclass
class Bench:
    data: Path
    language: str
    scratch: Path
    server: str | None
    cleanup: ExitStack
    _indices: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return NAMES[self.language]

    @property
    def engines(self) -> tuple[str, ...]:
        return ("embedded", "server") if self.server else ("embedded",)

    @cached_property
    def articles(self) -> list[Document]:
        return news(self.data, self.language)

    @cached_property
    def hits(self) -> list[Document]:
        return hits(self.articles, self.language, HITS)

    @cached_property
    def archive(self) -> list[Document]:
        return [*self.hits, *padded(self.articles, 5000)]

    @cached_property
    def alias_store(self) -> Path:
        """It knows some bearers of the name, each by the opening of a hit."""
        path, names = Path(self.new_place()), [self.name]
        bearers = (
            Facts(
                key=f"row:{hit.id}", kind=EntryKind.PERSON, title=hit.id, names=names, summary=hit.text[:500]
            )
            for hit in self.hits[:KNOWN_BEARERS]
        )
        import_findings(path, bearers)
        return path

    @cached_property
    def plain_seconds(self) -> float:
        return self.plain(self.hits)

    def plain(self, documents: Sequence[Document]) -> float:
        texts = [document.content for document in documents]
        return timed(lambda: plain_script(texts, self.language), runs=5)

    def row(self, what: str, seconds: float, goal: float | None = None) -> Row:
        return Row(what, seconds, PLAIN, self.plain_seconds, goal)

    def index_on(self, engine: str) -> str:
        """Of the archive."""
        if engine not in self._indices:
            self._indices[engine] = self.new_index(self.archive, engine)
        return self._indices[engine]

    def new_index(self, documents: Iterable[Document], engine: str = "embedded") -> str:
        index = self.new_place(engine)
        load_documents(index, documents)
        return index

    def new_place(self, engine: str = "embedded") -> str:
        """A free path, or the URL of an index, which is deleted at the end."""
        name = f"namedis-speed-{uuid.uuid4().hex[:8]}"
        if engine == "embedded":
            return str(self.scratch / name)
        self.cleanup.callback(urllib3.request, "DELETE", f"{self.server}/{name}")
        return f"{self.server}/{name}"

    def saved(self, documents: Iterable[Document]) -> Path:
        path = Path(f"{self.new_place()}.jsonl")
        path.write_bytes(b"\n".join(map(orjson.dumps, documents)))
        return path
