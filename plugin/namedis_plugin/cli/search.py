"""`namedis search` and `namedis cluster`."""

from contextlib import nullcontext
from itertools import tee
from pathlib import Path
from typing import Any

import click

from namedis.settings import DEFAULT_SIZE, MOST_HITS
from namedis_plugin.cli.connection import index_option
from namedis_plugin.cli.opening import SIZES, opening_options
from namedis_plugin.cli.options import together
from namedis_plugin.cli.printing import Output, output_options
from namedis_plugin.engines.server.address import Address, is_url
from namedis_plugin.engines.server.connection import Connection

ASKED = "size", "about", "like", "aliases", "since", "until", "subject_only", "wiki_aliases"

search_options = together(
    click.option("--about", default="", metavar="TEXT", help="Find the one person whom these facts fit."),
    click.option("--like", multiple=True, metavar="ID", help="Find the person of this document. Repeatable."),
    click.option("--alias", "aliases", multiple=True, metavar="NAME", help="Their other name. Repeatable."),
    click.option("--since", default="", metavar="DATE", help="From this year, month or day: 2024, 2024-03."),
    click.option("--until", default="", metavar="DATE", help="Up to and including this year, month or day."),
    click.option("--subject-only", is_flag=True, help="Set aside bylines and entries in lists."),
    click.option("--wiki-aliases", is_flag=True, help="Search too for the other names that --wiki knows."),
    output_options,
    opening_options(),
)


@click.command()
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@index_option
@click.option("--size", type=SIZES, default=DEFAULT_SIZE, help="How many hits to group.")
@search_options
def search(name: tuple[str, ...], index: str, output: Output, **opening: Any) -> None:
    """Find the people who bear NAME in an index."""
    from namedis_plugin.search import PersonSearch

    asked = {option: opening.pop(option) for option in ASKED}
    with PersonSearch(index, **opening) as people:
        result, connection = people.search(" ".join(name), **asked), opening["connection"]
        searched = {"index": _whereabouts(index, connection), "filter": connection.filter}
        output.give(result, asked, people.settings, people.engine, **searched)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="FILE...")
@click.option("--name", required=True, help="The name that the hits share.")
@click.option("--index", metavar="INDEX", help="Supplies word statistics, and nothing else.")
@click.option("--size", type=SIZES, default=MOST_HITS, help="Group only so many, from the top.")
@search_options
def cluster(paths: tuple[str, ...], name: str, index: str | None, output: Output, **opening: Any) -> None:
    """Group the hits in FILE by person."""
    import namedis
    from namedis.given_hits import GivenHits
    from namedis.names.name import Name
    from namedis.query import Query
    from namedis_plugin.corrections.store import CorrectionStore
    from namedis_plugin.readers import read_documents
    from namedis_plugin.search import PersonSearch
    from namedis_plugin.wiki.store import AliasStore

    asked = {option: opening.pop(option) for option in ASKED}
    fields = opening.pop("fields")  # they are the file's, not the index's
    documents, kept = tee(read_documents(paths, fields=fields))
    settings, wiki = opening["settings"], opening["wiki"]
    if index is None:
        made = CorrectionStore(opening["corrections"]).in_force(name, *asked["aliases"])
        with AliasStore(wiki) if wiki else nullcontext() as knowledge:
            result = namedis.cluster(
                documents, name, settings=settings, knowledge=knowledge, corrections=made, **asked
            )
    else:
        with PersonSearch(index, **opening) as people:
            result = people.cluster(documents, name, **asked)
    source = GivenHits(kept, Query(name=Name.parse(name), settings=settings))
    statistics = index and _whereabouts(index, opening["connection"])
    output.give(result, asked, settings, source, files=paths, word_statistics=statistics)


def _whereabouts(index: str, connection: Connection) -> str:
    """A folder's full path, or a URL without its credentials."""
    if not is_url(index):
        return str(Path(index).expanduser().resolve())
    address, _ = Address.parse(index, connection)
    return f"{address.server}/{address.index}"
