"""What a caller sends to sign in."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from namedis_plugin.engines.server.connection import Connection


@dataclass(frozen=True, slots=True, repr=False)
class Credentials:
    scheme: str
    user: str
    secret: str

    @classmethod
    def parse(cls, header: str) -> Self | None:
        scheme, _, secret = header.strip().partition(" ")
        scheme, user, secret = scheme.lower(), "", secret.strip()
        if scheme == "basic":
            with suppress(ValueError):
                user, _, secret = b64decode(secret).decode().partition(":")
                return cls(scheme, user, secret) if secret else None
        is_usable = scheme in ("bearer", "apikey") and secret.isascii() and secret.isprintable()
        return cls(scheme, user, secret) if secret and is_usable else None

    def signing(self, connection: Connection) -> Connection:
        """With these credentials in place of any of the service's own."""
        return replace(
            connection,
            user=self.user or None,
            password=self.secret if self.scheme == "basic" else None,
            api_key=self.secret if self.scheme == "apikey" else None,
            token=self.secret if self.scheme == "bearer" else None,
        )
