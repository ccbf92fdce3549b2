"""Where an index on a server is."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from namedis.errors import NamedisError
from namedis_plugin.engines.server.connection import Connection

URL_FORM = "Write it as http(s)://host:port/index."
_LIKE_A_URL = re.compile(r"\s*(\w{2,}:/|(.*@)?[\w.-]{2,}:\d+(/|$)|[^/]+:.*@)")


@dataclass(frozen=True, slots=True)
class Address:
    """`server` is a URL with no credentials; it keeps the path prefix of a proxy."""

    server: str
    index: str

    @classmethod
    def parse(
        cls, url: str, connection: Connection, index_name: str | None = None
    ) -> tuple[Self, Connection]:
        """The address, and the completed connection, to which the URL's own credentials have moved."""
        scheme, _, rest = url.strip().partition("://")
        credentials, _, place = rest.rpartition("@")  # urlsplit would cut a password at its / ? or #
        scheme = scheme.lower()
        try:
            parts = urlsplit(f"//{place}")
            port = parts.port or (443 if scheme == "https" else 80)
        except ValueError:
            raise NamedisError(f"The URL's host or port is malformed. {URL_FORM}") from None
        if scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise NamedisError(f"The index looks like a URL, but is not a usable one. {URL_FORM}")
        prefix = parts.path.rstrip("/")
        if not index_name:
            prefix, _, last = prefix.rpartition("/")
            index_name = unquote(last)
        if not index_name or (index_name.startswith("_") and index_name != "_all"):
            raise NamedisError(f"The URL does not end in the name of an index. {URL_FORM}")
        if credentials and not (connection.user or connection.api_key):
            user, _, password = map(unquote, credentials.partition(":"))
            connection = replace(connection, user=user, password=connection.password or password)
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
        return cls(f"{scheme}://{host}:{port}{prefix}", index_name), connection.completed()


def is_url(index: str | Path) -> bool:
    """Also true of a mistyped URL, which must not become a folder or be echoed with its password."""
    return bool(_LIKE_A_URL.match(str(index))) and not os.path.isdir(index)  # noqa: PTH112 (never raises)
