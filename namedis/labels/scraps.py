"""The segmenter cuts words that it does not know. Their scraps are mended or dropped."""

import re
from functools import lru_cache
from itertools import product, takewhile

from gazetteer.characters import HAN, fold
from namedis.names.chinese_model import (
    NAMES_AMONG_WORDS,
    RARE_IN_NAMES,
    after_a_name,
    as_chinese_name,
    as_foreign_name,
    as_words,
    before_a_name,
    looks_foreign,
    scores,
)
from namedis.names.tagging import FUNCTION_TAGS, is_listed, tagged
from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set

LONGEST_NAME = 6  # characters of one part of a transliterated name
SELDOM_FOREIGN = -6.45  # the score of a character that transliterations hardly use
USUAL_WORD = 5e-6  # one that is commoner than this is no scrap

_RUN = re.compile(f"[{HAN}]*")


@lru_cache(maxsize=1 << 16)
def may_be_a_scrap(word: str) -> bool:
    folded = fold(word)
    return (len(word) == 2 or looks_foreign(folded)) and word_frequencies("zh").get(folded, 0) < USUAL_WORD


@lru_cache(maxsize=1 << 16)
def whole(before: str, word: str, after: str) -> str:
    """The name that the segmenter cut it from (周海峰, 古特雷斯); nothing if it is part of something else."""
    text, start, end = before + word + after, len(before), len(before + word)
    folded = fold(text)
    left, core, right = _run(folded[:start][::-1])[::-1], folded[start:end], _run(folded[end:])
    is_transliterated = looks_foreign(core) and any(tag.startswith("nr") for _, tag in tagged(core))
    more_before, more_after = (_rest_of_foreign_name if is_transliterated else _rest_of_name)(
        left, core, right
    )
    if more_before or more_after or is_transliterated or core in word_frequencies("zh"):
        return text[start - more_before : end + more_after]
    if len(core) > 2 and is_listed(core):  # 阿斯利康 only looks like a piece of a foreign name
        return word
    return "" if left and _is_stray(*tagged(left)[-1]) else word


def _run(text: str) -> str:
    return text[: found.end()] if (found := _RUN.match(text)) else ""


def _rest_of_foreign_name(left: str, core: str, right: str) -> tuple[int, int]:
    """How many characters of each side belong to it."""

    def likelihood(more: tuple[int, int]) -> float:
        cut, end = len(left) - more[0], more[1]
        name = left[cut:] + core + right[:end]
        return before_a_name(left[:cut]) + as_foreign_name(name) + after_a_name(right[end:])

    def reach(side: str) -> range:
        return range(1 + len(list(takewhile(lambda each: scores(each).foreign > SELDOM_FOREIGN, side))))

    ways = [way for way in product(reach(left[::-1]), reach(right)) if sum(way) + len(core) <= LONGEST_NAME]
    return max(ways, key=likelihood, default=(0, 0))


def _rest_of_name(left: str, core: str, right: str) -> tuple[int, int]:
    """A surname before two characters, or the end of a given name after them."""
    if len(core) == 2 and left and len(tagged(left)[-1][0]) == 1 and _is_one_name(left[-1], core):
        return 1, 0
    is_cut = len(core) == 2 and right and core not in word_frequencies("zh") and _is_stray(*tagged(right)[0])
    return (0, 1) if is_cut and _is_one_name(core, right[0]) else (0, 0)


def _is_one_name(first: str, second: str) -> bool:
    name = first + second
    if name[0] not in word_set("chinese_surnames") or scores(name[-1]).given < RARE_IN_NAMES:
        return False
    return NAMES_AMONG_WORDS + as_chinese_name(name) > as_words(first, name) + as_words(second, name)


def _is_stray(word: str, tag: str) -> bool:
    """A character that is no word of its own there, as 进 is not before 博会."""
    return len(word) == 1 and not tag.startswith(FUNCTION_TAGS) and word not in word_set("stop_words")
