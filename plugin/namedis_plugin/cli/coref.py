"""`namedis coref` and `namedis evaluate coref`."""

from contextlib import nullcontext
from pathlib import Path

import click

from namedis.errors import NamedisError
from namedis_plugin.cli.evaluate import evaluate, scores_format_option, show_scores
from namedis_plugin.cli.fields import field_options
from namedis_plugin.cli.wiki import wiki_option
from namedis_plugin.readers.fields import Fields


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="FILE...")
@wiki_option()
@click.option("--format", "form", type=click.Choice(["text", "jsonl"]), default="text")
@field_options
def coref(paths: tuple[str, ...], wiki: Path | None, form: str, fields: Fields) -> None:
    """Find the mentions of each person and organisation in each text.

    Offsets count the characters of the record's text, as it is written.
    """
    from namedis.coreference.resolver import resolve
    from namedis_plugin.output.chains import as_json, as_text
    from namedis_plugin.readers import read_pairs
    from namedis_plugin.wiki.store import AliasStore

    with AliasStore(wiki) if wiki else nullcontext() as store:
        for record, document in read_pairs(paths, fields=fields, keep_markup=True):
            try:
                chains = resolve(document.text, knowledge=store)
            except NamedisError as error:
                raise NamedisError(f"{record.place}: {error}") from error
            click.echo(as_text(document, chains) if form == "text" else as_json(document, chains))


@evaluate.command("coref")
@click.argument("paths", nargs=-1, required=True, metavar="FILE...")
@wiki_option()
@click.option("--exact", is_flag=True, help="A mention must have a label's very span, not just lie in it.")
@scores_format_option
@field_options
def evaluate_coref(paths: tuple[str, ...], wiki: Path | None, exact: bool, form: str, fields: Fields) -> None:
    """Score coreference by MUC, B-cubed and CEAF; with --wiki, both with and without the store.

    Each record has its `text`, and `chains` as 'namedis coref' prints them.
    """
    from namedis.evaluation.coreference import score_coreference
    from namedis_plugin.readers.chains import read_labelled_chains
    from namedis_plugin.wiki.store import AliasStore

    texts = read_labelled_chains(paths, fields=fields)
    sections = {"without a store": score_coreference(texts, exact=exact)}
    if wiki:
        with AliasStore(wiki) as store:
            sections["with the store"] = score_coreference(texts, knowledge=store, exact=exact)
    show_scores(sections, form)
