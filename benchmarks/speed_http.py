"""Every endpoint of a running service."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any
from urllib.parse import urlencode

import orjson
import urllib3

from benchmarks.service import serving
from benchmarks.timing import GOALS, HITS, Bench, Row, timed


class Client:
    def __init__(self, address: str, name: str) -> None:
        self._pool, self._name = urllib3.connection_from_url(f"http://{address}"), name

    def ask(self, path: str, body: object = None, **parameters: object) -> bytes:
        """A GET, or with a body a POST."""
        query = urlencode({"name": self._name, "size": HITS} | parameters)
        reply = self._pool.request("GET" if body is None else "POST", f"{path}?{query}", json=body)
        assert reply.status < 300, reply.data
        return reply.data


def http_rows(bench: Bench) -> Iterator[Row]:
    for engine in bench.engines:
        with _client(bench, engine) as client:
            goal = GOALS[bench.language].met_before if engine == "embedded" else None
            yield bench.row(f"HTTP, {engine}, documents met before", _uncached_search(client), goal)
            for what, request in _requests(client, bench, engine).items():
                yield bench.row(f"HTTP, {engine}, {what}", timed(request))


@contextmanager
def _client(bench: Bench, engine: str) -> Iterator[Client]:
    with serving(bench.index_on(engine), workers=1) as (address, _):
        yield Client(address, bench.name)


def _uncached_search(client: Client) -> float:
    sizes = count(HITS + 1)  # each is a new query, and there are no more hits to take
    return timed(lambda: client.ask("/api/people", size=next(sizes)), 21)


def _requests(client: Client, bench: Bench, engine: str) -> dict[str, Any]:
    """What a user does with a result that is on their screen."""
    person = orjson.loads(client.ask("/api/people"))["people"][0]
    hit, ids = person["hits"][0], [document.id for document in bench.hits]

    def correct_and_undo() -> None:
        made = orjson.loads(client.ask("/api/corrections", {"action": "split", "documents": [hit]}))
        client.ask(f"/api/corrections/{made['correction']['id']}/undo", {})

    def carry_corrections() -> None:
        client.ask("/api/corrections")
        client.ask("/api/corrections/import", orjson.loads(client.ask("/api/corrections/export")))

    requests = {
        "/api/about": lambda: client.ask("/api/about"),
        "a facet click": lambda: client.ask("/api/people", person=person["id"]),
        "/api/document": lambda: client.ask("/api/document", id=hit),
        "/api/links": lambda: client.ask("/api/links", id=hit),
        "/api/rejected": lambda: client.ask("/api/rejected"),
        "/api/dossier": lambda: client.ask("/api/dossier", person=person["id"]),
        "/api/export as CSV": lambda: client.ask("/api/export", format="csv"),
        "/api/group": lambda: client.ask("/api/group", {"name": bench.name, "ids": ids}),
        "a split and its undoing, two groupings": correct_and_undo,
        "listing, exporting and importing corrections": carry_corrections,
    }
    if engine == "server":
        path = f"/{bench.index_on(engine).rpartition('/')[2]}/_search_with_clusters"
        search = {"query": {"match_phrase": {"text": bench.name}}, "size": HITS}
        body = {"search_request": search, "query_hint": bench.name}
        requests["_search_with_clusters"] = lambda: client.ask(path, body)
    return requests
