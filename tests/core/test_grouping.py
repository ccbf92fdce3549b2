import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namedis
from namedis import Document, NamedisError, Settings
from namedis.grouping import blocks, evidence
from namedis.grouping.constraints import Link
from namedis_plugin.demo import SAMPLE
from namedis_plugin.readers import read_documents
from tests.core.building import partition

DOCUMENTS = {document.id: document for document in read_documents([SAMPLE])}
SMITHS = [document for key, document in DOCUMENTS.items() if key.startswith("en")]
CHAIRMAN, STRIKER, BIOLOGIST, TRUMPETER, TEACHER = (
    [f"en{n:02}" for n in range(*ends)] for ends in [(1, 6), (6, 10), (10, 14), (14, 16), (16, 17)]
)
EVERYONE = [CHAIRMAN, STRIKER, BIOLOGIST, TRUMPETER, TEACHER]
either_method = pytest.mark.parametrize("method", ["evidence", "paper"])


def smiths(documents=SMITHS, **options):
    return namedis.cluster(documents, "John Smith", **options)


def person_of(result, key):
    return next(person for person in result.people if key in person.hits)


def test_namesakes_are_told_apart_and_labelled_by_role():
    result = smiths()
    assert partition(result) == EVERYONE
    assert [person.label for person in result.people] == [
        "Northgate Motors chairman",
        "Avon Rovers striker",
        "Marine biologist",
        "Jazz trumpeter",
        "Retired teacher",
    ]


def test_chinese_namesakes_in_both_scripts():
    result = namedis.cluster(DOCUMENTS.values(), "李娜")
    assert [(person.label, len(person.hits)) for person in result.people] == [
        ("网球运动员", 5),
        ("松江医院心外科主任", 4),
        ("民谣歌手", 3),
        ("村民", 1),
    ]
    assert "周海峰" in result.people[0].terms  # whole, though the segmenter cuts it


@either_method
def test_order_and_threads_change_nothing(method):
    def people(seed):
        return smiths(
            random.Random(seed).sample(SMITHS, len(SMITHS)), settings=Settings(method=method)
        ).people

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(people, range(8))
    assert others == [first] * 7


@either_method
@pytest.mark.parametrize(
    ("documents", "sizes"),
    [
        ([], []),
        ([""], []),
        (["John Smith"], [1]),
        (["John Smith plays the oboe."] * 5, [5]),
        (
            [{"title": "John Smith wins the oboe prize"}, {"title": "Oboe prize for John Smith", "text": ""}],
            [2],
        ),
        (["John Smith plays the oboe.", "John Smith sells tractors."], [1, 1]),
    ],
)
def test_the_smallest_inputs(method, documents, sizes):
    assert [len(p.hits) for p in smiths(documents, settings=Settings(method=method)).people] == sizes


@pytest.mark.parametrize("own", EVERYONE[:4])
def test_hits_that_are_all_one_person_give_one(own):
    assert partition(smiths([DOCUMENTS[key] for key in own])) == [own]


def test_hits_that_all_differ_stay_apart_and_suggest_nobody():
    result = smiths([DOCUMENTS[own[0]] for own in EVERYONE])
    assert [(len(person.hits), person.possibly) for person in result.people] == [(1, None)] * 5


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("John Smith", "John A. Smith", "John B. Smith"),
        ("John Smith", "John Smith Sr.", "John Smith Jr."),
        ("John Smith", "John Smith (born 1931)", "John Smith (born 1975)"),
        ("Lewis", "Carl Lewis", "Lennox Lewis"),
    ],
)
def test_a_conflict_parts_hits_that_are_otherwise_the_same(name, first, second):
    texts = [
        f"{who} ran the Tilbury glassworks {ending}."
        for who in (first, second)
        for ending in ("well", "for years")
    ]
    assert partition(namedis.cluster(texts, name)) == [["0", "1"], ["2", "3"]]


def test_two_misprints_do_not_cut_a_person_in_half():
    words = ["kiln", "furnace", "goblet", "vase", "crystal", "decanter", "bottle", "mirror", "lens", "prism"]
    texts = [
        f"John Smith of the Tilbury glassworks showed a {a} and a {b}." for a in words for b in words if a < b
    ]
    texts[0], texts[-1] = texts[0].replace("John", "John A."), texts[-1].replace("John", "John B.")
    assert [len(person.hits) for person in smiths(texts).people] == [44, 1]


def test_reprints_are_all_listed_but_count_once():
    copies = [replace(DOCUMENTS["en16"], id=f"x{n}", url=f"http://paper{n}.example") for n in range(30)]
    result = smiths([*SMITHS, *copies])
    assert partition(result) == [*EVERYONE[:4], sorted([*TEACHER, *(copy.id for copy in copies)])]


@pytest.mark.parametrize(
    "text",
    [
        "John Smith may refer to:\nJohn Smith of Northgate Motors\nJohn Smith of Avon Rovers",
        "1. John Smith - chairman, Northgate Motors\n2. John Smith - striker, Avon Rovers\n"
        "3. John Smith - dentist",
        "John Smith, chairman at Northgate Motors; John Smith, striker at Avon Rovers; John Smith, chef",
        "Smith, John\t\tChairman, Northgate Motors\nSmith, John\t\tStriker, Avon Rovers\n"
        "Smith, John\t\tPilot",
        "Avon Rovers striker John Smith is no relation of Northgate Motors chairman John Smith.",
    ],
)
def test_a_page_of_namesakes_joins_nobody_and_names_them_in_also(text):
    result = smiths([*SMITHS, Document("list", text)])
    assert partition(result) == [*EVERYONE, ["list"]]
    assert set(result.hits[-1].also) == {person_of(result, "en01").id, person_of(result, "en06").id}
    assert person_of(result, "list").label == "List of namesakes"


@pytest.mark.parametrize(
    "text",
    [
        "1.李娜：网球运动员\n2.李娜：松江医院心外科主任\n3.李娜：民谣歌手",
        "李娜（网球运动员） 李娜（心外科主任） 李娜（民谣歌手）",
    ],
)
def test_a_chinese_page_of_namesakes(text):
    result = namedis.cluster([*DOCUMENTS.values(), Document("list", text)], "李娜")
    assert [len(person.hits) for person in result.people] == [5, 4, 3, 1, 1]
    assert set(result.hits[-1].also) == {person.id for person in result.people[:3]}


@pytest.mark.parametrize("order", list(permutations(["John Smith", "John A. Smith", "John B. Smith"])))
def test_a_plain_reprint_does_not_join_conflicting_ones(order):
    result = smiths(
        [{"id": f"{n} {who}", "text": f"{who} chaired Acme Steel."} for n, who in enumerate(order)]
    )
    assert len({hit.person for hit in result.hits if "." in hit.id}) == 2


def test_one_hit_that_covers_two_people_does_not_join_them():
    both = Document(
        "both",
        "Avon Rovers striker John Smith scored in Bristol for Colin Hartley. "
        "In Townsville, marine biologist John Smith of the Coral Sea Institute fears reef bleaching.",
    )
    result = smiths([both, *(DOCUMENTS[key] for key in STRIKER + BIOLOGIST)])
    assert [[key for key in hits if key != "both"] for hits in partition(result)] in (
        [STRIKER, BIOLOGIST],
        [BIOLOGIST, STRIKER],
    )


def test_corrections_hold_for_copies_of_one_text():
    links = [Link(("copy",), ("en10",), same=True), Link(("en06",), ("en10",), same=False)]
    result = smiths([*SMITHS, replace(DOCUMENTS["en06"], id="copy")], links=links)
    assert person_of(result, "copy") == person_of(result, "en10") != person_of(result, "en06")


def test_a_hit_names_the_other_bearer_that_it_mentions():
    texts = [
        "Sprinter Carl Lewis won gold. Carl Lewis then met Lennox Lewis.",
        "Boxer Lennox Lewis kept his belt.",
    ]
    result = namedis.cluster(texts, "Lewis")
    assert [hit.also for hit in result.hits] == [(result.hits[1].person,), ()]


def test_each_person_says_what_holds_them_together():
    found = {
        reason.text: (reason.kind, sorted(reason.hits)) for reason in person_of(smiths(), "en01").evidence
    }
    assert found["John A. Smith"] == ("form", ["en02", "en05"])
    assert found["Northgate Motors"] == ("phrase", CHAIRMAN)


def test_a_weak_hit_stands_alone_as_possibly_the_nearest_person_until_the_grouping_is_loosened():
    weak = Document(
        "weak", "At the wedding John Smith gave a long toast to the bride, who had flown in from Cairns."
    )
    strict, loose = (smiths([*SMITHS, weak], settings=Settings(strictness=s)) for s in (0.5, 0))
    assert strict.hits[-1].possibly == person_of(strict, "en10").id
    assert 0 < strict.hits[-1].confidence < 0.75
    assert "weak" in person_of(loose, "en10").hits


def test_a_join_carries_like_hits_along_and_a_split_holds():
    joined = smiths(links=[Link(("en14",), ("en16",), same=True)])
    assert partition(joined) == [*EVERYONE[:3], TRUMPETER + TEACHER]
    split = smiths(links=[Link(("en14",), ("en15",), same=False)])
    assert partition(split) == [*EVERYONE[:3], ["en14"], ["en15"], TEACHER]


@pytest.mark.parametrize("leaving", CHAIRMAN)
def test_taking_a_hit_from_a_person_leaves_the_rest_together(leaving):
    rest = [key for key in CHAIRMAN if key != leaving]
    result = smiths(links=[Link((leaving,), tuple(rest), same=False)])
    assert partition(result) == sorted([[leaving], rest, *EVERYONE[1:]])


def test_a_long_list_is_grouped_in_blocks_that_are_then_reunited(monkeypatch):
    chance = random.Random(0)
    trades = {
        "a": "glassworks Tilbury kiln furnace goblet crystal",
        "b": "oboe orchestra Leipzig sonata reed concerto",
    }
    documents = [
        Document(f"{who}{n:02}", f"John Smith {' '.join(chance.sample(words.split(), 4))} item{who}{n}x")
        for who, words in trades.items()
        for n in range(50)
    ]
    monkeypatch.setattr(evidence, "MOST_AT_ONCE", 40)
    monkeypatch.setattr(blocks, "BLOCK", 40)
    expected = [[d.id for d in documents[:50]], [d.id for d in documents[50:]]]
    assert partition(smiths([*documents, *SMITHS])) == expected + EVERYONE
    split = smiths(
        documents, links=[Link(("a00",), ("a49",), same=False), Link(("a01",), ("b01",), same=True)]
    )
    assert person_of(split, "a00") != person_of(split, "a49")
    assert person_of(split, "a01") == person_of(split, "b01")


pieces = st.sampled_from(
    [
        "John Smith",
        "John A. Smith",
        "Smith, John B.",
        "Smith",
        "oboe",
        "chairman",
        "of",
        "Paris",
        "李娜",
        "\n",
        ".",
        "😀",
    ]
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.lists(pieces, max_size=12).map(" ".join), max_size=9), st.sampled_from(["evidence", "paper"])
)
def test_any_hits_are_partitioned_with_distinct_labels_and_true_offsets(texts, method):
    result = smiths(texts, settings=Settings(method=method))
    placed = [key for person in result.people for key in person.hits] + [each.id for each in result.rejected]
    assert sorted(placed) == [str(n) for n in range(len(texts))]
    assert len({person.label for person in result.people}) == len(result.people)
    for hit in result.hits:
        assert hit.confidence is None or 0 <= hit.confidence <= 1
        assert all("Smith" in texts[int(hit.id)][start:end] for start, end in hit.mentions)
        assert all("Smith" in hit.snippet[start:end] for start, end in hit.highlights)


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ([Document("a", "x"), Document("a", "y")], "have the id 'a'"),
        ([{"body": "x"}], "no 'text'"),
        (["x"] * 10_001, "At most 10,000"),
    ],
)
def test_bad_input_is_refused(documents, message):
    with pytest.raises(NamedisError, match=message):
        smiths(documents)


@pytest.mark.parametrize("options", [{"method": "magic"}, {"strictness": 2}, {"strictness": np.nan}])
def test_bad_settings_are_refused(options):
    with pytest.raises(NamedisError):
        Settings(**options)
