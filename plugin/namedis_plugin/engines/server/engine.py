"""The `Engine` for a server. It only ever reads."""

import logging
import threading
from collections.abc import Sequence

from cachetools import LRUCache, TTLCache, cached
from more_itertools import chunked

from namedis.arrays import Floats
from namedis.document import Document
from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis.settings import Segmenter
from namedis.source import NO_FOCUS, Focus, Hits
from namedis.text.analysis import Analysis, analyse_cached
from namedis.weighting.corpus import Vocabulary
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.faults import ServerError
from namedis_plugin.engines.server.keys import holders_query, keyed_documents, place_of, places_query
from namedis_plugin.engines.server.queries import focused, name_query
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.engines.server.schema import Schema
from namedis_plugin.engines.server.statistics import Statistics
from namedis_plugin.readers.fields import Fields

LARGEST_REPLY = 10_000  # the servers' index.max_result_window
IDS_AT_ONCE = 200
HOLDERS_OF_AN_ID = 5  # room in a reply, on average
REMEMBERED_KEYS = 100_000
RECHECK_SECONDS = 30  # how soon a running service notices new fields, a moved alias or a changed index

logger = logging.getLogger(__name__)


class ServerEngine:
    def __init__(self, remote: Remote, *, fields: Fields, segmenter: Segmenter) -> None:
        self.remote = remote
        self._segmenter = segmenter
        self._statistics = Statistics(remote, segmenter)
        self._patterns_allowed = True
        self._whereabouts: LRUCache[str, list[tuple[str, str]]] = LRUCache(REMEMBERED_KEYS)
        self._lock = threading.Lock()
        self.schema = cached(TTLCache(1, RECHECK_SECONDS), lock=threading.Lock())(
            lambda: Schema.of(remote, fields)
        )

    def hits(self, name: Name, size: int, focus: Focus = NO_FOCUS) -> Hits:
        if size > LARGEST_REPLY:
            raise NamedisError(f"A server returns at most {LARGEST_REPLY:,} hits. Ask for fewer.")
        schema = self.schema()
        reply = self._search(name, schema, size, focus)
        scores: dict[Document, float] = {}
        for document, hit in zip(self._read(schema, reply["hits"]), reply["hits"], strict=True):
            scores.setdefault(document, hit["_score"])
        ranked = sorted(scores, key=lambda document: (-scores[document], document.id))
        copies = len(reply["hits"]) - len(ranked)
        analyses = tuple(analyse_cached(document, self._segmenter) for document in ranked)
        return Hits(reply["total"]["value"] - copies, analyses)

    def documents(self, ids: Sequence[str]) -> tuple[Analysis, ...]:
        schema, found = self.schema(), dict[str, Document]()
        for some in chunked(ids, IDS_AT_ONCE):
            room = IDS_AT_ONCE * HOLDERS_OF_AN_ID
            reply = self.remote.search(holders_query(schema, some), size=room, _source=schema.source_filter)
            found |= {document.id: document for document in self._read(schema, reply["hits"])}
        return tuple(analyse_cached(found[id], self._segmenter) for id in dict.fromkeys(ids) if id in found)

    def filter_for(self, ids: Sequence[str]) -> Json:
        """A query for exactly these documents, which were read a moment ago."""
        with self._lock:
            places = [place for id in ids for place in self._whereabouts.get(id, ())]
        return places_query(places, spread=len(self.schema().indices) > 1)

    def document_count(self) -> int:
        return self._statistics.sample(self.schema()).population

    def document_frequencies(self, vocabulary: Vocabulary) -> Floats:
        return self._statistics.document_frequencies(self.schema(), vocabulary)

    def close(self) -> None:
        self.remote.close()

    def _read(self, schema: Schema, hits: Sequence[Json]) -> list[Document]:
        """The document in each of the server's hits, noting where it is."""
        documents = keyed_documents(self.remote, schema, hits)
        whereabouts: dict[str, list[tuple[str, str]]] = {}
        for document, hit in zip(documents, hits, strict=True):
            whereabouts.setdefault(document.id, []).append(place_of(hit))
        with self._lock:
            self._whereabouts.update(whereabouts)
        return documents

    def _search(self, name: Name, schema: Schema, size: int, focus: Focus) -> Json:
        # `_id` cannot be sorted on. `_seq_no` can, and is the same on every replica.
        tie_breakers = [*schema.id_fields.items(), ("_seq_no", "long")]
        patterns = self._patterns_allowed
        try:
            return self.remote.search(
                focused(name_query(name, schema.searched, patterns=patterns), focus, schema),
                size=size,
                sort=["_score", *({field: {"unmapped_type": kind}} for field, kind in tie_breakers)],
                track_total_hits=True,
                _source=schema.source_filter,
            )
        except ServerError as error:
            if not patterns or "allow_expensive_queries" not in error.reason:
                raise
        logger.warning(
            "The server forbids patterns (search.allow_expensive_queries), so type a name's accents."
        )
        self._patterns_allowed = False
        return self._search(name, schema, size, focus)
