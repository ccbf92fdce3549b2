"""What a Chinese sentence says of the person whose name, or pronoun, it stands next to."""

import re
from collections.abc import Iterator

from gazetteer.characters import DOT, HAN
from namedis.coreference.chinese import chinese_markables
from namedis.coreference.markables import INDIVIDUALS, Shape
from namedis.labels.descriptions import role_ending
from namedis.profiles.claims import Claim, Field, profile_words
from namedis.text.analysis import Analysis

MOST_CLAUSES = 12

_YEAR = r"(?:1\d|20)\d\d"
_MONTH = r"(?:\d\d?月)?(?:\d\d?日)?"
_PLACE = f"[{HAN}]{{2,14}}?"
_SCHOOL = f"[{HAN}]{{2,12}}?(?:大学|学院|中学|学校)"
_RELATIVE = "|".join(sorted(word for word in profile_words("relative") if not word.isascii()))
_END = r"(?=[,。;)\n]|\Z)"

# A biography drops its subject: 张军，男，1956年生，山东博兴人。 The person stays the subject for as long as
# each clause is one of these. Each group is named after its field.
_CLAUSES = tuple(
    re.compile(f"(?:。(?=\\d{{4}}年|现任)|[ ,(]{{0,2}})(?:{clause})")
    for clause in (
        rf"于?(?P<born>{_YEAR})年{_MONTH}(?:出生|生人?(?=[于,。;)]))"
        rf"(?:[于在](?P<birthplace>{_PLACE})(?:{_END}|(?=的?一个)))?",
        rf"(?:出生|生)[于在](?P<born>{_YEAR})年{_MONTH}",
        rf"(?:出生[于在]|生于)(?P<birthplace>{_PLACE})(?:{_END}|(?=的?一个))",
        r"(?:今年|现年)?(?P<age>[1-9]\d) ?岁" + _END,
        rf"(?:{_YEAR}年{_MONTH})?(?:本科|硕士|博士)?(?:毕业于|就读于|考入)(?P<education>{_SCHOOL})[^,。;]{{0,16}}",
        rf"(?:{_YEAR}年{_MONTH})?从?(?P<education>{_SCHOOL})[^,。;]{{0,14}}毕业" + _END,
        rf"(?P<active>{_YEAR})年{_MONTH}参加工作",
        rf"于?(?P<active>{_YEAR})年{_MONTH}起?(?:[出担升调]?任|当选为?)(?P<position>[{HAN}]{{2,24}})(?=[,。;、])",
        rf"现任(?P<position>[{HAN}]{{2,24}})(?=[,。;、])",
        rf"(?:家住|现居|来自|籍贯|是?(?=[{HAN}]{{2,10}}(?<![责始言持纪理伙表])人[,。;)]))(?P<places>{_PLACE})人?"
        + _END,
        rf"(?:[男女]|[{HAN}]{{1,4}}族|中共党员|[{HAN}]{{2,8}}(?:学历|学位|[学硕博]士)|{_YEAR}年{_MONTH}(?:入党|加入中国共产党))"
        + _END,
        "同志|先生|女士",
    )
)
_MAY_START_A_CLAUSE = re.compile(
    r"[ ,(]{0,2}[\d于出生今现本硕博毕就考从家来籍是同先男女]|,.{1,10}[人族业][,。]"
)
_BEFORE = re.compile(
    rf"(?:(?<![\d时年仅将到])(?:今年|现年)?(?P<age>[1-9]\d)岁的?|(?P<born>{_YEAR})年{_MONTH}出生的|生于(?P<born_2>{_YEAR})年的"
    rf"|毕业于(?P<education>{_SCHOOL})的|(?:家住|来自)(?P<places>{_PLACE})的)\Z"
)
_COMPANION = re.compile(rf"(?:的|[和与])(?:{_RELATIVE})|[和与/]")
_NOT_A_SUBJECT = ("和", "与", "、", "对", "给", "向")


def chinese_claims(analysis: Analysis, start: int, end: int) -> Iterator[Claim]:
    folded = analysis.folded
    is_owner = folded[end : end + 1] == "的"  # 30岁的张军的妻子
    is_modified = folded[start - 1 : start] in ("的", "岁") and not is_owner
    if is_modified and (match := _BEFORE.search(folded, start - 24, start)):
        yield from _claims(match)
    if not _MAY_START_A_CLAUSE.match(folded, end) or folded.endswith(_NOT_A_SUBJECT, 0, start):
        return
    for _ in range(MOST_CLAUSES):
        match = next(filter(None, (clause.match(folded, end) for clause in _CLAUSES)), None)
        if match is None:
            return
        yield from _claims(match)
        end = match.end()


def chinese_associates(analysis: Analysis, start: int, end: int) -> Iterator[Claim]:
    """张军的妻子李娜, 张军和李娜, and the doubles pair 李婷/孙甜甜."""
    folded = analysis.folded
    if folded[start - 1 : start] != "、" and (link := _COMPANION.match(folded, end)):
        other = next(chinese_markables(folded, folded, link.end(), link.end() + 10), None)
        if other is None or other.start != link.end() or DOT in folded[other.end : other.end + 3]:
            return
        if other.shape is Shape.NAME and other.referent in INDIVIDUALS and len(other.words) > 1:
            yield Claim(Field.ASSOCIATES, other.start, other.end)


def _claims(match: re.Match[str]) -> Iterator[Claim]:
    values = match.groupdict()
    if "position" in values and not role_ending(values["position"]):
        return
    for group, value in values.items():
        if value:
            yield Claim(Field(group.removesuffix("_2")), *match.span(group), values.get("active"))
