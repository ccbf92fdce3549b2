"""Whether a document is about the person, or only signed by them or lists them."""

import re
from collections.abc import Sequence
from enum import StrEnum

from gazetteer.characters import HAN, ends_in_chinese
from namedis.names.mention import Mention
from namedis.text.analysis import Analysis


class Standing(StrEnum):
    SUBJECT = "subject"  # in the title, or named again and again
    PASSING = "passing"
    BYLINE = "byline"
    LISTED = "listed"

    @property
    def is_off_topic(self) -> bool:
        """The text round a byline or a list is not about those whom it names."""
        return self in ("byline", "listed")


_CREDITS = (
    "记者|通讯员|作者|编辑|责编|摄影|摄像|监制|策划|统筹|制片人?|主编|编导|制作|文字|视频|校对|审核|撰稿|执笔"
)
_CHINESE_CREDIT = re.compile(f"(?:(?:{_CREDITS})[ :|丨/]*|[电讯] ?\\(|文 ?[/|])[{HAN} 、]{{0,24}}\\Z")
_CHINESE_SIGN_OFF = re.compile(f" ?(?:[{HAN} 、]{{0,24}}(?:\\)|\\n|\\Z|报道|来源)|/?摄|/?文)")
_ENGLISH_CREDIT = re.compile(
    r"(?:(?:^|\n|\b(?:posted|written|photos?|reporting|edited) )by:? |\bauthors?: )\Z"
)
_LISTED_NAME = f"[{HAN}·]{{2,4}}(?:\\([{HAN},]+\\))?"
_CHINESE_NEIGHBOUR = re.compile(f"[、 ]{_LISTED_NAME}(?=[、 ,。等\\n])")
_ENGLISH_NEIGHBOUR = re.compile(r"[,;\n|] ?[A-Z][a-z]+(?: [A-Z][a-z.]*)? [A-Z][a-z]+(?=[,;\n|]| and )")
NEIGHBOURS_IN_A_LIST = 3


def standing_of(analysis: Analysis, mentions: Sequence[Mention]) -> Standing:
    if not mentions:
        return Standing.PASSING
    if len(mentions) > 2 or mentions[0].start < analysis.document.text_start:
        return Standing.SUBJECT
    found = {_standing_at(analysis, mention) for mention in mentions}
    return found.pop() if len(found) == 1 else Standing.PASSING


def _standing_at(analysis: Analysis, mention: Mention) -> Standing:
    folded, start, end = analysis.folded, mention.start, mention.end
    if ends_in_chinese(folded, end):
        credit = _CHINESE_CREDIT.search(folded, start - 30, start)
        signed = credit and _CHINESE_SIGN_OFF.match(folded, end)
        neighbours = _CHINESE_NEIGHBOUR.findall(folded, start - 16, end + 16)
    else:
        signed = _ENGLISH_CREDIT.search(folded, start - 14, start)
        neighbours = _ENGLISH_NEIGHBOUR.findall(analysis.document.passage(max(start - 60, 0), end + 60))
    if signed:
        return Standing.BYLINE
    return Standing.LISTED if len(neighbours) >= NEIGHBOURS_IN_A_LIST else Standing.PASSING
