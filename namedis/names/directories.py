"""Pages that name several bearers of a name side by side, and so are about none of them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from namedis.labels.descriptions import is_role, role_ending
from namedis.names.mention import Mention

ENTRIES = 3  # mentions in a row, each for somebody else
ENTRY_LENGTH = 110  # characters from one entry's name to the next at most; half as many in Chinese
MENTIONS_READ = 40

_ANNOUNCEMENT = re.compile(
    r"\"? (?:(?:may|can) refer to|is the name of (?:several|a number)|may be:)"
    r"| ?\(disambiguation\)\s*(?:-|\n)"
    r"|,? ?(?:可以指|可能是?指|可指|是多个人)| ?\(消歧义\)"
)
_CONTRAST = re.compile("no relation|not related to|confused with|mistaken for|namesake|同名|重名|不是同一")
_DESCRIBED = re.compile(r"\.?(?: ?[-—,:(|·]|  )[^\n;]*")
_WORD = re.compile(r"[^\W\d]+(?:-[a-z]+)?")


def is_directory(folded: str, mentions: Sequence[Mention]) -> bool:
    for mention in mentions[:ENTRIES]:
        if _ANNOUNCEMENT.match(folded, mention.end):
            return True
    full = [mention for mention in mentions[:MENTIONS_READ] if not mention.short]
    if len(full) < 2:
        return False
    if len(mentions) <= ENTRIES and any(_contrasted(folded, *pair) for pair in pairwise(full)):
        return True
    return len(full) >= ENTRIES and _has_entries(folded, full)


def _reach(folded: str, mention: Mention) -> int:
    return mention.end + ENTRY_LENGTH // (1 if folded[mention.start].isascii() else 2)


def _contrasted(folded: str, one: Mention, other: Mention) -> bool:
    is_near = other.start <= _reach(folded, one)
    return is_near and bool(_CONTRAST.search(folded, one.end, other.end + 12))


def _has_entries(folded: str, mentions: Sequence[Mention]) -> bool:
    """Most mentions follow each other closely, each with a role or a form of the name that is its own."""
    next_starts = [*(mention.start for mention in mentions[1:]), len(folded)]
    is_close = [following.start <= _reach(folded, mention) for mention, following in pairwise(mentions)]
    if sum(is_close) < ENTRIES - 1:
        return False
    has_neighbour = map(any, pairwise([False, *is_close, False]))
    roles, forms = set(), set()
    for mention, next_start, is_entry in zip(mentions, next_starts, has_neighbour, strict=True):
        if is_entry:
            described = _DESCRIBED.match(folded, mention.end, min(next_start, _reach(folded, mention)))
            roles.add(_first_role(described[0]) if described else "")
            forms.add(mention.form)
    rivals = [form for form in forms if any(map(form.conflicts_with, forms))]
    return max(len(roles - {""}), len(rivals)) >= max(ENTRIES, len(mentions) / 2)


def _first_role(description: str) -> str:
    for word in _WORD.findall(description):
        if word.isascii() and is_role(word):
            return word
        if not word.isascii() and (role := role_ending(word)):
            return role
    return ""
