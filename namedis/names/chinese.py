"""Mentions of a name written in Chinese, where nothing marks the ends of a word.

Each match is weighed against its rival readings (a longer name, ordinary words, a thing named after
someone) by the likelihood of the characters around it.
"""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from gazetteer.characters import HAN
from namedis.names.chinese_model import (
    after_a_name,
    as_foreign_name,
    as_words,
    before_a_name,
    is_foreign,
    scores,
    surname_of,
)
from namedis.names.forms import Form
from namedis.names.mention import NOT_A_PERSON, Mention
from namedis.names.name import Name
from namedis.names.tagging import is_listed
from namedis.names.word_names import shows_a_person
from namedis.text.analysis import Analysis
from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set

CONTEXT = 6  # characters read on each side

# Prior odds of each rival reading against the name itself.
THIRD_CHARACTER = math.log(0.5)  # 王伟中
OTHER_SURNAME = math.log(0.02)  # 焦刘洋
LONGER_TRANSLITERATION = math.log(0.05)  # 勒布朗
IN_DICTIONARY = math.log(300)  # the segmenter lists the longer name: 道琼斯
ONE_NAME_AMONG_WORDS = math.log(3e-6)  # how often a given name stands in running text

_RUN_BEFORE = re.compile(f"[{HAN}]*\\Z")
_RUN_AFTER = re.compile(f"[{HAN}]*")
_DOTTED_BEFORE = re.compile(f"(?:([{HAN}]{{1,6}}|[a-z]) ?[·.-] ?)+\\Z")
_PART = re.compile("[^ ·.-]+")
_DOTTED_AFTER = re.compile(f" ?[·.-] ?([{HAN}]{{2,6}})")
_QUALIFIER = re.compile(f"\\(([{HAN},]{{1,10}})\\)")
_NO_QUALIFIER = re.compile("化名|音|摄|资料图|[左右中前后]|.*[排图][左右中]?.?|[左右][一二三四五]")


@cache
def _named_thing() -> re.Pattern[str]:
    nouns = [noun for noun in word_set("named_things") if not noun.isascii()]
    short, long = "".join(n for n in nouns if len(n) == 1), "|".join(n for n in nouns if len(n) > 1)
    # A modifier may come first (空军基地), but not a verb or preposition (加盟公司, 在大学).
    modifier = "(?:[空海陆]军|国际|国家|经济|戏剧|艺术|文化|癌症|工业平均|咨询|金融|投资|纪念)?"
    return re.compile(f"{modifier}(?:{long})(?!毕业|时|期间|生)|[{short}]")


class _Rival(NamedTuple):
    """A span one character longer, with its log odds of being the real name."""

    start: int
    end: int
    spelling: float  # counts once for a document
    context: float  # counts at each mention


class ChineseFinder:
    def __init__(self, name: Name) -> None:
        self._spelling = "".join(name.words)
        self._foreign = len(name.words) > 1 or is_foreign(self._spelling)
        self._is_a_word = self._spelling in word_set("word_names")
        self._may_grow = not self._foreign and len(self._spelling) == len(surname_of(self._spelling)) + 1
        between_parts = f" ?(?:[·.-](?:[{HAN}a-z]{{1,5}}[·.-])?)? ?"  # any dot or none, and a middle name
        self._pattern = re.compile(between_parts.join(" {0,3}".join(word) for word in name.words))

    def __call__(self, analysis: Analysis) -> list[Mention]:
        folded, content = analysis.folded, analysis.document.content
        spans = [match.span() for match in self._pattern.finditer(folded)]
        rivals = [list(self._longer_names(folded, *span)) for span in spans]
        odds: dict[str, float] = {}
        for rival in chain.from_iterable(rivals):  # context adds up: 王伟中说, 省长王伟中的
            longer = folded[rival.start : rival.end]
            odds[longer] = odds.get(longer, rival.spelling) + rival.context
        mentions = []
        for (start, end), found in zip(spans, rivals, strict=True):
            mention = self._read(folded, content, start, end)
            winner = next((rival for rival in found if odds[folded[rival.start : rival.end]] > 0), None)
            ends_a_word = mention.stray and folded[start - 1 : start + 1] in word_frequencies("zh")
            if winner and not ends_a_word:
                stray = f"part of the longer name {content[winner.start : winner.end]}"
                mention = Mention(start, end, stray=stray)
            mentions.append(mention)
        if self._is_a_word and not any(shows_a_person(folded, *m[:2]) for m in mentions if not m.stray):
            stray = f"an ordinary word here: nothing shows {self._spelling} to be a person"
            return [mention._replace(stray=mention.stray or stray) for mention in mentions]
        return mentions

    def _longer_names(self, folded: str, start: int, end: int) -> Iterator[_Rival]:
        left, right = _sides(folded, start, end)
        if right and (self._foreign or self._may_grow):
            last = scores(right[0])
            spelling = THIRD_CHARACTER + last.given
            if self._foreign:
                spelling = LONGER_TRANSLITERATION + last.foreign
            spelling += IN_DICTIONARY * is_listed(self._spelling + right[0])
            chance = as_words(right[0])
            context = after_a_name(right[1:]) - after_a_name(right)
            yield _Rival(start, end + 1, spelling - chance, context + chance)
        if left and (self._foreign or len(self._spelling) == 2):
            first = scores(left[-1])
            spelling = OTHER_SURNAME + first.surname
            if self._foreign:
                spelling = max(spelling, LONGER_TRANSLITERATION + first.foreign)
            spelling += IN_DICTIONARY * is_listed(left[-1] + self._spelling)
            chance = as_words(left[-1])
            context = before_a_name(left[:-1]) - before_a_name(left)
            yield _Rival(start - 1, end, spelling - chance, context + chance)

    def _read(self, folded: str, content: str, start: int, end: int) -> Mention:
        left, right = _sides(folded, start, end)
        padded = " " in folded[start:end] and not self._foreign
        as_name = before_a_name(left) + ONE_NAME_AMONG_WORDS + after_a_name(right)
        if padded:  # 王 伟 in a list of names, but not 小王 伟大
            as_other = as_words(left + self._spelling[0]) + as_words(self._spelling[1:] + right)
        else:
            as_other = as_words(left + self._spelling + right, self._spelling)
        if (left or right) and as_other > as_name:
            words = content[start - len(left[-2:]) : end + len(right[:2])]
            return Mention(start, end, stray=f"part of other words: {words}")
        mention = self._in_full(folded, start, end)
        if self._foreign and (thing := _thing_after(folded, mention.end)):
            written = content[mention.start : mention.end + len(thing)]
            return Mention(start, end, stray=f"{NOT_A_PERSON}: {written}")
        return mention

    def _in_full(self, folded: str, start: int, end: int) -> Mention:
        """The mention with the other parts of a foreign name, or with an editor's qualifier."""
        given = family = qualifier = ""
        if self._foreign:
            if before := _DOTTED_BEFORE.search(folded, start - 16, start):
                # Back over the middle names, to the first part that has other words stuck to it.
                for part in reversed(list(_PART.finditer(folded, *before.span()))):
                    given = _name_at_end(part[0])
                    start = part.end() - len(given)
                    if given != part[0]:
                        break
            if after := _DOTTED_AFTER.match(folded, end):
                family = _name_at_start(after[1])
                end = after.start(1) + len(family) if family else end
        elif (marked := _QUALIFIER.match(folded, end)) and not _NO_QUALIFIER.fullmatch(marked[1]):
            qualifier = marked[1]
        return Mention(start, end, Form(given=given, family=family, qualifier=qualifier))


def _thing_after(folded: str, end: int) -> str:
    """岛 or 空军基地; but not a character that only starts the next word, as 山 starts 山东."""
    thing = _named_thing().match(folded, end)
    starts_a_word = thing and len(thing[0]) == 1 and folded[end : end + 2] in word_frequencies("zh")
    return thing[0] if thing and not starts_a_word else ""


def _sides(folded: str, start: int, end: int) -> tuple[str, str]:
    left = _RUN_BEFORE.search(folded, start - CONTEXT, start)
    right = _RUN_AFTER.match(folded, end, end + CONTEXT)
    return left[0] if left else "", right[0] if right else ""


def _name_at_end(run: str) -> str:
    """沙奎尔 from 中锋沙奎尔."""
    if run.isascii():
        return run
    return run[max(range(len(run)), key=lambda i: before_a_name(run[:i]) + as_foreign_name(run[i:])) :]


def _name_at_start(run: str) -> str:
    """奥巴马 from 奥巴马表示."""
    return run[: max(range(2, len(run) + 1), key=lambda i: as_foreign_name(run[:i]) + after_a_name(run[i:]))]
