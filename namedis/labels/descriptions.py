"""What a text calls the person right beside the name: "General Motors chairman", 网球运动员."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from gazetteer.characters import HAN, ends_in_chinese
from namedis.coreference.markables import word_class
from namedis.names.mention import Mention
from namedis.names.tagging import FUNCTION_TAGS, NOUN_TAGS, PROPER_TAGS, is_listed, tagged
from namedis.text.analysis import Analysis
from namedis.text.wordlists import word_set

MOST_WORDS = 6
MOST_CHARACTERS = 26  # in Chinese
LONGEST_LIST = 100  # characters

_WORD = re.compile(r"[^\W_]+(?:[-'&][^\W_]+)*|&")
_LAST_WORDS = re.compile(r"(?s).*[^\w'& -]")
_INTRODUCTION = re.compile(
    r"(?: ?\([^()\n]{0,40}\))?(?:,| -|:| is| was|\n)(?: ?\d\d,)? ?(?:an? |the )?((?:[\w'& -]|(?<= st)\.)+)"
)
_COURTESY = re.compile(r" (?:sir|dame|lord|lady|dr|prof|mrs?|ms)\.? \Z")
_FIELD_ENDINGS = ":", " :", "(s)"  # of a form's next field: "Publisher:"
_RUN_BEFORE = re.compile(f"(?s)(?:.*[^{HAN}a-z0-9])?([{HAN}a-z0-9]+)")
_CHINESE_INTRODUCTION = re.compile(
    f"(?:,[男女],(?:[^,。]{{1,14}},){{0,4}}?现任|,?现任|,?是|[,(])([{HAN}a-z]{{2,20}})[,。、)]"
)
# Its own name may hold a verb.
_BODY = re.compile("公司|集团|委员会|组织|大学|学院|中心|协会|[局厅院队委部村]")
_PART_OF_A_BODYS_NAME = ("v", "a", "m", "c", "x", "f")


class Description(NamedTuple):
    """A span of the document's content, and the folded role noun at its heart."""

    start: int
    end: int
    role: str


def describe(analysis: Analysis, mention: Mention) -> Description | None:
    folded = analysis.folded
    if ends_in_chinese(folded, mention.end):
        return _chinese_before(folded, mention.start) or _chinese_after(folded, mention.end)
    return _english_before(analysis, mention.start) or _english_after(analysis, mention.end)


@lru_cache(maxsize=1 << 14)
def is_role(word: str) -> bool:
    return word.removeprefix("co-").removeprefix("vice-").removeprefix("ex-") in word_set("roles")


def _is_proper(word: str) -> bool:
    is_ordinary = word.lower() in word_set("stop_words") or word.lower() in word_class("adverb")
    return word in ("&", "US") or (word[0].isupper() and not is_ordinary)


@lru_cache(maxsize=1 << 14)
def _narrows(word: str) -> bool:
    return word.lower() in word_set("role_modifiers") or is_role(word.lower()) or _is_proper(word)


def _english_before(analysis: Analysis, end: int) -> Description | None:
    """ "former Leeds striker John Smith", "Secretary of State John Smith", "chairman Sir John Smith"."""
    folded = analysis.folded
    if courtesy := _COURTESY.search(folded, max(end - 7, 0), end):
        end = courtesy.start() + 1
    end -= 1 + (folded[end - 2 : end] == ", ")
    if end <= 0 or folded[end] != " ":
        return None
    start = max(end - 70, 0)
    last = folded[start:end].rsplit(None, 3)[-3:]
    if not last or not (is_role(last[-1]) or is_role(last[0]) or last[-1] == "general"):
        return None
    if stop := _LAST_WORDS.match(folded, start, end):
        start = stop.end()
    words = analysis.document.passage(start, end).split(" ")[-MOST_WORDS:]
    head = len(words) - 1
    if len(words) > 2 and words[-2] in ("of", "for") and words[-1] and _is_proper(words[-1]):
        head -= 2
    elif head and words[-1].lower() == "general":  # Secretary General
        head -= 1
    if not is_role(words[head].lower()):
        return None
    first = head
    while first and words[first - 1] and _narrows(words[first - 1]):
        if words[first] == "former" and not words[first - 1].endswith(("'s", "’s")):
            break
        first -= 1
    return Description(end - len(" ".join(words[first:])), end, words[head].lower())


def _english_after(analysis: Analysis, start: int) -> Description | None:
    """ "John Smith, chairman of General Motors", "John Smith is an American painter"."""
    introduction = _INTRODUCTION.match(analysis.folded, start, start + 140)
    if not introduction or not any(map(is_role, introduction[1].split(" ", MOST_WORDS)[:MOST_WORDS])):
        return None
    offset = introduction.start(1)
    words = list(_WORD.finditer(analysis.document.passage(offset, introduction.end()).replace("’", "'")))
    phrase = list(takewhile(lambda word: _narrows(word[0]), words[:MOST_WORDS]))
    while phrase and not is_role(phrase[-1][0].lower()):
        phrase.pop()
    if not phrase:
        return None
    last, rest = phrase[-1], words[len(phrase) :]
    if analysis.folded.startswith(_FIELD_ENDINGS, offset + last.end()):
        return None
    if rest and _is_proper(rest[0][0]):  # "..., Senator Jane Doe" describes the next person
        return None
    if rest and rest[0][0] in ("of", "at", "for", "with"):
        linked = takewhile(
            lambda word: _is_proper(word[0]) or word[0] in ("the", "of", "at", "for"), rest[1:10]
        )
        names = [word for word in linked if _is_proper(word[0])]
        if names and not names[-1][0].endswith("'s"):  # "manager of BT's wireless arm" does not manage BT
            last = names[-1]
    elif rest and rest[0][0] == "general":
        last = rest[0]
    return Description(offset + phrase[0].start(), offset + last.end(), phrase[-1][0].lower())


def _chinese_before(folded: str, end: int) -> Description | None:
    before = folded[max(end - MOST_CHARACTERS - 6, 0) : max(end, 0)]
    text = before.rstrip(" ")
    run = _RUN_BEFORE.fullmatch(text) if role_ending(text) else None
    return _chinese_phrase(run[1], end - len(before) + len(text)) if run else None


def role_of_list(analysis: Analysis, mention: Mention) -> Description | None:
    """The one that heads a list of names is that of them all: 全国政协副主席胡春华、沈跃跃、王勇."""
    folded = analysis.folded
    if folded[mention.start - 1] != "、":
        return None
    earlier = folded[max(mention.start - LONGEST_LIST, 0) : mention.start - 1].split("、")
    names = list(takewhile(lambda name: len(name) <= 3 and not role_ending(name), reversed(earlier)))
    head_end = mention.start - 1 - sum(len(name) + 1 for name in names)
    if not names and folded[mention.end : mention.end + 1] != "、":  # two are no list
        return None
    return _chinese_before(folded, head_end - 3) or _chinese_before(folded, head_end - 2)


def _chinese_after(folded: str, start: int) -> Description | None:
    """李娜，中国网球运动员。 The whole clause must be the description, or it is somebody else's."""
    clause = _CHINESE_INTRODUCTION.match(folded, start)
    phrase = _chinese_phrase(clause[1], clause.end(1)) if clause else None
    return phrase if clause and phrase and phrase.start <= clause.start(1) + 2 else None


def role_ending(run: str) -> str:
    roles = word_set("roles")
    for ending in run[-4:], run[-3:], run[-2:]:
        if ending in roles:
            return ending
    return ""


def _chinese_phrase(run: str, end: int) -> Description | None:
    role = role_ending(run)
    return Description(end - _phrase_length(run, len(role)), end, role) if role else None


@lru_cache(maxsize=1 << 12)
def _phrase_length(run: str, role_length: int) -> int:
    """The nouns that end the run; or a body's whole name, from the place that it starts with."""
    length = kept = 0
    for word, tag in reversed(tagged(run)):
        is_noun = tag.startswith(NOUN_TAGS) or word in word_set("role_modifiers")
        if length >= role_length:
            if length + len(word) > MOST_CHARACTERS or word in word_class("not_in_a_name"):
                break
            if not is_noun and not (tag.startswith(_PART_OF_A_BODYS_NAME) and _BODY.search(run[-length:])):
                break
        opens_run = length + len(word) == len(run) and not tag.startswith(("v", "c", "f", "m"))
        if length < role_length or tag in PROPER_TAGS or opens_run or (is_noun and kept == length):
            kept = length + len(word)
        length += len(word)
    return kept + _severed_length(run[:-kept], MOST_CHARACTERS - kept) if kept > role_length else kept


def _severed_length(before: str, room: int) -> int:
    """The start of a name that the tagger does not know: 淘天 before 集团总裁."""

    def may_belong(piece: tuple[str, str]) -> bool:
        word, tag = piece
        is_verb = tag == "v" and len(word) > 1
        is_ordinary = is_verb or tag.startswith(FUNCTION_TAGS) or word in word_class("not_in_a_name")
        return not (is_ordinary and is_listed(word))

    pieces = list(takewhile(may_belong, reversed(tagged(before))))
    length = sum(len(word) for word, _ in pieces)
    if not pieces or length > room:
        return 0
    is_short_name = length == len(before) <= 2 and not pieces[-1][1].startswith("m")
    return length if is_short_name or pieces[-1][1] in PROPER_TAGS else 0
