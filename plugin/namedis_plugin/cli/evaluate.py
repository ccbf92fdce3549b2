"""`namedis evaluate`."""

import json
from collections.abc import Mapping
from contextlib import closing, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from namedis.errors import NamedisError
from namedis.settings import Segmenter, Settings
from namedis_plugin.cli.connection import connection_options
from namedis_plugin.cli.fields import field_options
from namedis_plugin.cli.grouping import settings_options
from namedis_plugin.engines.server.connection import Connection
from namedis_plugin.readers.fields import Fields

if TYPE_CHECKING:
    from namedis.evaluation.b_cubed import Score

scores_format_option = click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")


@click.group()
def evaluate() -> None:
    """Score namedis on your own labelled data."""


def show_scores(sections: Mapping[str, Mapping[str, "Score"]], form: str) -> None:
    from namedis_plugin.output.terminal import plain

    if form == "json":
        tables = {
            title: {row: score._asdict() for row, score in rows.items()} for title, rows in sections.items()
        }
        click.echo(json.dumps(tables, ensure_ascii=False).encode())
        return
    for title, rows in sections.items():
        click.secho(f"precision  recall      F  {title}", bold=True)
        for row, score in rows.items():
            click.echo(f"{score.precision:9.3f} {score.recall:7.3f} {score.f:6.3f}  {plain(row)}")


@evaluate.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--name", help="The name, if the records have no 'name' field.")
@click.option("--index", metavar="INDEX", help="Supplies word statistics; otherwise the records do.")
@click.option("--diagnose", is_flag=True, help="Score the same records under each Chinese segmenter.")
@scores_format_option
@settings_options
@field_options
@connection_options
def names(
    paths: tuple[str, ...],
    name: str | None,
    index: str | None,
    diagnose: bool,
    form: str,
    settings: Settings,
    fields: Fields,
    connection: Connection,
) -> None:
    """Score the grouping by B-cubed, beside three baselines.

    Each record is a hit with its `name`, and with the people that it is about in `gold`.
    """
    from namedis.evaluation.b_cubed import Score
    from namedis.evaluation.names import score_baselines, score_names
    from namedis_plugin.engines.opening import open_engine
    from namedis_plugin.readers.labelled import read_labelled_names

    if index and diagnose:
        raise NamedisError(
            "--diagnose gives every segmenter the same records to count words in. Leave out --index."
        )
    labelled = read_labelled_names(paths, fields=fields, name=name)
    engine = open_engine(index, connection=connection, segmenter=settings.segmenter) if index else None
    with closing(engine) if engine else nullcontext() as corpus:
        scores = score_names(labelled, settings, corpus)
    sections = {
        "names": {each.name: score for each, score in zip(labelled, scores, strict=True)},
        "mean": {"namedis": Score.macro_average(scores)} | score_baselines(labelled),
    }
    if diagnose:
        already_cut = read_labelled_names(paths, fields=fields, name=name, segmented=True)
        sections["segmenters"] = {}
        for segmenter in Segmenter:
            lists = already_cut if segmenter is Segmenter.SPACES else labelled
            scores = score_names(lists, replace(settings, segmenter=segmenter))
            sections["segmenters"][segmenter.value] = Score.macro_average(scores)
    show_scores(sections, form)
