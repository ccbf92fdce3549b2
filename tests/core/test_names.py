import pytest

from namedis.errors import NamedisError
from namedis.names.forms import Form
from namedis.names.name import Name
from namedis.names.standing import Standing
from tests.core.building import sighted


def sighting(name, text):
    sightings, rejected = sighted(name, text)
    assert not rejected
    return sightings[0]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  JOHN   smith ", "john smith"),
        ("Smith, John", "john smith"),
        ("Dr. John A. Smith, Jr.", "john a smith jr"),
        ("王 偉", "王伟"),
        ("卡尔-刘易斯", "卡尔 刘易斯"),
        ('john (smith) *"', "john smith"),
    ],
)
def test_ways_of_typing_a_name(typed, key):
    assert Name.parse(typed).key == key


@pytest.mark.parametrize("typed", ["", " *? ", "a" * 101])
def test_what_is_no_name_is_refused(typed):
    with pytest.raises(NamedisError):
        Name.parse(typed)


@pytest.mark.parametrize(
    ("name", "text", "written"),
    [
        ("John Smith", "Listed as Smith, John in the roll.", "Smith, John"),
        ("John Smith", "We met John A. Smith there.", "John A. Smith"),
        ("John Smith", "OBITUARY: JOHN SMITH", "JOHN SMITH"),
        ("John Smith", "it was john smith who rang", "john smith"),
        ("John Smith", 'Call John "Jack" Smith Jr. today.', 'John "Jack" Smith Jr'),
        ("John Smith", "With John Doe and John Smith.", "John Smith"),
        ("John Smith", "Write to johnsmith@example.org", "johnsmith"),
        ("William Gates", "Said Bill Gates.", "Bill Gates"),
        ("Jose Garcia", "Con José García.", "José García"),
        ("José García", "Con Jose\u0301 Garci\u0301a.", "Jose\u0301 Garci\u0301a"),
        ("Pat O'Neil", "By Pat O’Neil.", "Pat O’Neil"),
        ("John Smith", "美国人John Smith表示", "John Smith"),
        ("王伟", "記者王偉報道", "王偉"),
        ("王伟", "委员：李建国  王  伟  张志强", "王  伟"),
        ("王伟", "(总台记者王伟徐珊珊)", "王伟"),
        ("王伟", "会议听取了王伟作的报告", "王伟"),
        ("王伟", "其中王伟和范忆琳分别夺冠", "王伟"),
        *(("卡尔·刘易斯", f"名将卡尔{dot}刘易斯说", f"卡尔{dot}刘易斯") for dot in [*"·•・‧.．-－", ""]),
        *(
            ("高峰", text, "高峰")
            for text in ("副局长高峰来了", "高峰表示欢迎", "李月、高峰、陈瑶", "记者贺勇朱虹高峰")
        ),
        ("刘易斯", "短跑名将卡尔·刘易斯说", "卡尔·刘易斯"),
    ],
)
def test_forms_of_the_name_are_found(name, text, written):
    found = sighting(name, text)
    assert [found.analysis.document.passage(m.start, m.end) for m in found.mentions] == [written]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("王伟", "省长王伟中表示", "part of the longer name 王伟中"),
        ("李娜", "李娜娜说，李娜娜的家很远", "part of the longer name 李娜娜"),
        ("布朗", "湖人球星勒布朗得到三十分", "part of the longer name 勒布朗"),
        ("琼斯", "据道琼斯报道", "part of the longer name 道琼斯"),
        ("张军", "反对扩张军备", "part of other words: 对扩张军备"),
        ("高峰", "车站迎来客流高峰。", "an ordinary word here: nothing shows 高峰 to be a person"),
        ("汉密尔顿", "游客来到汉密尔顿岛度假", "not a person: 汉密尔顿岛"),
        ("李晓峰", "来的是小李。晓峰没有来", "the name is not in the title or text"),
        ("John Smith", "Turn into John Smith Boulevard.", "not a person: John Smith Boulevard"),
        ("John Smith", "John met Jane Smith. Smith laughed.", "another name: Jane Smith"),
        ("John Smith", "John Smithson rang.", "the name is not in the title or text"),
        ("John A. Smith", "John B. Smith rang.", "another name: John B. Smith"),
        ("Baker", "He went to the baker for bread.", "an ordinary word: baker"),
    ],
)
def test_strays_are_rejected_with_the_reason(name, text, reason):
    assert [rejection.reason for rejection in sighted(name, text)[1]] == [reason]


@pytest.mark.parametrize(
    ("name", "first", "second", "conflict"),
    [
        ("John Smith", "John A. Smith", "John B. Smith", True),
        ("John Smith", "John A. Smith", "Smith, John Adam", False),
        ("John Smith", "John A. Smith", "John Smith", False),
        ("John Smith", "John Smith Sr.", "John Smith, Jr.", True),
        ("Lewis", "Sprinter Carl Lewis won", "Yesterday Lennox Lewis won", True),
        ("Lewis", "Bill Lewis", "Mr. William Lewis", False),
        ("Lewis", "Carl Lewis", "President Lewis", False),
        ("Lewis", "Carl Lewis", "Dogged Lewis wins", False),
        ("刘易斯", "名将卡尔·刘易斯说", "拳王伦诺克斯-刘易斯说", True),
        ("张军", "张军（北理工）说", "张军（南开）说", True),
        ("张军", "张军（北理工）说", "张军（北京理工大学）说", False),
        ("张军", "张军（北理工）说", "张军（女）说", False),
        ("奥尼尔", "中锋沙奎尔·奥尼尔", "沙克·奥尼尔", False),
    ],
)
def test_conflicting_forms(name, first, second, conflict):
    assert sighting(name, first).form.conflicts_with(sighting(name, second).form) is conflict


def test_an_editors_mark_is_kept_but_a_photo_caption_is_not():
    assert sighting("张军", "张军（北理工）、李明").form == Form(qualifier="北理工")
    assert not sighting("张军", "张军（左）在现场").form


@pytest.mark.parametrize(
    ("name", "text", "standing"),
    [
        ("王伟", "本报北京电（记者王伟）今天有雨。", Standing.BYLINE),
        ("王伟", "出席的有张志强、李建国、王伟、刘晓明、陈丽等。", Standing.LISTED),
        ("王伟", "记者采访了村民王伟，他很高兴。", Standing.PASSING),
        ("Ann Lee", "By Ann Lee\nRain is coming.", Standing.BYLINE),
        ("Ann Lee", "Cast: Tom Hart, Sue Bell, Ann Lee, Ray Cole, Joe Park and more", Standing.LISTED),
        ("Ann Lee", "Ann Lee won. Lee was glad. Lee went home.", Standing.SUBJECT),
    ],
)
def test_bylines_and_lists_are_told_from_subjects(name, text, standing):
    assert sighting(name, text).standing is standing
