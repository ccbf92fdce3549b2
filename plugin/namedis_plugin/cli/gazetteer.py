"""`namedis gazetteer`."""

import click

from namedis.errors import NamedisError


@click.group()
def gazetteer() -> None:
    """Compile a larger gazetteer."""


@gazetteer.command()
@click.option(
    "--geonames", multiple=True, metavar="FILE", help="A GeoNames dump, such as GB.zip. Repeatable."
)
@click.option("--places", multiple=True, metavar="FILE", help="A CSV of your own places. Repeatable.")
@click.option("--out", required=True, metavar="FILE", help="The gazetteer to write.")
def build(geonames: tuple[str, ...], places: tuple[str, ...], out: str) -> None:
    """Add GeoNames dump files and your own places to the bundled gazetteer.

    The CSV has the columns name, lat and lon, and may have aliases, kind, country and admin1.
    Give the result to `places` or `enrich` with --gazetteer.
    """
    from gazetteer.sources.extending import build as build_gazetteer
    from gazetteer.sources.own import RowError
    from gazetteer.store import world
    from namedis_plugin.readers.places import read_own_places

    if not geonames and not places:
        raise NamedisError("There is nothing to add. Give --geonames or --places.")
    records = read_own_places(places) if places else []
    try:
        built = build_gazetteer(out, geonames=geonames, places=[record.values for record in records])
    except RowError as error:
        raise NamedisError(f"{records[error.number].place}: {error.reason}") from error
    click.echo(f"Wrote {len(built):,} places, {len(built) - len(world()):,} of them new, to {out}.")
