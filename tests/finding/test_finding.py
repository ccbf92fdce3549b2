import pytest
from click.testing import CliRunner

from namedis import Document, NamedisError
from namedis.period import Period
from namedis_plugin import PersonSearch
from namedis_plugin.cli import main
from namedis_plugin.demo import SAMPLE
from namedis_plugin.readers import read_documents

DOCUMENTS = list(read_documents([SAMPLE]))
SURGEON, BIOLOGIST = ["zh06", "zh07", "zh08", "zh09"], ["en10", "en11", "en12", "en13"]
# They rank first for the name alone, and bury everyone else.
CELEBRITY = [
    Document(f"star{n}", f"影星李娜出席电影节。李娜主演第{n}部影片，导演称赞李娜。李娜李娜。", "李娜走红毯")
    for n in range(60)
]
TWO_LANGUAGES = [
    Document(
        "z1",
        "都铎投资公司（Tudor Investment）创始人保罗·琼斯（Paul Jones）看好黄金。这位对冲基金经理担心通胀。",
    ),
    Document("z2", "对冲基金经理、都铎投资公司创始人保罗·琼斯说，通胀将推高黄金价格。"),
    Document("z3", "橄榄球教练保罗·琼斯带队来到上海比赛。"),
    Document(
        "e1",
        "Paul Jones, the founder of Tudor Investment, told hedge fund clients to buy gold against inflation.",
    ),
    Document("e2", "Hedge fund manager Paul Jones is buying gold, as he fears inflation."),
    Document("e3", "Blues singer Paul Jones plays the harmonica in Leeds tonight."),
]


@pytest.fixture
def people(make_index):
    with PersonSearch(make_index(DOCUMENTS + CELEBRITY + TWO_LANGUAGES)) as people:
        yield people


def matches(result):
    found = sorted(result.people[0].hits)
    assert found == sorted(hit.id for hit in result.hits if hit.verdict == "match")
    assert all(hit.verdict and hit.reason for hit in result.hits)
    return found


@pytest.mark.parametrize(
    "known",
    [{"about": "松江医院 主任"}, {"like": "zh08"}, {"like": ["zh06", "zh07"]}, {"about": DOCUMENTS[24].text}],
)
def test_a_buried_person_is_found_through_the_whole_index(people, known):
    assert not set(SURGEON) & {hit.id for hit in people.search("李娜", size=8).hits}
    result = people.search("李娜", size=8, **known)
    assert matches(result) == SURGEON
    assert result.examined == 8 < result.total


def test_sure_hits_lead_to_those_that_lack_the_facts(people):
    result = people.search("John Smith", about="Cairns nursery", size=5)
    assert matches(result) == BIOLOGIST
    reasons = {hit.id: hit.reason for hit in result.hits}
    assert reasons["en11"] == "mentions Cairns, nursery"
    assert reasons["en12"].startswith("shares ")


def test_nobody_matches_is_an_answer(people):
    result = people.search("John Smith", about="astronaut from Baikonur")
    assert matches(result) == []
    assert (result.examined, {hit.verdict for hit in result.hits}) == (17, {"other"})


def test_a_fact_that_fits_several_people_only_suggests_them(make_index):
    texts = [
        "John A. Smith grows marrows in York.",
        "John B. Smith sails a yacht in York.",
        "John Smith sings.",
    ]
    with PersonSearch(make_index([Document(str(n), text) for n, text in enumerate(texts)])) as people:
        result = people.search("John Smith", about="York")
    assert {hit.id: hit.verdict for hit in result.hits} == {"0": "possible", "1": "possible", "2": "other"}


@pytest.mark.parametrize("known", [{}, {"like": "z2"}, {"about": "hedge fund"}])
def test_one_persons_hits_come_together_across_languages(people, known):
    assert matches(people.search("保罗·琼斯", aliases=["Paul Jones"], **known)) == ["e1", "e2", "z1", "z2"]


def test_the_stores_aliases_widen_a_search_on_request(make_index, tmp_path):
    table, store = tmp_path / "people.csv", tmp_path / "wiki.db"
    table.write_text("name,aliases,description\nMark Twain,Samuel Clemens,American writer\n")
    assert CliRunner().invoke(main, ["wiki", "import", str(table), "--wiki", str(store)]).exit_code == 0
    texts = [
        "Samuel Clemens piloted a Mississippi steamboat.",
        "Mark Twain wrote of the Mississippi steamboat.",
    ]
    with PersonSearch(
        make_index([Document(str(n), text) for n, text in enumerate(texts)]), wiki=store
    ) as people:
        assert people.search("Samuel Clemens").matched == 1
        result = people.search("Samuel Clemens", wiki_aliases=True)
    assert (result.aliases, [sorted(person.hits) for person in result.people]) == (
        ("Mark Twain",),
        [["0", "1"]],
    )


def test_a_period_limits_the_hits_before_the_size_does(people):
    result = people.search("李娜", since="2024", until="2024-03", size=3)
    assert [hit.id for hit in result.hits] == ["zh09"]


@pytest.mark.parametrize(
    ("date", "inside"),
    [
        ("2020", True),
        ("2020-05", False),
        ("2020-06-01", True),
        ("2021-02-03", True),
        ("2021-02-04", False),
        ("", False),
    ],
)
def test_a_period_includes_both_ends_and_any_date_that_overlaps_it(date, inside):
    assert Period("2020/6", "2021年2月3日").overlaps(date) is inside


def test_bylines_and_lists_can_be_set_aside(make_index):
    texts = [
        "本报电（记者王伟）今天有雨。",
        "出席的有张志强、李建国、王伟、刘晓明、陈丽等。",
        "村民王伟很高兴。",
    ]
    with PersonSearch(make_index([Document(str(n), text) for n, text in enumerate(texts)])) as people:
        result = people.search("王伟", subject_only=True)
    assert [(each.id, each.reason) for each in result.rejected] == [
        ("0", "only a byline"),
        ("1", "only an entry in a list"),
    ]


def test_bad_requests_name_their_cause(people):
    for options, message in [
        ({"like": "missing"}, "no document 'missing'"),
        ({"like": "en18"}, "not about John Smith"),
        ({"about": "the of"}, "says nothing"),
        ({"about": "x" * 100_001}, "at most 100,000"),
        ({"since": "01/02/2024"}, "not a date"),
        ({"since": "2024", "until": "2020"}, "Swap them"),
        ({"wiki_aliases": True}, "--wiki"),
    ]:
        with pytest.raises(NamedisError, match=message):
            people.search("John Smith", **options)
