"""English mentions, with the features of their context."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gazetteer.characters import HAN
from gazetteer.lexicon import look_up
from gazetteer.mention import Mention
from gazetteer.place import Kind, Role
from gazetteer.recognition.english_context import frame_features, side_features
from gazetteer.recognition.english_names import token_of
from gazetteer.recognition.english_runs import RUN, read_run
from gazetteer.senses import CACHED_NAMES, WELL_KNOWN, Senses, senses_of
from gazetteer.store import Gazetteer
from gazetteer.tables import cues

LONGEST_NUMBER = 8  # of a road, with what parts it from the name and from the next word

_NEXT = rf"[^\S\n]{{0,9}}+(['’]s\b|[^\W{HAN}]{{1,30}}+|\S|\n|)"
_AFTER = re.compile(_NEXT * 2)
_BEFORE = re.compile(_NEXT * 3)  # matched on the text reversed
_CODE = re.compile(r"\.?(,?) ([A-Z]{2,5})\b(?=(\.)?)(?=\.? +(\d{5})\b)?")
_ROADS = "Interstate", "County Road", "State Highway", "State Route", "Highway", "Route", "Hwy"
_NUMBERED_ROAD = re.compile(rf"(?:{'|'.join(_ROADS)})\.?[ -]\d{{1,4}}\b")
_FIRMS = frozenset(written for word in cues("firms") for written in (word.title(), word.upper()))
_PERSONAL_VERBS = cues("personal_verbs") | {"was"}
_TOWARDS = frozenset(word[::-1] for word in ("to", "from", "at", "into", "towards", "via"))
_SENTENCE_OPENINGS = "", "\n", ".", '"', "”"


def english_mentions(text: str, gazetteer: Gazetteer, most: int) -> list[Mention]:
    """Every stretch that might be a place, until there are `most`; some overlap."""
    mentions: list[Mention] = []
    surnames: set[str] = set()
    firms: set[str] = set()
    actors: set[str] = set()
    backwards, size = text[::-1], len(text)
    for run in RUN.finditer(text):
        if len(mentions) >= most:
            break
        candidates, own_surnames = read_run(gazetteer, run[0])
        surnames.update(own_surnames)
        if run[0].endswith(_ROADS) and (
            road := _NUMBERED_ROAD.search(text, run.start(), run.end() + LONGEST_NUMBER)
        ):
            mentions.append(Mention(*road.span(), road[0], None, kind=Kind.STREET))
        for start, end, key, senses, kind, features in candidates:
            start, end, sort = start + run.start(), end + run.start(), features[0]
            first, second, third = _BEFORE.match(backwards, size - start).groups()  # type: ignore[union-attr]
            if first == "." and _is_shortened(second, third):
                first, second = second, third
            if kind is not Kind.STREET and _opens_a_persons_name(first, sort, key in own_surnames):
                surnames.add(key)
                continue
            if text.startswith(".", end) and _takes_dot(text[start:end], sort):
                end += 1
            following = _AFTER.match(text, end).groups()  # type: ignore[union-attr]
            if following[1] in ("he", "she") and _speaks(first, sort, following[0]):
                surnames.add(key)
                continue
            if following[0] in _FIRMS and not kind and _is_obscure(senses):
                firms.add(key)
                continue
            if following[0] in _PERSONAL_VERBS and _acts_as_person(first, key, *following):
                actors.add(key)
            features += side_features("before", sort, first, second)
            features += side_features("after", sort, *following)
            if senses:
                features += frame_features(sort, first, following[0])
                if first in _TOWARDS and _is_destination(senses, second, third, following[0]):
                    features = ()
            mentions.append(Mention(start, end, key, senses, features, kind=kind))
            if following[0] in ",." or following[0].isupper():
                mentions += _code_after(text, mentions[-1], gazetteer)
    for mention in mentions:
        if mention.key in surnames and mention.features:
            mention.features += "a surname here", f"a surname here, {mention.features[0]}"
    if actors:
        mentions = _without_actors(mentions, actors)
    return [m for m in mentions if m.key not in firms or _is_set_as_place(m)] if firms else mentions


def _without_actors(mentions: list[Mention], actors: set[str]) -> list[Mention]:
    """Jordan, who scored, is a person, unless the text also has "in Jordan" or "Jordanian"."""
    shown = (m.senses for m in mentions if _is_set_as_place(m) or m.features[0] == "demonym")
    places = {senses.leading.place for senses in shown if senses}
    return [m for m in mentions if m.key not in actors or (m.senses and m.senses.leading.place in places)]


def _is_obscure(senses: Senses | None) -> bool:
    """Bristol Rovers are of Bristol, but Northgate Motors have nothing to do with Northgate, Ohio."""
    return not senses or senses.leading.place.prominence < WELL_KNOWN


def _is_set_as_place(mention: Mention) -> bool:
    """Beside Northgate Motors, a bare Northgate is the firm, unless in "in Northgate" or an address."""
    return (
        not mention.features
        or "before <locative>" in mention.features
        or "after <,> <State>" in mention.features
    )


def _is_shortened(backwards: str, before: str) -> bool:
    """Is the dot after this token that of "Mr." or of an initial, and so no sentence's end?"""
    is_initial = len(backwards) == 1 and backwards.isupper() and before != "."
    return is_initial or backwards[::-1].lower() in cues("titles")


@lru_cache(CACHED_NAMES)
def _opens_a_persons_name(backwards: str, sort: str, ends_name: bool) -> bool:
    """Nothing outweighs "Mr." before Washington, or "Michael" before Jordan."""
    token = token_of(backwards[::-1])
    is_given_name = ends_name and sort.endswith("person") and token.word.given > 2 and not token.word.tag
    return token.capitalised and (is_given_name or token.key in cues("honorifics"))


def _speaks(before: str, sort: str, verb: str) -> bool:
    """A person is meant in "Dallas said he", but not in "police in Dallas said he" or "France said he"."""
    return verb in cues("speech") and before in _SENTENCE_OPENINGS and not sort.startswith("country")


def _acts_as_person(backwards: str, key: str, verb: str, following: str) -> bool:
    """As in "Jordan scored" or "Chad was born"; but not in "France scored" or "a man from Jordan died"."""
    is_subject = backwards in _SENTENCE_OPENINGS or backwards[::-1].lower() in ("but", "when", "then")
    return is_subject and look_up(key).given > 2 and (verb != "was" or following == "born")


def _is_destination(senses: Senses, second: str, third: str, following: str) -> bool:
    """A well-known place in "drove to Reading" or "flew back to Nice". The words before come reversed."""
    verb = third if second[::-1] in ("back", "down", "up", "over", "on") else second
    is_alone = not following[:1].isupper() and following not in ("'s", "’s")
    is_town = senses.leading.role is Role.NAME and senses.key not in cues("calendar")
    return verb[::-1].lower() in cues("travel") and is_alone and is_town and not _is_obscure(senses)


def _takes_dot(written: str, sort: str) -> bool:
    """That of "Fla." or "Ave." belongs to it; that of "USA." ends a sentence."""
    if sort == "abbreviation":
        return not written.isupper() and written[-1] != "."
    return written.endswith((" Ave", " Rd", " Blvd", " Twp"))


def _code_after(text: str, mention: Mention, gazetteer: Gazetteer) -> Iterator[Mention]:
    """CA in "Long Beach, CA". A code is a place only after one that it holds, or before a ZIP code."""
    found = _CODE.match(text, mention.end)
    if not found or not (code := senses_of(gazetteer, found[2], True)) or code.key != found[2]:
        return
    comma, _, dot, zip_code = found.groups()
    shouted = text[mention.start : mention.end].isupper()
    is_address = comma or (len(code.key) == 2 and not shouted)
    towns = mention.senses.places if mention.senses and is_address else []
    if zip_code or any(area.contains(town) for area in code.places for town in towns):
        yield Mention(found.start(2), found.end(2) + bool(dot and shouted), code.key, code)
