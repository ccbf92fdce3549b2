"""The two ways to reach a server: by URL, or through the caller's own client."""

import json
import ssl
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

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
        """The HTTP status and the decoded reply. It raises only if there is none."""

    def close(self) -> None: ...


class UrlTransport:
    """The transport layer of the `elasticsearch` package, with plain JSON headers.

    The client above that layer refuses OpenSearch, and other major versions of Elasticsearch.
    """

    def __init__(self, address: Address, connection: Connection) -> None:
        from elasticsearch import Elasticsearch  # slow to import, and of no use to a caller with a client

        options: Json = {"connections_per_node": CONNECTIONS, "meta_header": False}
        if connection.ca_file and address.server.startswith("https"):
            options["ssl_context"] = _trusting(Path(connection.ca_file).expanduser())
        self._headers = dict(ACCEPT_JSON)
        if authorization := connection.authorization():
            self._headers["authorization"] = authorization
        self._transport = Elasticsearch(address.server, **options).transport
        self._index = _path(address.index)
        self._timeout = connection.timeout

    def send(self, operation: str, body: Json | Sequence[Json] | None) -> tuple[int, Any]:
        method, path = OPERATIONS[operation]
        lines = [body] if isinstance(body, dict) else body or []
        media_type = "application/x-ndjson" if isinstance(body, Sequence) else "application/json"
        meta, reply = self._transport.perform_request(
            method,
            path if operation in OF_NO_INDEX else self._index + path,
            body="".join(f"{json.dumps(line)}\n" for line in lines).encode() or None,
            headers=self._headers | {"content-type": media_type},
            request_timeout=self._timeout,
            max_retries=0,  # its own retries do not pause
        )
        return meta.status, reply

    def close(self) -> None:
        self._transport.close()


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


def _trusting(ca_file: Path) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise NamedisError(f"Cannot read a certificate from {ca_file}. Give the CA's PEM file.") from None
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # the CA that Elasticsearch generates lacks key usage
    return context
