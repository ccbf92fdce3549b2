"""The `namedis` command. Each subcommand imports its work when it runs, so that `--help` is instant."""

import io
import sys
from typing import Any

import click

from gazetteer.errors import GazetteerError
from namedis.errors import NamedisError
from namedis_plugin.cli.coref import coref
from namedis_plugin.cli.corrections import corrections_commands
from namedis_plugin.cli.demo import demo
from namedis_plugin.cli.doctor import doctor
from namedis_plugin.cli.enrich import enrich
from namedis_plugin.cli.evaluate import evaluate
from namedis_plugin.cli.gazetteer import gazetteer
from namedis_plugin.cli.index import index
from namedis_plugin.cli.link import link
from namedis_plugin.cli.places import places
from namedis_plugin.cli.search import cluster, search
from namedis_plugin.cli.serve import serve
from namedis_plugin.cli.wiki import wiki_commands


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (NamedisError, GazetteerError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="namedis")
def main() -> None:
    """Search an archive for a name and get people, not pages."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a locale's encoding may have no place for a name
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")


main.add_command(index)
main.add_command(doctor)
main.add_command(demo)
main.add_command(search)
main.add_command(cluster)
main.add_command(serve)
main.add_command(corrections_commands)
main.add_command(coref)
main.add_command(evaluate)
main.add_command(wiki_commands)
main.add_command(places)
main.add_command(gazetteer)
main.add_command(enrich)
main.add_command(link)
