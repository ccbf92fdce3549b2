"""What takes longer to find: the name's chain is followed where a text tells a life."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gazetteer.characters import ends_in_chinese
from namedis.coreference.markables import Referent, given_names
from namedis.coreference.own_chain import own_chain
from namedis.labels.descriptions import Description
from namedis.names.mention import Mention
from namedis.names.sightings import Sighting
from namedis.profiles.chinese import chinese_associates, chinese_claims
from namedis.profiles.claims import Claim, profile_words
from namedis.profiles.english import english_life_claims, english_vital_claims
from namedis.result import Span
from namedis.text.wordlists import word_set

BIOGRAPHY_REACH = 1500  # characters after the first mention, in which a life may be told
ANCHORS_READ = 12  # mentions and pronouns in that stretch

# She, he, her, him or his. Opening with a class lets the engine skip to it.
_PRONOUN = re.compile(r"[sh](?<!\w.)(?:(?<=s)he|(?<=h)(?:er?|i[ms]))\b")
_WORD_BEFORE = re.compile(r"\b([md][rs]s?(?=\.)|\w+(?!\.))[.\"”]? \Z")


def life_claims(
    sighting: Sighting, introductions: Sequence[Mention], descriptions: Sequence[Description]
) -> list[Claim]:
    """All but the birth and age beside the introductions, which have been read."""
    if not introductions or sighting.standing.is_off_topic:
        return []
    analysis, first = sighting.analysis, introductions[0]
    introduced = [mention[:2] for mention in introductions]
    is_chinese = ends_in_chinese(analysis.folded, first.end)
    read_life = chinese_associates if is_chinese else english_life_claims
    read_vital = chinese_claims if is_chinese else english_vital_claims
    stretch = analysis.folded[first.start : first.end + BIOGRAPHY_REACH]
    is_biography = any(map(stretch.__contains__, profile_words("chinese_life" if is_chinese else "life")))
    is_followed = is_biography and (is_chinese or _says_more(sighting, introductions, descriptions))
    claims: list[Claim] = []
    for span in _anchors(sighting, first) if is_followed else introduced:
        claims += read_life(analysis, *span)
        if span not in introduced:
            claims += read_vital(analysis, *span)
    return claims


def _says_more(
    sighting: Sighting, introductions: Sequence[Mention], descriptions: Sequence[Description]
) -> bool:
    """Has any pronoun, role or later mention a claim? That is quicker to learn than whom they all mean."""
    analysis, start = sighting.analysis, introductions[0].start
    end = introductions[0].end + BIOGRAPHY_REACH
    words = _PRONOUN, *(re.compile(re.escape(described.role)) for described in descriptions)
    spans = {match.span() for word in words for match in word.finditer(analysis.folded, start, end)}
    spans.update(m[:2] for m in sighting.mentions if start < m.start < end and m not in introductions)
    readers = english_life_claims, english_vital_claims
    return any(any(read(analysis, *span)) for span in spans for read in readers)


def _anchors(sighting: Sighting, first: Mention) -> Iterator[Span]:
    """The chain from the first mention on, up to a surname that may be a relative's: "Mrs Smith"."""
    folded = sighting.analysis.folded
    short = {mention.start for mention in sighting.mentions if mention.short}
    is_woman = given_names().get(folded[first.start : first.end].split(" ")[0]) is Referent.FEMALE
    chain = (span for span in own_chain(sighting) if span[0] >= first.start)
    for start, end in islice(chain, ANCHORS_READ):
        if start >= first.start + BIOGRAPHY_REACH:
            return
        before = _WORD_BEFORE.search(folded, start - 20, start) if start in short else None
        word = before[1] if before else ""
        if word in (("mr",) if is_woman else ("mrs", "ms", "miss")):
            return
        if word and word not in word_set("stop_words") and word not in word_set("honorifics"):
            return
        yield start, end
