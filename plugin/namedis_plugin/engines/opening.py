"""From what the user calls an index (a folder, a URL or a client) to its engine.

Each engine is imported when it is chosen, so that nobody waits for the other's libraries.
"""

from collections.abc import Iterable
from pathlib import Path

from namedis.document import Document
from namedis.errors import NamedisError
from namedis.settings import Segmenter
from namedis_plugin.engines.engine import Engine
from namedis_plugin.engines.server.address import is_url
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.readers.fields import Fields

__all__ = ["Connection", "load_documents", "open_engine"]

_DEFAULT_CONNECTION = Connection()
_DEFAULT_FIELDS = Fields()


def open_engine(
    index: str | Path | object,
    *,
    index_name: str | None = None,
    connection: Connection = _DEFAULT_CONNECTION,
    fields: Fields = _DEFAULT_FIELDS,
    segmenter: Segmenter = Segmenter.RJIEBA,
) -> Engine:
    """`index` is a folder, a URL, or an elasticsearch or opensearch-py client, which needs `index_name`."""
    if folder := embedded_folder(index, connection):
        from namedis_plugin.engines.embedded import EmbeddedEngine

        return EmbeddedEngine(folder, segmenter=segmenter)

    from namedis_plugin.engines.server.engine import ServerEngine
    from namedis_plugin.engines.server.remote import Remote

    return ServerEngine(Remote.open(index, connection, index_name), fields=fields, segmenter=segmenter)


def load_documents(
    index: str | Path, documents: Iterable[Document], *, connection: Connection = _DEFAULT_CONNECTION
) -> int:
    """Adds or replaces documents by id, creating the index if it is missing. Returns how many."""
    if connection.filter:
        raise NamedisError("A filter limits a search, not a load. Leave it out.")
    if folder := embedded_folder(index, connection):
        from namedis_plugin.engines.embedded import load_embedded

        return load_embedded(folder, documents)

    from namedis_plugin.engines.server.loading import load_server

    return load_server(str(index), documents, connection)


def embedded_folder(index: str | Path | object, connection: Connection) -> Path | None:
    """The folder that `index` names, or None if it is on a server."""
    if not isinstance(index, str | Path) or is_url(index):
        return None
    if connection.filter:
        raise NamedisError(f"A filter needs a server, and {index} is a folder. Leave the filter out.")
    return Path(index).expanduser()
