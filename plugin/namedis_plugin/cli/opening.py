"""The options of every command that opens a `PersonSearch`."""

from pathlib import Path
from typing import Any

import click

from namedis.settings import MOST_HITS
from namedis_plugin.cli.connection import connection_options
from namedis_plugin.cli.fields import field_options
from namedis_plugin.cli.grouping import settings_options
from namedis_plugin.cli.options import Decorator, together
from namedis_plugin.cli.wiki import wiki_option

SIZES = click.IntRange(1, MOST_HITS)


def corrections_file(*, exists: bool) -> dict[str, Any]:
    return {
        "type": click.Path(exists=exists, dir_okay=False, path_type=Path),
        "envvar": "NAMEDIS_CORRECTIONS",
        "metavar": "FILE",
        "help": "Where corrections are kept, if not in the index's default file. Or set NAMEDIS_CORRECTIONS.",
    }


def opening_options(*, new_corrections: bool = False) -> Decorator:
    """Passes on `wiki`, `corrections`, `settings`, `fields` and `connection`."""
    return together(
        wiki_option(),
        click.option("--corrections", **corrections_file(exists=not new_corrections)),
        settings_options,
        field_options,
        connection_options,
    )
