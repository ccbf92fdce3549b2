"""`namedis places` and `namedis evaluate places`."""

import json
import sys
from typing import Any

import click

from namedis.errors import NamedisError
from namedis_plugin.cli.evaluate import evaluate, scores_format_option
from namedis_plugin.cli.fields import field_options
from namedis_plugin.cli.options import gathered
from namedis_plugin.readers.fields import Fields


def _locating(gazetteer: str | None, **options: Any) -> dict[str, Any]:
    """The options of `gazetteer.locate`."""
    from gazetteer.store import Gazetteer, world

    return options | {"gazetteer": Gazetteer(gazetteer) if gazetteer else world()}


locating_options = gathered(
    "locating",
    _locating,
    {
        "gazetteer": {"metavar": "FILE", "help": "One from `namedis gazetteer build`, not the bundled one."},
        "demonyms/--no-demonyms": {"default": True, "help": 'Whether "Texan" counts as Texas.'},
        "method": {
            "type": click.Choice(["default", "paper"]),
            "default": "default",
            "help": "paper keeps to the fixed defaults of Li et al. (2003).",
        },
    },
)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--spans", is_flag=True, help='Resolve each record\'s own "spans": [[start, end], ...].')
@click.option("--format", "form", type=click.Choice(["text", "jsonl"]), default="text")
@locating_options
@field_options
def places(paths: tuple[str, ...], spans: bool, form: str, locating: dict[str, Any], fields: Fields) -> None:
    """Find the places in documents, and say which each one is.

    Each PATH is a file or folder as for `namedis index`, or - for standard input. Offsets count the
    code points of each record's text. If a record has to be left out, the exit status is 1.
    """
    from namedis.places import locate_in_text
    from namedis_plugin.cli.problems import Problems
    from namedis_plugin.output.places import json_line, text_lines
    from namedis_plugin.readers.documents import read_pairs
    from namedis_plugin.readers.places import spans_of
    from namedis_plugin.readers.problems import Outcome, Problem

    problems, read = Problems(), False
    show = json_line if form == "jsonl" else text_lines
    for record, document in read_pairs(paths, fields=fields, report=problems.report, keep_markup=True):
        read = True
        try:
            given = spans_of(record, document.text) if spans else None
        except NamedisError as error:
            problems.report(Problem(Outcome.LEFT_OUT, record.file, record.line, str(error)))
            continue
        locations = locate_in_text(document, given, **locating)
        sys.stdout.buffer.write(show(document.id, locations, locating["gazetteer"]))
    if not read:
        raise NamedisError(f"No document was found in {', '.join(paths)}.")
    problems.exit()


@evaluate.command("places")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@scores_format_option
@locating_options
@field_options
def evaluate_places(paths: tuple[str, ...], form: str, locating: dict[str, Any], fields: Fields) -> None:
    """Score the finding of places, and their resolution.

    Each record lists its `toponyms`: a `start` and an `end`, with `lat` and `lon` or a `geonameid` if known.
    """
    from namedis.evaluation.places import tally_places
    from namedis_plugin.readers.places import read_labelled_places

    figures = tally_places(read_labelled_places(paths, fields=fields), **locating).figures()
    table = "\n".join(f"{value:.3f}  {name.replace('_', ' ')}" for name, value in figures.items())
    click.echo(json.dumps(figures) if form == "json" else table)
