"""The Names and Properties that a Wikipedia article gives its subject (Sapena, Padró and Turmo 2013)."""

import re

from mwparserfromhell.wikicode import Wikicode

from gazetteer.characters import fold
from namedis.knowledge.entries import EntryKind
from namedis.text.wordlists import word_set
from namedis_plugin.wiki.facts import Facts, distinct, page_key
from namedis_plugin.wiki.infobox import Infobox
from namedis_plugin.wiki.opening import Opening
from namedis_plugin.wiki.signposts import is_name
from namedis_plugin.wiki.vocabulary import any_of, listed
from namedis_plugin.wiki.wikitext import BOLD, bare_title, parse_lead, shown, template_name

OPENING = 700  # characters of wikitext that hold the first sentence

_CATEGORY = r"\[\[\s*(?:[Cc]ategory|分[类類]):\s*"
_LIFE_CATEGORY = re.compile(
    _CATEGORY + r"(?:\d+s?(?: BC)? (?:births|deaths)|Living people|\d+年(?:出生|逝世)|在世人物)"
)
_BIRTH_CATEGORY = re.compile(_CATEGORY + r"(\d+)(?: births|年出生)")
_FOUNDING_CATEGORY = re.compile(
    _CATEGORY + r"(?:[\w ]*(?:ompanies|rgani[sz]ations|nstitutions|parties|clubs|groups) established"
    r"|\d+年[成建]立的(?:公司|[组組][织織]))"
)
_OTHER_LANGUAGE = re.compile(r"\[\[(en|zh):([^\]|#]+)\]\]")
_NOT_A_SUBJECT = re.compile(r"(?:Lists?|Murder|Death|Killing|Disappearance|History) of |.*列表$")
_NOT_HUMAN = re.compile("character|animal|horse|deity|角色")
_HINT = re.compile(rf"{any_of('organisation_nouns')}|\bborn\b|\d{{3}}\)|\d[年日]|\{{bd\||birth|出生|members")


def article_facts(language: str, title: str, text: str) -> Facts | None:
    """None unless the subject is a person or an organisation."""
    if _NOT_A_SUBJECT.match(title) or fold(title) in listed("organisation_nouns") or not _is_promising(text):
        return None
    lead = parse_lead(text)
    opening, box = Opening.of(shown(lead)), Infobox(lead)
    if (kind := _kind_of(text, opening, box)) is None:
        return None

    english = [*opening.english_names, *box.values("english_name_fields")] if language == "zh" else []
    names = filter(is_name, map(bare_title, [*opening.names, *english, *box.values("name_fields")]))
    qualifiers = re.findall(r"\((\D+)\)$", title)
    description = _short_description(lead)
    born = [*box.years("birth_fields"), opening.born, *map(int, _BIRTH_CATEGORY.findall(text))]
    is_person = kind is EntryKind.PERSON
    return Facts(
        key=page_key(language, title),
        kind=kind,
        title=title,
        names=distinct([bare_title(title), *names]),
        properties=distinct([description, *opening.properties, *box.values("property_fields"), *qualifiers]),
        related=distinct(box.values("related_fields")),
        description=description or ", ".join(opening.properties[:3]),
        summary=opening.summary,
        born=next(filter(None, born), None) if is_person else None,
        died=next(filter(None, [*box.years("death_fields"), opening.died]), None) if is_person else None,
        gender=opening.gender if is_person else "",
        same=[page_key(*page) for page in _OTHER_LANGUAGE.findall(text) if page[0] != language][:1],
        same_if_born_alike=[page_key("en", name) for name in english],
        prominence=len(text) // 1000,
    )


def _is_promising(text: str) -> bool:
    """Parsing is slow, so most pages about other things are passed over by their look."""
    return bool(
        _LIFE_CATEGORY.search(text)
        or _FOUNDING_CATEGORY.search(text)
        or not re.search(_CATEGORY, text)
        or _HINT.search(fold(text[: max(text.find(BOLD), 0) + OPENING]))
    )


def _kind_of(text: str, opening: Opening, box: Infobox) -> EntryKind | None:
    what = fold("".join(opening.properties[:1])) if opening.is_of_a_name else ""
    has_life = _LIFE_CATEGORY.search(text) or box.years("birth_fields") or opening.is_of_a_life
    if has_life and not _NOT_HUMAN.search(box.subject):
        return EntryKind.PERSON
    is_band, is_founded = any(box.values("band_fields")), _FOUNDING_CATEGORY.search(text)
    if is_band or is_founded or _ends_in(listed("organisation_nouns"), what, box.subject):
        return EntryKind.ORGANISATION
    # A "player" or a "driver" may be software, but that is not called he or she, and has its categories.
    if _ends_in(word_set("roles"), what) and (opening.gender or not re.search(_CATEGORY, text)):
        return None if box.subject else EntryKind.PERSON
    return None


def _ends_in(nouns: frozenset[str], *phrases: str) -> bool:
    heads = (word for phrase in phrases for word in phrase.split()[-1:])
    return any(head in nouns or (not head.isascii() and head.endswith(tuple(nouns))) for head in heads)


def _short_description(lead: Wikicode) -> str:
    for template in lead.ifilter_templates(recursive=False):
        if template_name(template) == "short description" and template.params:
            description = shown(template.params[0].value).strip()
            return "" if description.lower() == "none" else description
    return ""
