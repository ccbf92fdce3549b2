"""The limits that the manual states are those of the code, and what passes one is refused."""

import re
from itertools import repeat
from pathlib import Path

import pytest

import namedis
from gazetteer import draft
from namedis.coreference.resolver import LONGEST_TEXT
from namedis.document import Document
from namedis.errors import NamedisError
from namedis.finding.known import LONGEST_ABOUT
from namedis.hypertext.collection import MOST_CHARACTERS, MOST_DOCUMENTS
from namedis.names.name import LONGEST_NAME, MOST_ALIASES
from namedis.settings import MOST_EXAMPLES, MOST_HITS
from namedis_plugin import PersonSearch
from namedis_plugin.corrections.making import LONGEST, MOST_PAIRS
from namedis_plugin.engines.opening import load_documents
from namedis_plugin.readers import files, read_documents
from namedis_plugin.service.guard import LARGEST_BODY, LARGEST_IMPORT, LONGEST_QUERY
from namedis_plugin.wiki.wikidata import LARGEST_DOCUMENT

LIMITS = {
    "A name |": [LONGEST_NAME],
    "Aliases": [MOST_ALIASES],
    "Hits grouped": [MOST_HITS],
    "The text of": [LONGEST_ABOUT],
    "Documents given": [MOST_EXAMPLES],
    "A record": [files.LONGEST_RECORD],
    "A text for": [LONGEST_TEXT],
    "Documents for": [MOST_DOCUMENTS, MOST_CHARACTERS],
    "A Wikidata": [LARGEST_DOCUMENT],
    "A name in": [draft.LONGEST_NAME],
    "A correction's label": [LONGEST["label"]],
    "A correction's reason": [LONGEST["reason"]],
    "Hits excluded": [MOST_PAIRS],
    "HTTP: the parameters": [LONGEST_QUERY],
    "HTTP: a request": [LARGEST_BODY, LARGEST_IMPORT],
}


@pytest.mark.parametrize("start", LIMITS)
def test_the_manual_has_the_figure(start):
    manual = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    (row,) = (line for line in manual.splitlines() if line.startswith(f"| {start}"))
    assert {f"{limit:,}" for limit in LIMITS[start]} <= set(re.findall(r"\d+(?:,\d+)*", row))


@pytest.mark.parametrize(
    ("limit", "options"),
    [
        (LONGEST_NAME, {"name": "a" * (LONGEST_NAME + 1)}),
        (MOST_ALIASES, {"aliases": [f"Ann Lee{'e' * n}" for n in range(1, MOST_ALIASES + 2)]}),
        (MOST_HITS, {"size": MOST_HITS + 1}),
        (LONGEST_ABOUT, {"about": "a" * (LONGEST_ABOUT + 1)}),
        (MOST_EXAMPLES, {"like": list(map(str, range(MOST_EXAMPLES + 1)))}),
    ],
)
def test_a_search_past_a_limit_is_refused(tmp_path, limit, options):
    load_documents(str(tmp_path), [Document("a", "Ann Lee sang.")])
    with PersonSearch(tmp_path) as people, pytest.raises(NamedisError, match=f"{limit:,}"):
        people.search(**{"name": "Ann Lee"} | options)


def test_endless_hits_are_refused():
    with pytest.raises(NamedisError, match=f"{MOST_HITS:,}"):
        namedis.cluster(repeat("Ann Lee sang."), "Ann Lee")


@pytest.mark.parametrize(
    ("name", "form"), [("a.txt", "{}"), ("a.jsonl", '{{"text": "{}"}}'), ("a.csv", "id,text\n1,{}")]
)
def test_a_record_past_the_limit_is_refused(tmp_path, monkeypatch, name, form):
    monkeypatch.setattr(files, "LONGEST_RECORD", 1000)
    (tmp_path / name).write_text(form.format("a" * 1001))
    with pytest.raises(NamedisError, match="at most 1,000 characters"):
        list(read_documents([tmp_path / name]))
