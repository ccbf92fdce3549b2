"""An article's opening, which follows a pattern: NAME (DATES), also known as NAME, is a PROPERTY."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from namedis_plugin.wiki.wikitext import BOLD, LIFE, life_years

LONGEST_SUMMARY = 1500
FIRST_SENTENCE = 600  # characters at most
LONGEST_PROPERTY = 60

_BOLD = re.compile(f"([字号號]?){BOLD}(.+?){BOLD}")
_NICKNAME = re.compile(r'(.+?) ["“(](.+?)["”)] (.+)')
_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]")
_ENGLISH_NAME = re.compile(r"[(（](?:英[语語文][:：])?\s*([A-Z][A-Za-zÀ-ž.' -]+)[,，;；)）]")
_SENTENCE_END = re.compile(r"(?<=[a-z]{3})\.(?: |$)|。|\n")
_PREDICATE = re.compile(r"\b(?:is|was|are|were) (?:an?|the) (.+)")
_CLAUSE = re.compile(
    r"[;:]|,? (?:who|whose|which|that|with|from|in|at|for|to|by|as|best|most|widely|currently|now|known|born"
    r"|based|serving|\w+ed (?:in|by|at|on|as|to|for)|speciali[sz]ing)\b"
)
_DAY_OF_A_LIFE = re.compile(r"\bborn\b|\d, \d{4} ?[-–—]|\d \w+ \d{4} ?[-–—]|日[-–—－]")
_EVENT = re.compile("[战戰][争爭役]|事件")
_GENERIC = re.compile(r"^An? |fictional|一[种種类類]|是指|虚构|虛構")
_CHINESE_LINK = re.compile(r"^(?:也?是|[为為]|现任|現任|曾任)(?:一[位名家个個间間所支])?")
_CHINESE_ASIDE = re.compile(
    "生[于於]|出生|[简簡又通][称稱名]|[原本笔筆艺藝]名|^[字号號]|[成创創]立|[总總]部|[毕畢][业業]|人$|\\d"
)


@dataclass(frozen=True, slots=True)
class Opening:
    summary: str
    names: list[str]
    english_names: list[str]  # in the brackets after a Chinese name
    properties: list[str]
    born: int | None
    died: int | None
    is_of_a_life: bool
    is_of_a_name: bool  # "Oxfam is a charity", but not "A charity is an organisation"

    @classmethod
    def of(cls, lead: str) -> Self:
        """`lead` is plain text, but for its bold marks."""
        paragraphs = [
            " ".join(line.split()) for line in lead.split("\n") if line.strip() and line[0] not in ":|"
        ]
        start = next((number for number, text in enumerate(paragraphs) if BOLD in text), 0)
        first = "".join(paragraphs[start : start + 1])[:FIRST_SENTENCE]
        summary = " ".join(paragraphs[start:]).replace(BOLD, "")[:LONGEST_SUMMARY]
        sentence = _SENTENCE_END.split(_BRACKETS.sub("", _BRACKETS.sub("", _BOLD.sub("NAME", first))))[0]
        life = LIFE.search(first[:300])
        born, died = life_years(life[0]) if life else (None, None)
        names = list(_names(first))
        # Wars and reigns have two years too, but a life has its days, and its subject takes no article.
        is_dated = bool(born and life and _DAY_OF_A_LIFE.search(life[0]))
        return cls(
            summary,
            names,
            [name.strip() for name in _ENGLISH_NAME.findall(first[:120])[:1]],
            [what for what in _properties(sentence) if 1 < len(what) <= LONGEST_PROPERTY],
            born,
            died,
            is_of_a_life=is_dated and first.startswith(BOLD) and not _EVENT.search(sentence),
            is_of_a_name=bool(names) and not names[0].islower() and not _GENERIC.search(sentence),
        )

    @property
    def gender(self) -> str:
        he = len(re.findall(r"\b(?:[Hh]e|[Hh]is)\b|(?<!其)他(?![们們])|，男", self.summary))
        she = len(re.findall(r"\b(?:[Ss]he|[Hh]er)\b|她|，女", self.summary))
        return "male" if he > 3 * she else "female" if she > 3 * he else ""


def _names(paragraph: str) -> Iterator[str]:
    # The quotes of William '''"Bill"''' Clinton often break the bold text in pieces.
    paragraph = re.sub(f'{BOLD}( ["“]|["”] | ){BOLD}', r"\1", paragraph)
    paragraph = re.sub(f"{BOLD}(\\w+){BOLD}(?=[a-z])", r"\1", paragraph)  # the letters that make an acronym
    for courtesy, name in _BOLD.findall(paragraph):
        if nicknamed := _NICKNAME.fullmatch(name):
            yield f"{nicknamed[1]} {nicknamed[3]}"
            yield f"{nicknamed[2]} {nicknamed[3]}"
        elif not courtesy and len(name) > 1:  # a Chinese courtesy name is never used alone
            yield name.strip(' ,"“”')


def _properties(sentence: str) -> list[str]:
    if predicate := _PREDICATE.search(sentence):
        phrases = re.split(r",? and |, ", _CLAUSE.split(predicate[1])[0])
        return [re.sub(r"^(?:and|an?|the)\b", "", phrase).strip(" .,") for phrase in phrases]
    if sentence.isascii() or not re.search("[，是为為]", sentence):
        return []
    clauses = [
        _CHINESE_LINK.sub("", clause) for clause in re.split("[，、；,]", sentence.removeprefix("NAME"))
    ]
    return [
        clause.rpartition("的")[2]
        for clause in clauses
        if "NAME" not in clause and not _CHINESE_ASIDE.search(clause.rpartition("的")[2])
    ]
