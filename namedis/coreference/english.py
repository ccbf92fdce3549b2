"""The markables of English text, found by capitals and word lists rather than by a parser."""

import re
from collections.abc import Iterator

from namedis.coreference.english_names import CAPITALISED, read_name
from namedis.coreference.markables import Function, Markable, Referent, Shape, nouns, word_class
from namedis.coreference.syntax import in_context
from namedis.text.wordlists import word_set

_CASES = (Function.SUBJECT, Function.OBJECT, Function.POSSESSOR, Function.REFLEXIVE)
PRONOUNS = {
    word: (referent, function)
    for referent, paradigm in {
        Referent.MALE: "he him his himself",
        Referent.FEMALE: "she her her herself",
        Referent.ORGANISATION: "it it its itself",
        Referent.PEOPLE: "they them their themselves",
        Referent.SPEAKER: "i me my myself",
        Referent.SPEAKERS: "we us our ourselves",
        Referent.LISTENER: "you you your yourself",
    }.items()
    for word, function in reversed(list(zip(paradigm.split(), _CASES, strict=True)))
}
_BODIES = ("congress", "parliament", "senate")  # the only such nouns that are names by themselves
DETERMINERS = ("the", "this", "these", "a", "an")

_SMALL_WORDS = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}" for word in (*PRONOUNS, *DETERMINERS))
_CUE = re.compile(rf"\b(?:(?P<small>(?!A\.|I\.\w)(?:{_SMALL_WORDS})|['’]s)\b(?!-)|{CAPITALISED})")
_REST_OF_ORGANISATION = re.compile(rf" (?:of|for) (?:the )?{CAPITALISED}|,? (?:Inc|Ltd|LLC|plc)\b")
_PHRASE = re.compile(r"(?: [\w-]+){1,4}")


def english_markables(text: str, folded: str, start: int, end: int) -> Iterator[Markable]:
    """Those in the span, in order."""
    done = start
    for cue in _CUE.finditer(text, start, end):
        if cue.start() < done:
            continue
        word = folded[cue.start() : cue.end()]
        if not cue["small"]:
            if name := _name(text, folded, *cue.span()):
                done = name.end
                yield in_context(name, folded)
            continue
        if word in PRONOUNS:
            yield _pronoun(folded, word, *cue.span())
        can_determine = word not in PRONOUNS or word == "her" or PRONOUNS[word][1] is Function.POSSESSOR
        if can_determine and (nominal := _nominal(text, folded, *cue.span())):
            done = nominal.end if nominal.words == (nominal.noun,) else done
            yield in_context(nominal, folded)


def _pronoun(folded: str, word: str, start: int, end: int) -> Markable:
    referent, function = PRONOUNS[word]
    if word == "her" and (phrase := _PHRASE.match(folded, end)):
        following = phrase[0].split()[0]
        if following == "own" or (following != "a" and following not in word_set("stop_words")):
            function = Function.POSSESSOR
    return in_context(Markable(start, end, Shape.PRONOUN, referent, (word,), function), folded)


def _nominal(text: str, folded: str, start: int, end: int) -> Markable | None:
    """ "the former chairman", but not the title in "the chairman John Smith"."""
    phrase = _PHRASE.match(folded, end)
    words = phrase[0].split() if phrase else []
    length = 0
    for count, word in enumerate(words, 1):
        if word in nouns():
            length = count
        elif length or word in word_set("stop_words"):
            break
    if not length:
        return None
    head, last = words[length - 1], end + length + sum(map(len, words[:length]))
    if text[last : last + 1] == " " and text[last + 1 : last + 2].isupper():
        return None
    if text[last - len(head)].isupper() and (length > 1 or _REST_OF_ORGANISATION.match(text, last)):
        return None
    determiner = folded[start:end]
    start = end + 1 if determiner == "'s" else start
    return Markable(
        start, last, Shape.NOMINAL, nouns()[head], tuple(words[:length]), noun=head, determiner=determiner
    )


def _name(text: str, folded: str, start: int, end: int) -> Markable | None:
    before = text[max(start - 3, 0) : start]
    opens = not before.rstrip(" \"“'`(")[-1:].isalnum() and not before.endswith(", ")
    word = folded[start:end]
    is_acronym = len(word) > 1 and word.isalpha() and text[start:end].isupper()
    if is_acronym and not text[max(start - 9, 0) : end + 9].isupper():
        is_body = word not in word_class("other") and word not in nouns()
        return Markable(start, end, Shape.NAME, Referent.ORGANISATION, (word,)) if is_body else None
    reading = read_name(word, opens)
    if reading is None:
        return None
    skipped, referent, words, title = reading
    if referent is Referent.ORGANISATION and (rest := _REST_OF_ORGANISATION.match(text, end)):
        words, end = (*words, *folded[end : rest.end()].strip(",").split()), rest.end()
    if referent is Referent.ORGANISATION and len(words) == 1 and title not in _BODIES:
        return None
    return Markable(start + skipped, end, Shape.NAME, referent, words, noun=title)
