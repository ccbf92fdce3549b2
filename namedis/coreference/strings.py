"""How the words of two names or noun phrases are related."""

from namedis.coreference.markables import INDIVIDUALS, Markable, Referent, Shape
from namedis.names.name import SUFFIXES
from namedis.names.spellings import given_name_forms

LEGAL_FORMS = frozenset({"inc", "corp", "corporation", "co", "ltd", "llc", "plc", "有限", "股份", "公司"})
_UNSPOKEN = frozenset({"of", "for", "the", "and", "&"})


def core_of(markable: Markable) -> tuple[str, ...]:
    """A name's words without "Inc." or "Jr."."""
    words = markable.words
    while len(words) > 1 and (words[-1] in LEGAL_FORMS or words[-1] in SUFFIXES):
        words = words[:-1]
    return words


def _acronym(words: tuple[str, ...]) -> str:
    return "".join(word[0] for word in words if word not in _UNSPOKEN)


def keys_of(markable: Markable) -> list[str]:
    """Two markables can be related only if they share one of these."""
    words = core_of(markable)
    keys = [words[0], words[-1], markable.noun, _acronym(words) if len(words) > 1 else ""]
    return list(dict.fromkeys(filter(None, keys)))


def string_relation(later: Markable, earlier: Markable) -> str:
    """The name of the constraint that holds between them, or nothing."""
    if later.shape is Shape.NOMINAL:
        if not later.noun or not earlier.noun.endswith(later.noun):
            return ""
        if earlier.shape is Shape.NAME:
            return "noun of the name"
        return "same phrase" if set(later.words) <= set(earlier.words) else "same head"
    if earlier.shape is not Shape.NAME:
        return ""
    first, second = core_of(later), core_of(earlier)
    if first == second:
        suffixes = {name.words[-1] for name in (later, earlier)}.intersection(SUFFIXES)
        return "other name" if len(suffixes) > 1 else "same name"
    short, long = sorted((first, second), key=len)
    if len(short) == 1 and len(long) > 1 and short[0] == _acronym(long):
        return "acronym"
    if Referent.ORGANISATION in (later.referent, earlier.referent):
        if long[: len(short)] == short:
            return "start of the name"
        return "other name" if len(short) > 1 else ""
    if len(short) > 1:
        return "fuller name" if _is_one_name(short, long) else "other name"
    if not long[0].isascii() and len(long[0]) == 1:  # a Chinese surname comes first
        return "surname" if short[0] == long[0] else ""
    if short[0] == long[-1]:
        return "surname"
    if short[0] != long[0]:
        return ""
    return "given name" if INDIVIDUALS & {later.referent, earlier.referent} else "start of the name"


def _is_one_name(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """ "Bill Gates", "W. Gates" and "William Henry Gates"."""
    a, b = short[0], long[0]
    same_given = a in given_name_forms(b) or (a.isascii() and (a == b[0] or b == a[0]))
    middles_differ = len(short) > 2 and short[1][0] != long[1][0]
    return (same_given or a in long[:-1]) and short[-1] in long[1:] and not middles_differ
