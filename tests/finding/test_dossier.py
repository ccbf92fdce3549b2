import json
from dataclasses import replace

from click.testing import CliRunner
from selectolax.lexbor import LexborHTMLParser

from namedis_plugin.cli import main
from namedis_plugin.demo import SAMPLE
from namedis_plugin.engines.opening import load_documents
from namedis_plugin.readers import read_documents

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
    confirmed = next(h for h in page.css("h2") if h.text() == "Confirmed hits").next.next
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
