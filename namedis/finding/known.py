"""What is known of the person, and which hits are theirs by that alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain, compress
from operator import or_
from typing import Self

import numpy as np

from gazetteer.characters import HAN
from namedis.document import Document
from namedis.errors import NamedisError
from namedis.finding.facts import Facts
from namedis.finding.fit import Fit
from namedis.finding.posts import names_something
from namedis.finding.seeds import Seeds
from namedis.names.sightings import Sighting, sift
from namedis.pipeline import Grouping, read
from namedis.query import Query
from namedis.reading import Reading
from namedis.text.analysis import Analysis, analyse

LONGEST_ABOUT = 100_000  # characters
MOST_FACTS = 15  # terms; a longer text is no list of facts, and is compared as a document
DOMINANT = 0.7  # of a name's hits
DESCRIPTION_ID = "\0about"


@dataclass(frozen=True, slots=True)
class Known:
    """`examples` are the person's documents. The text about them is either `facts` or a `description`."""

    examples: Sequence[Sighting]
    facts: Sequence[Facts] = ()  # in each language that they were given in
    description: Sighting | None = None

    @classmethod
    def of(cls, query: Query, about: str, like: Sequence[Analysis]) -> Self:
        examples, strays = sift(like, query.name)
        if strays:
            raise NamedisError(
                f"Document {strays[0].id!r} is not about {query.name.text}: {strays[0].reason}."
            )
        if not about.strip():
            return cls(examples)
        if len(about) > LONGEST_ABOUT:
            raise NamedisError(
                f"The text about the person has at most {LONGEST_ABOUT:,} characters. Shorten it."
            )
        facts = _facts_by_language(about, query)
        if not all(facts):
            raise NamedisError(
                f"{about[:40]!r} says nothing to know the person by. Give an employer, a role or a city."
            )
        if max(map(len, facts)) <= MOST_FACTS:
            return cls(examples, facts)
        readings = (Document(DESCRIPTION_ID, about, title) for title in ("", query.name.text))
        found = (sift([analyse(document, query.settings.segmenter)], query.name)[0] for document in readings)
        return cls(examples, description=next(filter(None, found), [None])[0])

    def seeds(self, reading: Reading, query: Query) -> Seeds:
        if self.facts:
            grouping = Grouping.of(reading, query)
            recased = (_facts_in(facts.recased(reading.terms), query) for facts in self.facts)
            seeds = reduce(or_, (Fit(facts, grouping).seeds() for facts in recased))
        elif self.description:
            seeds = _described(Grouping.of(read([self.description, *reading.sightings], query), query))
        else:
            seeds = Seeds() if self.examples else _by_names_alone(Grouping.of(reading, query))
        if not self.examples:
            return seeds
        # Facts may fit a namesake too, so beside an example they only suggest.
        return Seeds(
            {example.id: "you gave it as this person's" for example in self.examples},
            {**seeds.possible, **seeds.sure},
        )


def _facts_in(text: str, query: Query) -> Facts:
    return Facts.of(text, query.name, query.settings.segmenter)


def _facts_by_language(about: str, query: Query) -> list[Facts]:
    """No hit is expected to hold the facts' translation as well. But a role alone is no translation."""
    if query.name.is_bilingual:
        chinese, english = (
            _facts_in(re.sub(other, " ", about), query) for other in ("[A-Za-z]+", f"[{HAN}]+")
        )
        if len(english) > 1 and any(names_something(fact.written) for fact in chinese.facts):
            return [chinese, english]
    return [_facts_in(about, query)]


def _described(grouping: Grouping) -> Seeds:
    """The description is the first hit."""
    sure, possible, _ = grouping.groups.suspects(0)
    sightings, reason = grouping.reading.sightings, "reads like your description"
    return Seeds(
        *(
            {sightings[hit].id: reason for hit in np.flatnonzero(hits).tolist() if hit}
            for hits in (sure, possible)
        )
    )


def _by_names_alone(grouping: Grouping) -> Seeds:
    """The main bearer of the fullest, rarest name; or, if none dominates, whoever has two names at once.

    The main bearer of each other name is only suggested: 布朗 is mostly not Gordon Brown.
    """
    sightings, person = grouping.reading.sightings, grouping.groups.person
    borne = [{name.key for name in each.names} for each in sightings]
    bears = {name.key: np.array([name.key in keys for keys in borne]) for name in grouping.reading.name.all}
    names = sorted(grouping.reading.name.all, key=lambda name: (-len(name.words), bears[name.key].sum()))
    candidates = [bears[name.key] for name in names if bears[name.key].any()]
    if (two_names := np.array([len(keys) > 1 for keys in borne])).any():
        shares = np.bincount(person[candidates[0]]) / candidates[0].sum()
        candidates.insert(1 if shares.max() >= DOMINANT else 0, two_names)
    sure, *others = (
        list(compress(sightings, hits & (person == np.bincount(person, hits).argmax())))
        for hits in candidates
    )
    return Seeds(
        {each.id: "is about " + " and ".join(name.text for name in each.names) for each in sure},
        {each.id: "the main bearer of one of the names; no other tie" for each in chain(*others)},
    )
