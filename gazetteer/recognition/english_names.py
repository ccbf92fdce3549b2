"""What a name's own words say about whether it is a place. Features never hold the name itself."""

import math
import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gazetteer.lexicon import Word, look_up
from gazetteer.place import Kind, Role
from gazetteer.senses import CACHED_NAMES, Senses
from gazetteer.spelling import name_key
from gazetteer.tables import cues

FUNCTION_TAGS = frozenset(["CC", "CD", "DT", "EX", "IN", "MD", "PRP", "PRP$", "TO", "WDT", "WP", "WRB"])
COMMON, COMMONEST, RARE = 45, 63, 35  # in `Word.zipf`


class Token(NamedTuple):
    """It `may_name` if it is capitalised and is neither an initial nor a word such as "The"."""

    written: str
    key: str
    word: Word
    capitalised: bool
    may_name: bool
    is_given_name: bool
    is_strange: bool


@lru_cache(2 * CACHED_NAMES)
def token_of(written: str) -> Token:
    key = name_key(written)
    word, capitalised = look_up(key), written[:1].isupper()
    is_function_word = word.zipf >= (COMMON if word.tag in FUNCTION_TAGS else COMMONEST) and key != "new"
    may_name = capitalised and len(key) > 1 and (not is_function_word or written == "US" or "." in written)
    is_known = word.tag or word.given or word.surname > 1 or word.zipf >= RARE
    is_shaped = key.isalpha() and len(key) > (2 if written.istitle() else 5)  # no acronym
    is_strange = may_name and is_shaped and not is_known
    is_given_name = word.given > (2 if word.tag else 1 if word.surname > 2 else 0)
    return Token(written, key, word, capitalised, may_name, is_given_name, is_strange)


@lru_cache(CACHED_NAMES)
def describe_listed(written: str, senses: Senses) -> tuple[str, ...]:
    (place, role), tokens = senses.leading, list(map(token_of, written.replace("-", " ").split()))
    size = 0 if role is Role.ALIAS else int(math.log10(place.prominence + 1))
    standing = "major" if size >= 6 else "city" if size == 5 else "minor"
    if place.kind in (Kind.COUNTRY, Kind.CONTINENT) and role is not Role.ALIAS:
        standing = "country"
    if role >= Role.DEMONYM:
        sort = "demonym" if role is Role.DEMONYM else "abbreviation"
        own = [f"{sort} {_usage(tokens[0])}", f"{sort} ends in a dot or s {written[-1] in '.s'}"]
    elif len(tokens) > 1:
        sort = "phrase"
        own = [
            f"phrase {standing}",
            f"phrase {standing} of words {all(token.word.tag for token in tokens)}",
            f"phrase like a person {tokens[0].is_given_name or tokens[0].key in cues('titles')}",
            f"phrase ends {tokens[-1].key if tokens[-1].word.zipf >= COMMON and tokens[-1].word.tag else ''}",
        ]
    else:
        sort, own = _single_word(tokens[0], standing, size, senses.count)
    features = (
        sort,
        f"{place.kind} {role.name.lower()}",
        f"size {size}",
        f"{standing} english-speaking {place.country_code in cues('english_speaking')}",
        f"{standing} in capitals {written.isupper()}",
        *own,
    )
    return tuple(map(sys.intern, features))  # thousands of names share each


def _single_word(token: Token, standing: str, size: int, senses: int) -> tuple[str, list[str]]:
    word, is_date = token.word, token.key in cues("calendar")
    is_word = word.tag or is_date or token.key in cues("titles")
    is_personal = word.given > 1 or word.surname > (1 if standing == "minor" else 2)
    doubt = "word" if is_word else "given person" if word.given > 2 else "person" if is_personal else "plain"
    surprise = round(word.zipf / 5 - max(size, 3))  # a name in wider use than its place's size explains
    return f"{standing} {doubt}", [
        f"surprise {surprise}",
        f"{standing} given {word.given}",
        f"{standing} surname {word.surname}",
        f"{standing} senses {min(senses, 16).bit_length()}",
        f"tag {'date' if is_date else word.tag[:2]}",
        f"letters {min(len(token.key), 6)}",
    ]


def describe_built(tokens: Sequence[Token], head: str, kind: Kind) -> tuple[str, ...]:
    """`head` is the word that tells the kind: "Drive", "Lake"."""
    like_a_person = tokens[0].is_given_name and tokens[-1].word.surname > 2
    own = (
        f"{kind} of {len(tokens)} words",
        f"{kind} {_usage(tokens[0])}",
        f"built like a person {like_a_person}",
    )
    return "built", kind.value, f"head {head}", *own


def describe_unknown(tokens: Sequence[Token]) -> tuple[str, ...]:
    shape = f"unknown of {len(tokens)} words, in capitals {tokens[0].written.isupper()}"
    return "unknown", shape, f"unknown ending {tokens[-1].key[-2:]}", f"unknown {_usage(tokens[0])}"


def _usage(token: Token) -> str:
    return f"{'word' if token.word.tag else 'name'} zipf {token.word.zipf // 10}"
