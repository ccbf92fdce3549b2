"""`namedis link`."""

from pathlib import Path

import click

from namedis.settings import Method, Segmenter, Settings
from namedis_plugin.cli.fields import field_options
from namedis_plugin.readers.fields import Fields


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where the site goes. Other files there are left alone.",
)
@click.option("--links", type=int, default=5, help="The most links in a document.")
@click.option("--same-theme", type=int, help="The most of them that stay on its theme.")
@click.option("--other-theme", type=int, help="The most of them that lead to other themes.")
@click.option(
    "--method",
    type=click.Choice([m.value for m in Method]),
    default=Method.EVIDENCE.value,
    help="'paper' is Yang and Lee (2005) as published.",
)
@click.option(
    "--segmenter",
    type=click.Choice([s.value for s in Segmenter]),
    default=Segmenter.RJIEBA.value,
    help="How Chinese is cut into words.",
)
@click.option("--seed", type=click.IntRange(0), default=0, help="Another seed may give another map.")
@field_options
def link(
    paths: tuple[str, ...],
    out: Path,
    links: int,
    same_theme: int | None,
    other_theme: int | None,
    method: str,
    segmenter: str,
    seed: int,
    fields: Fields,
) -> None:
    """Turn plain documents into a static site, with links between related ones and a map of their themes.

    Each PATH is as for `namedis index`. If a record has to be left out, the others are linked and the exit
    status is 1.
    """
    from namedis.hypertext.collection import link_documents
    from namedis.hypertext.links import Limits
    from namedis_plugin.cli.problems import Problems
    from namedis_plugin.readers.documents import read_documents
    from namedis_plugin.readers.folders import find_files
    from namedis_plugin.site.folder import INDEX, check_free, is_ours
    from namedis_plugin.site.naming import titled
    from namedis_plugin.site.pages import write_site

    problems = Problems()
    check_free(out / INDEX)  # the likeliest clash, refused before the work is done
    files = [file for file in find_files(paths) if not is_ours(file)]
    hypertext = link_documents(
        map(titled, read_documents(files, fields=fields, report=problems.report)),
        settings=Settings(method=Method(method), segmenter=Segmenter(segmenter)),
        limits=Limits(total=links, same_theme=same_theme, other_theme=other_theme),
        seed=seed,
    )
    write_site(hypertext, out)

    pages = hypertext.pages
    figures = {
        "Documents": f"{len(pages):,}",
        "Themes": len({page.theme for page in pages} - {None}),
        "Links": f"{sum(len(page.links) for page in pages):,}",
        "Link ratio": f"{sum(page.link_ratio for page in pages) / len(pages):.1%}",
        "Open": click.format_filename(out / INDEX),
    }
    click.echo("\n".join(f"{name:12}{value}" for name, value in figures.items()))
    problems.exit()
