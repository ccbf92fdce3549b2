import csv
import io
import json

import pytest
from click.testing import CliRunner

from namedis.document import Document
from namedis_plugin import PersonSearch
from namedis_plugin.cli import main
from namedis_plugin.demo import SAMPLE
from namedis_plugin.readers import read_documents


def run(*arguments, **options):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.fixture
def sample(make_index):
    return make_index(read_documents([SAMPLE]))


def saved(tmp_path, *records):
    path = tmp_path / "hits.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def test_json_accounts_for_every_hit_once(sample):
    result = json.loads(run("search", "李娜", "--index", sample, "--format", "json"))
    placed = [key for person in result["people"] for key in person["hits"]]
    assert (
        sorted(placed) == sorted(hit["id"] for hit in result["hits"]) == [f"zh{n:02}" for n in range(1, 14)]
    )
    assert result["rejected"][0] == {"id": "zh14", "reason": "part of the longer name 李娜娜"}
    assert result["total"] == result["examined"] == result["matched"] + len(result["rejected"])
    assert set(result["facets"]) == {"person", "organisation", "place", "year", "source"}
    assert {"value": "港島快報", "label": "港島快報", "count": 2} in result["facets"]["source"]


def test_the_library_and_the_command_agree(sample):
    with PersonSearch(sample) as people:
        assert (
            run("search", "John", "Smith", "--index", sample, "--format", "json")
            == people.search("John Smith").to_json() + "\n"
        )


def test_text_says_how_much_was_grouped(sample):
    assert "grouped 5 of 17 hits. Raise --size" in run("search", "John Smith", "--index", sample, "--size", 5)
    assert run("search", "Nobody Here", "--index", sample) == "Nobody Here: no hits.\n"


def test_a_name_is_never_query_syntax(make_index):
    index = make_index([Document("1", "Ann Lee sang."), Document("2", "Tom Hart sang.")])
    assert json.loads(run("search", '"Ann" (Lee)*', "--index", index, "--format", "json"))["matched"] == 1
    assert json.loads(run("search", "Ann OR Hart", "--index", index, "--format", "json"))["matched"] == 0


def test_the_name_is_highlighted_and_escape_codes_in_a_document_are_not_obeyed(tmp_path):
    hits = saved(tmp_path, {"id": "1", "text": "Then Ann Lee \x1b[2Jsang."})
    output = run("cluster", hits, "--name", "Ann Lee", color=True)
    assert "Then \x1b[33m\x1b[1mAnn Lee\x1b[0m" in output
    assert "\x1b[2J" not in output


def test_csv_has_a_row_for_each_hit_and_no_formula(tmp_path):
    hits = saved(
        tmp_path, {"id": "1", "title": "=1+1", "text": "Ann Lee, sang"}, {"id": "2", "text": "Rain."}
    )
    rows = list(csv.DictReader(io.StringIO(run("cluster", hits, "--name", "Ann Lee", "--format", "csv"))))
    assert [(row["id"], row["title"], row["snippet"], row["rejected"]) for row in rows] == [
        ("1", "'=1+1", "Ann Lee, sang", ""),
        ("2", "", "", "the name is not in the title or text"),
    ]


def test_cluster_takes_the_options_of_search():
    def clustered(*options):
        return json.loads(run("cluster", SAMPLE, "--name", "John Smith", "--format", "json", *options))

    assert sorted(clustered("--about", "jazz")["people"][0]["hits"]) == ["en14", "en15"]
    assert [hit["id"] for hit in clustered("--size", 5, "--since", 2022)["hits"]] == ["en04", "en05"]


def test_the_demo_prints_labelled_people():
    output = run("demo")
    assert "1. Northgate Motors chairman" in output
    assert "1. 网球运动员" in output


def test_evaluate_reports_baselines_and_each_segmenter(tmp_path):
    texts = {"a": "网球 运动员 李娜 夺得 公开赛 冠军", "b": "心外科 医生 李娜 完成 心脏 手术"}
    hits = saved(
        tmp_path,
        *(
            {
                "id": f"{who}{n}",
                "name": "李娜",
                "text": text.replace(" ", ""),
                "segmented": text,
                "gold": [who],
            }
            for who, text in texts.items()
            for n in range(2)
        ),
    )
    scores = json.loads(run("evaluate", "names", hits, "--diagnose", "--format", "json"))
    assert {row: score["f"] for row, score in scores["mean"].items()} == pytest.approx(
        {"namedis": 1, "one-in-one": 2 / 3, "all-in-one": 2 / 3, "hybrid": 6 / 11}
    )
    assert {row: score["f"] for row, score in scores["segmenters"].items()} == dict.fromkeys(
        ["rjieba", "jieba", "bigrams", "spaces"], 1
    )


@pytest.mark.parametrize(
    ("options", "period"),
    [
        (["--since", "2004"], "2004 or later"),
        (["--until", "1990/3", "--about", "singer"], "1990-03 or earlier"),
        (["--since", "2004", "--until", "2006"], "2004 to 2006"),
    ],
)
def test_a_period_that_leaves_nothing_is_named(make_index, options, period):
    index = make_index([Document("1", "Ann Lee sang."), Document("2", "Ann Lee sang on.", date="1999")])
    said = run("search", "Ann Lee", "--index", index, *options)
    assert f"Only hits dated {period} count, and undated hits are left out." in said
    assert "undated" not in run("search", "Ann Lee", "--index", index, "--since", "1999")
