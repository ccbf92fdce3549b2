"""From what is known of the person to the hits that are surely theirs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress
from typing import Self

import numpy as np

from gazetteer.spelling import is_chinese
from namedis.arrays import Floats
from namedis.document import Document
from namedis.errors import NamedisError
from namedis.finding.facts import Facts
from namedis.grouping.comparison import Comparison
from namedis.names.sightings import Sighting, sift
from namedis.pipeline import Grouping, read
from namedis.query import Query
from namedis.reading import Reading
from namedis.text.analysis import Analysis, analyse

LONGEST_ABOUT = 100_000  # characters
MOST_FACTS = 15  # terms; a longer text is no list of facts, and is compared as a document
FITS, MAY_FIT = 0.7, 0.45  # shares of the facts' weight that a hit has near the name
TELLING = 9.0  # facts that weigh this much, such as a firm and a role, fit only one bearer of a name
CLEAR_LEAD = 2  # one person must fit this many times better than the next
DOMINANT = 0.7  # of a name's hits
MOST_SEEDS = 1000  # every pair of them may be compared
DESCRIPTION_ID = "\0about"


@dataclass(frozen=True, slots=True)
class Seeds:
    """Reasons, by document id."""

    sure: Mapping[str, str] = field(default_factory=dict)
    possible: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, other: "Seeds") -> "Seeds":
        return Seeds({**self.sure, **other.sure}, {**self.possible, **other.possible})


@dataclass(frozen=True, slots=True)
class Known:
    """`examples` are the person's documents. The text about them is either `facts` or a `description`."""

    examples: Sequence[Sighting]
    facts: Facts | None = None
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
        facts = Facts.of(about, query.name, query.settings.segmenter)
        if len(facts.facts) <= MOST_FACTS:
            return cls(examples, facts)
        readings = (Document(DESCRIPTION_ID, about, title) for title in ("", query.name.text))
        found = (sift([analyse(document, query.settings.segmenter)], query.name)[0] for document in readings)
        return cls(examples, description=next(filter(None, found), [None])[0])

    def seeds(self, reading: Reading, query: Query) -> Seeds:
        if self.facts:
            seeds = _fitting_in_each_language(self.facts, Grouping.of(reading, query))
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


def _fitting_in_each_language(facts: Facts, grouping: Grouping) -> Seeds:
    """Facts may be given in both languages, and no hit is expected to hold their translation as well."""
    presence = facts.presence(grouping.reading)
    in_chinese = np.array([sighting.is_chinese for sighting in grouping.reading.sightings])
    of_chinese = np.array([is_chinese(fact.folded) for fact in facts.facts])
    if not grouping.reading.name.is_bilingual or len(set(of_chinese)) == 1:
        return _fitting(facts, presence, grouping)
    seeds = Seeds()
    for language in (True, False):
        own = presence * (in_chinese == language)[:, None]
        expected = (of_chinese == language) | own.any(axis=0)  # Chinese text may well say IBM
        seeds |= _fitting(Facts(tuple(compress(facts.facts, expected))), own[:, expected], grouping)
    return seeds


def _fitting(facts: Facts, presence: Floats, grouping: Grouping) -> Seeds:
    """The first of the sure seeds is the most typical hit of the person whom the facts fit best."""
    reading, person = grouping.reading, grouping.groups.person
    fit = facts.fit(presence)
    support = np.bincount(person, fit * (fit >= FITS))
    order = np.lexsort((-grouping.groups.typicality, person != support.argmax(), fit < FITS))
    fitting = order[fit[order] >= FITS][:MOST_SEEDS]
    is_best = person[fitting] == support.argmax()

    # Telling facts join other people to the best, unless the text says that they cannot be the same.
    joins = (presence[fitting].min(axis=1) >= FITS) & (facts.weights.sum() >= TELLING) & ~is_best
    if joins.any():
        conflicts = Comparison.of(reading, np.sort(fitting)).conflicts
        conflicted = person[np.sort(fitting)[conflicts.any(axis=1)]]
        joins &= ~np.isin(person[fitting], conflicted)
    rivals = support[person[fitting[~is_best & ~joins]]]
    is_clear = support[np.unique(person[fitting[is_best | joins]])].sum() >= CLEAR_LEAD * rivals.max(
        initial=0
    )
    sure = fitting[(is_best | joins) & is_clear].tolist()

    def reasons(hits: Iterable[int]) -> dict[str, str]:
        written = [fact.written for fact in facts.facts]
        return {
            reading.sightings[h].id: f"mentions {', '.join(compress(written, presence[h]))}" for h in hits
        }

    # A person may fit though no single hit does: one gives the role, and another the employer.
    together = np.zeros((person.max() + 1, len(facts.facts)))
    np.maximum.at(together, person, presence)
    may_fit = (fit >= MAY_FIT) | (facts.fit(together)[person] >= FITS) & (fit > 0)
    return Seeds(reasons(sure), reasons(np.setdiff1d(np.flatnonzero(may_fit), sure).tolist()))


def _described(grouping: Grouping) -> Seeds:
    """The description is the first hit."""
    sure, possible = grouping.groups.suspects(0)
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
