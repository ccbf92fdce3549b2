"""Every feature's time through the library, the command line and HTTP, beside its yardstick in the same run.

    python -m benchmarks.speed DATA [--server URL] [--only SECTION] [--language en|zh]

DATA holds `background/{en,zh}.jsonl.gz`, news articles, and for the features `wiki/` and the labelled sets.
On the server it makes and deletes its own indices.
"""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.archives import NAMES
from benchmarks.speed_commands import command_rows
from benchmarks.speed_features import feature_rows
from benchmarks.speed_http import http_rows
from benchmarks.speed_indexing import indexing_rows
from benchmarks.speed_scale import scale_rows
from benchmarks.speed_search import search_rows
from benchmarks.timing import Bench, Row

SECTIONS = {
    "search": search_rows,
    "http": http_rows,
    "commands": command_rows,
    "indexing": indexing_rows,
    "features": feature_rows,
    "scale": scale_rows,
}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--server", metavar="URL", help="An Elasticsearch or OpenSearch server to time as well.")
@click.option("--only", type=click.Choice(list(SECTIONS)), multiple=True)
@click.option("--language", "languages", type=click.Choice(list(NAMES)), multiple=True, default=list(NAMES))
def main(data: Path, server: str | None, only: tuple[str, ...], languages: tuple[str, ...]) -> None:
    click.echo("| What | Language | ms | Yardstick | ms | Ratio | Goal |\n|---|---|---|---|---|---|---|")
    for language in languages:
        with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:
            os.environ["NAMEDIS_CACHE"] = scratch  # or a server's samples would outlast its indices
            bench = Bench(data, language, Path(scratch), server, cleanup)
            for section in only or SECTIONS:
                for row in SECTIONS[section](bench):
                    click.echo(_line(row, language))


def _line(row: Row, language: str) -> str:
    ours, theirs = 1000 * row.seconds, 1000 * row.yardstick_seconds
    figures = f"{ours:,.0f} | {row.yardstick} | {theirs:,.0f} | {ours / theirs:.2f} | {row.goal or ''}"
    return f"| {row.what} | {language} | {figures} |"


if __name__ == "__main__":
    main()
