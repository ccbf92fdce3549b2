"""From numbered groups to the people and hits of a `Result`."""

from xxhash import xxh3_64_hexdigest

from namedis.grouping.groups import Groups
from namedis.grouping.reasons import reasons_of
from namedis.knowledge.identities import Identities
from namedis.labels.labels import Material, distinct_labels
from namedis.labels.snippets import snippet_of
from namedis.labels.terms import PersonTerms
from namedis.names.name import Name
from namedis.profiles.profile import profile_of
from namedis.reading import Reading
from namedis.result import Hit, Person
from namedis.settings import Method


def person_id(name: Name, anchor: str) -> str:
    """From the name and the id of one of the person's documents, so every replica agrees on it."""
    return xxh3_64_hexdigest(f"{name.key}\0{anchor}".encode(errors="replace"))[:12]


def present(
    reading: Reading, groups: Groups, identities: Identities, method: Method
) -> tuple[list[Person], dict[str, Hit]]:
    """The people, largest first, and the hits by id."""
    members = groups.members()
    sightings = [[reading.sightings[hit] for hit in hits] for hits in members]
    facts = [[reading.facts[hit] for hit in hits] for hits in members]
    scored = PersonTerms.of(reading.terms, reading.statistics, groups.person)
    terms = scored.by_the_paper() if method is Method.PAPER else scored.for_readers()
    reasons = reasons_of(sightings, groups.person, reading.views, reading.terms)
    labels = distinct_labels(list(map(Material, facts, terms, reasons)), terms_only=method is Method.PAPER)
    ids = [person_id(reading.name, own[0].id) for own in sightings]
    chances = groups.confidence
    confidences = [None] * len(groups.person) if chances is None else chances.astype(float).round(3).tolist()
    people, hits = [], {}
    for number, label in enumerate(labels):
        entry = identities.entry_of(members[number])
        person = Person(
            id=ids[number],
            label=label,
            terms=terms[number],
            hits=tuple([sighting.id for sighting in sightings[number]]),
            evidence=reasons[number],
            possibly=ids[groups.possibly[number]] if number in groups.possibly else None,
            wikipedia=entry.title if entry else None,
            profile=profile_of(facts[number]),
        )
        people.append(person)
        for hit, key in zip(members[number], person.hits, strict=True):
            also = tuple(ids[other] for other in groups.also[hit]) if hit in groups.also else ()
            hits[key] = _hit(reading, hit, person, also, confidences[hit])
    return sorted(people, key=lambda person: (-len(person.hits), person.hits[0])), hits


def _hit(reading: Reading, hit: int, person: Person, also: tuple[str, ...], confidence: float | None) -> Hit:
    sighting = reading.sightings[hit]
    document, snippet = sighting.analysis.document, snippet_of(sighting)
    offset = document.text_start
    return Hit(
        id=document.id,
        person=person.id,
        also=also,
        confidence=confidence,
        possibly=person.possibly if len(person.hits) == 1 else None,
        standing=sighting.standing,
        title=document.title,
        url=document.url,
        date=document.date,
        source=document.source or document.site,
        snippet=snippet.text,
        highlights=snippet.highlights,
        mentions=tuple([(m.start - offset, m.end - offset) for m in sighting.mentions if m.start >= offset]),
        organisations=reading.facts[hit].organisations,
        places=reading.places[hit].names,
        areas=reading.places[hit].facets,
    )
