from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namedis.document import Document
from namedis_plugin.readers import Fields
from namedis_plugin.readers.conversion import assemble, parts_of
from namedis_plugin.readers.dates import iso_date

LI_NA = Document("7", "She won.", "Li Na", "http://a.cn/7", "2011-06-04", "Xinhua")


def document_from(record, fields):
    return assemble(parts_of(record, fields), fields)


@pytest.mark.parametrize(
    "names",
    [
        "id text title url date source",
        "Doc_ID BODY Headline Link Published-At Publisher",
        "编号 正文 标题 链接 发布时间 来源",
        "_id _source.text _source.title _source.url _source.@timestamp _source.source",
        "id content.rendered title_en meta.url meta.date source.name",
        "news.id news.body news.title news.url news.date news.site",
    ],
)
def test_fields_are_found_under_other_names(names):
    values = [7.0, "She won.", "Li Na", "http://a.cn/7", "4 June 2011", "Xinhua"]
    assert document_from(dict(zip(names.split(), values, strict=True)), Fields()) == LI_NA


def test_lists_and_languages_are_joined():
    record = {"body": {"en": ["One.", "Two."], "zh": "三。"}, "summary": "Short."}
    assert document_from(record, Fields()).text == "One.\nTwo.\n三。"


def test_an_empty_field_gives_way_to_the_next():
    assert document_from({"content": None, "summary": "Short."}, Fields()).text == "Short."


def test_another_objects_id_is_not_the_documents():
    first, second = (document_from({"text": text, "author": {"id": 1}}, Fields()) for text in "ab")
    assert first.id != second.id
    assert first.id == document_from({"Text": "a"}, Fields()).id


def test_named_fields_outrank_found_ones():
    record = {"id": 1, "Page": 2, "text": "no", "x": {"a": "yes", "b": "too"}}
    assert document_from(record, Fields(id=("id", "page"), text=("x",))) == Document("1/2", "yes\ntoo")


def test_prose_under_an_unknown_name_is_the_text():
    story = "Li Na won the French Open in Paris on Saturday."
    assert document_from({"title": "Won", "kind": "sport", "xyz": story}, Fields()).text == story


def test_html_becomes_text_with_a_line_for_each_block():
    html = "<div><h1>Li\n Na</h1><script>x()</script><p>won <b>twice</b> &amp; left</p>end<br>now</div>"
    assert document_from({"text": html}, Fields()).text == "Li Na\nwon twice & left\nend\nnow"


@pytest.mark.parametrize("text", ["a < b > c", "Mail <jo@a.cn>", "Use the <p> tag &amp; go", " x\r\n\n y "])
def test_plain_text_that_looks_like_html_is_unaltered(text):
    assert document_from({"text": text}, Fields()).text == text


def test_a_lone_surrogate_keeps_its_place():
    assert document_from({"text": "a\ud83db"}, Fields()).text == "a\ufffdb"


@pytest.mark.parametrize(
    "spelling",
    [
        *[
            "2011-06-04T23:59:00-05:00",
            "2011/6/4 9:30",
            "20110604",
            "04.06.2011",
            "June 4th, 2011",
            "4-Jun-11",
        ],
        *["Sat, 04 Jun 2011 10:00:00 +0100", "Sat Jun 04 10:00:00 +0000 2011", "2011年6月4日 10:00"],
        *["二〇一一年六月四日", "２０１１－０６－０４", "1307181600", "1307181600000", "40698"],
    ],
)
def test_date_spellings(spelling):
    assert iso_date(spelling) == "2011-06-04"


@pytest.mark.parametrize(
    ("spelling", "order", "expected"),
    [
        ("04/06/2011", None, "2011"),
        ("04/06/2011", "dmy", "2011-06-04"),
        ("04/06/2011", "mdy", "2011-04-06"),
        ("12/25/2011 3:00 PM", None, "2011-12-25"),
        ("June 2011", None, "2011-06"),
        ("1998", None, "1998"),
        ("二〇一一年十二月二十日", None, "2011-12-20"),
        ("2011-02-30", None, "2011"),
        ("31/02/2011", "dmy", "2011"),
        ("1975-00-00", None, "1975"),
        ("Spring 1999", None, "1999"),
        ("1999-2000", None, ""),
        ("before 1950", None, ""),
        ("1950s", None, ""),
        ("12-Mar-55", None, "1955-03-12"),
        ("4.6.68", None, "1968-06-04"),
        ("29.2.00", None, "2000-02-29"),
        ("550312", None, ""),
        ("99999", None, ""),
        ("9999-12-31", None, ""),
        ("unknown", None, ""),
    ],
)
def test_partial_and_ambiguous_dates(spelling, order, expected):
    assert iso_date(spelling, order) == expected


@given(st.text("0123456789-/.: tjun年月十²٣"))
def test_any_date_comes_out_in_a_form_that_reads_as_itself(spelling):
    assert iso_date(iso_date(spelling)) == iso_date(spelling)


def test_a_short_year_is_the_latest_that_is_not_in_the_future():
    today, soon = date.today(), date.today() + timedelta(7)
    assert iso_date(f"{today:%d.%m.%y}") == today.isoformat()
    assert iso_date(f"{soon:%d.%m.%y}") == f"{soon.year - 100}-{soon:%m-%d}"
