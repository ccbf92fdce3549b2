"""How a command gives a search's result."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namedis.period import Period
from namedis.settings import Settings
from namedis_plugin.cli.options import gathered

if TYPE_CHECKING:
    from namedis.result import Result
    from namedis.source import Source


def show(result: "Result", form: str, everything: bool = False, period: Period | None = None) -> None:
    """JSON and CSV are UTF-8 whatever the terminal's encoding."""
    from namedis_plugin.output.spreadsheet import as_csv
    from namedis_plugin.output.terminal import as_text

    if form == "text":
        click.echo(as_text(result, everything=everything, period=period))
    else:
        click.echo((as_csv(result) if form == "csv" else result.to_json() + "\n").encode(), nl=False)


@dataclass(frozen=True, slots=True)
class Output:
    format: str
    all: bool
    dossier: Path | None
    person: str | None

    def give(
        self,
        result: "Result",
        asked: Mapping[str, Any],
        settings: Settings,
        source: "Source",
        **searched: Any,
    ) -> None:
        """A dossier quotes from `source`, and records what was `searched`."""
        show(result, self.format, self.all, Period(asked.get("since", ""), asked.get("until", "")))
        if self.dossier:
            from namedis_plugin.output.dossier import Making, save_dossier

            making = Making(asked=asked, settings=settings, searched=searched, source=source)
            save_dossier(self.dossier, result, self.person, making)
            click.echo(f"Saved the dossier as {self.dossier}.", err=True)


output_options = gathered(
    "output",
    Output,
    {
        "format": {"type": click.Choice(["text", "json", "csv"]), "default": "text"},
        "all": {"is_flag": True, "help": "In text, show every hit."},
        "dossier": {"type": click.Path(dir_okay=False, path_type=Path), "help": "Save the person as HTML."},
        "person": {"metavar": "ID", "help": "Whose dossier, if no one person was sought: an id or a number."},
    },
)
