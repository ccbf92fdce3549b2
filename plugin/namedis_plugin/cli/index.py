"""`namedis index`."""

from itertools import chain

import click

from namedis.errors import NamedisError
from namedis_plugin.cli.connection import connection_options
from namedis_plugin.cli.fields import field_options
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.readers.fields import Fields
from namedis_plugin.readers.problems import Outcome


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--index", required=True, metavar="INDEX", help="A folder, or http(s)://host:port/index.")
@field_options
@connection_options
def index(paths: tuple[str, ...], index: str, fields: Fields, connection: Connection) -> None:
    """Load documents into an index, or update them by id.

    Each PATH is a file of JSON Lines, JSON, CSV, TSV, text or HTML, gzipped or not; a folder of these;
    or - for standard input. If a record has to be left out, the others are loaded and the exit status is 1.
    """
    from tqdm import tqdm

    from namedis_plugin.cli.problems import Problems
    from namedis_plugin.engines.opening import embedded_folder, load_documents
    from namedis_plugin.output.terminal import counted
    from namedis_plugin.readers.documents import read_documents
    from namedis_plugin.readers.folders import find_files

    problems = Problems()
    files = find_files(paths, ignoring=embedded_folder(index, connection))
    total = sum(file.stat().st_size for file in files if file.is_file()) or None
    with tqdm(desc="Indexing", total=total, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        documents = read_documents(files, fields=fields, report=problems.report, progress=bar.update)
        if (first := next(documents, None)) is None:
            raise NamedisError(f"No document was found in {', '.join(paths)}, so nothing was indexed.")
        loaded = load_documents(index, chain([first], documents), connection=connection)

    summary = [f"Indexed {counted(loaded, 'document')}"]
    if problems[Outcome.LEFT_OUT]:
        summary.append(f"left out {counted(problems[Outcome.LEFT_OUT], 'record')}")
    if problems[Outcome.SKIPPED]:
        summary.append(f"skipped {counted(problems[Outcome.SKIPPED], 'file')}")
    click.echo("; ".join(summary) + ".")
    problems.exit()
