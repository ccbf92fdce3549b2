"""The query for a name. The name is only ever text to analyze or an escaped pattern, never syntax.

Each form is sought in two ways. Phrases pass through the field's own analyzer, whatever that is.
Patterns are matched against the index's terms, for accents that nobody typed. Scores use no term
statistics, which differ between replicas.
"""

import logging
from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from namedis.names.name import Name
from namedis.period import Period
from namedis.source import Focus
from namedis.text.wordlists import word_set
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.schema import Schema, TextField
from namedis_plugin.engines.server.spellings import pattern, phrases, unplain

Parts: TypeAlias = Sequence[tuple[str, ...]]

MIDDLE_WORDS = 2  # as a phrase's slop, this also admits the other order: Smith, John
MIDDLE_CHARACTERS = 6  # two middle names, transliterated
EXACT_SCORE = 1000  # above any sum of the scores for frequency, each of which is below 1

# Servers allow 1,024 clauses. The rest is left for the user's filter and the terms that patterns match.
MOST_CLAUSES = 800
PATTERN_CLAUSES = 16  # a field
CLUE_FIELDS = 120  # clues times fields

logger = logging.getLogger(__name__)


def name_query(name: Name, fields: Sequence[TextField], *, patterns: bool = True) -> Json:
    """The name in full ranks first, and higher the more often it occurs; then its other forms."""
    patterns = patterns and not name.is_chinese
    room = MOST_CLAUSES // len(fields) - (PATTERN_CLAUSES if patterns else 0)
    forms, most = _loose_phrases(name), max(2, room * 2 // 3)
    if len(forms) > most:
        logger.warning("Too many fields to seek the name's rarer forms in. Name fewer with --text-field.")
    exact, loose, frequent = [], [], []
    for field in fields:
        patterned = patterns and field.has_positions
        spelt = _exact_phrases(name, possessives=not patterned)[: max(3, room // 3)]
        in_full = [{"match_phrase": {field.name: phrase}} for phrase in spelt]
        otherwise = [{"match_phrase": {field.name: form}} for form in forms[:most]]
        if patterned:
            in_full.append(_by_pattern(field.name, [(word,) for word in name.words], slop=0))
            otherwise.append(_by_pattern(field.name, name.parts, slop=MIDDLE_WORDS))
        exact.append(field.where(any_of(in_full)))
        loose.append(field.where(any_of(otherwise)))
        if field.has_positions:  # an interval's score depends on its frequency alone
            rule = {"match": {"query": name.text, "ordered": True, "max_gaps": 0}}
            frequent.append(field.where({"intervals": {field.name: rule}}))
    tiers = [_scoring(any_of(exact), EXACT_SCORE), _scoring(any_of(loose), 1)]
    return {"bool": {"must": any_of(tiers), "should": frequent}}


def focused(query: Json, focus: Focus, schema: Schema) -> Json:
    """Like the name, a clue scores by its frequency alone."""
    fields, clues, filters = schema.searched, [], []
    for clue in sorted(focus.clues, key=focus.clues.__getitem__, reverse=True)[: CLUE_FIELDS // len(fields)]:
        for field in fields:
            rule = {"match": {"query": clue, "ordered": True, "max_gaps": 0}, "boost": focus.clues[clue]}
            plainly = _scoring({"match_phrase": {field.name: clue}}, focus.clues[clue] / 2)
            clues.append(field.where({"intervals": {field.name: rule}} if field.has_positions else plainly))
    if focus.period and schema.date_field:
        filters.append({"range": {schema.date_field: _days_round(focus.period)}})
    if clues:
        return {"bool": {"must": _scoring(query, 1), "should": clues, "filter": filters}}
    return {"bool": {"must": query, "filter": filters}} if filters else query


def _days_round(period: Period) -> Json:
    """A day's margin for time zones. The caller checks each document's own date."""
    bounds = {"format": "strict_date_optional_time"}
    if period.since:
        bounds["gte"] = f"{(period.since + '-01-01')[:10]}||-1d"
    if period.until:
        unit = {4: "y", 7: "M", 10: "d"}[len(period.until)]
        bounds["lte"] = f"{(period.until + '-01-01')[:10]}||+1{unit}+1d"
    return bounds


def phrase_query(phrase: str, fields: Sequence[TextField]) -> Json:
    return any_of([field.where({"match_phrase": {field.name: phrase}}) for field in fields])


def _exact_phrases(name: Name, *, possessives: bool) -> list[str]:
    found = phrases(name, name.words)
    if possessives and not name.is_chinese:  # most tokenizers keep them, and only a pattern would see past
        found[2:2] = [phrase + ending for phrase in found[:2] for ending in ("'s", "’s")]
    return found


def _loose_phrases(name: Name) -> list[Json]:
    if len(name.parts) == 1:
        return [{"query": phrase} for phrase in phrases(name, name.words)[:1]]
    slop = MIDDLE_CHARACTERS if name.is_chinese else MIDDLE_WORDS
    own, *nicknamed = product(*name.parts)
    forms: list[Json] = [{"query": phrase, "slop": slop} for phrase in phrases(name, own)]
    for words in nicknamed:
        forms.append({"query": " ".join(words), "slop": slop})
        if words[0] in word_set("stop_words"):  # an analyzer that drops Will would find every Collins
            forms[-1]["analyzer"] = "standard"
    return forms


def _by_pattern(field: str, parts: Parts, *, slop: int) -> Json:
    """Patterns admit stems, so one term must also be unusual, or Paul Collins would find Paul Collin."""
    regexps = [_patterns(part) for part in parts]
    unusual = [{"regexp": {field: unplain(regexp)}} for part in regexps for regexp in part]
    spans = [_near([{"span_multi": {"match": {"regexp": {field: r}}}} for r in part], 0) for part in regexps]
    orders = [_near(spans, slop), _near(spans[::-1], 0)] if slop else [_near(spans, 0)]
    return {"bool": {"filter": [any_of(unusual), any_of(orders)]}}


def _patterns(part: tuple[str, ...]) -> list[str]:
    """One for each token: Jean-Paul is two."""
    word, *nicknames = part
    return [pattern(piece) for piece in word.split("-")] if "-" in word else [pattern(word, nicknames)]


def _near(spans: list[Json], slop: int) -> Json:
    return {"span_near": {"clauses": spans, "slop": slop, "in_order": True}} if spans[1:] else spans[0]


def any_of(queries: list[Json]) -> Json:
    return {"bool": {"should": queries, "minimum_should_match": 1}}


def _scoring(query: Json, score: float) -> Json:
    return {"constant_score": {"filter": query, "boost": score}}
