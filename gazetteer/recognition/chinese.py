"""Chinese mentions, with the features of their context. The text is folded."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import accumulate, compress, count, islice

from gazetteer.lexicon import look_up
from gazetteer.mention import Mention
from gazetteer.recognition.chinese_people import is_in_a_name, listed_people
from gazetteer.recognition.chinese_words import HEADS, Part, built, group_of, listed, parts_of
from gazetteer.senses import CACHED_NAMES
from gazetteer.spelling import is_chinese
from gazetteer.store import Gazetteer
from gazetteer.tables import cues

LONGEST_NAME = 16
ORGANISATION_REACH = 5  # words from a place to the 公司 or 大学 that it is part of
TOO_COMMON_TO_OPEN = 52  # in `Word.zipf`: a name that starts with 在 or 的 is one word or none

_PADDING = [""] * ORGANISATION_REACH
_NOT_SHOWN = "place", "nr", "ns", "nrt"  # names are no features

# The candidates within a word, and whether a longer name starts with it; None for most words.
_Reading = tuple[list[Part], bool] | None


def chinese_mentions(text: str, gazetteer: Gazetteer, most: int) -> list[Mention]:
    """Every stretch that might be a place, until there are `most`; some overlap."""
    import rjieba  # loads a dictionary that English text never needs

    words = ["", "", *rjieba.cut(text), *_PADDING]
    starts = [0, *accumulate(map(len, words))]
    mentions, people, parts = [], listed_people(text), _parts(text, words, starts, gazetteer)
    for first, last, (start, end, senses, kind, features) in islice(parts, most):
        sort, is_major = features[0], features[0] in ("country", "major")
        if sort != "country" and is_in_a_name(words, first, last, end, is_major=is_major):
            continue
        start, end = starts[first] + start, starts[first] + end
        heads_roll = is_major and words[last + 1].isspace()  # 北京 张三 李四
        if start not in people or sort == "country" or heads_roll:
            features += _beside("before", sort, words[first - 1]) + _beside("after", sort, words[last + 1])
            features += _further(*map(group_of, words[last + 1 : last + 1 + ORGANISATION_REACH]))
            mentions.append(Mention(start, end, text[start:end], senses, features, kind=kind))
    return mentions


def _parts(
    text: str, words: list[str], starts: list[int], gazetteer: Gazetteer
) -> Iterator[tuple[int, int, Part]]:
    """Each after the numbers of its first and last word."""
    readings = list(map(_reader(gazetteer), words))
    for number, (parts, opens_name) in zip(compress(count(), readings), filter(None, readings), strict=True):
        word, start = words[number], starts[number]
        for part in parts:
            yield number, number, part
        if opens_name and (names := gazetteer.keys_starting(text[start : start + LONGEST_NAME])):
            name = names[-1]
            if len(name) > max(len(word), 2) and name not in cues("chinese_everyday"):
                after = bisect_left(starts, start + len(name))
                fit = "joined" if starts[after] == start + len(name) else "cutting a word"
                yield number, after - 1, listed(gazetteer, name, fit)
        if word in HEADS:
            for first in (number - 1, number - 2):
                if whole := built(gazetteer, tuple(words[first:number]), word):
                    yield first, number, whole


@lru_cache(4)
def _reader(gazetteer: Gazetteer) -> Callable[[str], _Reading]:
    """A cache keyed by the word alone is twice as fast, and every word of a text goes through it."""
    return lru_cache(4 * CACHED_NAMES)(partial(_read, gazetteer))


def _read(gazetteer: Gazetteer, word: str) -> _Reading:
    if not is_chinese(word):
        return None
    parts = list(parts_of(gazetteer, word))
    opens_name = look_up(word).zipf < TOO_COMMON_TO_OPEN or bool(parts)
    opens_name = opens_name and any(key != word for key in gazetteer.names(word))
    return (parts, opens_name) if parts or opens_name or word in HEADS else None


@lru_cache(4 * CACHED_NAMES)
def _beside(side: str, sort: str, word: str) -> tuple[str, ...]:
    group = group_of(word)
    shown = "" if group in _NOT_SHOWN or word.isspace() else word
    edge = shown[-1:] if side == "before" else shown[:1]
    near = f"{side} <{group}>"
    return near, f"{near} {sort}", f"{side} {shown} {sort.startswith('short')}", f"{side} edge {edge}"


def _further(*groups: str) -> tuple[str, str]:
    """Whether the words that follow run on into an organisation's name."""
    ending, particles = "none", cues("chinese_particles")
    for distance, group in enumerate(groups):
        if group == "organisation" or group in particles:
            ending = f"{group == 'organisation'} {distance}"
            break
    return f"organisation {ending}", f"after _ <{groups[1]}>"
