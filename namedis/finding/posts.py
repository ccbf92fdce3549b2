"""A role at some body, such as "Arsenal manager". Only by one can the facts speak against a hit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from gazetteer.characters import HAN, fold
from gazetteer.lexicon import look_up
from gazetteer.spelling import is_chinese
from namedis.labels.descriptions import is_role, role_ending
from namedis.profiles.hit_facts import HitFacts
from namedis.text.terms import NO_TERM, term_key

WRITTEN_IN_FULL = ("大学", "学院", "银行", "医院")  # 北京大学 is not short for 北京师范大学
SHORT_FORM = 4  # the fewest characters that still say which body is meant

_IN_FULL = re.compile(f".(?:{'|'.join(WRITTEN_IN_FULL)})(?!生)")
_CLAUSE = re.compile(r"[^,;，；、。\n]+")
_WORD = re.compile(r"[^\W_]+")
_HAN_RUN = re.compile(f"[{HAN}]+")
_RANKS = ("acting", "ex", "former", "general", "interim", "prime", "retired", "senior", "vice", "visiting")
_NAMES_NOTHING = re.compile("中国|工作|[在的是当过担现曾任原前副男女他她省市县区州队和与]")


@dataclass(frozen=True, slots=True)
class Post:
    """`body` holds the terms of an English name, or the characters of a Chinese one, which gets shortened."""

    written: str
    role: int
    body: frozenset[int | str]
    span: range  # in the text that it was read from
    initials: int = NO_TERM  # of an English body, as a term

    @classmethod
    def all_in(cls, text: str) -> Iterator["Post"]:
        clauses = list(_CLAUSE.finditer(text))
        for clause, following in zip_longest(clauses, clauses[1:]):
            post = _chinese_post(clause) if is_chinese(clause[0]) else _english_post(clause, following)
            if post and post.body:
                yield post

    @classmethod
    def stated_by(cls, facts: HitFacts) -> list["Post"]:
        passage = facts.sighting.analysis.document.passage
        return [post for each in facts.descriptions for post in cls.all_in(passage(each.start, each.end))]

    def is_confirmed_by(self, stated: "Post") -> bool:
        """The body is the same, whatever the role. Only Chinese shortens a name so that little is lost."""
        is_short_form = is_chinese(stated.written) and len(stated.body) >= SHORT_FORM
        return (
            self.body <= stated.body
            or (is_short_form and stated.body <= self.body)
            or self.initials in stated.body
            or stated.initials in self.body
        )

    def is_denied_by(self, stated: "Post") -> bool:
        return self.role == stated.role and not (stated.body <= self.body or self.is_confirmed_by(stated))


def names_something(word: str) -> bool:
    """Is it part of a name? An English one may have been typed in lower case; Chinese gives no sign."""
    folded = fold(word)
    is_title = is_role(folded) or role_ending(folded) == folded or folded in _RANKS
    if is_title or word.isdigit() or not term_key(folded):
        return False
    return not word.islower() or not look_up(folded).tag


def _english_post(clause: re.Match[str], following: re.Match[str] | None) -> Post | None:
    words, end = _WORD.findall(clause[0]), clause.end()
    if not (role := next(filter(is_role, map(fold, reversed(words))), "")):
        return None
    if following and not any(map(names_something, words)):  # "professor, University of Toronto"
        next_words = [word for word in _WORD.findall(following[0]) if term_key(fold(word))]
        if all(map(names_something, next_words)):
            words, end = next_words, following.end()
    names = [fold(word) for word in words if names_something(word)]
    initials = term_key("".join(name[0] for name in names))
    return Post(
        clause[0], term_key(role), frozenset(map(term_key, names)), range(clause.start(), end), initials
    )


def _chinese_post(clause: re.Match[str]) -> Post | None:
    """The body is all that comes before the role."""
    text = fold(clause[0])
    for run in _HAN_RUN.finditer(text):
        if role := role_ending(run[0]):
            body = "".join(_WORD.findall(_NAMES_NOTHING.sub("", text[: run.end() - len(role)])))
            pieces = frozenset([*body, *_IN_FULL.findall(text, 0, run.end())])
            return Post(
                clause[0], term_key(role[-2:]), pieces, range(clause.start(), clause.start() + run.end())
            )
    return None
