"""Loading an index, beside tantivy alone."""

from collections.abc import Iterator, Sequence
from tempfile import mkdtemp
from time import process_time
from unittest.mock import patch

from tantivy import Document as Entry
from tantivy import Index, SchemaBuilder

from benchmarks.timing import NAMEDIS, Bench, Row, timed, timed_command
from namedis.document import Document
from namedis.settings import Segmenter
from namedis.text.analysis import analyse
from namedis_plugin.engines.embedded import preparation

ALONE = "tantivy alone"


def indexing_rows(bench: Bench) -> Iterator[Row]:
    archive, count = bench.archive, f"{len(bench.archive):,} articles"

    def alone() -> None:
        _tantivy_alone(archive, bench.language, mkdtemp(dir=bench.scratch))

    analyses = {document.id: analyse(document, Segmenter.RJIEBA) for document in archive}
    # With no workers, this process's time on the processor is all the work, tantivy's threads included.
    with patch.multiple(preparation, analyse=lambda document, _: analyses[document.id], BATCHES_ALONE=None):
        ours = timed(lambda: bench.new_index(archive), runs=3, clock=process_time)
    yield Row(
        f"indexing {count}, less analysis, processor time",
        ours,
        ALONE,
        timed(alone, runs=3, clock=process_time),
        3,
    )

    path, yardstick = bench.saved(archive), timed(alone, runs=1)
    for engine in bench.engines:
        seconds = timed_command(NAMEDIS, "index", path, "--index", bench.new_place(engine), runs=0)
        yield Row(f"namedis index, {count}, {engine}", seconds, ALONE, yardstick)


def _tantivy_alone(documents: Sequence[Document], language: str, folder: str) -> None:
    """Indexes and stores the text so that a name can be found as a phrase.

    For Chinese, spaces between the characters are the quickest way to that: tantivy's regex tokenizer is
    slower, and its n-grams have no positions.
    """
    schema = SchemaBuilder().add_text_field("id", stored=True, tokenizer_name="raw")
    writer = Index(schema.add_text_field("text", stored=True).build(), folder).writer()
    for document in documents:
        entry = Entry()
        entry.add_text("id", document.id)
        entry.add_text("text", " ".join(document.content) if language == "zh" else document.content)
        writer.add_document(entry)
    writer.commit()
    writer.wait_merging_threads()
