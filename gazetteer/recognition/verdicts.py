"""Which mentions are places: first by the words around each, then by the whole text."""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from gazetteer.characters import fold
from gazetteer.mention import CERTAIN, Mention
from gazetteer.recognition.chinese import chinese_mentions
from gazetteer.recognition.english import english_mentions
from gazetteer.resolution.discourse import Name
from gazetteer.resolution.patterns import LIST
from gazetteer.spelling import is_chinese
from gazetteer.store import Gazetteer
from gazetteer.tables import weights

HOPELESS = -3.0  # log odds below which the rest of the text will not make a mention a place
SURE = 4.0
ACCEPTED = -0.4  # two in five: a place missed costs a little more than one made up


def candidates(text: str, gazetteer: Gazetteer, most: int = sys.maxsize) -> list[Mention]:
    """All that might be a place, in either language, each scored by the words around it."""
    found = {"english": english_mentions(text, gazetteer, most)}
    if is_chinese(text):
        found["chinese"] = chinese_mentions(fold(text), gazetteer, most)
    for language, mentions in found.items():
        total = weights(language).total
        for mention in mentions:
            mention.score = total(mention.features) if mention.features else CERTAIN
    return [mention for mentions in found.values() for mention in mentions]


def plausible(mentions: list[Mention]) -> list[Mention]:
    """In order, and with no overlaps: of two likely mentions the longer stays, and otherwise the likelier."""
    kept: list[Mention] = []
    for mention in sorted([m for m in mentions if m.score > HOPELESS], key=lambda m: (m.start, -m.end)):
        if not kept or kept[-1].end <= mention.start:
            kept.append(mention)
        elif _claim(mention) > _claim(kept[-1]):
            kept[-1] = mention
    return kept


def _claim(mention: Mention) -> tuple[float, int, float]:
    return min(mention.score, ACCEPTED), mention.end - mention.start, mention.score


def verdict_features(text: str, mentions: list[Mention], names: list[Name]) -> Iterator[dict[str, float]]:
    """For each mention: how its name is used elsewhere in the text, and how its place fits the others."""
    scores: dict[str, list[float]] = defaultdict(list)
    for mention in mentions:
        scores[mention.key].append(min(mention.score, SURE))
    usage = {key: (max(own), sum(own) / len(own), math.log(len(own))) for key, own in scores.items()}
    support = {name.senses.key: min(name.support, 2 * SURE) for name in names}
    company = [0.0] * len(mentions)
    for number, (one, other) in enumerate(pairwise(mentions)):
        if LIST.fullmatch(text, one.end, other.start):
            company[number] += min(other.score, SURE)
            company[number + 1] += min(one.score, SURE)
    for mention, beside in zip(mentions, company, strict=True):
        best, mean, count = usage[mention.key]
        yield {
            "bias": 1.0,
            "own": mention.score,
            "best": best,
            "mean": mean,
            "mentions": count,
            "listed beside": beside,
            "pattern": mention.patterned,
            "listed": mention.senses is not None,
            "support": support.get(mention.key, 0.0),
        }


def accepted(text: str, mentions: list[Mention], names: list[Name]) -> list[Mention]:
    models = weights("english_verdicts"), weights("chinese_verdicts")
    return [
        mention
        for mention, features in zip(mentions, verdict_features(text, mentions, names), strict=True)
        if models[is_chinese(mention.key)].dot(features) > ACCEPTED
    ]
