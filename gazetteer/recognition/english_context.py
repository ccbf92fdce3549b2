"""The features of the words on each side of an English mention."""

from functools import lru_cache

from gazetteer.place import Kind
from gazetteer.recognition.english_names import COMMONEST, Token, token_of
from gazetteer.senses import CACHED_NAMES, senses_of
from gazetteer.store import world
from gazetteer.tables import cues

LARGE_STATE = 500_000

_MARKS = {"": "edge", "\n": "edge", "“": '"', "”": '"', "—": "-", "–": "-", "’": "'"}
_SMALL_WORDS = "of", "at", "the", "and", "by"
_LOWER_GROUPS = {word: name for name in ("titles", "compass", "speech", "locative") for word in cues(name)}
_UPPER_GROUPS = {
    word: name.title()
    for name in ("district", "landform", "water", "street", "calendar", "compass", "titles")
    for word in cues(name)
}


def frame_features(sort: str, backwards: str, following: str) -> tuple[str, ...]:
    """Two settings that say more than their sides do apart: "in Reading", and "Jackson scored"."""
    if backwards[::-1] in cues("locative") and not following[:1].isupper():
        return (f"alone after a locative, word {sort.endswith('word')}",)
    if sort.endswith("person") and following.islower() and not sort.startswith("country"):
        tag, before = token_of(following).word.tag, token_of(backwards[::-1]).word.tag
        is_verb = tag in ("VBD", "VBN", "VBZ") and token_of(following).word.zipf < COMMONEST
        if (is_verb or following in cues("speech")) and before in ("", "CC", "RB", "WRB"):
            return ("a person's name as subject",)
    return ()


def side_features(side: str, sort: str, first: str, second: str) -> tuple[str, ...]:
    (group, near, _), (far_group, _, far) = _neighbour(side, first), _neighbour(side, second)
    return near, far, *_groups(side, sort, group, far_group)


@lru_cache(CACHED_NAMES)
def _groups(side: str, sort: str, near: str, far: str) -> tuple[str, str, str]:
    return f"{side} <{near}>", f"{side} <{near}> {sort}", f"{side} <{near}> <{far}>"


@lru_cache(4 * CACHED_NAMES)
def _neighbour(side: str, matched: str) -> tuple[str, str, str]:
    """A token's group, and its feature when next to a mention and when one further off.

    Only everyday words are features in themselves; a name counts by its group.
    """
    token = token_of(matched[::-1] if side == "before" else matched)
    key, word = token.key, token.word
    if not key or key == "'s":
        shown = group = key or _MARKS.get(matched, matched)
    elif key[0].isdigit():
        shown, group = f"{min(len(key), 5)} digits", "number"
    elif token.may_name or (token.capitalised and len(key) == 1):
        shown, group = key.title() if word.tag and word.given < 2 else "", _capitalised_group(token)
    else:
        shown = key if word.tag else ""
        group = _LOWER_GROUPS.get(key, key if key in _SMALL_WORDS else word.tag)
    return group, f"{side} {shown}", f"{side} _ {shown}"


def _capitalised_group(token: Token) -> str:
    if len(token.key) == 1 or token.key in _UPPER_GROUPS:
        return _UPPER_GROUPS.get(token.key, "Initial")
    senses = senses_of(world(), token.written)
    place = senses.leading.place if senses else None
    if place and place.kind in (Kind.COUNTRY, Kind.ADMIN1) and place.population > LARGE_STATE:
        return "State"
    if token.is_given_name:
        return "Given"
    if token.word.tag:
        return "Word or surname" if token.word.surname > 2 else "Word"
    return "Surname" if token.word.surname else "Town" if place else "Name"
