"""What tantivy indexes of a text, and the query that finds a name in it."""

import re
from functools import cache
from itertools import product

import numpy as np
from tantivy import (
    FieldType,
    Filter,
    Occur,
    Query,
    Schema,
    SchemaBuilder,
    TextAnalyzer,
    TextAnalyzerBuilder,
    Tokenizer,
)

from gazetteer.characters import DOT, HAN, MARKS, UNSPACED, CharacterTable, fold
from namedis.names.name import LONGEST_NAME, Name
from namedis.names.patterns import LIGATURES
from namedis.source import Focus
from namedis.text.wordlists import word_set

TEXT, NUMBER, ANALYSIS = "text", "number", "analysis"
FIRST_DAY, LAST_DAY = "first_day", "last_day"
TOKENIZER = "words"
SURNAMES = word_set("chinese_surnames")

MIDDLE_WORDS = 2
MIDDLE_CHARACTERS = 10  # 乔治·赫伯特·沃克·布什, with room for their pairs
EXACT_BONUS = 1000.0  # above any BM25 score

_UNSPACED = re.compile(f"[{UNSPACED}]")
_PADDING = re.compile(f"[\\s{DOT}.-](?<=[{UNSPACED}].)[\\s{DOT}.-]*+(?=[{UNSPACED}])", re.DOTALL)
_UNTIED = {ligature: letters for letters, ligature in LIGATURES.items()}
_MARK_OR_LIGATURE = re.compile(f"[{MARKS}{''.join(_UNTIED)}]")
_PREFIX = re.compile("^(o|d|mc)(?=[a-z]{3})")  # O'Neil may be asked for as ONeil
_HAN = re.compile(f"[{HAN}]")
_IN_A_WORD, _ALONE, _ALSO_PAIRED = 1, 2, 3


@cache
def schema() -> Schema:
    builder = SchemaBuilder().add_text_field(TEXT, tokenizer_name=TOKENIZER)
    builder.add_integer_field(NUMBER, indexed=True, fast=True).add_bytes_field(ANALYSIS, stored=True)
    builder.add_integer_field(FIRST_DAY, fast=True).add_integer_field(LAST_DAY, fast=True)
    return builder.build()


def number_query(numbers: list[int]) -> Query:
    return Query.term_set_query(schema(), NUMBER, numbers)


def analyzer() -> TextAnalyzer:
    return TextAnalyzerBuilder(Tokenizer.simple()).filter(Filter.remove_long(4 * LONGEST_NAME)).build()


def _spacing_of(character: str) -> int:
    if not _UNSPACED.match(character):
        return _IN_A_WORD
    return _ALONE if _HAN.match(character) and character not in SURNAMES else _ALSO_PAIRED


_spacings = CharacterTable(_spacing_of)


def searchable(folded: str) -> str:
    """Each character of Chinese and the like is a word, past any dots or padding: 王小明 is 王 王小 小 明.

    The pair is rare where its characters are common, so a name costs no more in a large index. Of Chinese
    characters only surnames begin one, since pairing them all would treble the time to index.
    """
    if folded.isascii():
        return folded
    folded = _MARK_OR_LIGATURE.sub(lambda match: _UNTIED.get(match[0], ""), folded)
    if not _UNSPACED.search(folded):
        return folded
    folded = _PADDING.sub("", folded)
    codes, spacings = np.frombuffer(folded.encode("utf-32-le"), np.uint32), _spacings(folded)
    unspaced = spacings != _IN_A_WORD
    pairs = np.flatnonzero((spacings[:-1] == _ALSO_PAIRED) & unspaced[1:])
    cells = np.zeros((len(codes), 5), np.uint32)  # a character, a space, its pair, a space; 0 for none
    cells[:, 0] = codes
    cells[:-1, 1] = (unspaced[:-1] | unspaced[1:]) * ord(" ")
    cells[pairs, 2], cells[pairs, 3], cells[pairs, 4] = codes[pairs], codes[pairs + 1], ord(" ")
    return str(cells[cells != 0].data, "utf-32-le")


def name_query(name: Name) -> Query:
    """Any form of the name. Documents that have it as it was typed score highest."""
    exact = _query(_phrase(" ".join(name.words)))
    forms = [Query.const_score_query(exact, EXACT_BONUS).and_must_match(exact)]
    if name.is_chinese and len(name.words) > 1:
        forms.append(_query(_phrase(f"{name.words[0]},{name.words[-1]}"), MIDDLE_CHARACTERS))
    elif not name.is_unspaced:
        for parts in product(*map(_spellings, name.parts)):
            forms.append(_query(phrase := _phrase(",".join(parts)), MIDDLE_WORDS))
            if len(phrase) != 2:  # the slop lets two words swap, but no more than two
                forms.append(_query(_phrase(",".join(reversed(parts)))))
    return Query.disjunction_max_query(forms)


def focused(query: Query, focus: Focus) -> Query:
    clauses = [(Occur.Must, Query.const_score_query(query, 1.0) if focus.clues else query)]
    for clue, weight in focus.clues.items():
        clauses.append((Occur.Should, Query.boost_query(_query(_phrase(fold(clue))), weight)))
    if period := focus.period:
        for field, bounds in ((LAST_DAY, (period.first, 10**8)), (FIRST_DAY, (0, period.last))):
            within = Query.range_query(schema(), field, FieldType.Integer, *bounds)
            clauses.append((Occur.Must, Query.const_score_query(within, 0.0)))
    return Query.boolean_query(clauses) if len(clauses) > 1 else query


def _spellings(part: tuple[str, ...]) -> list[str]:
    """Those given, and the first written solid or with its prefix apart."""
    return list(dict.fromkeys([*part, re.sub("['-]", "", part[0]), _PREFIX.sub(r"\1'", part[0])]))


def _phrase(folded: str) -> list[str]:
    return analyzer().analyze(searchable(folded))


def _query(phrase: list[str], slop: int = 0) -> Query:
    if len(phrase) > 1:
        return Query.phrase_query(schema(), TEXT, [*phrase], slop)
    return Query.term_query(schema(), TEXT, phrase[0], "freq") if phrase else Query.empty_query()
