import json
from dataclasses import asdict, replace

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient
from selectolax.lexbor import LexborHTMLParser

from namedis.document import Document
from namedis.names.name import Name
from namedis.names.sightings import sift
from namedis.settings import Segmenter
from namedis.text.analysis import analyse_cached
from namedis_plugin.cli import main
from namedis_plugin.cli.search import _whereabouts
from namedis_plugin.demo import SAMPLE
from namedis_plugin.engines.opening import Connection, load_documents
from namedis_plugin.output.sentences import sentences_of
from namedis_plugin.readers import read_documents
from namedis_plugin.service.app import create_app
from namedis_plugin.service.options import Options

DOCUMENTS = list(read_documents([SAMPLE]))
BIOLOGIST = ["en10", "en11", "en12", "en13"]


def test_the_dossier_holds_the_record_and_keeps_text_as_text(tmp_path):
    odd = replace(DOCUMENTS[11], title="<script>alert(1)</script>", url="javascript:alert(1)")
    index, path = str(tmp_path / "index"), tmp_path / "smith.html"
    load_documents(index, [*DOCUMENTS[:11], odd, *DOCUMENTS[12:]])
    arguments = ["search", "John Smith", "--index", index, "--about", "marine biologist", "--format", "json"]
    done = CliRunner().invoke(main, [*arguments, "--dossier", str(path)], catch_exceptions=False)
    assert sorted(json.loads(done.stdout)["people"][0]["hits"]) == BIOLOGIST

    page = LexborHTMLParser(path.read_text("utf-8"))
    assert not page.css("script, a, link, img")
    confirmed = page.css_first(".basis + table")
    assert [cell.text() for cell in confirmed.css("th")] == [
        "2018-11-30",
        "2021-03-09",
        "2023-12-04",
        "2024-05-16",
    ]
    for expected in (
        odd.title,
        "Townsville",
        "not a person: John Smith Boulevard",
        "Avon Rovers striker",
        "strictness 0.5",
        "UTC",
    ):
        assert expected in page.text()


def test_a_dossier_of_a_plain_search_needs_its_person(make_index, tmp_path):
    arguments = [
        "search",
        "John Smith",
        "--index",
        make_index(DOCUMENTS),
        "--dossier",
        str(tmp_path / "d.html"),
    ]
    assert "Say which with --person" in CliRunner().invoke(main, arguments).stderr
    assert CliRunner().invoke(main, [*arguments, "--person", "2"]).exit_code == 0
    assert "<title>John Smith: Avon Rovers striker" in (tmp_path / "d.html").read_text("utf-8")


def dossier_of(tmp_path, *arguments):
    path = tmp_path / "dossier.html"
    done = CliRunner().invoke(main, [*map(str, arguments), "--dossier", str(path)], catch_exceptions=False)
    assert done.exit_code == 0, done.stderr
    return LexborHTMLParser(path.read_text("utf-8"))


def record_of(page):
    return {row.css_first("th").text(): row.css_first("td").text() for row in page.css("table")[-1].css("tr")}


def quotations(name, text, title=""):
    (sighting,), _ = sift([analyse_cached(Document("a", text, title), Segmenter.RJIEBA)], Name.parse(name))
    return [(text, [text[start:end] for start, end in spans]) for text, spans in sentences_of(sighting)]


LONG = (
    "After a winter in which the harbour froze twice and the ferry to the islands hardly ran at all, "
    "Dr. Ann Lee told the council that the old pier, which her grandfather had helped to build and "
    "which had outlasted four great storms, would not stand another year."
)
CHINESE = (
    "在昨天下午举行的全市口腔健康工作会议上，来自成都市第三人民医院的主任医师王磊表示，"
    + "儿童龋齿的防治需要学校、家庭和医院长期配合，" * 3
    + "缺一不可。"
)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Ann Lee", f"It snowed. {LONG} Nobody spoke.", [(LONG, ["Ann Lee"])]),
        ("Ann Lee", LONG.replace(" the ", "\nthe "), [(LONG, ["Ann Lee"])]),
        ("王磊", f"会议结束。{CHINESE}天气很好。", [(CHINESE, ["王磊"])]),
        ("Ann Lee", "Ann Lee\nHarbour master\nContact", [("Ann Lee\nHarbour master", ["Ann Lee"])]),
        (
            "Ann Lee",
            "Ann Lee runs the harbour. It snowed. Ann Lee runs the harbour. Then Lee left for the islands.",
            [("Ann Lee runs the harbour.", ["Ann Lee"]), ("Then Lee left for the islands.", ["Lee"])],
        ),
        ("Ann Lee", "It snowed.", [("Ann Lee resigns", ["Ann Lee"])]),
    ],
)
def test_whole_sentences_are_quoted(name, text, expected):
    assert quotations(name, text, title="Ann Lee resigns") == expected


def test_quotations_are_bounded():
    assert len(quotations("Ann Lee", "".join(f"Ann Lee sailed on day {n}. " for n in range(100)))) == 3
    [(text, names)] = quotations("Ann Lee", "wandering " * 500 + "Ann Lee" + " wandering" * 500)
    assert (text[:11], text[-11:], names) == ("…wandering ", " wandering…", ["Ann Lee"])
    assert len(text) < 500


def test_every_way_to_a_dossier_quotes_sentences_and_says_where_it_looked(tmp_path):
    index, file = tmp_path / "archive", tmp_path / "hit.txt"
    load_documents(index, [Document("a", LONG)])
    file.write_text(LONG)
    searched = dossier_of(tmp_path, "search", "Ann Lee", "--index", index)
    clustered = dossier_of(tmp_path, "cluster", file, "--name", "Ann Lee")
    with TestClient(create_app(Options(index=str(index))), base_url="http://localhost") as client:
        served = LexborHTMLParser(client.get("/api/dossier?name=Ann Lee").text)
    for page in (searched, clustered, served):
        assert [quotation.text() for quotation in page.css("blockquote")] == [LONG]
        assert "not by a person" in page.css_first(".basis").text()
    assert record_of(searched)["Index"] == str(index.resolve())
    assert record_of(clustered)["Files"] == str(file)
    assert record_of(served)["Index"] == "archive"
    assert str(tmp_path) not in served.html


def test_an_index_is_named_without_its_credentials():
    url = "https://ann:p@ss/w#rd@search.example.org:9200/news"
    assert _whereabouts(url, Connection()) == "https://search.example.org:9200/news"


def test_excluded_hits_are_grouped_and_each_can_be_traced(tmp_path):
    old = [Document(f"old{n}", "John Smith spoke.", f"Minutes {n}", date=f"19{n}") for n in range(50, 80)]
    (file := tmp_path / "old.json").write_text(json.dumps(list(map(asdict, old))))
    arguments = "cluster", SAMPLE, file, "--name", "John Smith", "--since", "2000"
    page = dossier_of(tmp_path, *arguments, "--about", "dentist in Leeds")
    result = json.loads(CliRunner().invoke(main, [*map(str, arguments), "--format", "json"]).stdout)

    groups = {row.css_first("summary").text(): row for row in page.css(".excluded tr")}
    printed = [key.text().rstrip(",") for key in page.css(".ids span")]
    assert sorted(printed) == sorted(hit["id"] for hit in result["hits"] + result["rejected"])
    assert len(page.css(".excluded li")) == len(printed) > 3 * len(groups)
    assert any(heading.startswith("Somebody else: Avon Rovers striker") for heading in groups)
    dated = groups["Set aside: outside the period"]
    assert dated.css_first("th").text() == f"{len(dated.css('li'))} hits"
    assert all(document.title in dated.text() for document in old)
