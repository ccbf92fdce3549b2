"""Fixtures for any test that needs an index, a server or a cache folder."""

import json
import os
import uuid

import pytest
import urllib3

from namedis_plugin.engines.opening import Connection, load_documents
from namedis_plugin.engines.server.address import Address


class Server:
    """The test server, driven as its owner would drive it. `url` keeps any credentials."""

    def __init__(self, url):
        self.url = url.rstrip("/")
        address, connection = Address.parse(self.url, Connection(), "any")
        self._base = address.server
        self._headers = {"authorization": value} if (value := connection.authorization()) else {}
        self._http = urllib3.PoolManager(ca_certs=connection.ca_file, retries=False, timeout=60, maxsize=8)
        self._names = []

    def send(self, method, path, data=None, content_type="application/json"):
        headers = self._headers | {"content-type": content_type}
        return self._http.request(method, self._base + path, body=data or None, headers=headers)

    def call(self, method, path, body=None):
        reply = self.send(method, path, body and json.dumps(body))
        assert reply.status < 300, reply.data
        return reply.json()

    def new_name(self):
        """An index of this name is deleted after the test."""
        self._names.append(f"namedis-test-{uuid.uuid4().hex[:12]}")
        return self._names[-1]

    def create(self, records, **definition):
        """The URL of a new index, as someone else might make it. `records` maps `_id` to `_source`."""
        name = self.new_name()
        self.call("PUT", f"/{name}", definition)
        self.put(name, records)
        return f"{self.url}/{name}"

    def put(self, name, records):
        lines = [line for id, record in records.items() for line in ({"index": {"_id": id}}, record)]
        if data := "".join(f"{json.dumps(line)}\n" for line in lines):
            reply = self.send("POST", f"/{name}/_bulk?refresh=true", data, "application/x-ndjson").json()
            assert not reply["errors"], reply["items"][0]

    def clean_up(self):
        for name in self._names:
            self.send("DELETE", f"/{name}")
        self._http.clear()


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """Keeps the user's credentials and cache out of the tests, fixtures of any scope included."""
    with pytest.MonkeyPatch.context() as patch:
        for name in (
            "NAMEDIS_USER",
            "NAMEDIS_PASSWORD",
            "NAMEDIS_API_KEY",
            "NAMEDIS_INDEX",
            "NAMEDIS_CORRECTIONS",
            "NAMEDIS_TOKEN",
        ):
            patch.delenv(name, raising=False)
        patch.setenv("NAMEDIS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("NAMEDIS_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def cache_folder(tmp_path_factory, monkeypatch):
    """An empty cache, for this test alone."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("NAMEDIS_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def server_url():
    if url := os.environ.get("NAMEDIS_TEST_SERVER"):
        return url.rstrip("/")
    hint = "needs a server: set NAMEDIS_TEST_SERVER=http://127.0.0.1:9200 (.ci/opensearch starts one)"
    return pytest.fail(hint) if os.environ.get("CI") == "true" else pytest.skip(hint)


@pytest.fixture
def server(server_url):
    server = Server(server_url)
    yield server
    server.clean_up()


@pytest.fixture(params=["embedded", "server"])
def make_index(request, tmp_path_factory):
    """`make_index(documents)` gives a fresh INDEX as a string. The test runs once on each engine."""
    server = request.getfixturevalue("server") if request.param == "server" else None

    def make(documents):
        index = f"{server.url}/{server.new_name()}" if server else str(tmp_path_factory.mktemp("index"))
        load_documents(index, documents)
        return index

    return make
