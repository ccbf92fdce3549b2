"""Roughly how many people bear a name, and which words are too common to be one."""

import math

from gazetteer.lexicon import look_up
from namedis.names.chinese_model import as_chinese_name, is_foreign
from namedis.names.name import Name
from namedis.text.frequencies import UNLISTED, word_frequencies

COUNTLESS = 9.0  # a surname alone
UNKNOWN = 6.0  # a transliterated full name
SPEAKERS = math.log(4e8)
NAME_WORDS = 0.01  # the share of running English words that are names
CHINESE_BEARERS = math.log(7e6)  # sets the commonest Chinese names level with the commonest English ones
COMMON_WORD = 2e-5  # of running words; a commoner one owes its capital to a heading or a sentence's start


def is_common_word(folded: str) -> bool:
    return word_frequencies("en").get(folded, 0) > COMMON_WORD


def is_epithet(folded: str) -> bool:
    """An adjective or participle that nobody is called, as in the headline "Dogged Federer wins"."""
    word = look_up(folded)
    return word.tag.startswith(("JJ", "VBN", "VBD", "VBG")) and not (word.given or word.surname)


def log_bearers(name: Name) -> float:
    first = name.words[0]
    if len(name.words) == 1:
        is_full_name = name.is_chinese and not is_foreign(first)
        return CHINESE_BEARERS + as_chinese_name(first) if is_full_name else COUNTLESS
    if name.is_chinese:
        return UNKNOWN
    frequencies = word_frequencies("en")
    shares = (frequencies.get(word, UNLISTED) / NAME_WORDS for word in (first, name.words[-1]))
    return SPEAKERS + sum(map(math.log, shares))
