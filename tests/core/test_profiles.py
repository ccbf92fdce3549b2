import orjson
import pytest

from namedis.document import Document
from namedis.names.name import Name
from namedis.names.sightings import sift
from namedis.profiles.hit_facts import HitFacts
from namedis.profiles.profile import profile_of
from namedis.result import Fact
from namedis.settings import Segmenter
from namedis.text.analysis import analyse


def facts(name, *texts, dates=()):
    dated = zip(texts, dates or [""] * len(texts), strict=True)
    documents = [Document(f"d{number}", text, date=date) for number, (text, date) in enumerate(dated)]
    sightings, _ = sift([analyse(document, Segmenter.RJIEBA) for document in documents], Name.parse(name))
    assert len(sightings) == len(texts)
    return list(map(HitFacts.of, sightings))


def values(name, *texts, dates=()):
    profile = profile_of(facts(name, *texts, dates=dates))
    return {field: [fact.value for fact in found] for field, found in profile.items()}


def test_an_english_biography():
    text = (
        "Julian Hill, 91, a research chemist at Du Pont Co, has died. He was born in St. Louis in 1904. "
        "He graduated with honours from MIT. Hill married Polly Butcher. He lived in Wilmington, Delaware."
    )
    assert values("Julian Hill", text) == {
        "position": ["research chemist at Du Pont Co"],
        "affiliation": ["Du Pont Co"],
        "born": ["1904"],
        "age": ["91"],
        "birthplace": ["St. Louis"],
        "education": ["MIT"],
        "associates": ["Polly Butcher"],
        "places": ["Wilmington, Delaware"],
    }


def test_a_chinese_biography():
    text = (
        "清华大学教授王建国，男，汉族，1956年10月生于山东济南，1973年1月参加工作，毕业于吉林大学法律系，"
        "现居上海市。在学校里，王建国的妻子李秀兰也是教师。"
    )
    assert values("王建国", text) == {
        "position": ["清华大学教授"],
        "affiliation": ["清华大学"],
        "born": ["1956"],
        "birthplace": ["山东济南"],
        "education": ["吉林大学"],
        "associates": ["李秀兰"],
        "places": ["上海市"],
        "active": ["1973"],
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("John Smith", "John Smith praised Jane Doe, 45, a professor at Yale University."),
        ("John Smith", "Jane, the wife of John Smith, a teacher, was born in 1950."),
        ("John Smith", "A son of John Smith was born in Boston in 1950."),
        ("John Smith", "John Smith's book is about a man who was born in 1950."),
        ("John Smith", "John Smith thanked Peter Jones. He was born in 1950."),
        ("John Smith", "John Smith, whose son Peter, born 1950, is ill, spoke."),
        ("John Smith", "John Smith, father of Peter Jones, who was born in 1950, spoke."),
        ("John Smith", "John Smith died. Mrs Smith was born in 1950."),
        ("John Smith", "After meeting the chairman, John Smith left."),
        ("John Smith", "They invited John Smith, Senator Jane Doe and others."),
        ("John Smith", "John Smith (1961-1963) held the office."),
        ("John Smith", "John Smith was born in March."),
        ("John Smith", "John Smith was born about 1737."),
        ("John Smith", "The scores were John Smith, 45, Peter Jones, 38."),
        ("王建国", "王建国会见了清华大学教授李明，1956年生。"),
        ("王建国", "王建国的儿子1990年出生，毕业于北京大学。"),
        ("王建国", "30岁的王建国的邻居报了警。"),
        ("王建国", "王建国生于一个农民家庭。"),
        ("王建国", "冒充警察王建国被捕。"),
    ],
)
def test_what_is_not_theirs_or_not_sure_is_left_out(name, text):
    assert values(name, text) == {}


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("John Smith", "He met General Motors chairman John Smith.", ("General Motors",)),
        ("John Smith", "Said John Smith, professor of Physics at Yale University.", ("Yale University",)),
        ("John Smith", "Said John Smith of the Brookings Institution.", ("Brookings Institution",)),
        ("John Smith", "Lawyers defending former WorldCom chief John Smith spoke.", ("WorldCom",)),
        ("John Smith", "He met US actor John Smith.", ()),
        ("John Smith", "He met Foreign Secretary John Smith.", ()),
        ("John Smith", "He met Star Wars star John Smith.", ()),
        ("张明", "赤峰市就业服务局副局长张明介绍了情况。", ("赤峰市就业服务局",)),
        ("张明", "某公司总经理张明介绍了情况。", ()),
        ("张明", "雅典奥运会冠军张明介绍了情况。", ()),
    ],
)
def test_a_hits_organisations_are_the_persons_own(name, text, expected):
    assert facts(name, text)[0].organisations == expected


@pytest.mark.parametrize(
    ("name", "text", "year"),
    [
        ("John Smith", "John Smith (born 3 May 1950) is a painter.", 1950),
        ("John Smith", "John Smith (May 29, 1917 – November 22, 1963) was a painter.", 1917),
        ("John Smith", "Born in Toronto in 1944, John Smith paints.", 1944),
        ("John Smith", "John Smith, 45, paints.", None),
        ("John Smith", "John Smith (born 1950) is the son of John Smith (born 1920).", None),
        ("张军", "张军来了。张军说好。张军走了。\n张军，男，汉族，1956年10月生。", 1956),
        ("张军", "１９５６年出生的张军是法官。", 1956),
    ],
)
def test_a_year_of_birth_is_one_that_the_hit_states(name, text, year):
    assert facts(name, text)[0].born == year


def test_positions_are_dated_and_the_latest_comes_first():
    texts = "会议开幕。最高人民检察院检察长张军作报告。会议闭幕。", "最高人民法院院长张军出席会议。"
    profile = profile_of(facts("张军", *texts, dates=["2019-03-12", "2024-01-15"]))
    assert profile["position"] == (
        Fact("最高人民法院院长", texts[1], "d1", "2024-01-15"),
        Fact("最高人民检察院检察长", "最高人民检察院检察长张军作报告。", "d0", "2019-03-12"),
    )
    assert [fact["value"] for fact in orjson.loads(orjson.dumps(profile))["active"]] == ["2019", "2024"]


@pytest.mark.parametrize(
    ("name", "text", "date"),
    [
        ("John Smith", "They recalled former mayor John Smith.", ""),
        ("John Smith", "John Smith was an English painter.", ""),
        ("John Smith", "They recalled the late painter John Smith.", ""),
        ("John Smith", "John Smith was appointed chairman of Acme Corp in May 1995.", "1995"),
        ("John Smith", "John Smith served as mayor from 1990 to 1994.", "1990"),
        ("张军", "济南市委原书记张军受审。", ""),
        ("张军", "时任市长张军出席。", ""),
        ("张军", "张军，2018年3月任最高人民检察院检察长。", "2018"),
    ],
)
def test_a_past_post_does_not_take_the_hits_date(name, text, date):
    profile = profile_of(facts(name, text, dates=["2020-05-01"]))
    assert [fact.date for fact in profile["position"]] == [date]
    assert [fact.value for fact in profile.get("active", ())] == ([date] if date else [])


def test_a_page_without_sentence_ends_gives_a_short_sentence():
    (position,) = profile_of(facts("John Smith", "so " * 9000 + "painter John Smith" + " so" * 9000))[
        "position"
    ]
    assert "painter John Smith" in position.sentence
    assert len(position.sentence) < 600


def test_the_next_entry_of_a_list_is_not_a_position():
    text = "Come a Stranger by Night, a novel Cynthia Voigt\nCommander in Chief Abraham Lincoln Albert Marrin"
    assert values("Cynthia Voigt", text) == {}


@pytest.mark.parametrize(
    "text", ["Ann Lee\nProfessor in the old school", "Please write to Ann Lee\nProfessor"]
)
def test_a_post_under_the_name_is_quoted_with_it(text):
    assert profile_of(facts("Ann Lee", text))["position"] == (Fact("Professor", text, "d0"),)


def test_a_long_sentence_is_cut_between_words_and_shows_it():
    text = f"{'wandering ' * 40}with Ann Lee (born 1969) was {'wandering ' * 40}"
    [born] = profile_of(facts("Ann Lee", text))["born"]
    assert born.sentence.startswith("…wandering ")
    assert born.sentence.endswith(" wandering…")
