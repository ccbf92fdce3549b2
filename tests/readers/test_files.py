import csv
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.readers import Fields, read_documents, read_records
from namedis_plugin.readers.problems import Outcome

ROWS = [{"id": "a", "text": '王磊是醫生, "好"\n他在北京工作。'}, {"id": "b", "text": " Li Na; won"}]
DOCUMENTS = [Document(**row) for row in ROWS]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        problems = []
        documents = list(read_documents([tmp_path / name], report=problems.append, **options))
        return documents, [(problem.outcome, problem.line) for problem in problems]

    return read


FORMS = {
    "lines.jsonl": LINES,
    "lines.json": LINES,
    "lines.txt": LINES,
    "zipped.JSONL.gz": gzip.compress(LINES.encode()),
    "array.json": json.dumps(ROWS),
    "pretty.json": json.dumps(ROWS, indent=2),
    "pretty.jsonl": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "wrapped.json": json.dumps({"title": "Export", "articles": ROWS}, indent=2),
    "keyed.json": json.dumps({row["id"]: {"text": row["text"]} for row in ROWS}),
    "reply.json": json.dumps({"hits": {"hits": [{"_id": row["id"], "_source": row} for row in ROWS]}}),
    "commas.csv": table(ROWS),
    "semicolons.csv": "sep=;\n" + table(ROWS, ";"),
    "titled.csv": "Export of May,\n\nSource,Xinhua\n" + table(ROWS) + ",\n\n",
    "tabs.tsv": table(ROWS, "\t"),
    "spreadsheet.txt": table(ROWS, "\t").encode("utf-16"),
    **{f"{name}.csv": table(ROWS).encode(name) for name in ["gbk", "big5", "utf-8-sig", "utf-16-le"]},
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_documents(read, name):
    assert read(name, FORMS[name]) == (DOCUMENTS, [])


def test_gbk_is_recognised_after_much_ascii(read):
    documents, _ = read("a.csv", ("id,text\n1," + "x" * 300_000 + "\n2,王磊是医生\n").encode("gbk"))
    assert [len(documents[0].text), documents[1].text] == [300_000, "王磊是医生"]


def test_utf_16_whose_bytes_look_like_ascii(read):
    text = "中国李娜" * 20_000
    assert read("a.txt", text.encode("utf-16"))[0][0].text == text


def test_one_damaged_byte_costs_one_character(read):
    documents, problems = read("a.jsonl", LINES.encode() * 50 + b'{"id": "c", "text": "w\xffn"}')
    assert documents == [*DOCUMENTS, Document("c", "w\ufffdn")]
    assert problems == [(Outcome.KEPT, 101)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "“Conceição” – José’s £5\xa0\xa0\xa0café"),
        ("cp1252", "Ann Lee paid £5"),
        ("cp1252", "Send your résumé to Ann"),
        ("cp1252", "Hélène Lefèvre a été élue à Besançon."),
        ("cp1252", "Jürgen Weiß grüßt aus Köln."),
        ("cp1252", "El señor Muñoz llegó a Logroño."),
        ("cp1252", "Ann Lee said that it’s over, and that she would not stand again."),
        ("cp1250", "Łukasz Wałęsa"),
        ("cp1250", "The minister said that it’s “over” for now. " * 100 + "So did Łukasz Wałęsa."),
        ("cp1250", "Jiří Dvořák se včera vrátil do Plzně."),
        ("iso8859-2", "Łukasz Wałęsa wrócił dziś z żoną do Gdańska."),
        ("cp1254", "Ayşe Yılmaz dün İstanbul’da konuştu."),
        ("cp1257", "Jānis Bērziņš vakar atgriezās Rīgā."),
        ("cp1257", "Dalia Grybauskaitė grįžo į Vilnių."),
        ("euc_kr", "김민수 씨는 어제 서울에서 기자들을 만났다."),
        ("euc_kr", "Press release. " * 100 + "김민수 대표"),
        ("shift_jis", "昨日、山田太郎さんが話した。"),
        ("euc_jp", "昨日、山田太郎さんが話した。"),
        ("gbk", "王磊是医生"),
    ],
)
def test_older_encodings_are_told_apart(read, encoding, text):
    assert read("a.txt", text.encode(encoding))[0][0].text == text


@pytest.mark.parametrize(
    "content",
    [
        "Вчера Иван Петров выступил в Москве.".encode("cp1251"),
        "Ο Γιώργος Παπαδόπουλος μίλησε χθες στην Αθήνα.".encode("cp1253"),
        *("王磊是一位醫生，在北京工作。".encode(name) + b"\xa4\n" for name in ("utf-8", "gbk", "big5")),
        "José went to the café".encode() + b"\xff",
        "The talks with İbrahim Şahin ended".encode("cp1254"),  # or Ýbrahim Þahin
    ],
)
def test_a_file_that_would_be_garbled_is_refused(read, content):
    with pytest.raises(NamedisError, match="Save it as UTF-8"):
        read("a.txt", content)


@pytest.mark.parametrize("encoding", ["gbk", "cp950"])
def test_a_half_character_does_not_garble_a_chinese_file(read, encoding):
    text = "王恒在圍碁比賽裏獲得冠軍，他是一位醫生。" * 30
    documents, problems = read("a.csv", f"id,text\n1,{text}\n2,a".encode(encoding) + b"\xa4\n3,b\n")
    assert [document.text for document in documents] == [text, "a\ufffd", "b"]
    assert problems == [(Outcome.KEPT, 3)]


def test_bad_records_are_reported_by_line_and_the_rest_read(read):
    documents, problems = read("a.jsonl", '{"id": \n\n[1]\n{"id": 3}\n' + LINES)
    assert (documents, problems) == (DOCUMENTS, [(Outcome.LEFT_OUT, line) for line in (1, 3, 4)])


def test_a_stray_quote_or_comma_spoils_only_its_row(read):
    documents, problems = read("a.csv", 'id,text\n1,"open, and\n2,fine\n3,too,many\n4,"two\nlines"\n')
    assert documents == [Document("2", "fine"), Document("4", "two\nlines")]
    assert problems == [(Outcome.LEFT_OUT, 2), (Outcome.LEFT_OUT, 4)]


def test_a_tsv_need_not_quote(read):
    documents, _ = read("a.tsv", 'id\ttext\n1\t"Go\n2\tnow"\n3\t"No," he said\n')
    assert [document.text for document in documents] == ['"Go', 'now"', '"No," he said']


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.json", '[\n{"text": "a"},\n{"text" "b"}\n]', {}, "a.json, line 3: this is not valid JSON"),
        ("a.json", '[\n{"text": "a"},\n', {}, "not valid JSON"),
        ("a.jsonl.gz", gzip.compress(LINES.encode())[:-9], {}, "Cannot read .*a.jsonl.gz"),
        ("a.csv", "1,Li Na won the French Open in Paris on Saturday\n2,b\n", {}, "no header row"),
        ("a.jsonl", LINES, {"fields": Fields(id=("key",))}, r"no field 'key' \(fields: id, text\)"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_an_error(read, name, content, options, message):
    with pytest.raises(NamedisError, match=message):
        read(name, content, **options)


def test_two_records_with_one_id_are_reported_but_a_repeat_is_not(read):
    documents, problems = read("a.csv", "id,text\n1,old\n1,old\n1,new\n")
    assert [document.text for document in documents] == ["old", "new"]
    assert problems == [(Outcome.LEFT_OUT, 2)]


def test_a_later_date_settles_the_order_of_day_and_month(read):
    documents, problems = read("a.csv", "text,date\na,04/06/2011\nb,25/12/2011\n")
    assert ([document.date for document in documents], problems) == (["2011-06-04", "2011-12-25"], [])


def test_an_unsettled_order_is_reported_and_not_guessed(read):
    documents, problems = read("a.csv", "text,date\na,04/06/2011\n")
    assert (documents[0].date, problems) == ("2011", [(Outcome.KEPT, 2)])


def test_folders(tmp_path):
    for place in ["a/notes", "b/notes"]:
        (tmp_path / place).mkdir(parents=True)
        (tmp_path / place / "1.txt").write_text(f"<b>{place}</b>")
    (tmp_path / "c.html").write_text("<title>T</title><meta name=date content=2011-06-04><aside>Side</aside>")
    (tmp_path / "d.pdf").write_bytes(b"%PDF")
    (tmp_path / "e.csv").write_bytes(bytes(range(256)))
    (tmp_path / "loop").symlink_to(tmp_path)
    problems = []
    first, second, page = read_documents([tmp_path, tmp_path / "a"], report=problems.append)
    assert (first.text, second.text) == ("<b>a/notes</b>", "<b>b/notes</b>")
    assert (page.title, page.date, page.text) == ("T", "2011-06-04", "Side")
    assert [problem.outcome for problem in problems] == [Outcome.SKIPPED] * 2
    assert first.id != second.id
    assert list(read_documents([tmp_path / "a/notes/1.txt"])) == [first]


def test_a_loss_is_an_error_unless_the_caller_takes_reports(tmp_path):
    (tmp_path / "a.jsonl").write_text(LINES + "{\n", "utf-8")
    with pytest.raises(NamedisError, match=r"a\.jsonl, line 3"):
        list(read_documents([tmp_path / "a.jsonl"]))


@settings(deadline=None, derandomize=True, max_examples=40)
@given(st.lists(st.text('ab王 ,;"\n[]{}\\'), min_size=1), st.integers(1, 9000))
def test_any_text_survives_json_and_csv(tmp_path_factory, texts, repeats):
    rows = [{"id": str(number), "text": text * repeats} for number, text in enumerate(texts)]
    folder = tmp_path_factory.mktemp("round-trip")
    (folder / "a.json").write_text(json.dumps(rows, indent=1))
    (folder / "b.csv").write_bytes(table(rows).encode())
    records = list(read_records([folder]))
    assert [record.values for record in records] == rows * 2
    assert [record.line for record in records[: len(rows)]] == list(range(2, 2 + 4 * len(rows), 4))


def dates_and_messages(tmp_path, heading, *values):
    rows = [f"{n};Mayor Ada Quill spoke.;{value}" for n, value in enumerate(values)]
    (tmp_path / "a.csv").write_text("\n".join([f"id;text;{heading}", *rows]), "utf-8")
    problems = []
    dates = [document.date for document in read_documents([tmp_path / "a.csv"], report=problems.append)]
    return dates, [problem.message for problem in problems]


@pytest.mark.parametrize("heading", ["Pub. Date", "Date published", "Date of publication", "发稿日期"])
def test_date_headings(tmp_path, heading):
    assert dates_and_messages(tmp_path, heading, "2011-06-04") == (["2011-06-04"], [])


@pytest.mark.parametrize(("heading", "value"), [("Erschienen", "4.6.2011"), ("Year of birth", "1950")])
def test_dates_under_an_unknown_heading_are_named(tmp_path, heading, value):
    dates, [message] = dates_and_messages(tmp_path, heading, "", value)
    assert dates == ["", ""]
    assert f"If {heading!r} holds their dates, name it with --date-field" in message


def test_a_column_of_numbers_is_not_taken_for_dates(tmp_path):
    assert dates_and_messages(tmp_path, "Words", "1999", "40698") == (["", ""], [])


def test_lost_dates_are_counted(tmp_path):
    dates, [lost, cut] = dates_and_messages(tmp_path, "date", "n/a", "Spring 1999", "?", "", "2011-06-04")
    assert dates == ["", "1999", "", "", "2011-06-04"]
    assert lost.startswith("no date is kept for 2 records, as values like 'n/a'")
    assert cut.startswith("only the year is kept for 1 record, with dates like 'Spring 1999'")
