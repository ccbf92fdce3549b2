"""Chinese names of people and firms, which often hold a place's name by chance. The text is folded."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gazetteer.characters import HAN
from gazetteer.lexicon import look_up
from gazetteer.recognition.chinese_words import NAME_TAGS
from gazetteer.senses import CACHED_NAMES
from gazetteer.store import world
from gazetteer.tables import cues

LONGEST_NAME = 4  # characters; a longer entry of a list holds a post or a place as well

_SURNAMES = cues("chinese_surnames")
_ALL_SURNAMES = _SURNAMES | cues("chinese_word_surnames")
_TIBETAN, _FIRMS = cues("chinese_tibetan_names"), cues("chinese_firms")
_MARK = "[、 \u3000\xa0]"
_NOTE = r"(?:\([^()\n]{1,12}\))?"  # (女,藏族)
_LIST = re.compile(rf"{_MARK}(?:[{HAN}·]{{2,12}}+{_NOTE}{_MARK}{{1,4}}+)++")
_ENTRY = re.compile(rf"(?<!\()[{HAN}·]++(?![^()\n、 ]{{0,12}}\))")


def listed_people(text: str) -> set[int]:
    """The offsets of the characters of the names in lists of people: 陈竺、白玛赤林、高云龙、穆虹."""
    offsets: set[int] = set()
    for found in _LIST.finditer(text):
        # The first and the last name run on into the sentence, so their ends are guessed.
        entries = list(_ENTRY.finditer(text, max(found.start() - 3, 0), found.end() + 3))
        people = sum(_is_personal(entry[0]) for entry in entries)
        if people >= 2 and 2 * people >= len(entries):
            for entry in entries:
                if len(entry[0]) <= LONGEST_NAME:
                    offsets.update(range(*entry.span()))
    return offsets


@lru_cache(CACHED_NAMES)
def _is_personal(entry: str) -> bool:
    if entry[0] not in _ALL_SURNAMES or entry[-1] in cues("chinese_district"):
        return False
    return 2 <= len(entry) <= 3 and look_up(entry).tag[:2] in ("", "nr") and entry not in world()


def is_in_a_name(words: Sequence[str], first: int, last: int, length: int, *, is_major: bool) -> bool:
    """Of a place of `length` characters in these words: 比尔·克林顿, 张北京, 高云龙, 洛桑江村, 标准普尔."""
    before, word, after = words[first - 1], words[first], words[last + 1]
    if "·" in (before, after) or (length <= 2 and before in _SURNAMES):
        return True
    if before + word in _FIRMS or word + after in _FIRMS:
        return True
    if is_major:
        return False
    if word in _TIBETAN:
        return last > first or _may_be_name(before) or _may_be_name(after)
    if before in _TIBETAN or after in _TIBETAN:
        return length == 2
    surname = first - 1 - (len(word) == len(before) == 1 and before in world())  # 万鄂湘
    is_counted = words[surname - 1][-1:].isnumeric()  # 3万美军
    return length <= 2 and words[surname] in _ALL_SURNAMES and not is_counted


def _may_be_name(word: str) -> bool:
    if word in _TIBETAN:
        return True
    return len(word) == 2 and word.isalpha() and look_up(word).tag in NAME_TAGS and word not in world()
