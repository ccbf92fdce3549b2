"""What a run of capitalised words names, by its words alone."""

from functools import lru_cache
from typing import NamedTuple

from namedis.coreference.markables import GENDERS, Referent, given_names, nouns, word_class
from namedis.coreference.sentences import ABBREVIATIONS
from namedis.names.commonness import COMMON_WORD
from namedis.text.frequencies import word_frequencies
from namedis.text.wordlists import word_set

_CAPITAL = f"[{''.join(filter(str.isupper, map(chr, range(0x530))))}]"
_PART = rf"(?:(?:{'|'.join(ABBREVIATIONS)})\.|(?:{_CAPITAL}\.){{1,3}}|{_CAPITAL}\w*(?:[-'’](?!s\b)\w+)*)"
_PARTICLE = "|".join(sorted(word_set("name_particles")))
CAPITALISED = rf"{_PART}(?: (?:(?:{_PARTICLE}|&) ){{0,2}}{_PART}){{0,7}}"


class NameReading(NamedTuple):
    skipped: int  # characters before the name
    referent: Referent
    words: tuple[str, ...]
    title: str = ""  # or the noun that ends an organisation's name


@lru_cache(maxsize=1 << 14)
def read_name(run: str, opens_sentence: bool = False) -> NameReading | None:
    """From folded capitalised words."""
    parts = run.split(" ")
    words = tuple(part.rstrip(".") for part in parts)

    def offset(word: int) -> int:
        return word + sum(map(len, parts[:word]))

    first = 0
    while first < len(words) and _is_ordinary(words[first], opens_sentence and not first, len(words) == 1):
        first += 1
    if first == len(words) or words[-1] in word_class("place"):
        return None
    if words[-1] in word_class("other") and words[first] not in given_names():
        return None
    referents = [nouns().get(word) for word in words]
    if referents[-1] is Referent.ORGANISATION:
        return NameReading(offset(first), Referent.ORGANISATION, words[first:], words[-1])
    titles = [i for i in range(first, len(words) - 1) if referents[i] not in (None, Referent.ORGANISATION)]
    if titles:
        title, name = words[titles[-1]], words[titles[-1] + 1 :]
        referent = (
            nouns()[title] if nouns()[title] in GENDERS else given_names().get(name[0], Referent.PERSON)
        )
        return NameReading(offset(titles[-1]), referent, name, title)
    given = next((i for i in range(first, len(words)) if words[i] in given_names()), None)
    if given is not None and (given == first or given < len(words) - 1):
        if all(word_frequencies("en").get(word, 0) > COMMON_WORD / 4 for word in words[first:given]):
            first = given
        may_be_surname = first == len(words) - 1 and words[-1] in word_class("surname", "given_name_genders")
        referent = Referent.PERSON if may_be_surname else given_names()[words[given]]
        return NameReading(offset(first), referent, words[first:])
    if len(words[-1]) == 1 or words[-1] in word_set("honorifics") or referents[-1] is Referent.PEOPLE:
        return None
    referent = Referent.PERSON if len(words[first]) == 1 else Referent.UNKNOWN
    return NameReading(offset(first), referent, words[first:])


def _is_ordinary(word: str, opens_sentence: bool, alone: bool) -> bool:
    if word in given_names() or word in nouns():
        return False
    if word in word_set("stop_words") or word in word_class("preposition") or word in word_class("adverb"):
        return True
    frequency = word_frequencies("en").get(word, 0)
    is_inflected = word.endswith(("ing", "ed", "ly")) and frequency > 0
    return opens_sentence and (is_inflected or word == "born" or (alone and frequency > 10 * COMMON_WORD))
