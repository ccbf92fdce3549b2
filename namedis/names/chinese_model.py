"""How likely a run of Chinese characters is as a name, or as the words beside one. All scores are logs."""

import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set

EDGE = "|"  # punctuation, or the end of the text
LONGEST_WORD = 4
UNKNOWN_CHARACTER = 1e-7
ANOTHER_NAME = math.log(0.03)  # how often one name follows another with nothing between
STOCK_PHRASE = math.log(3e-4)  # how often each phrase of `after_names.txt` follows a name
FOREIGN_LENGTHS = (0.02, 0.35, 0.4, 0.18, 0.04, 0.01)  # shares of transliterated names, by length
FOREIGN_LOOKING = -6.0  # the mean `foreign` score above which a listed word is taken for a name
FOREIGN_ENDING = 2.5  # 斯 or 尔 outweighs a first character that is a Chinese surname: 刘易斯
RARE_IN_NAMES = -8.5  # the score of a character that seldom is in a given name
NAMES_AMONG_WORDS = math.log(0.002)  # the share of running words that are names


class CharacterScores(NamedTuple):
    surname: float  # share among Chinese surnames
    given: float  # share among the characters of given names
    foreign: float  # share among the characters of transliterated names
    before: float  # how much likelier a word is to end in it just before a name than elsewhere
    after: float  # how much likelier a word is to start with it just after a name


@cache
def _table() -> dict[str, CharacterScores]:
    _, *lines = (files("namedis") / "data" / "chinese_names.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {character: CharacterScores(*map(float, values)) for character, *values in rows}


def scores(character: str) -> CharacterScores:
    return _table().get(character) or _table()[""]


def surname_of(name: str) -> str:
    return name[:2] if len(name) > 2 and name[:2] in word_set("chinese_surnames") else name[0]


@lru_cache(maxsize=4096)
def is_foreign(name: str) -> bool:
    """Transliterated (戴维斯), as against a surname and a given name (戴维)."""
    surname = surname_of(name)
    given = name[len(surname) :]
    if len(surname) == 2 or len(given) > 2:
        return len(given) > 2
    last = scores(name[-1])
    ends_foreign = len(given) == 2 and last.foreign - last.given > FOREIGN_ENDING
    return ends_foreign or sum(scores(character).foreign for character in name) > as_chinese_name(name)


@lru_cache(maxsize=1 << 16)
def as_words(run: str, barred: str = "") -> float:
    """The run's likeliest reading as words and names; or, with a word `barred`, as the other words alone."""
    frequencies = word_frequencies("zh")
    best = [1.0]
    for end in range(1, len(run) + 1):
        likeliest = best[-1] * UNKNOWN_CHARACTER
        for start in range(max(end - LONGEST_WORD, 0), end):
            word = run[start:end]
            if word in frequencies and word != barred:
                likeliest = max(likeliest, best[start] * frequencies[word])
            elif not barred and 1 < len(word) < 4 and word[0] in word_set("chinese_surnames"):
                likeliest = max(likeliest, best[start] * math.exp(NAMES_AMONG_WORDS + as_chinese_name(word)))
        best.append(likeliest)
    return math.log(best[-1] or math.ulp(0))


def looks_foreign(run: str) -> bool:
    """Its characters are those of transliterations."""
    return sum(scores(character).foreign for character in run) / len(run) > FOREIGN_LOOKING


def as_chinese_name(run: str) -> float:
    return scores(run[0]).surname + sum(scores(character).given for character in run[1:])


def as_foreign_name(run: str) -> float:
    spelt = sum(scores(character).foreign for character in run)
    if len(run) > 1 and run in word_frequencies("zh") and looks_foreign(run):
        spelt = max(spelt, as_words(run) - NAMES_AMONG_WORDS)
    return spelt + math.log(FOREIGN_LENGTHS[len(run) - 1])


@lru_cache(maxsize=1 << 16)
def before_a_name(run: str) -> float:
    """The run's likeliest reading as words, or as ending in another name of a run-together byline."""
    names = (as_words(run[:-n]) + as_chinese_name(run[-n:]) + ANOTHER_NAME for n in (2, 3) if n <= len(run))
    return max(as_words(run) + scores(run[-1:] or EDGE).before, *names, -math.inf)


@lru_cache(maxsize=1 << 16)
def after_a_name(run: str) -> float:
    readings = [as_words(run) + scores(run[:1] or EDGE).after]
    readings += [
        as_chinese_name(run[:n]) + ANOTHER_NAME + after_a_name(run[n:]) for n in (2, 3) if n <= len(run)
    ]
    readings += [STOCK_PHRASE + as_words(run[n:]) for n in (2, 3, 4) if run[:n] in word_set("after_names")]
    return max(readings)
