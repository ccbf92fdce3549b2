"""How a service is set up."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from namedis.errors import NamedisError
from namedis.settings import Settings
from namedis_plugin.engines.server.address import Address, is_url
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.readers.fields import Fields

_ORIGIN = re.compile(r"https?://(\[[\da-f:]+\]|[\w.-]+)(:\d+)?")
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Those of `namedis serve`. `examples` are names for the empty page to suggest."""

    index: str = field(repr=False)
    connection: Connection = field(default_factory=Connection)
    fields: Fields = field(default_factory=Fields)
    settings: Settings = field(default_factory=Settings)
    wiki: Path | None = None
    corrections: Path | None = None
    token: str | None = field(default=None, repr=False)
    pass_credentials: bool = False
    origins: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    root_path: str = ""
    examples: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "origins", tuple(map(_origin, self.origins)))
        object.__setattr__(self, "root_path", f"/{self.root_path.strip('/')}".rstrip("/"))
        if self.token is not None and not re.fullmatch("[!-~]+", self.token):
            raise NamedisError("The token is empty, or holds spaces or other than ASCII. Choose another.")
        if self.pass_credentials and self.token:
            raise NamedisError("Callers send either the token or their own credentials. Keep one of the two.")
        if self.pass_credentials and not is_url(self.index):
            raise NamedisError("A folder has no users whose credentials it could check. Set NAMEDIS_TOKEN.")

    @property
    def is_locked(self) -> bool:
        """Callers have to say who they are."""
        return bool(self.token or self.pass_credentials)

    @property
    def index_name(self) -> str:
        """What callers know the index as. It tells nothing of where the index is."""
        if is_url(self.index):
            return Address.parse(self.index, self.connection)[0].index
        return Path(self.index).expanduser().resolve().name


def _origin(given: str) -> str:
    """As a browser would send it."""
    origin = given.strip().rstrip("/").lower()
    if not _ORIGIN.fullmatch(origin):
        raise NamedisError(f"{given!r} is not one site's origin. Write it as https://search.example.org.")
    return _DEFAULT_PORT.sub(r"\1\2", origin)
