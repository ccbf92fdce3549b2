"""Terms as a reader would write them: whole words and names, never the scraps of segmentation."""

import re
from functools import lru_cache

import numpy as np

from gazetteer.characters import Kind, fold
from gazetteer.lexicon import look_up
from gazetteer.spelling import is_chinese
from namedis.arrays import Ints
from namedis.coreference.markables import given_names
from namedis.labels.scraps import may_be_a_scrap, whole
from namedis.names.chinese_model import (
    is_foreign,
    looks_foreign,
)
from namedis.names.tagging import NOUN_TAGS, is_listed, tagged
from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set
from namedis.weighting.hit_terms import HitTerms

LONGEST_TERM = 20  # anything longer is words run together
CONTEXT = 3  # characters read on each side of a Chinese word


def readable(terms: HitTerms, firsts: Ints, lasts: Ints) -> list[str]:
    """Each stretch of tokens as it is written, or empty if it is no fit thing to show."""
    written = terms.written(firsts, lasts)
    shown = list(map(_if_fit, written))
    for number in np.flatnonzero((terms.kind[firsts] == Kind.HAN.value) & (firsts == lasts)).tolist():
        if may_be_a_scrap(word := written[number]):
            token = firsts.item(number)
            content, start = terms.contents[terms.hit.item(token)], terms.start.item(token)
            end = start + len(word)
            mended = whole(content[max(start - CONTEXT, 0) : start], word, content[end : end + CONTEXT])
            if mended != word:
                shown[number] = mended
    return shown


@lru_cache(maxsize=1 << 16)
def _if_fit(text: str) -> str:
    if is_chinese(text[0]):
        words = tagged(fold(text))
        return text if _is_noun(*words[0]) and _is_noun(*words[-1]) else ""
    fits = " " in text or len(text) <= LONGEST_TERM
    return text if fits and not is_furniture(text) and not re.search(r"\d", text) else ""


def is_furniture(text: str) -> bool:
    """Of a web page: "Search Results", "Home Page"."""
    return not word_set("web_words").isdisjoint(re.findall("[a-z]+", text.lower()))


@lru_cache(maxsize=1 << 14)
def is_someone(text: str) -> bool:
    """Another person's name, which as a label would pass for this one's."""
    if is_chinese(text[0]):
        return any(_may_be_a_name(*piece) for piece in tagged(fold(text)))
    words = (fold(word) for word in text.split() if word[0].isupper())
    return any(word in given_names() or word in word_set("honorifics") for word in words)


@lru_cache(maxsize=1 << 14)
def names_a_thing(text: str) -> bool:
    """It ends in a noun: neither "low" nor 犯规 says what hits are about."""
    if is_chinese(text[0]):
        return not tagged(fold(text))[-1][1].startswith(("v", "l", "b"))
    last = text.split()[-1]
    return not last.islower() or look_up(fold(last)).tag in ("", "NN", "NNS", "VBG")


@lru_cache(maxsize=1 << 14)
def is_proper(text: str) -> bool:
    """The name of a place, a body or a work; not an everyday word with a heading's capital."""
    if is_chinese(text[0]):
        return any(tag in ("ns", "nt") or (tag == "nz" and len(w) < 4) for w, tag in tagged(fold(text)))
    return text[0].isupper() and (" " in text or not look_up(fold(text)).tag)


def _may_be_a_name(word: str, tag: str) -> bool:
    is_rare = len(word) > 1 and word not in word_frequencies("zh")
    return tag.startswith("nr") or (is_rare and (not is_listed(word) or looks_foreign(word)))


def _is_noun(word: str, tag: str) -> bool:
    """A word that the segmenter made up counts only if it is spelt like a name."""
    if is_listed(word) or word.isascii():
        return tag.startswith(NOUN_TAGS) or word in word_set("role_modifiers")
    is_name = is_foreign(word) or (len(word) == 3 and word[0] in word_set("chinese_surnames"))
    return len(word) > 2 and is_name and word[-1] not in "说称任的和"
