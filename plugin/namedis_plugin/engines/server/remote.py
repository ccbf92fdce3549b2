"""One index on a server. A request returns a whole reply or, after a few tries, raises."""

import inspect
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import tenacity

from namedis.errors import NamedisError
from namedis_plugin.engines.server import faults
from namedis_plugin.engines.server.address import Address
from namedis_plugin.engines.server.connection import Connection, Json
from namedis_plugin.engines.server.transports import ClientTransport, Transport, UrlTransport

ATTEMPTS = 4
FIRST_PAUSE = 0.3  # seconds, doubled after each try

# The key that shows a reply to come from a search server.
REPLY_KEYS = {"search": "hits", "msearch": "responses", "field_caps": "fields", "bulk": "items"}


@dataclass(frozen=True, slots=True)
class Remote:
    address: Address
    connection: Connection
    filter: Json
    transport: Transport = field(repr=False)

    @classmethod
    def open(cls, index: str | Path | object, connection: Connection, index_name: str | None = None) -> Self:
        """Sends nothing yet."""
        query = connection.filter_query()
        if isinstance(index, str | Path):
            address, connection = Address.parse(str(index), connection, index_name)
            return cls(address, connection, query, UrlTransport(address, connection))
        if not hasattr(index, "msearch") or inspect.iscoroutinefunction(getattr(index, "close", None)):
            raise NamedisError(
                f"An index cannot be a {type(index).__name__}. "
                "Give a folder, a URL, or a synchronous elasticsearch or opensearch-py client."
            )
        if not index_name:
            raise NamedisError("A client does not say which index to search. Give index_name too.")
        if any(
            (connection.user, connection.password, connection.api_key, connection.token, connection.ca_file)
        ):
            raise NamedisError(
                "A client brings its own credentials and CA. Leave them out of the connection."
            )
        address = Address("the client's server", index_name)
        return cls(address, connection, query, ClientTransport(index, index_name))

    @property
    def viewpoint(self) -> str | None:
        """Equal for callers who see the same documents. None for a client, whose credential is hidden."""
        if isinstance(self.transport, ClientTransport):
            return None
        who = [self.connection.user, self.connection.api_key]  # no password: a hash of it could be guessed
        who += [self.connection.token] if self.connection.token else []
        return json.dumps([self.address.server, self.address.index, self.filter, who], sort_keys=True)

    def search(self, query: Json, **options: Any) -> Json:
        """The `hits` part of the reply, within the user's filter."""
        hits: Json = self.request("search", {"query": self._filtered(query), **options})["hits"]
        return hits

    def whole_reply(self, body: Json) -> Json:
        """The reply to a caller's own search, within the user's filter."""
        return self.request("search", body | {"query": self._filtered(body.get("query", {"match_all": {}}))})

    def count(self) -> int:
        """How many documents are within the user's filter."""
        return int(self.search({"match_all": {}}, size=0, track_total_hits=True)["total"]["value"])

    def counts(self, queries: Sequence[Json]) -> list[int]:
        """How many documents within the user's filter match each query, in one request."""
        searches = [
            {"query": self._filtered(query), "size": 0, "track_total_hits": True} for query in queries
        ]
        reply = self.request("msearch", [line for search in searches for line in ({}, search)])
        return [response["hits"]["total"]["value"] for response in reply["responses"]]

    def refresh(self) -> None:
        """Makes what was written searchable now. Without the privilege, the server does so in a moment."""
        with suppress(faults.ServerError):
            self.request("refresh")

    def close(self) -> None:
        self.transport.close()

    def request(self, operation: str, body: Json | Sequence[Json] | None = None) -> Json:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(faults.TransientError),
            wait=tenacity.wait_exponential(FIRST_PAUSE) + tenacity.wait_random(0, FIRST_PAUSE / 3),
            stop=tenacity.stop_after_attempt(ATTEMPTS) | tenacity.stop_after_delay(self.connection.timeout),
            reraise=True,
        )
        return retrying(self._request_once, operation, body)

    def _request_once(self, operation: str, body: Json | Sequence[Json] | None) -> Json:
        try:
            status, reply = self.transport.send(operation, body)
        except Exception as error:
            if fault := faults.unanswered(self.address, error):
                raise fault from None  # a client's own message may hold its credentials
            raise
        if status >= 300:
            raise faults.refusal(self.address, status, reply)
        if not isinstance(reply, dict) or (operation in REPLY_KEYS and REPLY_KEYS[operation] not in reply):
            raise faults.not_a_search_server(self.address, "the reply has another form")
        if operation == "bulk":
            faults.require_stored(self.address, reply)
        elif operation != "refresh":  # which counts replicas that are not assigned
            faults.require_whole(self.address, reply)
        return reply

    def _filtered(self, query: Json) -> Json:
        return {"bool": {"must": query, "filter": self.filter}}
