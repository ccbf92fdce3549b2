"""How to be let in to a server. No secret is ever part of a repr or a message."""

import json
import os
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, TypeAlias

from namedis.errors import NamedisError

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Connection:
    """Options for a server. Those left unset come from `NAMEDIS_USER`, `NAMEDIS_PASSWORD`,
    `NAMEDIS_API_KEY` and `NAMEDIS_CA_FILE`.

    `token` is a bearer token, which stands in for all other credentials.
    `filter` limits hits and statistics: a query string (`lang:en`), or query DSL as JSON or a mapping.
    `timeout` is how many seconds to wait for one reply.
    """

    user: str | None = None
    password: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)
    ca_file: str | Path | None = None
    filter: str | Mapping[str, Any] | None = None
    timeout: float = 30

    def completed(self) -> Self:
        """With the environment in the gaps. One way to sign in that was given hides the other."""
        user, password, api_key = self.user, self.password, self.api_key
        if not api_key and not self.token:
            api_key = None if user or password else os.environ.get("NAMEDIS_API_KEY")
            user = user or os.environ.get("NAMEDIS_USER")
            password = password or os.environ.get("NAMEDIS_PASSWORD")
        ca_file = self.ca_file or os.environ.get("NAMEDIS_CA_FILE")
        return replace(self, user=user, password=password, api_key=api_key, ca_file=ca_file)

    def authorization(self) -> str | None:
        """The value of the HTTP header."""
        if self.token:
            return f"Bearer {self.token}"
        if self.api_key and (self.user or self.password):
            raise NamedisError("Both an API key and a user or password are set. Keep one of the two.")
        if key := (self.api_key or "").strip():
            if not re.fullmatch("[!-~]+", key):
                raise NamedisError("The API key holds spaces or other stray characters. Copy it again.")
            return f"ApiKey {_base64(key) if ':' in key else key}"
        if self.user and not self.password:
            raise NamedisError("There is a user but no password. Set NAMEDIS_PASSWORD.")
        if self.password and not self.user:
            raise NamedisError("There is a password but no user. Give --user, or set NAMEDIS_USER.")
        return f"Basic {_base64(f'{self.user}:{self.password}')}" if self.user else None

    def filter_query(self) -> Json:
        query = self.filter
        if isinstance(query, str) and query.lstrip().startswith("{"):
            try:
                query = json.loads(query)
            except ValueError as error:
                raise NamedisError(f"The filter is not valid JSON ({error}). Check its quotes.") from None
        if not query:
            return {"match_all": {}}
        if isinstance(query, str):
            return {"query_string": {"query": query, "default_operator": "AND"}}
        return dict(query["query"] if set(query) == {"query"} else query)


def _base64(text: str) -> str:
    return b64encode(text.encode(errors="surrogateescape")).decode()
