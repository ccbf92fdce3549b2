import pytest

import namedis
from namedis.grouping.constraints import Link
from namedis.settings import Settings
from namedis_plugin.demo import SAMPLE
from namedis_plugin.readers import read_documents

SAMPLE_DOCUMENTS = list(read_documents([SAMPLE]))
STRIKER = ["en06", "en07", "en08", "en09"]


def verdicts(documents, name="John Smith", **options):
    return [
        hit.verdict
        for hit in sorted(namedis.cluster(documents, name, **options).hits, key=lambda hit: hit.id)
    ]


def matches(**options):
    return sorted(namedis.cluster(SAMPLE_DOCUMENTS, "John Smith", **options).people[0].hits)


@pytest.mark.parametrize("excluded", STRIKER)
def test_a_hit_that_a_user_excluded_is_no_match_though_it_fits(excluded):
    rest = [key for key in STRIKER if key != excluded]
    links = [Link((excluded,), tuple(rest), same=False)]
    result = namedis.cluster(SAMPLE_DOCUMENTS, "John Smith", about="Avon Rovers striker", links=links)
    assert sorted(result.people[0].hits) == rest
    hit = next(hit for hit in result.hits if hit.id == excluded)
    assert (hit.verdict, hit.reason) == ("other", "a correction says that it is not this person")


def test_a_hit_that_a_user_merged_is_a_match_though_it_does_not_fit():
    assert matches(like="en06", links=[Link(("en09",), ("en16",), same=True)]) == [*STRIKER, "en16"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("John A. Smith", "John B. Smith"), ("John Smith (born 1950)", "John Smith (born 1990)")],
)
def test_facts_that_fit_two_people_who_conflict_only_suggest_them(one, other):
    texts = [f"Avon Rovers striker {one} scored.", f"Avon Rovers striker {other} was injured."]
    assert verdicts(texts, about="Avon Rovers striker") == ["possible", "possible"]


@pytest.mark.parametrize(
    ("name", "about", "text"),
    [
        ("王磊", "阿斯利康 副总裁", "阿斯利康副总裁李明会见了画家王磊。"),
        (
            "John Smith",
            "Avon Rovers striker",
            "Avon Rovers striker Tom Hale was treated by dentist John Smith.",
        ),
        (
            "John Smith",
            "Avon Rovers striker",
            "John Smith may refer to: an Avon Rovers striker, or a painter.",
        ),
    ],
)
def test_somebody_elses_facts_are_not_the_persons(name, about, text):
    assert verdicts([text], name, about=about) == ["other"]


def test_given_hits_are_ranked_by_what_is_known():
    assert matches(about="jazz trumpeter", size=3) == ["en14", "en15"]


def test_blank_facts_seek_nobody():
    assert not namedis.cluster(SAMPLE_DOCUMENTS, "John Smith", about=" ").sought


@pytest.mark.parametrize(
    ("spelling", "date"),
    [
        ("2020/03/05", "2020-03-05"),
        ("2020年3月5日", "2020-03-05"),
        ("2020-3-5 10:00", "2020-03-05"),
        ("March 5, 2020", "2020"),
    ],
)
def test_dates_in_given_hits(spelling, date):
    result = namedis.cluster(
        [{"text": "John Smith", "date": spelling}], "John Smith", since="2020-03", until="2020-03"
    )
    assert [hit.date for hit in result.hits] == [date]


MANAGER_IN_TWO_LANGUAGES = [
    "曼联主教练弗格森说，鲁尼的脚伤正在好转。",
    "鲁尼复出后，曼联主教练弗格森十分高兴。",
    "Manchester United manager Alex Ferguson said that Rooney's foot was healing.",
    "Rooney is back, to the delight of Manchester United manager Alex Ferguson.",
    "Pat Ferguson, an engineer, will lay the pipeline.",
]


@pytest.mark.parametrize(
    ("about", "in_english"),
    [("曼联 主教练 Manchester United manager", "match"), ("曼联 主教练", "possible")],
)
def test_facts_count_in_their_own_language_and_a_main_bearer_in_the_other_is_suggested(about, in_english):
    found = verdicts(MANAGER_IN_TWO_LANGUAGES, "弗格森", aliases="Ferguson", about=about)
    assert found == ["match", "match", in_english, in_english, "other"]


def test_an_alias_that_no_hit_bears_leaves_the_main_bearer_of_the_name():
    assert matches(aliases="约翰·史密斯") == ["en01", "en02", "en03", "en04", "en05"]


def test_facts_may_be_spread_over_a_persons_hits():
    texts = [
        f"At the Harwick regatta John Smith steered the yacht Kestrel past Tollen Point, {fact}."
        for fact in ("said Zenith", "near Oslo", "as actuary")
    ]
    assert verdicts(texts, about="Zenith Oslo actuary") == ["match"] * 3


@pytest.mark.parametrize(("name", "alias"), [("Gordon Brown", "布朗"), ("布朗", "Gordon Brown")])
def test_with_names_alone_the_fullest_says_who_is_meant(name, alias):
    texts = [
        "Chancellor Gordon Brown read the budget.",
        "湖人中锋布朗抢到篮板。",
        "湖人中锋布朗又抢到十个篮板。",
    ]
    assert verdicts(texts, name, aliases=alias) == ["match", "possible", "possible"]


def test_a_stray_word_of_one_language_does_not_bind_the_hits_in_the_other():
    texts = [*MANAGER_IN_TWO_LANGUAGES, "Pat Ferguson, an engineer, laid a pipeline past a sign for 主教练."]
    found = verdicts(texts, "弗格森", aliases="Ferguson", about="Manchester United manager 曼联 主教练")
    assert found[:5] == ["match"] * 4 + ["other"]


def test_a_match_keeps_its_own_confidence():
    hits = namedis.cluster(SAMPLE_DOCUMENTS, "John Smith", like="en06").hits
    confidence = {hit.id: hit.confidence for hit in hits if hit.verdict == "match"}
    assert confidence.pop("en06") == 1
    assert confidence
    assert all(0.6 <= chance < 1 for chance in confidence.values())


def test_a_list_that_is_grouped_in_blocks_gives_the_same_verdicts(monkeypatch):
    def said():
        hits = namedis.cluster(
            SAMPLE_DOCUMENTS, "John Smith", like="en10", settings=Settings(strictness=1)
        ).hits
        return sorted(hit.id for hit in hits if hit.verdict != "other")

    at_once = said()
    monkeypatch.setattr("namedis.grouping.evidence.MOST_AT_ONCE", 10)
    monkeypatch.setattr("namedis.grouping.blocks.BLOCK", 10)
    assert said() == at_once == ["en10", "en11", "en12", "en13"]
