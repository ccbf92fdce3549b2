"""Telling what a file is, and streaming it whatever its compression."""

import bz2
import codecs
import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import ParseError

from orjson import JSONDecodeError

from namedis.errors import NamedisError
from namedis_plugin.readers.records import Progress
from namedis_plugin.wiki.facts import Finding
from namedis_plugin.wiki.mediawiki import read_mediawiki
from namedis_plugin.wiki.own_table import read_own_table
from namedis_plugin.wiki.wikidata import read_wikidata

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"BZh": bz2.open,
    b"\x1f\x8b\x08": gzip.open,
    b"\xfd7z": lzma.open,
}


def read_dump(path: Path, progress: Progress = lambda done: None) -> Iterator[Finding]:
    """MediaWiki XML, Wikidata JSON or the user's own table. `progress` is told of each stretch of bytes."""
    if not path.is_file():
        raise NamedisError(
            f"There is no file at {path}. Check the path; a pipe must be saved as a file first."
        )
    try:
        with path.open("rb") as stored:
            unpack = _OPENERS.get(stored.peek()[:3])
            data = unpack(stored) if unpack else stored
            done = 0
            for finding in _findings(data, path):
                yield finding
                progress(stored.tell() - done)
                done = stored.tell()
    except (EOFError, ParseError, JSONDecodeError, zlib.error, lzma.LZMAError, OSError) as error:
        if cause := getattr(error, "strerror", None):
            raise NamedisError(f"Cannot read {path}: {cause}. Check the path and its permissions.") from error
        raise NamedisError(
            f"{path} is truncated or damaged ({error}), so nothing was imported. Download it again."
        ) from error


def _findings(data: BufferedReader, path: Path) -> Iterator[Finding]:
    if data.peek(3).startswith(codecs.BOM_UTF8):
        data.read(3)
    head = data.peek(100).lstrip()
    if not head:
        raise NamedisError(f"{path} is empty. Download or save it again.")
    if re.match(rb"\{|\[\s*([{\]]|$)", head):
        return read_wikidata(data, str(path))
    is_xml = head.lstrip(b"\xff\xfe\0").startswith(b"<")  # its parser knows UTF-16
    return read_mediawiki(data, str(path)) if is_xml else read_own_table(path)
