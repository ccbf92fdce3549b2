"""The markables of Chinese text, from the tagger's words and the character model of names."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile

from gazetteer.characters import DOT
from namedis.coreference.markables import INDIVIDUALS, Function, Markable, Referent, Shape, nouns, word_class
from namedis.names.chinese_model import RARE_IN_NAMES, is_foreign, looks_foreign, scores, surname_of
from namedis.names.tagging import NAME_TAGS, NOUN_TAGS, tagged
from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set

COMMON_WORD = 1e-5  # the tagger takes many words that are commoner than this for names: 文明, 高峰
LONGEST_ORGANISATION = 7  # words

PRONOUNS = {
    "他": Referent.MALE,
    "她": Referent.FEMALE,
    "它": Referent.ORGANISATION,
    "他们": Referent.PEOPLE,
    "她们": Referent.PEOPLE,
}
_DEMONSTRATIVE = re.compile("该名?|[这那][位名家所]")
_SPEECH = ("说", "表示", "认为", "指出", "告诉")
_PREPOSITIONS = frozenset("对向与和跟给为被把由同于从")
_CLAUSE_MARKS = frozenset(',;:。!?\n“"')

Tagged = Sequence[tuple[str, str]]
_Reading = tuple[int, Shape, Referent, tuple[str, ...], str]  # its length first, its noun last


def chinese_markables(text: str, folded: str, start: int, end: int) -> Iterator[Markable]:
    """Those in the span, in order."""
    sentence = tagged(folded[start:end])
    starts = list(accumulate((len(word) for word, _ in sentence), initial=start))
    done = start
    for index, first in enumerate(starts[:-1]):
        if first < done:
            continue
        ahead = sentence[index : index + LONGEST_ORGANISATION]
        reading = _anaphor(folded, first, ahead) or _organisation(ahead) or _person(ahead)
        if reading:
            length, shape, referent, words, noun = reading
            done = first + length
            if shape is Shape.NAME and not noun:
                noun = _title_before(folded, first)
                speaks = folded.startswith(_SPEECH, done)
                referent = nouns().get(noun, Referent.PERSON if speaks else referent)
            determiner = "该" if shape is Shape.NOMINAL else ""
            yield Markable(
                first, done, shape, referent, words, _function(folded, first, done), noun, determiner
            )


def _function(folded: str, start: int, end: int) -> Function:
    if folded[end : end + 1] == "的":
        return Function.POSSESSOR
    if folded[start - 1 : start] in _PREPOSITIONS:
        return Function.OBLIQUE
    if not start or folded[start - 1] in _CLAUSE_MARKS:
        return Function.SUBJECT
    return Function.OBJECT if folded[end : end + 1] in _CLAUSE_MARKS else Function.SUBJECT


def _title_before(folded: str, end: int) -> str:
    titles = (folded[max(end - length, 0) : end] for length in (4, 3, 2))
    return next((title for title in titles if len(title) > 1 and nouns().get(title) in INDIVIDUALS), "")


def _noun_at(folded: str, start: int) -> str:
    return next((noun for n in (4, 3, 2, 1) if (noun := folded[start : start + n]) in nouns()), "")


def _anaphor(folded: str, start: int, ahead: Tagged) -> _Reading | None:
    """她, 该公司, 这位教授, 小王, 王某 or 王教授."""
    word = ahead[0][0]
    if word in PRONOUNS or word in ("他家", "她家", "他用", "他称"):
        word = word if word in PRONOUNS else word[0]
        return len(word), Shape.PRONOUN, PRONOUNS[word], (word,), ""
    if demonstrative := _DEMONSTRATIVE.match(folded, start):
        at = demonstrative.end()
        for skipped in (0, 2, 3) if len(demonstrative[0]) > 1 else (0,):
            if len(noun := _noun_at(folded, at + skipped)) > 1:
                return at - start + skipped + len(noun), Shape.NOMINAL, nouns()[noun], (noun,), noun
        if (noun := folded[at : at + 1]) in word_class("short_organisation") and len(word) < 3:
            return at - start + 1, Shape.NOMINAL, Referent.ORGANISATION, (noun,), noun
    surnames = word_set("chinese_surnames")
    if word[0] in "小老" and (surname := folded[start + 1 : start + 2]) in surnames:
        is_whole = len(word) == 2 or (len(word) == 1 and len(ahead) > 1 and ahead[1][0] == surname)
        if is_whole and word_frequencies("zh").get(word[0] + surname, 0) < COMMON_WORD / 2:
            return 2, Shape.NAME, Referent.PERSON, (surname,), ""
    if word[0] in surnames and nouns().get(title := _noun_at(folded, start + 1)) in INDIVIDUALS:
        ends = accumulate(len(each) for each, _ in ahead)
        is_word = word_frequencies("zh").get(word[0] + title, 0) > COMMON_WORD / 2 and "某" not in title
        if 1 + len(title) in ends and not is_word and (len(word) > 1 or ahead[0][1][0] not in "pcd"):
            return 1 + len(title), Shape.NAME, nouns()[title], (word[0],), title
    return None


def _organisation(ahead: Tagged) -> _Reading | None:
    """A proper noun, and nouns up to the last that says what kind of body it is."""
    if ahead[0][1] not in NAME_TAGS:
        return None
    words: list[str] = []
    found = None
    for word, tag in ahead:
        if not tag.startswith(NOUN_TAGS) or nouns().get(word) in INDIVIDUALS:
            break
        words.append(word)
        kind = organisation_ending(word)
        if tag == "j" and len(words) == 1:  # an abbreviation such as 中小学 names a kind
            continue
        if kind or tag == "nt" or (word[-1] in word_class("short_organisation") and len(word) > 2):
            name = "".join(words)
            parts = (*words[:-1], *filter(None, (word.removesuffix(kind), kind)))
            found = (len(name), Shape.NAME, Referent.ORGANISATION, parts, kind or word[-1])
    return found


def organisation_ending(name: str) -> str:
    """The noun that says what kind of body it is: 大学, 委员会."""
    return next((name[-n:] for n in (3, 2) if name[-n:] in word_class("organisation")), "")


def _person(ahead: Tagged) -> _Reading | None:
    word, tag = ahead[0]
    if len(ahead) > 2 and ahead[1][0] == DOT:
        return len(word) + 1 + len(ahead[2][0]), Shape.NAME, Referent.PERSON, (word, ahead[2][0]), ""
    if foreign := _transliterated(ahead):
        return len(foreign), Shape.NAME, Referent.UNKNOWN, (foreign,), ""
    if not tag.startswith("nr") or word[-1] in "人队":
        return None
    if len(word) < 3 and len(ahead) > 1 and len(word + ahead[1][0]) <= 3:  # the tagger cuts 王 / 建国
        following, its_tag = ahead[1]
        if len(word) == 1 or its_tag in ("nr", "ng", "ag", "x", "nz"):
            word += following if is_chinese_name(word + following) else ""
    if is_chinese_name(word):
        surname = surname_of(word)
        return len(word), Shape.NAME, Referent.PERSON, (surname, word[len(surname) :]), ""
    return None


def _transliterated(ahead: Tagged) -> str:
    """A foreign name, whole, though the tagger cuts it: 威 / 特科夫, 斯坦科 / 维奇."""

    def belongs(piece: tuple[str, str]) -> bool:
        word, tag = piece
        return (tag.startswith("nr") or (len(word) == 1 and word not in _PREPOSITIONS)) and looks_foreign(
            word
        )

    pieces = list(takewhile(belongs, ahead[:3]))
    name = "".join(word for word, _ in pieces)
    is_name = len(name) > 1 and any(tag.startswith("nr") for _, tag in pieces)
    return name if is_name and is_foreign(name) else ""


def is_chinese_name(word: str) -> bool:
    """A surname and a likely given name, and not a common word."""
    surname = surname_of(word)
    given = word[len(surname) :]
    if surname not in word_set("chinese_surnames") or not 0 < len(given) < 3 or not given.isalpha():
        return False
    if len(word) == 2 and word_frequencies("zh").get(word, 0) > COMMON_WORD:
        return False
    return not given.isascii() and sum(scores(c).given for c in given) / len(given) > RARE_IN_NAMES
