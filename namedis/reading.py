"""All that is read from the hits that bear a name, before anyone is told from anyone else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from namedis.arrays import Floats
from namedis.grouping.traits import traits_of
from namedis.grouping.views import Views
from namedis.names.name import Name
from namedis.names.sightings import Sighting
from namedis.places import places_of
from namedis.profiles.hit_facts import HitFacts
from namedis.settings import Weighting
from namedis.text.document_places import HitPlaces
from namedis.weighting.corpus import Corpus
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import Statistics


@dataclass(frozen=True, slots=True)
class Reading:
    """The sequences have an entry for each hit."""

    name: Name
    sightings: Sequence[Sighting]
    places: Sequence[HitPlaces]
    facts: Sequence[HitFacts]
    terms: HitTerms
    statistics: Statistics
    views: Views
    traits: Mapping[str, Floats]

    @classmethod
    def of(
        cls, name: Name, sightings: Sequence[Sighting], corpus: Corpus | None, weighting: Weighting
    ) -> Self:
        places, facts = places_of(sightings), list(map(HitFacts.of, sightings))
        terms = HitTerms.of(sightings, name)
        statistics = Statistics.of(terms, corpus)
        views = Views.of(sightings, places, facts, terms, statistics, weighting)
        return cls(
            name,
            sightings,
            places,
            facts,
            terms,
            statistics,
            views,
            traits_of(sightings, views, terms, statistics),
        )
