"""Reading a file as text, whatever its compression and encoding."""

import codecs
import gzip
import io
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

from namedis.errors import NamedisError
from namedis_plugin.readers.encoding import encoding_of
from namedis_plugin.readers.folders import STANDARD_INPUT
from namedis_plugin.readers.problems import Outcome, Problem, Report, place

LONGEST_RECORD = 50_000_000  # characters
BLOCK = 1 << 16  # characters

_UNREADABLE = "\udcff"  # no decoder gives this, so it tells bad bytes from a U+FFFD that the file holds
codecs.register_error("namedis.mark", lambda error: (_UNREADABLE, cast(UnicodeDecodeError, error).end))


@dataclass(frozen=True, slots=True)
class TextFile:
    """Can be read more than once, but by one reader at a time. `stored` is the file as it is on disk."""

    name: str
    stored: BinaryIO
    text: io.TextIOWrapper

    def head(self) -> str:
        self.text.seek(0)
        return self.text.read(BLOCK).replace(_UNREADABLE, "\ufffd")

    def lines(self, report: Report) -> Iterator[str]:
        """With their endings."""
        return self._pieces(lambda: self.text.readline(LONGEST_RECORD + 1), report)

    def blocks(self, report: Report) -> Iterator[str]:
        return self._pieces(lambda: self.text.read(BLOCK), report)

    def whole(self, report: Report) -> str:
        text = ""
        for block in self.blocks(report):
            text += block
            self.check_length(len(text), 0)
        return text

    def check_length(self, length: int, line: int) -> None:
        if length > LONGEST_RECORD:
            raise NamedisError(
                f"{place(self.name, line)}: a record has at most {LONGEST_RECORD:,} characters. Split it."
            )

    def _pieces(self, read: Callable[[], str], report: Report) -> Iterator[str]:
        self.text.seek(0)
        line = 1
        for piece in iter(read, ""):
            self.check_length(len(piece), line)
            if (at := piece.find(_UNREADABLE)) >= 0:
                message = f"bytes that are not {self.text.encoding} became \ufffd. Save the file as UTF-8."
                report(Problem(Outcome.KEPT, self.name, line + piece.count("\n", 0, at), message))
                piece = piece.replace(_UNREADABLE, "\ufffd")
            line += piece.count("\n")
            yield piece


@contextmanager
def open_text(path: Path) -> Iterator[TextFile]:
    piped = str(path) == STANDARD_INPUT
    name = "standard input" if piped else os.fsencode(path).decode(errors="replace")
    try:
        with ExitStack() as stack:
            stored: BinaryIO = sys.stdin.buffer if piped else stack.enter_context(path.open("rb"))
            if piped or not stored.seekable():
                pipe, stored = stored, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, stored)
                stored.seek(0)
            gzipped = stored.read(2) == b"\x1f\x8b"
            stored.seek(0)
            data = cast(BinaryIO, gzip.GzipFile(fileobj=stored, mode="rb")) if gzipped else stored
            text = io.TextIOWrapper(data, encoding_of(data, name), "namedis.mark", newline="")
            yield TextFile(name, stored, stack.enter_context(text))
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise NamedisError(f"Cannot read {name}: {cause}. Check the file, or leave it out.") from error
