"""The chain of the name that was searched for, at a small part of the cost of resolving the document.

It reads on from a mention only until somebody else could be meant. Up to there an anaphor has one
candidate that agrees with it, so there is nothing for the solver to weigh.
"""

import re
from collections.abc import Iterator

from namedis.coreference.english_names import read_name
from namedis.coreference.finding import markables_in
from namedis.coreference.markables import (
    DEFINITE,
    GENDERS,
    INDIVIDUALS,
    Function,
    Markable,
    Referent,
    Shape,
    agree,
)
from namedis.coreference.sentences import sentence_end, sentence_start
from namedis.labels.descriptions import describe
from namedis.names.chinese_model import surname_of
from namedis.names.mention import Mention
from namedis.names.sightings import Sighting
from namedis.result import Span

MENTIONS_FOLLOWED = 4
SILENT_SENTENCES = 1  # after this many without the person, the text has moved on
MOST_SENTENCES = 8  # for each mention

_ENGLISH_ANAPHOR = re.compile(r" (?:s?he|hi[ms]|her)\b|[\n\"“](?:s?he|his|her) ")


def own_chain(sighting: Sighting, *, mentions_followed: int = MENTIONS_FOLLOWED) -> Iterator[Span]:
    """The name's mentions and what stands for them ("he", "the chairman", 王教授), in the content's order."""
    mentions, document = sighting.mentions, sighting.analysis.document
    if not mentions:
        return
    bearer, left = _Bearer(sighting), 0 if sighting.standing.is_off_topic else mentions_followed
    limits = [*(mention.start for mention in mentions[1:]), len(sighting.analysis.folded)]
    for mention, limit in zip(mentions, limits, strict=True):
        yield mention.start, mention.end
        if left and mention.start >= document.text_start:
            left -= 1
            yield from bearer.anaphors(mention, limit)


class _Bearer:
    """The person, as their first full mention shows them."""

    def __init__(self, sighting: Sighting) -> None:
        self._analysis = analysis = sighting.analysis
        self._text, self._folded = analysis.document.content, analysis.folded
        self._first = next((each for each in sighting.mentions if not each.short), sighting.mentions[0])
        self._described = describe(analysis, self._first)
        self._role = self._described.role if self._described else ""
        name = self._folded[self._first.start : self._first.end]
        self._surname = "" if name.isascii() else surname_of(name)  # which serves as an anaphor in Chinese
        reading = None if self._surname else read_name(name)
        self._referent = reading.referent if reading and reading.referent in INDIVIDUALS else Referent.PERSON

    def anaphors(self, mention: Mention, limit: int) -> Iterator[Span]:
        """What stands for the person between this mention and `limit`."""
        text, referent = self._text, self._referent
        end = sentence_end(text, mention.end)
        if not self._may_refer(self._folded[mention.end : min(sentence_end(text, end), limit)]):
            return
        beside = self._described if mention is self._first else describe(self._analysis, mention)
        description = range(beside.start, beside.end + 1) if beside else range(0)
        start, silent = sentence_start(text, mention.start), 0
        for _ in range(MOST_SENTENCES):
            silent += start >= mention.end
            for markable in markables_in(text, self._folded, start, min(end, limit)):
                if markable.start < mention.end and mention.start < markable.end:
                    if markable.referent in GENDERS and agree(referent, markable.referent):
                        referent = markable.referent
                elif not agree(referent, markable.referent) or markable.end in description:
                    continue
                elif markable.start < mention.start:
                    if markable.function is Function.SUBJECT and _is_rival(markable):
                        return
                elif self._is_meant_by(markable):
                    referent = referent if markable.referent is Referent.PERSON else markable.referent
                    silent = 0
                    yield markable.start, markable.end
                elif _is_rival(markable):
                    return
            if end >= limit or silent >= SILENT_SENTENCES:
                return
            start, end = end, sentence_end(text, end)

    def _may_refer(self, passage: str) -> bool:
        if self._role and self._role in passage:
            return True
        if self._surname:
            return "他" in passage or "她" in passage or self._surname in passage
        return _ENGLISH_ANAPHOR.search(passage) is not None

    def _is_meant_by(self, markable: Markable) -> bool:
        if markable.shape is Shape.NAME:
            return markable.words == (self._surname,)
        if markable.shape is Shape.NOMINAL:
            return markable.noun == self._role and markable.determiner in DEFINITE and markable.after != "of"
        return True


def _is_rival(markable: Markable) -> bool:
    """A name of unknown kind is mostly a place or a thing, unless it acts or is acted on."""
    if markable.referent is Referent.UNKNOWN:
        return markable.function in (Function.SUBJECT, Function.OBJECT) and markable.before != "article"
    return markable.shape is not Shape.NOMINAL or markable.function is Function.SUBJECT
