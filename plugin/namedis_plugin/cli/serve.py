"""`namedis serve`."""

import os
from typing import Any

import click

from namedis_plugin.cli.connection import index_option
from namedis_plugin.cli.opening import opening_options

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free one."
)


@click.command()
@index_option
@port_option
@click.option("--host", default="127.0.0.1", help="Any but loopback needs --token or --pass-credentials.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Processes; one for each core.")
@click.option("--token", envvar="NAMEDIS_TOKEN", help="Callers must send it. Safer in NAMEDIS_TOKEN.")
@click.option("--pass-credentials", is_flag=True, help="Search the server as whoever is calling.")
@click.option("--allow-origin", "origins", multiple=True, metavar="URL", help="A site that may call the API.")
@click.option(
    "--allow-host", "hosts", multiple=True, metavar="NAME", help="A name that a proxy serves it under."
)
@click.option("--root-path", default="", metavar="PREFIX", help="The path that a proxy serves it under.")
@opening_options(new_corrections=True)
def serve(host: str, port: int, workers: int, **options: Any) -> None:
    """Serve the page and the HTTP API for an index."""
    # Before NumPy loads. Its idle threads would spin on cores that other requests need.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from namedis_plugin.service.options import Options
    from namedis_plugin.service.running import run

    run(Options(**options), host=host, port=port, workers=workers)
