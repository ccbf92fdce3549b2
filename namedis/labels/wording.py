"""Terms as a reader would write them: whole words and names, never the scraps of segmentation."""

import re
from functools import lru_cache

from gazetteer.characters import HAN, Kind, fold
from namedis.arrays import Ints
from namedis.coreference.markables import given_names
from namedis.labels.descriptions import NOUN_TAGS
from namedis.names.chinese_model import NAMES_AMONG_WORDS, as_chinese_name, as_words, is_foreign, is_listed
from namedis.text.wordlists import word_set
from namedis.weighting.hit_terms import HitTerms

LONGEST_TERM = 20  # anything longer is words run together

_HAN = re.compile(f"[{HAN}]")


def readable(terms: HitTerms, firsts: Ints, lasts: Ints) -> list[str]:
    """Each stretch of tokens as it is written, or empty if it is no fit thing to show."""
    # In Chinese, a character before it that is in no other term may be a surname.
    loose = (terms.kind[firsts] == Kind.HAN.value) & ~terms.joined[firsts] & (terms.start[firsts] > 0)
    return list(map(_readable, terms.written(firsts, lasts, lead=loose), loose.tolist()))


@lru_cache(maxsize=1 << 16)
def _readable(written: str, has_lead: bool) -> str:
    before, text = written[:has_lead], written[has_lead:]
    if not _HAN.match(text):
        fits = " " in text or len(text) <= LONGEST_TERM
        return text if fits and not is_furniture(text) and not re.search(r"\d", text) else ""
    folded, name = fold(text), fold(before + text)
    if before and len(name) == 3 and name[0] in word_set("chinese_surnames"):
        as_one_name = NAMES_AMONG_WORDS + as_chinese_name(name)
        if as_one_name > as_words(name[0]) + as_words(folded, barred=name):
            return before + text  # 周海峰, of which the segmenter kept 海峰
    words = _tagged(folded)
    return text if _is_noun(*words[0]) and _is_noun(*words[-1]) else ""


def is_furniture(text: str) -> bool:
    """Of a web page: "Search Results", "Home Page"."""
    return not word_set("web_words").isdisjoint(re.findall("[a-z]+", text.lower()))


@lru_cache(maxsize=1 << 14)
def is_someone(text: str) -> bool:
    """Another person's name, which as a label would pass for this one's."""
    if _HAN.match(text):
        return any(
            tag.startswith("nr") or (not is_listed(w) and len(w) > 1) for w, tag in _tagged(fold(text))
        )
    words = (fold(word) for word in text.split() if word[0].isupper())
    return any(word in given_names() or word in word_set("honorifics") for word in words)


def _tagged(folded: str) -> list[tuple[str, str]]:
    import rjieba  # loads a dictionary, which English searches never need

    return rjieba.tag(folded)


def _is_noun(word: str, tag: str) -> bool:
    """A word that the segmenter made up counts only if it is spelt like a name."""
    if is_listed(word) or word.isascii():
        return tag.startswith(NOUN_TAGS) or word in word_set("role_modifiers")
    return (
        len(word) > 2
        and (is_foreign(word) or (len(word) == 3 and word[0] in word_set("chinese_surnames")))
        and word[-1] not in "说称任的和"
    )
