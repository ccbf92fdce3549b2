"""The organisation in a description of a person."""

import re
from typing import NamedTuple

from gazetteer.lexicon import look_up
from namedis.coreference.chinese import organisation_ending
from namedis.coreference.english_names import CAPITALISED
from namedis.coreference.markables import given_names, word_class
from namedis.labels.descriptions import is_role
from namedis.names.commonness import is_common_word
from namedis.names.tagging import NAME_TAGS, tagged
from namedis.profiles.claims import profile_words
from namedis.result import Span
from namedis.text.wordlists import word_set

ORGANISATION = rf"{CAPITALISED}(?: (?:of|for) (?:the )?{CAPITALISED}(?: and [A-Z][a-z]++(?! [A-Z]))?)?"

_LINK = re.compile(r" (?:of|at|for|with) (?:the )?")
_SPECIALIST = re.compile(
    "(?:olog|ic|scient|chem|botan|econom|activ|therap)ist$|(?:research|photograph|campaign)er$|historian$|surgeon$"
)
_FIELDS = "aerospace", "chemical", "marine", "mining", "petroleum"  # the lexicon has them as nouns
_PARTIES = "conservative", "democratic", "green", "independent", "liberal", "republican", "socialist"
_RANK = re.compile("(?:副|常务|执行|首席|高级|代理|总|原|前)+$")
_FORMER = re.compile("^(?:前任?|原|时任|现任)")


class _Candidate(NamedTuple):
    start: int
    end: int
    may_be_a_subject: bool  # Physics, rather than an employer


def is_organisation(name: str) -> bool:
    """By a word such as "University" or "Inc", among others."""
    words = name.lower().split()
    has_kind = not word_class("organisation").isdisjoint(words)
    return len(words) > 1 and has_kind and not any(map(is_role, words))


def english_affiliation(phrase: str, role: str) -> Span | None:
    """ "General Motors chairman", "professor of Physics at Yale"; but not "US actor" or "Mayor of London"."""
    found = _after_the_role(phrase, role) or _before_the_role(phrase, role)
    if found is None:
        return None
    start, end = found.start, found.end
    name = re.sub("['’]s?$", "", phrase[start:end])
    if role in profile_words("personal") and len(name) < end - start:
        return None
    if is_organisation(name):
        return start, start + len(name)
    parts = name.lower().split()
    is_place_or_person = (
        any(part in word_class("other") or is_role(part) for part in parts) or parts[0] in given_names()
    )
    is_subject = found.may_be_a_subject and not name.isupper()
    if is_place_or_person or role in profile_words("unattached") or is_subject:
        return None
    return start, start + len(name)


def _after_the_role(phrase: str, role: str) -> _Candidate | None:
    links = list(_LINK.finditer(phrase))
    if not links:
        return None
    link = next((link for link in links if " at " in link[0]), links[0])
    names_a_subject = role in profile_words("of_a_subject") or is_common_word(phrase[link.end() :].lower())
    return _Candidate(link.end(), len(phrase), " of " in link[0] and names_a_subject)


def _before_the_role(phrase: str, role: str) -> _Candidate | None:
    words = list(re.finditer(r"\S+", phrase.removesuffix(" General")))
    proper = [
        word for word in words if not word[0].islower() and word[0].lower() not in profile_words("title")
    ]
    # Capitalised words of the title itself end it: "Microsoft Chief Executive".
    in_title_case = words[-1][0][0].isupper()
    while proper and _is_title_word(proper[-1][0].lower(), in_title_case or len(proper) == 1):
        proper.pop()
    if not proper:
        return None
    start, end = proper[0].start(), proper[-1].end()
    return _Candidate(start, end, in_title_case or (start == 0 and _is_field(phrase[:end].lower(), role)))


def _is_field(word: str, role: str) -> bool:
    """As in "Marine engineer" or "Plant biologist" at a sentence's start, but not in "Apple engineer"."""
    tag = look_up(word).tag
    is_adjective = word in _FIELDS or (tag == "JJ" and word not in _PARTIES)
    return is_adjective or bool(tag and _SPECIALIST.search(role))


def _is_title_word(word: str, may_be_modifier: bool) -> bool:
    is_modifier = word in word_set("role_modifiers") and word not in ("university", "college", "labour")
    return is_role(word) or word.startswith("ex-") or (may_be_modifier and is_modifier)


def chinese_affiliation(run: str) -> Span | None:
    """The first whole organisation: 清华大学 from 清华大学金融研究院副."""
    run = _RANK.sub("", run)
    start = len(run) - len(_FORMER.sub("", run))
    for end in range(start + 3, len(run) + 1):
        name = run[start:end]
        kind = organisation_ending(name)
        is_whole = kind or (end == len(run) and name[-1] in word_class("short_organisation"))
        if is_whole and len(name) > len(kind) + 1:
            return (start, end) if _is_particular(name) else None
    name = run[start:]
    return (start, start + len(name)) if _is_listed_organisation(name) else None


def _is_particular(name: str) -> bool:
    """It has a proper noun, as 材料公司 does not."""
    is_cut_short = name[:2] in word_class("organisation") or name[2:] == "有限公司"
    return "某" not in name and not is_cut_short and any(tag in NAME_TAGS for _, tag in tagged(name))


def _is_listed_organisation(name: str) -> bool:
    return len(name) > 2 and [tag for _, tag in tagged(name)] in (["nt"], ["n", "j"], ["ns", "j"])
