import pytest

import namedis
from namedis.document import Document
from namedis.labels.scraps import whole


def label(name, text, title=""):
    (person,) = namedis.cluster([Document("1", text, title)], name).people
    return person.label


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Harbour plan wins backing - The Courier", "“Harbour plan wins backing”"),
        ("Lee forced out in Marseille", "“… forced out in Marseille”"),
        ("courier.com | Storm closes the port", "“Storm closes the port”"),
        ("Reptiles " * 9, f"“{'Reptiles ' * 7}Reptiles…”"),
        ("Search Results", "“… rowed across the bay”"),
        ("Reviews", "“… rowed across the bay”"),
        ("Ann Lee", "“… rowed across the bay”"),
        ("", "“… rowed across the bay”"),
    ],
)
def test_a_lone_hit_is_quoted_without_the_name(title, expected):
    assert label("Ann Lee", "On Monday Ann Lee rowed across the bay, and back.", title) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Ann Lee", "Rain fell. The prize went to Ann Lee.", "“The prize went to …”"),
        ("Ann Lee", "Row 2: Tom Fry, Ann Lee, Bo Diaz (16)", "“Tom Fry, …, Bo Diaz”"),
        ("Ann Lee", 'Ann Lee urged them to wake up from their "slumber".', "“… urged them to wake up”"),
        ("王伟", "上周，王伟遭遇了一起车祸，所幸无碍。", "“…遭遇了一起车祸”"),
        ("王伟", "名单：曹刚、王伟、徐海。", "“曹刚、…、徐海”"),
    ],
)
def test_with_no_title_the_words_round_the_name_serve(name, text, expected):
    assert label(name, text) == expected


def test_a_series_is_no_part_of_a_title():
    assert label("王伟", "王伟笑了。", "【一起走过】民生保障有力有效（新春走基层）") == "“民生保障有力有效”"


def test_a_surname_is_no_role():
    assert "Baker" not in label("Alice Baker", "Alice Baker\nAlice Baker grew roses in Kent.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("全国政协副主席胡春华、沈跃跃、王伟、周强出席。", "全国政协副主席"),
        ("淘天集团品牌中心总裁王伟说，销量不错。", "淘天集团品牌中心总裁"),
        ("盘锦市非物质文化遗产保护中心主任王伟说。", "盘锦市非物质文化遗产保护中心主任"),
        ("米尔纳发现桑德兰门将王伟站位靠前。", "桑德兰门将"),
    ],
)
def test_chinese_roles_are_whole(text, expected):
    assert label("王伟", text) == expected


def test_a_role_does_not_pass_to_a_companion():
    assert "导演" not in label("王伟", "导演张艺谋、王伟出席了首映式。")


@pytest.mark.parametrize(
    ("text", "whole", "scrap"),
    [
        ("王伟会见了秘书长古特雷斯，谈及气候。", "古特雷斯", "特雷斯"),
        ("王伟战胜塞尔比，晋级决赛。", "塞尔比", "塞尔"),
        ("王伟参加第三届进博会，带来咖啡。", "咖啡", "博会"),
    ],
)
def test_scraps_of_segmentation_are_mended_or_dropped(text, whole, scrap):
    terms = namedis.cluster([text], "王伟").people[0].terms
    assert whole in terms
    assert scrap not in terms


def test_a_long_dictionary_word_is_no_scrap_after_a_lone_character():
    assert whole("今年是", "阿斯利康", "六赴进") == "阿斯利康"
