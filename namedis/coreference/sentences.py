"""Where sentences end, in unfolded text."""

import re

from namedis.coreference.markables import word_class
from namedis.result import Span

ABBREVIATIONS = tuple(map(str.title, sorted(word_class("abbreviation"))))
LONGEST_SIDE = 240  # characters of a sentence on each side of a span, if no end comes sooner

_BEFORE_A_NUMBER = ("Jan", "Feb", "Aug", "Sept", "Oct", "Nov", "Dec", "No")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{word}\.)" for word in (*ABBREVIATIONS, *_BEFORE_A_NUMBER, "[A-Za-z]"))
# One class of marks comes first, so that the regex engine can skip to it.
SENTENCE_END = re.compile(
    rf"[.!?。！？\n](?:(?<![.!?])[”」\n]*|[\"'”’)]*(?=\s+[^\sa-z]){_NOT_ABBREVIATED}\s+"
    r"|(?<=[.!?])[\"'”’)]+\s+(?=[A-Z]))"
)


def sentence_end(text: str, position: int) -> int:
    found = SENTENCE_END.search(text, position, position + LONGEST_SIDE)
    return found.end() if found else min(position + LONGEST_SIDE, len(text))


def sentence_start(text: str, position: int) -> int:
    start = max(position - LONGEST_SIDE, 0)
    for found in SENTENCE_END.finditer(text, start, position + 1):
        if found.end() <= position:
            start = found.end()
    return start


def sentence_around(text: str, start: int, end: int) -> Span:
    return sentence_start(text, start), sentence_end(text, end)
