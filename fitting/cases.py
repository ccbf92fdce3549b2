"""Labelled searches to fit the grouping on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from namedis.document import Document
from namedis.evaluation.names import LabelledName
from namedis.names.name import Name
from namedis.names.sightings import Sighting, sift
from namedis.settings import Segmenter
from namedis.text.analysis import analyse, analyse_cached
from namedis.weighting.corpus import FrequencyTable
from namedis_plugin.readers import read_documents
from namedis_plugin.readers.labelled import read_labelled_names

CONSTRUCTED = "constructed"  # starts the name of a source that `pseudonyms.py` makes


@dataclass(frozen=True)
class Case:
    """One search. `source` is its data set, and `changes` what was done to it since it was published."""

    source: str
    labelled: LabelledName
    corpus: FrequencyTable | None
    changes: tuple[str, ...] = ()

    @property
    def is_constructed(self) -> bool:
        return self.source.startswith(CONSTRUCTED)

    def sightings(self) -> list[Sighting]:
        analyses = (analyse_cached(document, Segmenter.RJIEBA) for document in self.labelled.documents)
        return sift(analyses, Name.parse(self.labelled.name))[0]


def table_of(documents: Iterable[Document]) -> FrequencyTable:
    return FrequencyTable.of(analyse(document, Segmenter.RJIEBA) for document in documents)


@cache
def background(data: Path, language: str) -> list[Document]:
    return list(read_documents([data / "background" / f"{language}.jsonl.gz"]))


def archive_of(names: Iterable[LabelledName], folder: Path, data: Path) -> list[Document]:
    """The set's own documents and, unless they are web pages, news in their language."""
    news = [] if folder.name.startswith("weps") else background(data, folder.name[:2])
    return [*news, *(document for name in names for document in name.documents)]


def published_cases(data: Path, folder: Path) -> list[Case]:
    names = read_labelled_names([folder])
    index = {document.id: document for document in archive_of(names, folder, data)}
    corpus = table_of(index.values())
    return [Case(folder.name, name, corpus) for name in names]


def renamed(document: Document, old: str, new: str) -> Document:
    title, text = document.title, document.text
    for old_word, new_word in zip(old.split(), new.split(), strict=True):
        word = re.compile(rf"\b{old_word}\b" if old.isascii() else old_word, re.IGNORECASE)
        title, text = word.sub(new_word, title), word.sub(new_word, text)
    return replace(document, title=title, text=text)
