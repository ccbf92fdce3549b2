"""An English markable's syntactic function, guessed from the words on each side."""

import re
from functools import lru_cache

from namedis.coreference.markables import (
    INDIVIDUALS,
    Function,
    Markable,
    Referent,
    Shape,
    nouns,
    word_class,
)
from namedis.text.wordlists import word_set

REACH = 60  # characters read to the left

_TOKEN = re.compile(r"'s\b|\w[\w-]*|\S|\n")
_ASIDE = re.compile(r" ?\([^()]{0,80}\)|, [^,.;]{1,90},")
_POST = re.compile(r", (?:\d\d, )?(?:[a-z-]+ ){0,3}?([a-z]+) (?:of|at|for) ")  # ", chairman of"
_OWN_CLASS = frozenset({"and", "of", "by", "to", "with", "as", "in", "at", "who", "'s", ",", "(", ")"})
_MARKS = dict.fromkeys(".!?;:\n", "stop") | dict.fromkeys("\"`'“”", "quote")


@lru_cache(maxsize=1 << 14)
def _class_of(token: str) -> str:
    if token in _OWN_CLASS:
        return token
    if token in ("the", "a", "an"):
        return "article"
    for name in ("speech", "verb", "preposition", "conjunction"):
        if token in word_class(name):
            return name
    if not token[0].isalpha():
        return "number" if token[0].isdigit() else _MARKS.get(token, "mark")
    if token in nouns():
        return "noun"
    if token.endswith("ing"):
        return "participle"
    is_inflected = token.endswith(("ed", "ly", "s")) and not token.endswith("ss")
    return "verb" if is_inflected and token not in word_set("stop_words") else "word"


def _class_at(folded: str, position: int) -> str:
    token = _TOKEN.search(folded, position, position + 30)
    return _class_of(token[0]) if token else "stop"


def in_context(markable: Markable, folded: str) -> Markable:
    """With its neighbours and function, and for a name the noun that introduces it."""
    start, end, shape, referent, words, function, noun, determiner, *_ = markable
    left = _TOKEN.findall(folded, start - REACH, start)
    if shape is Shape.NAME and left and nouns().get(left[-1]) in INDIVIDUALS:
        noun = noun or left[-1]
        referent = nouns()[left[-1]] if referent in (Referent.UNKNOWN, Referent.PERSON) else referent
        while left and _class_of(left[-1]) in ("noun", "word", "article", "'s"):
            left.pop()
    post = _POST.match(folded, end) if shape is Shape.NAME and not noun else None
    if post and post[1] in word_set("roles"):
        noun, referent = post[1], Referent.PERSON if referent is Referent.UNKNOWN else referent
    before, after = _class_of(left[-1]) if left else "stop", _class_at(folded, end)
    if shape is not Shape.PRONOUN:
        aside = _ASIDE.match(folded, end)
        function = _function(before, after, _class_at(folded, aside.end()) if aside else after)
    return Markable(start, end, shape, referent, words, function, noun, determiner, before, after)


def _function(before: str, after: str, after_aside: str) -> Function:
    if after == "'s":
        return Function.POSSESSOR
    if after == "noun":  # "Acme chairman"
        return Function.OTHER
    has_verb = after in ("verb", "speech")
    if before in ("of", "by", "to", "with", "in", "at") or (before in ("as", "preposition") and not has_verb):
        return Function.OBLIQUE
    if has_verb or (before == "speech" and after in ("stop", ",")):
        return Function.SUBJECT
    if before in ("verb", "speech", "participle"):
        return Function.OBJECT
    opens_clause = before in ("stop", "conjunction")
    return Function.SUBJECT if opens_clause or after_aside in ("verb", "speech") else Function.OTHER
