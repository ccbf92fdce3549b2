"""The two ways to reach a server: by URL, or through the caller's own client."""

import json
import ssl
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

import certifi
import urllib3

from namedis.errors import NamedisError
from namedis_plugin.engines.server.address import Address
from namedis_plugin.engines.server.connection import Connection, Json

CONNECTIONS = 32  # requests in flight at once; further threads wait
ACCEPT_JSON = {"accept": "application/json"}
OPERATIONS = {
    "search": ("POST", "/_search"),
    "msearch": ("POST", "/_msearch"),
    "field_caps": ("GET", "/_field_caps?fields=*"),
    "create": ("PUT", ""),
    "bulk": ("POST", "/_bulk"),
    "refresh": ("POST", "/_refresh"),
    "definition": ("GET", ""),
    "mget": ("POST", "/_mget"),
    "scroll": ("POST", "/_search?scroll=10m"),
    "scroll_on": ("POST", "/_search/scroll"),
    "scroll_end": ("DELETE", "/_search/scroll"),
}
OF_NO_INDEX = {"scroll_on", "scroll_end"}


class Transport(Protocol):
    def send(self, operation: str, body: Json | Sequence[Json] | None) -> tuple[int, Any]:
        """The HTTP status and the decoded reply, if that is JSON. It raises only if there is none."""

    def close(self) -> None: ...


class UrlTransport:
    """Plain HTTP. The official client refuses OpenSearch, and takes as long to import as a search takes."""

    def __init__(self, address: Address, connection: Connection) -> None:
        headers = ACCEPT_JSON | ({"authorization": value} if (value := connection.authorization()) else {})
        is_secure = address.server.startswith("https")
        self._pool = urllib3.PoolManager(
            headers=headers,
            maxsize=CONNECTIONS,
            block=True,
            retries=False,  # nor redirects, which would take the credentials elsewhere
            timeout=connection.timeout,
            ssl_context=_trusting(connection.ca_file or certifi.where()) if is_secure else None,
        )
        self._address = address

    def send(self, operation: str, body: Json | Sequence[Json] | None) -> tuple[int, Any]:
        method, path = OPERATIONS[operation]
        index = "" if operation in OF_NO_INDEX else _path(self._address.index)
        lines = [body] if isinstance(body, dict) else body or []
        media_type = "application/x-ndjson" if isinstance(body, Sequence) else "application/json"
        reply = self._pool.request(
            method,
            self._address.server + index + path,
            body="".join(f"{json.dumps(line)}\n" for line in lines).encode() or None,
            headers={**self._pool.headers, "content-type": media_type},
        )
        try:
            return reply.status, json.loads(reply.data)
        except ValueError:  # a proxy's own page
            return reply.status, None

    def close(self) -> None:
        self._pool.clear()


class ClientTransport:
    """For elasticsearch 7.17, 8 and 9 and opensearch-py. It only reads."""

    def __init__(self, client: Any, index: str) -> None:
        self._client = client
        self._index = index

    def send(self, operation: str, body: Json | Sequence[Json] | None) -> tuple[int, Any]:
        try:
            reply = self._field_caps() if body is None else self._call(operation, body)
        except Exception as error:
            status = getattr(error, "status_code", None)
            if isinstance(status, int) and status >= 300:
                return status, getattr(error, "info", None)
            raise
        return 200, getattr(reply, "body", reply)

    def close(self) -> None:
        """The client is the caller's to close."""

    def _call(self, operation: str, body: Json | Sequence[Json]) -> Any:
        copy = json.loads(json.dumps(body))  # some clients move keys out of the body that they are given
        return getattr(self._client, operation)(index=self._index, body=copy)

    def _field_caps(self) -> Any:
        if not hasattr(self._client, "perform_request"):
            return self._client.field_caps(index=self._index, fields="*")
        # The newer clients' own method moves `fields` into the body, where older servers do not look.
        path = f"{_path(self._index)}/_field_caps"
        return self._client.perform_request("GET", path, params={"fields": "*"}, headers=ACCEPT_JSON)


def _path(index: str) -> str:
    return "/" + quote(index, safe=",*", errors="replace")


def _trusting(ca_file: str | Path) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=Path(ca_file).expanduser())
    except OSError:
        raise NamedisError(f"Cannot read a certificate from {ca_file}. Give the CA's PEM file.") from None
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # the CA that Elasticsearch generates lacks key usage
    return context
