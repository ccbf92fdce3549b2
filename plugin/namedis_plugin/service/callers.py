"""Who is calling, and the search that runs with their rights."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, cast

from cachetools import LRUCache
from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from namedis.result import Result
from namedis_plugin.corrections.visibility import VisibleCorrections
from namedis_plugin.engines.server.address import Address
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.engines.server.engine import ServerEngine
from namedis_plugin.search import PersonSearch
from namedis_plugin.service.cache import ResultCache
from namedis_plugin.service.credentials import Credentials
from namedis_plugin.service.options import Options
from namedis_plugin.service.parameters import Search

MOST_CALLERS = 64  # whose connections and word statistics are kept
LARGE_SEARCH = 2000  # hits
LARGE_AT_ONCE = 2  # in a worker: each may take a gigabyte, and more would crowd out the small ones


class Service:
    """What the requests to one worker share."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.results = ResultCache()
        self._own = None if options.pass_credentials else self._open(options.index, options.connection)
        self._searches: LRUCache[Credentials, PersonSearch] = LRUCache(MOST_CALLERS)
        self._lock = threading.Lock()
        self._large = threading.Semaphore(LARGE_AT_ONCE)

    def admit(self, authorization: str) -> "Caller":
        credentials, token = Credentials.parse(authorization), self.options.token
        if self._own is None:
            if not credentials or (credentials.scheme == "basic" and not credentials.user):
                raise HTTPException(
                    401, "This service searches as its caller. Send your credentials for the server."
                )
            return Caller(self, self._search_as(credentials), credentials.user)
        sent = credentials.secret if credentials else ""
        if token and not secrets.compare_digest(sent.encode(), token.encode()):
            raise HTTPException(
                401, "This service needs its token. Send it as a bearer token, or as a password."
            )
        return Caller(self, self._own, credentials.user if credentials else "")

    @contextmanager
    def room_for(self, size: int) -> Iterator[None]:
        is_large = size > LARGE_SEARCH
        if is_large and not self._large.acquire(blocking=False):
            raise HTTPException(
                503, f"Other large searches are running. Try again, or take {LARGE_SEARCH:,} hits."
            )
        try:
            yield
        finally:
            if is_large:
                self._large.release()

    def close(self) -> None:
        for people in filter(None, (self._own, *self._searches.values())):
            people.close()

    def _search_as(self, credentials: Credentials) -> PersonSearch:
        """The server is asked each time, since some answers need nothing else from it."""
        with self._lock:
            people = self._searches.get(credentials)
        if people is None:
            address, _ = Address.parse(self.options.index, Connection())  # less any credentials in the URL
            people = self._open(address.server, credentials.signing(self.options.connection), address.index)
            people.corrections = VisibleCorrections(people.corrections.path, people.engine)
        cast(ServerEngine, people.engine).remote.search({"match_none": {}}, size=0)
        with self._lock:
            return self._searches.setdefault(credentials, people)

    def _open(self, index: str, connection: Connection, index_name: str | None = None) -> PersonSearch:
        options = self.options
        return PersonSearch(
            index,
            index_name=index_name,
            connection=connection,
            fields=options.fields,
            settings=options.settings,
            wiki=options.wiki,
            corrections=options.corrections,
        )


@dataclass(frozen=True, slots=True)
class Caller:
    service: Service
    people: PersonSearch
    user: str

    def search(self, query: Search) -> Result:
        with self.service.room_for(query.size):
            return self.service.results.search(self.people, **query.keywords())

    def author(self, claimed: str) -> str:
        """A user whom the server has checked cannot sign as another."""
        is_checked = self.user and self.service.options.pass_credentials
        return self.user if is_checked else claimed or self.user


async def _caller(request: Request) -> Caller:
    service: Service = request.app.state.service
    authorization = request.headers.get("authorization", "")
    if service.options.pass_credentials:  # only asking the server is worth a change of thread
        return await run_in_threadpool(service.admit, authorization)
    return service.admit(authorization)


Admitted = Annotated[Caller, Depends(_caller)]
