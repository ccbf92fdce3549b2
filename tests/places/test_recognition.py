import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gazetteer import GazetteerError, locate


def found(text, **options):
    return [location.text for location in locate(text, **options)]


@pytest.mark.parametrize(
    "text",
    [
        "Mr. Washington said it was late.",
        "Jackson scored",
        "Jackson scored twice in the second half.",
        "Dallas said he was tired.",
        "Jordan scored 30 points. Jordan is 23.",
        "Chad laughed. Georgia was born a year later.",
        "The hearing was moved to March, and he turned to Reading and Writing.",
        "Reading is fun",
        "Nice work, everyone. Mobile phones are banned in March.",
        "Michael Jordan met George Washington. Jordan said he liked it.",
        "Lincoln was shot. Victoria smiled, and Charlotte laughed.",
        "We Are here, so call us. OK, ME too, OR not.",
        "It costs US$ 40 at sales@London.example",
        "比尔·克林顿说，王长春和张北京都来了。",
        "希望中央支持文化建设和城镇发展。",
        "",
    ],
)
def test_people_and_words_are_not_places(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She lives in Jackson.", ["Jackson"]),
        ("He lives in Reading.", ["Reading"]),
        ("She drove to Reading, flew back to Nice and sailed from Split.", ["Reading", "Nice", "Split"]),
        ("France scored. A man from Jordan died.", ["France", "Jordan"]),
        ("Israel scored a victory, said Israeli envoys.", ["Israel", "Israeli"]),
        ("Ann Smith of Boston met the Mayor of London.", ["Boston", "London"]),
        ("Born in the U.S and raised in the USA.", ["U.S", "USA"]),
        ("ST. LOUIS, MO. -- A fire broke out.", ["ST. LOUIS", "MO."]),
        (
            "They left Wood County, W. Va., for Coeur d'Alene, Idaho.",
            ["Wood County", "W. Va.", "Coeur d'Alene", "Idaho"],
        ),
        ("Write to Portland, OR 97201.", ["Portland", "OR"]),
        ("She flew to New\nYork and to Sao Paulo.", ["New\nYork", "Sao Paulo"]),
        ("Ohioans visit the Middle East and NSW.", ["Ohioans", "Middle East", "NSW"]),
        ("A crash on Boley Drive closed Highway 19.", ["Boley Drive", "Highway 19"]),
        ("中美两国代表在北京会谈，总统随后访华。", ["中", "美", "北京", "华"]),
        ("他從臺北飛到紐約。", ["臺北", "紐約"]),
        ("😀 他在Paris, France和上海工作。", ["Paris", "France", "上海"]),
    ],
)
def test_places_are_found_as_they_are_written(text, names):
    assert found(text) == names


def test_a_person_that_the_caller_names_is_no_place_nor_is_the_surname():
    text = "Zed Cleveland flew in. We drove to Cleveland and Chicago."
    assert "Cleveland" in found(text)
    assert found(text, people=[(0, 13)]) == ["Chicago"]


def test_demonyms_can_be_left_out():
    assert found("The Russian envoy flew to Cairo.") == ["Russian", "Cairo"]
    assert found("The Russian envoy flew to Cairo.", demonyms=False) == ["Cairo"]


def test_given_spans_get_one_answer_each_in_their_order():
    text = "zzyzzog, paris, CA, North Texas"
    answers = locate(text, spans=[(20, 31), (0, 7), (16, 18), (0, 7)])
    assert [answer.name for answer in answers] == ["Texas", None, "California", None]


@pytest.mark.parametrize("span", [(-1, 3), (3, 3), (2, 99)])
def test_a_span_outside_the_text_is_refused(span):
    with pytest.raises(GazetteerError, match="not within"):
        locate("Paris", spans=[span])


PIECES = [
    "Paris",
    "New York",
    "St.",
    "U.S",
    "CA",
    "Lake",
    "Street",
    "of",
    "'s",
    "北京",
    "市",
    "中",
    "美",
    "İ",
    "ß",
]
PIECES += [" ", ", ", ".", "-", "\n", "·", "😀", "\ud800", "\u0301", "Mr."]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_offsets_hold_in_any_text_and_never_overlap(text):
    end = 0
    for location in locate(text):
        assert end <= location.start < location.end
        assert text[location.start : location.end] == location.text
        end = location.end


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("万鄂湘、陈竺、白玛赤林、高云龙、洛桑江村、何卫东、杨传堂出席。", []),
        ("白玛多吉（藏族）、江南（女）、李斌、陈元当选", []),
        ("北京　张力　钟山　李斌　陈元", ["北京"]),
        ("白玛赤林出席会议。", []),
        ("全国政协副主席高云龙出席。", []),
        ("副委员长万鄂湘说。", []),
        ("洛桑江村主持会议。", []),
        ("评级机构标准普尔下调了评级。", []),
        ("国际奥委会总部在瑞士洛桑。", ["瑞士", "洛桑"]),
        ("他向云龙县捐款。", ["云龙县"]),
        ("他去了许昌、马鞍山、黄山、金华等地。", ["许昌", "马鞍山", "黄山", "金华"]),
        ("Avon Rovers lost at Plymouth.", ["Plymouth"]),
        ("Northgate chairman to go\nHe will leave Northgate Motors, it said in Detroit.", ["Detroit"]),
        ("Frome Rovers play in Frome.", ["Frome"]),
    ],
)
def test_a_place_is_not_read_inside_the_name_of_a_person_or_firm(text, names):
    assert found(text) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("she flew to Paris, then to Berlin, then to Madrid.", ["Paris", "Berlin", "Madrid"]),
        ("他去了长春，又去了沈阳，最后到了大连。", ["长春", "沈阳", "大连"]),
    ],
)
def test_reading_stops_after_the_most_candidates(text, names):
    assert found(text) == names
    assert [location.text for location in locate(text, most_candidates=2)] == names[:2]
