"""A label that a reader knows the person by at a glance."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from namedis.labels.descriptions import describe, is_role
from namedis.labels.wording import is_furniture, is_someone
from namedis.names.standing import Standing
from namedis.profiles.claims import Field
from namedis.profiles.hit_facts import HitFacts
from namedis.result import Evidence
from namedis.text.wordlists import word_set

HITS_READ = 24  # of each person
SHARED_ENOUGH = 0.25  # a word of a description earns its place if this share of the descriptions has it
TITLE_BYTES = range(8, 73)  # which allows for Chinese saying more with a character
TOPICS_AS_LABEL = 3

_TITLE_PARTS = re.compile(r" [-–—|:>»]+ |: |[|｜_（]|——|(?<=[^ -~]) |\.\.\.")


class Material(NamedTuple):
    """What one person's label is made from. The hits come most typical first."""

    hits: Sequence[HitFacts]
    terms: Sequence[str]
    evidence: Sequence[Evidence]


def distinct_labels(people: Sequence[Material], *, terms_only: bool = False) -> list[str]:
    """Those with the most hits choose first."""
    labels, taken = [""] * len(people), set[str]()
    for number in sorted(range(len(people)), key=lambda number: -len(people[number].hits)):
        person = people[number]
        choices = _of_topics(person.terms, person) if terms_only else _choices(person)
        labels[number] = next(label for label in choices if label.casefold() not in taken)
        taken.add(labels[number].casefold())
    return labels


def _choices(person: Material) -> Iterator[str]:
    """A role, else an affiliation, else what the hits are about; then ever more particular ones."""
    hits = person.hits[:HITS_READ]
    if hits[0].sighting.is_directory:
        label = "同名人物列表" if hits[0].sighting.names[0].is_chinese else "List of namesakes"
        yield from (label, _qualified(label, hits[0].sighting.id))
    positions = [text for hit in hits for text in hit.values(Field.POSITION)]
    telling = [
        text for text in positions if person.terms and person.terms[0] in text and not is_role(text.lower())
    ]
    role = _central(telling or positions) or _passing_role(hits[0])
    body = _usual_body(hits)
    is_bare = is_role(role.lower())
    if role and body and (is_bare or len(role) <= 4):
        yield _qualified(role, body)
    if (role or body) and not (is_bare and len(hits) > 1):
        yield role or body
    if not (role or body) and len(hits) == 1 and (title := _title(hits[0])):
        yield f"“{title}”"
    topics = _topics(person)
    if role or body:
        stem = (role or body).casefold()
        fresh = (
            topic for topic in topics if topic.casefold()[:5] not in stem and stem not in topic.casefold()
        )
        yield from (_qualified(role or body, topic) for topic in sorted(fresh, key=_is_no_proper_noun))
        yield role or body
    yield from _of_topics(topics, person)


def _usual_body(hits: Sequence[HitFacts]) -> str:
    bodies = [body for hit in hits for body in hit.organisations]
    usual = max(bodies, key=bodies.count, default="")
    return usual if 8 * bodies.count(usual) >= len(hits) else ""


def _central(descriptions: Sequence[str]) -> str:
    """The wording with most of what the others say too."""
    if len(set(descriptions)) < 2:
        return descriptions[0] if descriptions else ""
    pieces = {text: _pieces(text) for text in descriptions}
    shared = Counter(piece for text in descriptions for piece in pieces[text])
    return max(
        pieces,
        key=lambda text: sum(shared[piece] - SHARED_ENOUGH * len(descriptions) for piece in pieces[text]),
    )


def _pieces(text: str) -> set[str]:
    if text.isascii():
        return set(text.lower().split()) - word_set("stop_words")
    return set(map(str.__add__, text, text[1:]))


def _passing_role(hit: HitFacts) -> str:
    """One that is no position, and so is in no profile: 村民, "winner"."""
    sighting = hit.sighting
    found = describe(sighting.analysis, sighting.mentions[0])
    if found:
        return sighting.analysis.document.passage(found.start, found.end)
    return (
        ("署名作者" if sighting.names[0].is_chinese else "author")
        if sighting.standing is Standing.BYLINE
        else ""
    )


def _title(hit: HitFacts) -> str:
    """The first part of the title that is not the name."""
    surname = hit.sighting.names[0].words[-1]
    title, folded = hit.sighting.analysis.document.title, hit.sighting.analysis.folded
    for part in map(str.strip, _TITLE_PARTS.split(title)):
        start = title.find(part)
        fits = len(part.encode()) in TITLE_BYTES and not is_furniture(part)
        if fits and surname not in folded[start : start + len(part)]:
            return part
    return ""


def _topics(person: Material) -> list[str]:
    """Phrases that many of the hits share, then words; other people's names only for want of those."""
    common = (e.text for e in person.evidence if e.kind == "phrase" and 4 * len(e.hits) >= len(person.hits))
    topics = list(islice((phrase for phrase in common if not is_someone(phrase)), 2))
    names = " ".join(e.text for e in person.evidence if e.kind == "phrase" and is_someone(e.text))
    said = "\n".join(topics).casefold()
    for term in sorted(person.terms, key=lambda term: term in names or is_someone(term)):
        if (folded := term.casefold()) not in said:
            topics.append(term)
            said += f"\n{folded}"
    return topics


def _is_no_proper_noun(topic: str) -> bool:
    return topic[0].islower() or is_someone(topic)


def _of_topics(topics: Sequence[str], person: Material) -> Iterator[str]:
    shortest = TOPICS_AS_LABEL - (sum(map(len, topics[:2])) > 24)
    yield from (", ".join(topics[:count]) for count in range(shortest, len(topics) + shortest))
    yield f"No details ({person.hits[0].sighting.id})"


def _qualified(label: str, qualifier: str) -> str:
    return f"{label} ({qualifier})" if label.isascii() else f"{label}（{qualifier}）"
