"""The place names that Chinese words may hold or make up, whatever stands around them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gazetteer.lexicon import Word, look_up
from gazetteer.place import Kind, Role
from gazetteer.senses import CACHED_NAMES, Senses, senses_by_key
from gazetteer.spelling import is_chinese
from gazetteer.store import Gazetteer, world
from gazetteer.tables import cues

EVERYDAY, WELL_ATTESTED = 38, 35  # in `Word.zipf`
NAME_TAGS = "", "ns", "nr", "nrt", "nz"  # unlisted, place, person, foreign person, other proper noun

_KINDS = Kind.DISTRICT, Kind.WATER, Kind.LANDFORM, Kind.SITE, Kind.STREET
HEADS = {head: kind for kind in _KINDS for head in cues(f"chinese_{kind}")}
_LAST_OF_HEADS = frozenset(head[-1] for head in HEADS)
_ORGANISATIONS = tuple(cues("chinese_organisations"))
_MARKS = {"、": "list", "-": "list", "—": "list", "·": "dot", "《": "title", "》": "title"}


class Part(NamedTuple):
    """Offsets count from its first word's start. The first feature is its sort: the doubt that it raises."""

    start: int
    end: int
    senses: Senses | None
    kind: Kind | None
    features: tuple[str, ...]


def parts_of(gazetteer: Gazetteer, word: str) -> Iterator[Part]:
    entry, found = look_up(word), gazetteer.keys_starting(word)
    name = found[-1] if found and len(found[-1]) > 1 and found[-1] not in cues("chinese_everyday") else ""
    if word in cues("chinese_everyday") and word[1:] not in cues("chinese_after_places"):
        return
    if name == word:
        yield listed(gazetteer, word, "whole")
        if entry.tag == "ns" and entry.zipf >= WELL_ATTESTED:
            return
    elif len(word) > 1:
        if (name or entry.zipf < EVERYDAY) and (unlisted := _unlisted(gazetteer, word, entry, bool(name))):
            yield unlisted
        if name:  # 北京大学, 美国人
            part = listed(gazetteer, name, "prefix")
            features = f"then {word[part.end :]}", f"prefix of {entry.tag}", f"prefix of {group_of(word)}"
            yield part._replace(features=part.features + features)
        elif len(word) > 2 and word[0] in cues("chinese_before_places") and word[1:] in gazetteer:
            yield listed(gazetteer, word[1:], f"after {word[0]}")._replace(start=1, end=len(word))
    if word[0] in found or word[0] in cues("chinese_before_places"):
        yield from _abbreviations(gazetteer, word, entry)


def _unlisted(gazetteer: Gazetteer, word: str, entry: Word, holds_name: bool) -> Part | None:
    if word[-1] in _LAST_OF_HEADS and (holds_name or entry.tag in NAME_TAGS) and not word.endswith("地区"):
        head = next((word[-size:] for size in (3, 2, 1) if size < len(word) and word[-size:] in HEADS), "")
        if head and (part := built(gazetteer, (word.removesuffix(head),), head)):
            features = f"one word, {entry.tag} {min(len(word), 4)}", f"one word, zipf {entry.zipf // 10}"
            return part._replace(features=part.features + features)
    if entry.tag != "ns":
        return None
    shape = f"unlisted zipf {entry.zipf // 5}", f"unlisted {min(len(word), 4)}", f"unlisted ending {word[-1]}"
    return Part(0, len(word), None, None, ("unlisted", *shape))


def _abbreviations(gazetteer: Gazetteer, word: str, entry: Word) -> Iterator[Part]:
    """中美, 京津冀, 访华, 俄方, 中韩关系."""
    start = int(word[0] not in gazetteer)
    end = next((n for n in range(start, len(word)) if word[n] not in gazetteer), len(word))
    if not 0 < end - start <= 4 or (end < len(word) and word[end:] not in cues("chinese_after_places")):
        return
    sort = "short after" if start else "short chain" if end > 1 else "short before" if word[1:] else "short"
    shared = (
        f"short between {word[:start]} and {word[end:]}",
        f"{sort} {entry.tag}",
        f"{sort} zipf {entry.zipf // 10}",
        f"short in {word}",
        f"short in a name {len(word) > 1 and word[:2] in gazetteer}",
    )
    for position in range(start, end):
        senses = senses_by_key(gazetteer, word[position])
        yield Part(position, position + 1, senses, None, (sort, f"{sort} {word[position]}", *shared))


@lru_cache(CACHED_NAMES)
def listed(gazetteer: Gazetteer, name: str, fit: str) -> Part:
    """`fit` says how the name lies among the words."""
    senses, entry = senses_by_key(gazetteer, name), look_up(name)
    assert senses is not None
    place, role = senses.leading
    size = int(math.log10(place.prominence + 1))
    if place.kind in (Kind.COUNTRY, Kind.CONTINENT):
        sort = "country"
    elif size >= 6 and role is not Role.ALIAS:
        sort = "major"
    elif entry.tag in ("", "ns"):
        sort = "minor"
    else:
        sort = "minor person" if entry.tag.startswith("nr") else "minor word"
    features = (
        f"{fit} {sort}",
        f"{place.kind} {role.name.lower()} {len(name) > 2}",
        f"size {size} in China {place.country_code == 'CN'}",
        f"{sort} tag {entry.tag}",
        f"{sort} length {min(len(name), 4)} ranked {len(name) > 2 and name[-1] in HEADS}",
        f"surprise {round(entry.zipf / 5 - max(size, 3))}",
    )
    return Part(0, len(name), senses, None, (sort, *features))


@lru_cache(CACHED_NAMES)
def built(gazetteer: Gazetteer, stem: tuple[str, ...], head: str) -> Part | None:
    """麦禾营镇, 德黑兰机场: a name, then what it is the name of."""
    groups, name, kind = list(map(group_of, stem)), "".join(stem), HEADS[head]
    if not cues("chinese_particles").isdisjoint(groups) or not all(map(is_chinese, stem)):
        return None
    if name + head in gazetteer or name + head in cues("chinese_everyday"):
        return None
    # With a rank after it, a listed name is still that place: 肯特郡.
    is_ranked = head in cues("chinese_ranks") and len(name) > 1 and name not in cues("chinese_everyday")
    senses = senses_by_key(gazetteer, name) if is_ranked else None
    senses = senses and senses.where(lambda place: (place.kind is Kind.TOWN) == (head in "市镇城"))
    features = (
        f"head {head}",
        f"{kind} of {' '.join(groups)}",
        f"stem starts {groups[0]}",
        f"stem of {len(stem)} ends {groups[-1]}",
        f"stem length {min(len(name), 5)} {kind}",
        f"stem listed {senses is not None}",
    )
    return Part(0, len(name + head), senses, kind, ("built", *features))


@lru_cache(4 * CACHED_NAMES)
def group_of(word: str) -> str:
    """What stands in for the word in features: mostly its part of speech."""
    if not is_chinese(word):
        return "number" if word[:1].isdigit() else "latin" if word[:1].isalpha() else _MARKS.get(word, "mark")
    tag = look_up(word).tag
    if word in world() and (len(word) == 1 or tag in NAME_TAGS) and word not in cues("chinese_everyday"):
        return "short" if len(word) == 1 else "place"
    if word in cues("chinese_titles"):
        return "person's title"
    if tag == "nt" or word.endswith(_ORGANISATIONS) or (tag[:1] in "nj" and _ends_as_organisation(word)):
        return "organisation"
    return "head" if word in HEADS else tag or "unknown"


def _ends_as_organisation(word: str) -> bool:
    """公安局, or its head 公安局长; but not 社会."""
    if len(word) < 2 or word in cues("chinese_not_organisations"):
        return False
    return word.removesuffix("长")[-1] in cues("chinese_organisation_endings")
