"""`namedis corrections …`."""

import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namedis.errors import NamedisError
from namedis.settings import DEFAULT_SIZE
from namedis_plugin.cli.connection import index_option
from namedis_plugin.cli.opening import SIZES, corrections_file, opening_options
from namedis_plugin.cli.options import Decorator, gathered

if TYPE_CHECKING:
    from namedis_plugin.corrections.store import CorrectionStore

_author_option = click.option("--author", help="Who says so. By default, your user name.")


def _store(index: str | None, corrections: Path | None) -> "CorrectionStore":
    from namedis_plugin.corrections.store import CorrectionStore, default_path

    if not (path := corrections or (index and default_path(index))):
        raise NamedisError("It is not clear whose corrections are meant. Give --index or --corrections.")
    return CorrectionStore(path)


def _store_options(*, exists: bool = True) -> Decorator:
    index = {"envvar": "NAMEDIS_INDEX", "metavar": "INDEX", "help": "Use this index's default file."}
    return gathered("store", _store, {"index": index, "corrections": corrections_file(exists=exists)})


@click.group("corrections")
def corrections_commands() -> None:
    """Say who is who, and list, undo, export or import what was said."""


def _correcting(action: str, usage: str, explanation: str) -> None:
    @corrections_commands.command(action, help=explanation)
    @click.argument("name")
    @click.argument("subjects", nargs=-1, required=True, metavar=usage)
    @index_option
    @click.option("--size", type=SIZES, default=DEFAULT_SIZE, help="As for search.")
    @click.option("--reason", default="", help="Why, for the record.")
    @_author_option
    @opening_options(new_corrections=True)
    def correct(
        name: str,
        subjects: tuple[str, ...],
        index: str,
        size: int,
        reason: str,
        author: str | None,
        **opening: Any,
    ) -> None:
        from namedis_plugin.output.corrections import as_line
        from namedis_plugin.search import PersonSearch

        with PersonSearch(index, **opening) as people:
            result = people.search(name, size=size)
            holders = {hit.id: hit.person for hit in result.hits}
            persons = [holders.get(key, key) for key in subjects]
            particulars: dict[str, Any] = {
                "merge": {"people": persons},
                "rename": {"people": persons[:1], "label": " ".join(subjects[1:])},
            }
            said = particulars.get(action, {"documents": subjects})
            made = people.correct(result, action, author=author or getpass.getuser(), reason=reason, **said)
        click.echo(as_line(made))


_correcting(
    "merge", "PERSON...", "Make one person of several. PERSON is their id, or that of a hit of theirs."
)
_correcting("split", "HIT...", "Make a person of their own of some of one person's hits.")
_correcting("exclude", "HIT...", "Say that some of a person's hits are not about that person.")
_correcting("rename", "PERSON LABEL", "Label a person. PERSON is their id, or that of a hit of theirs.")


@corrections_commands.command("list")
@click.argument("name", nargs=-1, metavar="[NAME]")
@_store_options()
def list_corrections(name: tuple[str, ...], store: "CorrectionStore") -> None:
    """Print the corrections for NAME, or all, oldest first."""
    from namedis_plugin.output.corrections import as_line

    click.echo("\n".join(map(as_line, store.history(" ".join(name)))) or f"No corrections in {store.path}.")


@corrections_commands.command()
@click.argument("id")
@_author_option
@_store_options()
def undo(id: str, author: str | None, store: "CorrectionStore") -> None:
    """Take back a correction. It stays on record."""
    from namedis_plugin.corrections.making import wording
    from namedis_plugin.output.corrections import as_line

    click.echo(as_line(store.undo(id, author=wording("author", author or getpass.getuser()))))


@corrections_commands.command()
@click.argument("name", nargs=-1, metavar="[NAME]")
@_store_options()
def export(name: tuple[str, ...], store: "CorrectionStore") -> None:
    """Print the corrections for NAME, or all, as JSON."""
    from namedis_plugin.corrections.exchange import exported

    click.echo(exported(store.history(" ".join(name))), nl=False)


@corrections_commands.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@_store_options(exists=False)
def import_corrections(file: Path, store: "CorrectionStore") -> None:
    """Add the corrections in an export. Those that are here already are passed over."""
    from namedis_plugin.corrections.exchange import imported
    from namedis_plugin.output.terminal import counted
    from namedis_plugin.readers.files import open_text

    with open_text(file) as opened:
        opened.text.seek(0)
        corrections = imported(opened.text.read(), opened.name)
    click.echo(
        f"Read {counted(len(corrections), 'correction')}; {store.add(corrections):,} new or newly undone."
    )
