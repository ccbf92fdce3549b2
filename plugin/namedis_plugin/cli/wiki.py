"""`namedis wiki import` and `namedis wiki show`, and the `--wiki` option of other commands."""

from pathlib import Path

import click

from namedis.errors import NamedisError
from namedis_plugin.cli.options import Decorator


def wiki_option(*, required: bool = False) -> Decorator:
    """Passes on the path of the alias store, or None, as `wiki`."""
    return click.option(
        "--wiki",
        required=required,
        type=click.Path(dir_okay=False, path_type=Path),
        envvar="NAMEDIS_WIKI",
        metavar="FILE",
        help="The alias store that 'namedis wiki import' makes. Or set NAMEDIS_WIKI.",
    )


@click.group("wiki")
def wiki_commands() -> None:
    """Build and read the store of known people and their aliases."""


@wiki_commands.command("import")
@click.argument(
    "dumps",
    nargs=-1,
    required=True,
    metavar="DUMP...",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@wiki_option(required=True)
def import_dumps(dumps: tuple[Path, ...], wiki: Path) -> None:
    """Add people and organisations to the store, or update them.

    Each DUMP is MediaWiki XML or Wikidata JSON, compressed or not, or a CSV file of your own with a header
    such as name,aliases,description. If one cannot be read, the store stays as it was.
    """
    from tqdm import tqdm

    from namedis.knowledge.entries import EntryKind
    from namedis_plugin.output.terminal import counted
    from namedis_plugin.wiki.dumps import read_dump
    from namedis_plugin.wiki.importing import import_findings

    total = sum(dump.stat().st_size for dump in dumps)
    with tqdm(desc="Importing", total=total, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        counts = import_findings(wiki, (found for dump in dumps for found in read_dump(dump, bar.update)))
    people = counted(counts[EntryKind.PERSON], "person", "people")
    click.echo(f"Imported {people} and {counted(counts[EntryKind.ORGANISATION], 'organisation')}.")


@wiki_commands.command()
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@wiki_option(required=True)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def show(name: tuple[str, ...], wiki: Path, form: str) -> None:
    """Print the entries that NAME may mean."""
    import orjson

    from namedis.knowledge.entries import name_key
    from namedis.names.name import Name
    from namedis_plugin.output.entries import as_text
    from namedis_plugin.wiki.store import AliasStore

    asked = " ".join(name)
    if not name_key(asked):
        raise NamedisError(f"There is no name in {asked!r}. Give one such as 'Mark Twain'.")
    with AliasStore(wiki) as store:
        found = (
            store.entries(asked)
            or store.entries(asked.partition("(")[0])
            or store.entries(Name.parse(asked).key)
        )
    entries = sorted(found, key=lambda entry: (entry.title != asked, not entry.is_called(asked)))
    click.echo(orjson.dumps(entries) if form == "json" else as_text(asked, entries))
