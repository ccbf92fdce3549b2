"""A position and an affiliation, from the description beside the name."""

import re
from functools import lru_cache

from gazetteer.spelling import is_chinese
from namedis.labels.descriptions import Description
from namedis.names.mention import Mention
from namedis.profiles.affiliations import (
    ORGANISATION,
    chinese_affiliation,
    english_affiliation,
    is_organisation,
)
from namedis.profiles.claims import Claim, Field, profile_words
from namedis.result import Span
from namedis.text.analysis import Analysis

# Words by which the description is of another person, or not true of this one.
_NOT_THEIRS = re.compile(
    rf"\b(?:{'|'.join(sorted(profile_words('relative')))}|widow|child|aide|adviser) (?:of|to) \Z"
)
_NOT_SO = (" future ", " next ", " would-be ", " fake ", " bogus ", "冒充", "假冒", "自称")
_OF_ORGANISATION = re.compile(
    rf"(?:,? of|,? from|,(?=[^,]*(?:Universit|Institut|College|Association)))"
    rf" (?:the )?((?>{ORGANISATION}))(?!['’])"
)
_WORD_BEFORE = re.compile(r"\w(?<!\bby)(?<!\bdr)(?<!\bm[rs])(?<!\bmrs) \Z")
_RUNS_ON = re.compile(r" (?!and )\w")
_ONCE = (" was ", " was a ", " was an ", " was the ", " late ", " then ", "时任", "曾任", "已故", "原", "前")
_PAST = re.compile(
    r"\b(?:former|ex-|retired|then\b)|^(?:原|前(?![锋卫])|时任)|[原前]任?[副总]?..[长记理任]?$"
)


def post_claims(analysis: Analysis, mention: Mention, described: Description | None) -> list[Claim]:
    folded, passage = analysis.folded, analysis.document.passage
    if described is None:
        if not folded.startswith((" of ", " from ", ", "), mention.end):
            return []
        named = _OF_ORGANISATION.match(passage(mention.end, mention.end + 100))
        if named and is_organisation(named[1]) and not belongs_to_another(folded, mention.start):
            return [Claim(Field.AFFILIATION, mention.end + named.start(1), mention.end + named.end(1))]
        return []
    start, end, role = described
    if start > mention.start:
        if belongs_to_another(folded, mention.start) or _opens_next_entry(folded, mention, described):
            return []
    elif folded[end] == "," and folded[mention.end : mention.end + 1] not in (",", "."):
        return []  # "After meeting the chairman, John Smith left"
    elif folded.endswith(_NOT_SO, 0, start):
        return []
    is_position, body = _read(passage(start, end), folded[start:end], role)
    date = "" if folded.endswith(_ONCE, 0, start) or _is_past(folded[start:end]) else None
    claims = [Claim(Field.POSITION, start, end, date)] if is_position else []
    if body:
        claims.append(Claim(Field.AFFILIATION, start + body[0], start + body[1], date))
    return claims


def belongs_to_another(folded: str, start: int) -> bool:
    """After "Jane, wife of John Smith", what follows the name may well be about Jane."""
    return folded.endswith((" of ", " to "), 0, start) and bool(_NOT_THEIRS.search(folded, start - 16, start))


def _opens_next_entry(folded: str, mention: Mention, described: Description) -> bool:
    """In a list, the name ends one line and a role opens the next, which runs on.

    In a signature or under a heading, the name or the post has its line to itself.
    """
    if "\n" not in folded[mention.end : described.start]:
        return False
    return bool(
        _WORD_BEFORE.search(folded, max(mention.start - 8, 0), mention.start)
        and _RUNS_ON.match(folded, described.end)
    )


@lru_cache(maxsize=1 << 12)
def _is_past(phrase: str) -> bool:
    return _PAST.search(phrase) is not None


@lru_cache(maxsize=1 << 12)
def _read(phrase: str, folded: str, role: str) -> tuple[bool, Span | None]:
    """Whether the description is a position, and where in it the organisation is."""
    if is_chinese(folded):
        body = None if role in profile_words("unattached") else chinese_affiliation(folded.removesuffix(role))
        return role not in profile_words("no_position") or (role == "代表" and bool(body)), body
    is_narrowed = folded != role and role not in profile_words("never_position")
    return is_narrowed or role not in profile_words("no_position"), english_affiliation(phrase, role)
