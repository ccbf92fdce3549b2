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

_CLAUSE = re.compile(r"[^,;，；、。\n]+")
_WORD = re.compile(r"[^\W_]+")
_HAN_RUN = re.compile(f"[{HAN}]+")
_RANKS = ("acting", "ex", "former", "general", "interim", "prime", "retired", "senior", "vice")
_NAMES_NOTHING = re.compile("中国|工作|[在的是当过担现曾任原前副女省市县区州队和与]")


@dataclass(frozen=True, slots=True)
class Post:
    """`body` holds the terms of an English name, or the characters of a Chinese one, which gets shortened."""

    role: int
    body: frozenset[int]
    span: range  # in the text that it was read from
    initials: int = NO_TERM  # of an English body, as a term

    @classmethod
    def all_in(cls, text: str) -> Iterator["Post"]:
        clauses = list(_CLAUSE.finditer(text))
        for clause, following in zip_longest(clauses, clauses[1:]):
            post = _chinese_post(clause) if is_chinese(clause[0]) else _english_post(clause, following)
            if post and post.body:
                yield post

    def agreement(self, facts: HitFacts) -> int:
        """1 if the hit gives the person a post at this body, and -1 if it gives them the role at another."""
        passage = facts.sighting.analysis.document.passage
        stated = [post for each in facts.descriptions for post in Post.all_in(passage(each.start, each.end))]
        if any(self._is_within(post) or post._is_within(self) for post in stated):
            return 1
        return -any(post.role == self.role for post in stated)

    def _is_within(self, other: "Post") -> bool:
        return self.body <= other.body or self.initials in other.body


def names_something(word: str) -> bool:
    """Is it part of a name? An English one may have been typed in lower case; Chinese gives no sign."""
    folded = fold(word)
    if (
        is_role(folded)
        or role_ending(folded) == folded
        or folded in _RANKS
        or not term_key(folded)
        or word.isdigit()
    ):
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
    return Post(term_key(role), frozenset(map(term_key, names)), range(clause.start(), end), initials)


def _chinese_post(clause: re.Match[str]) -> Post | None:
    """The body is all that comes before the role."""
    text = fold(clause[0])
    for run in _HAN_RUN.finditer(text):
        if role := role_ending(run[0]):
            body = "".join(_WORD.findall(_NAMES_NOTHING.sub("", text[: run.end() - len(role)])))
            span = range(clause.start(), clause.start() + run.end())
            return Post(term_key(role[-2:]), frozenset(map(ord, body)), span)
    return None
