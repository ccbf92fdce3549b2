"""Finding the input files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from namedis.errors import NamedisError

STANDARD_INPUT = "-"


def find_files(paths: Iterable[str | Path], *, ignoring: Path | None = None) -> list[Path]:
    """The files given, and those in the folders given, each once. Hidden ones in folders are passed over."""
    seen = {ignoring.resolve()} if ignoring else set()

    def walk(path: Path) -> Iterator[Path]:
        if (real := path.resolve()) in seen:
            return
        seen.add(real)
        if str(path) == STANDARD_INPUT or not path.is_dir():
            yield path
            return
        for child in sorted(path.iterdir()):
            if not child.name.startswith(".") and (child.is_file() or child.is_dir()):
                yield from walk(child)

    try:
        given = [Path(path) for path in paths]
        for path in given:
            if str(path) != STANDARD_INPUT:
                path.stat()
        return [file for path in given for file in walk(path)]
    except OSError as error:
        raise NamedisError(f"Cannot read {error.filename}: {error.strerror}. Check the path.") from error
