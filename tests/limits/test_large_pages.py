"""Pages so long that work which is not linear in them would never finish."""

import json
from itertools import islice, product

import pytest

import namedis
from gazetteer.store import world
from namedis.document import Document
from namedis.names.sightings import MOST_NAMESAKES
from namedis.text.document_places import MOST_CANDIDATES
from namedis_plugin import PersonSearch
from tests.core.building import sighted

MEGABYTE = 1_000_000
FILLERS = ["a", "A", "1", "AnnLee", "的", "王", "😀", "\0", "\ud800", "\u0301", " ", "\n"]


def invented(letters, length, count):
    return ["".join(word).title() for word in islice(product(letters, repeat=length), 0, 7 * count, 7)]


def test_ten_megabytes_in_an_index(make_index):
    text = "It rained, and the river rose. " * (MEGABYTE // 3) + "Ann Lee rowed."
    with PersonSearch(make_index([Document("long", text), Document("short", "Ann Lee rowed.")])) as people:
        for result in people.search("Ann Lee"), people.search("Ann Lee", about="rowed", like="short"):
            hit = next(hit for hit in result.hits if hit.id == "long")
            assert [text[start:end] for start, end in hit.mentions] == ["Ann Lee"]
            assert len(hit.snippet) < 1000


def test_only_the_first_of_a_long_list_of_towns_are_read(make_index):
    towns = [place.name for place in world() if place.country_code == "US" and place.kind == "town"]
    text = f"From Tbilisi to {', '.join(towns * 2)} and on to Vientiane went Ann Lee."
    with PersonSearch(make_index([Document("list", text)])) as people:
        (hit,) = people.search("Ann Lee").hits
    assert text[slice(*hit.mentions[-1])] == "Ann Lee"
    assert hit.places[0].name == "Tbilisi"
    assert MOST_CANDIDATES / 2 < len(hit.places) <= MOST_CANDIDATES < len(towns)
    assert "Vientiane" not in {place.name for place in hit.places}


@pytest.mark.parametrize(("name", "count"), [("Ann Lee", 100_000), ("王伟", 20_000)])
def test_a_name_that_is_repeated(name, count):
    (hit,) = namedis.cluster([f"{name}, " * count], name).hits
    assert len(hit.mentions) == count


@pytest.mark.parametrize(
    ("name", "line", "others"),
    [
        ("Ann Lee", "Ann {} Lee sang.\n", invented("bdkzouy", 6, 10_000)),
        ("Lee", "{} Lee sang.\n", invented("bdkzouy", 6, 10_000)),
        ("刘易斯", "{}·刘易斯说。", invented("卡尔斯特拉克里德布罗伊姆森纳", 4, 5000)),
    ],
    ids=["middle", "given", "transliterated"],
)
def test_thousands_of_namesakes(name, line, others):
    page = "".join(map(line.format, others))
    assert len(sighted(name, page)[0][0].others) == MOST_NAMESAKES
    assert namedis.cluster([page, line.format(others[0])], name).matched == 2


@pytest.mark.parametrize("name", ["Ann Lee", "王伟"])
def test_pages_with_no_words_in_an_index(make_index, name):
    stretches = [filler * (MEGABYTE // 10 // len(filler)) for filler in FILLERS]
    pages = [Document(str(number), f"{text}, {name}, {text}") for number, text in enumerate(stretches)]
    with PersonSearch(make_index(pages)) as people:
        assert people.search(name).matched == len(pages)


@pytest.mark.parametrize("filler", FILLERS, ids=ascii)
@pytest.mark.parametrize("name", ["Ann Lee", "王伟"])
def test_a_page_with_no_words(name, filler):
    stretch = filler * (MEGABYTE // 10 // len(filler))
    (hit,) = json.loads(namedis.cluster([f"{stretch}, {name}, {stretch}"], name).to_json())["hits"]
    assert hit["mentions"] == [[len(stretch) + 2, len(stretch) + 2 + len(name)]]
