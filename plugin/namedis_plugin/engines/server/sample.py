"""Word statistics from a seeded sample of an index, and whether they still hold."""

import logging
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from more_itertools import chunked
from tqdm import tqdm

from namedis.document import Document
from namedis.settings import Segmenter
from namedis.text.analysis import analyse
from namedis.weighting.corpus import FrequencyTable
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.faults import ServerError
from namedis_plugin.engines.server.keys import digest, place_of, places_query
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.engines.server.schema import Schema

SAMPLE_SIZE = 10_000
BATCH_SIZE = 500
WITNESSES = 30
TOLERATED_CHANGE = 0.1  # of the count or of the witnesses: it moves an idf by less than the sampling does
SMALL_INDEX = 1000  # below this, a new sample is so cheap that no change is tolerated

# `_seq_no` is the same on every replica, and needs no field data.
SHUFFLED = {"function_score": {"random_score": {"seed": 1, "field": "_seq_no"}, "boost_mode": "replace"}}

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Sample:
    """Drawn from `population` documents. The `witnesses` are a few of them: digests by place.

    They show when documents were rewritten or the index replaced, which the count may not.
    """

    table: FrequencyTable
    population: int
    witnesses: dict[str, str]

    @classmethod
    def draw(cls, remote: Remote, schema: Schema, segmenter: Segmenter, population: int) -> Self:
        size = min(population, SAMPLE_SIZE)
        logger.info("Sampling %d documents of %s for word statistics", size, remote.address.index)
        pause = 0.1 if sys.stderr.isatty() else 5  # a log wants a line now and then, not an animation
        with tqdm(
            desc="Sampling word statistics",
            total=size,
            leave=False,
            mininterval=pause,
            disable=size < SMALL_INDEX,
        ) as bar:
            chosen = _shuffled(remote, size)

            def documents() -> Iterator[Document]:
                for _, document in _fetch(remote, schema, chosen):
                    bar.update()
                    yield document

            table = FrequencyTable.of(analyse(document, segmenter) for document in documents())
        return cls(table, population, _digests(remote, schema, chosen[:WITNESSES]))

    def still_holds(self, remote: Remote, schema: Schema, population: int) -> bool:
        tolerance = TOLERATED_CHANGE if self.population >= SMALL_INDEX else 0
        if abs(population - self.population) > tolerance * self.population:
            return False
        changed = self.witnesses.items() - _digests(remote, schema, list(self.witnesses)).items()
        return len(changed) <= tolerance * len(self.witnesses)


def _shuffled(remote: Remote, size: int) -> list[str]:
    """Places, as `index/id`. Only ids are asked for, since each such request scores the whole index."""
    try:
        hits = remote.search(SHUFFLED, size=size, _source=False, track_total_hits=False)["hits"]
    except ServerError as error:
        if window := re.search(r"Result window is too large.*?\[(\d+)\]", error.reason):
            return _shuffled(remote, int(window[1]))
        raise
    return list(map(_place, hits))


def _fetch(remote: Remote, schema: Schema, places: Sequence[str]) -> Iterator[tuple[str, Document]]:
    for batch in chunked(places, BATCH_SIZE):
        wanted = places_query(place.partition("/")[::2] for place in batch)
        reply = remote.search(wanted, size=len(batch), _source=schema.source_filter)
        yield from ((_place(hit), schema.document(hit)) for hit in reply["hits"])


def _digests(remote: Remote, schema: Schema, places: Sequence[str]) -> dict[str, str]:
    return {place: digest(document) for place, document in _fetch(remote, schema, places)}


def _place(hit: Json) -> str:
    return "/".join(place_of(hit))
