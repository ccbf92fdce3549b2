"""What an English sentence says of the person whose name, or pronoun, it stands next to."""

import re
from collections.abc import Iterator

from gazetteer.characters import fold
from namedis.coreference.english_names import CAPITALISED, read_name
from namedis.coreference.markables import INDIVIDUALS, word_class
from namedis.labels.descriptions import is_role
from namedis.profiles.affiliations import ORGANISATION, is_organisation
from namedis.profiles.claims import Claim, Field, profile_words
from namedis.profiles.posts import belongs_to_another
from namedis.text.analysis import Analysis

REACH = 200  # characters read after the name

_YEAR = r"(?:1[0-9]|20)\d\d\b"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[A-Za-z]{0,6}\.?"
_ORDINAL = r"\d\d?(?:st|nd|rd|th)?"
_DAY = rf"(?:(?:{_ORDINAL} )?{_MONTH},? (?:{_ORDINAL},? )?|\d\d?[/.]\d\d?[/.])?"
_PLACE = (
    rf"{CAPITALISED}(?: (?:of|upon) {CAPITALISED})?(?:, {CAPITALISED}(?=[,.;)\n]| (?:on|in|and|to) )){{0,2}}"
)
_WHEN = rf"(?:,? (?:on |in )?{_DAY}(?P<born>{_YEAR}))"
_BIRTH = (
    rf"(?:[Bb]orn:?|b\.)(?: and raised)?(?:,? in (?!{_DAY}{_YEAR})(?P<birthplace>{_PLACE}))?{_WHEN}?"
    rf"(?:,? (?:in|at) (?P<birthplace_2>{_PLACE}))?"
)
_RELATIVE = "|".join(sorted(filter(str.isascii, profile_words("relative"))))
_DEGREE = r"(?:[\w.'’]+ ){0,3}?(?:degree|doctorate|Ph\.? ?D\.?|[BM]\.? ?(?:B\.?)?[AS]c?\.?|[JM]\.?D\.?)"
_ASSOCIATE = rf"(?P<associates>(?>{CAPITALISED}))(?!['’])"
_ASIDE = r", [^,.;()]{1,60},(?!,| who| born| b\.)"  # those would go on about somebody in the aside
_SUBJECT = rf"(?: \([^()]{{0,60}}\))?(?:{_ASIDE})??,?(?: who)?(?: also| later| then| now| currently)?"

# Each group is named after its field. All patterns start where the name ends, so the person is their subject.
_VITAL = (
    re.compile(rf"(?: ?\((?:[^()]{{0,40}}?[;,] )??|{_SUBJECT}(?: was| is)? |\n){_BIRTH}"),
    re.compile(rf",? \({_DAY}(?P<born>{_YEAR}) ?[-–—]+ ?{_DAY}(?P<died>{_YEAR})\)"),
    re.compile(
        r"(?:, (?:aged? |now )?| \(aged? | is (?=\d\d years old))"
        r"(?P<age>[1-9]\d)(?:, (?=[a-z])|\)| years old)"
    ),
)
_LIFE = (
    re.compile(
        rf"{_SUBJECT} (?:(?:graduated|is a graduate|was educated|studied|attended)"
        r"(?: [\w ]{1,40}?)??(?: (?:from|at|of))?"
        rf"|(?:received|earned|holds|obtained|completed) {_DEGREE}(?: [\w ,()]{{1,50}}?)?? (?:from|at))"
        rf" (?:the )?(?P<education>{ORGANISATION})"
    ),
    re.compile(
        rf"{_SUBJECT} (?:joined|works (?:at|for)|worked (?:at|for)|teaches at)"
        rf" (?:the )?(?P<affiliation>{ORGANISATION})(?: in (?P<active>{_YEAR}))?"
    ),
    re.compile(
        rf"{_SUBJECT} (?:was (?:appointed|named|elected)(?: as)?|became|served as) (?:the |an? )?"
        rf"(?P<position>(?:[\w-]+ ){{0,3}}?[\w-]+(?: (?:of|at|for) (?:the )?{ORGANISATION})?)"
        rf" (?:in|on|from) {_DAY}(?P<active>{_YEAR})"
    ),
    re.compile(rf"{_SUBJECT} (?:lives|lived|resides|grew up|is based|settled) in (?P<places>{_PLACE})"),
    re.compile(
        rf"(?:{_SUBJECT} (?:(?:is |was )?married(?: to)?|worked with)|['’]s (?:{_RELATIVE}),?"
        rf"|,? (?:and|with) (?:(?:his|her) )?(?:{_RELATIVE}),?) {_ASSOCIATE}"
    ),
    re.compile(rf" and (?=\S+ [A-Z]){_ASSOCIATE}"),
)
_POSSESSED = re.compile(rf" (?:{_RELATIVE}),? {_ASSOCIATE}")
_AGE_BEFORE = re.compile(r"\b([1-9]\d)-year-old (?:\w+ )?\Z")
_BIRTH_BEFORE = re.compile(rf"(?:^|(?<=[.\n] )|(?<=\n))(?=Born){_BIRTH}, \Z")
_NOT_A_SUBJECT = tuple(f" {word} " for word in ("of", "to", "and", "by", "with", "for", "from"))

_MAY_TELL_BIRTH = re.compile(r"[^.]{0,70}?(?:born|\d)|.{0,20}b\.")


def english_vital_claims(analysis: Analysis, start: int, end: int) -> Iterator[Claim]:
    """Birth and age."""
    folded = analysis.folded
    if _MAY_TELL_BIRTH.match(folded, end):
        yield from _matched(analysis, start, end, _VITAL)
    if folded.startswith("'s", end):
        return
    before = folded[max(start - 70, 0) : start]
    if "-year-old" in before and (age := _AGE_BEFORE.search(folded, start - 70, start)):
        yield Claim(Field.AGE, *age.span(1))
    if "born" in before:
        offset = max(start - 100, 0)
        if birth := _BIRTH_BEFORE.search(analysis.document.passage(offset, start)):
            yield from _claims(birth, offset)


def english_life_claims(analysis: Analysis, start: int, end: int) -> Iterator[Claim]:
    """Education, employers, homes and associates."""
    if analysis.folded.startswith((".", " said", " says"), end):  # as most mentions go on
        return iter(())
    is_possessive = analysis.folded[start:end] in ("his", "her")
    return _matched(analysis, start, end, (_POSSESSED,) if is_possessive else _LIFE)


def _matched(
    analysis: Analysis, start: int, end: int, patterns: tuple[re.Pattern[str], ...]
) -> Iterator[Claim]:
    after = analysis.document.passage(end, end + REACH)
    for pattern in patterns:
        if (match := pattern.match(after)) and _is_theirs(analysis.folded, start, match[0]):
            yield from _claims(match, end)


def _is_theirs(folded: str, start: int, predicate: str) -> bool:
    """ "A son of John Smith was born in 1950" is not; "a book by John Smith (born 1950)" is."""
    if predicate.lstrip(", ").startswith(("(", "'s", "’s")):
        return True
    if predicate.startswith(" and "):  # the last two of a list are no pair
        return not folded.endswith((", ", "including ", "from ", "as "), 0, start)
    if predicate.startswith(","):
        return not belongs_to_another(folded, start)
    return not folded.endswith(_NOT_A_SUBJECT, 0, start)


def _claims(match: re.Match[str], offset: int) -> Iterator[Claim]:
    values = match.groupdict()
    # Dates in brackets may be a term of office, so only a lifetime's length counts as one.
    if (died := values.pop("died", None)) and not 35 <= int(died) - int(values["born"]) <= 110:
        return
    date = values.get("active") or ("" if "ed " in match[0] and "affiliation" in values else None)
    for group, value in values.items():
        if not value:
            continue
        field = Field(group.removesuffix("_2"))
        skipped = _titles_before(value) if field is Field.ASSOCIATES else 0
        if skipped is None or not _is_of_its_kind(field, value):  # the pattern has misread the sentence
            return
        yield Claim(field, offset + match.start(group) + skipped, offset + match.end(group), date)


def _titles_before(associate: str) -> int | None:
    """The characters that they take; None if this is no person's name."""
    name = read_name(fold(associate))
    if name is None or name.referent not in INDIVIDUALS or len(name.words) > 3:
        return None
    return None if name.words[-1] in word_class("adverb") else name.skipped


def _is_of_its_kind(field: Field, value: str) -> bool:
    if field is Field.POSITION:
        return is_role(re.split(" (?:of|at|for) ", value)[0].split()[-1].lower())
    if field is Field.EDUCATION:
        return is_organisation(value) or value.lower() in profile_words("school")
    return field is not Field.AFFILIATION or is_organisation(value) or value.isupper()
