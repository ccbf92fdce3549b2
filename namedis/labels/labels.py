"""A label that a reader knows the person by at a glance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from namedis.labels.descriptions import describe, is_role, role_of_list
from namedis.labels.quotations import quotations
from namedis.labels.wording import is_proper, is_someone, names_a_thing
from namedis.names.standing import Standing
from namedis.profiles.claims import Field
from namedis.profiles.hit_facts import HitFacts
from namedis.result import Evidence
from namedis.text.wordlists import word_set

HITS_READ = 24  # of each person
SHARED_ENOUGH = 0.25  # a word of a description earns its place if this share of the descriptions has it
TOPICS_AS_LABEL = 3
RARELY = 8  # what fewer than one hit in so many says is no label
FEW_HITS = 3  # the words that so few share are mostly chance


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
        label = _in_its_language(hits[0], "List of namesakes", "同名人物列表")
        yield from (label, _qualified(label, hits[0].sighting.id))
    role, body = _role(hits, person.terms), _usual_body(hits)
    if role and body and (is_role(role.lower()) or len(role) <= 4):
        yield _qualified(role, body)
    yield from _described(role or body, person) if role or body else _undescribed(person)
    yield from _of_topics(_topics(person), person)


def _described(description: str, person: Material) -> Iterator[str]:
    """A bare role says too little of someone with many hits, if a proper noun can narrow it."""
    if len(person.hits) == 1 or not is_role(description.lower()):
        yield description
    stem = description.casefold()
    fresh = [t for t in _topics(person) if t.casefold()[:5] not in stem and stem not in t.casefold()]
    proper = [topic for topic in fresh if is_proper(topic) and not is_someone(topic)]
    yield from (_qualified(description, topic) for topic in proper)
    yield description
    yield from (_qualified(description, topic) for topic in fresh)


def _undescribed(person: Material) -> Iterator[str]:
    is_listed = person.hits[0].sighting.standing is Standing.LISTED
    if len(person.hits) == 1 or is_listed or (len(person.hits) <= FEW_HITS and not _shared_phrases(person)):
        for hit in person.hits[:FEW_HITS]:
            yield from quotations(hit.sighting)


def _role(hits: Sequence[HitFacts], terms: Sequence[str]) -> str:
    positions = [text for hit in hits for text in hit.values(Field.POSITION)]
    telling = [text for text in positions if terms and terms[0] in text and not is_role(text.lower())]
    if role := _central(telling or positions or _passing_roles(hits)):
        return role
    is_byline = hits[0].sighting.standing is Standing.BYLINE
    return _in_its_language(hits[0], "author", "署名作者") if is_byline else ""


def _usual_body(hits: Sequence[HitFacts]) -> str:
    bodies = [body for hit in hits for body in hit.organisations]
    usual = max(bodies, key=bodies.count, default="")
    return usual if RARELY * bodies.count(usual) >= len(hits) else ""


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


def _passing_roles(hits: Sequence[HitFacts]) -> list[str]:
    """Those that are in no profile: 村民, "winner", or the role at the head of a list."""
    roles = []
    for hit in hits:
        analysis, first = hit.sighting.analysis, hit.sighting.mentions[0]
        found = hit.descriptions[0] if hit.descriptions else role_of_list(analysis, first)
        if not found and first not in hit.introductions:
            found = describe(analysis, first)
        if found and found.role not in hit.sighting.names[0].words:  # Baker
            roles.append(analysis.document.passage(found.start, found.end))
    return roles if RARELY * len(roles) >= len(hits) else []


def _shared_phrases(person: Material) -> list[str]:
    """Those that many of the hits have, other people's names aside."""
    common = (e.text for e in person.evidence if e.kind == "phrase" and 4 * len(e.hits) >= len(person.hits))
    return [phrase for phrase in common if not is_someone(phrase) and names_a_thing(phrase)][:2]


def _topics(person: Material) -> list[str]:
    """Shared phrases, then nouns; other people's names only for want of those."""
    topics = _shared_phrases(person)
    names = " ".join(e.text for e in person.evidence if e.kind == "phrase" and is_someone(e.text))
    said = "\n".join(topics).casefold()
    for term in sorted(person.terms, key=lambda t: (not names_a_thing(t), t in names or is_someone(t))):
        if (folded := term.casefold()) not in said:
            topics.append(term)
            said += f"\n{folded}"
    return topics


def _of_topics(topics: Sequence[str], person: Material) -> Iterator[str]:
    shortest = TOPICS_AS_LABEL - (sum(map(len, topics[:2])) > 24)
    yield from (", ".join(topics[:count]) for count in range(shortest, len(topics) + shortest))
    yield f"No details ({person.hits[0].sighting.id})"


def _in_its_language(hit: HitFacts, english: str, chinese: str) -> str:
    return chinese if hit.sighting.names[0].is_chinese else english


def _qualified(label: str, qualifier: str) -> str:
    return f"{label} ({qualifier})" if label.isascii() else f"{label}（{qualifier}）"
