"""The kinds of evidence. Each is a view of the hits as weighted vectors, compared by cosine."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from xxhash import xxh3_64_intdigest

from gazetteer.characters import Kind
from namedis.arrays import Bools, Floats, Ints, Keys
from namedis.names.sightings import Sighting
from namedis.places import place_features
from namedis.profiles.claims import Field
from namedis.profiles.hit_facts import HitFacts
from namedis.settings import Weighting
from namedis.text.document_places import HitPlaces
from namedis.weighting.hit_terms import FAR, HitTerms
from namedis.weighting.postings import Postings
from namedis.weighting.similarity import cosines
from namedis.weighting.weights import Statistics, term_factors, tf_factors

NEAR = 20  # terms from the name at which a word counts half
BESIDE = 3  # the same, for the words that describe the person
REACH = 4  # words beyond this many times that distance do not count
HEADING = 10  # terms; a text that names the person only this early is about them throughout
UNDER_HEADING = 0.25  # so each of its words counts at least this much
NEAR_PLACE = 100  # characters
MIXER = np.uint64(0x9E3779B97F4A7C15)  # makes one key of two

_ADDRESS_PART = re.compile(rb"[a-z]{3,}|\d{3,}")


class View(NamedTuple):
    """Cells of a matrix of hits by features, features ascending. `first` is a cell's first occurrence."""

    hit: Ints
    feature: Ints
    weight: Floats
    first: Ints

    @classmethod
    def of(cls, postings: Postings, of_cells: Floats, of_features: Floats) -> Self:
        cells = np.flatnonzero(of_cells)
        feature = postings.term[cells]
        weight = of_cells[cells] * of_features[feature]
        return cls(postings.hit[cells], feature, weight, postings.first_occurrences(cells))

    def among(self, hits: Ints, hit_total: int) -> "View":
        """Of these hits alone, numbered anew."""
        if len(hits) == hit_total:
            return self
        number = np.full(hit_total, -1)
        number[hits] = np.arange(len(hits))
        cells = np.flatnonzero(np.isin(self.hit, hits, kind="table"))
        return View(number[self.hit[cells]], self.feature[cells], self.weight[cells], self.first[cells])

    def cosines(self, hit_total: int) -> Floats:
        return cosines(self.hit, self.feature, self.weight, hit_total)


class Views(NamedTuple):
    whole: View  # every word, weighted as in the paper
    near: View  # the same weights, fading with distance from the name
    beside: View  # titles and roles, which are common words and so go by idf
    compounds: View  # adjacent words near the name: other people, organisations, e-mail addresses
    post: View  # the words of the position and the affiliation that the hit gives the person
    address: View  # the words of the URL
    places: View  # normalized places, and those that they lie in

    @classmethod
    def of(
        cls,
        sightings: Sequence[Sighting],
        places: Sequence[HitPlaces],
        facts: Sequence[HitFacts],
        terms: HitTerms,
        statistics: Statistics,
        weighting: Weighting,
    ) -> Self:
        postings, factors = terms.postings, term_factors(statistics, weighting).astype(np.float32)
        distance = terms.to_nearest_mention().astype(np.float32)
        nearness = np.maximum(_fading(distance / NEAR, power=2), _under_heading(terms))
        near_counts = postings.per_cell(np.add, nearness)
        beside_counts = postings.per_cell(np.add, _fading(distance / BESIDE, power=3))
        return cls(
            whole=View.of(postings, tf_factors(postings.counts), factors),
            near=View.of(postings, tf_factors(near_counts), factors),
            beside=View.of(postings, np.minimum(beside_counts, 2), statistics.idf()),
            compounds=_compounds(terms, factors, nearness),
            post=View.of(postings, postings.per_cell(np.maximum, _in_posts(facts, terms)), statistics.idf()),
            address=_address(sightings),
            places=_places(sightings, places),
        )


def _fading(distance: Floats, power: int) -> Floats:
    return (distance <= REACH) / (1 + np.minimum(distance, REACH) ** power)


def _under_heading(terms: HitTerms) -> Floats:
    before_last_mention = np.bincount(terms.hit, terms.to_next_mention < FAR // 2)
    return np.where(before_last_mention <= HEADING, np.float32(UNDER_HEADING), 0)[terms.hit]


def _compounds(terms: HitTerms, factors: Floats, nearness: Floats) -> View:
    first = np.flatnonzero(terms.joined[1:] & (nearness[:-1] > 0))
    second = first + 1
    pairs = Postings.of(terms.key[first] * MIXER + terms.key[second], terms.hit[first], len(terms.ids))
    term, capitalised = terms.postings.term_of_occurrences(), terms.kind == Kind.UPPER.value
    is_name = capitalised[first] & capitalised[second]
    weights = (factors[term[first]] + factors[term[second]]) * (1 + is_name) * nearness[first]
    view = View.of(pairs, pairs.per_cell(np.maximum, weights), np.ones(len(pairs.keys)))
    return view._replace(first=first[view.first])


def _in_posts(facts: Sequence[HitFacts], terms: HitTerms) -> Bools:
    spans = [
        (hit, claim.start, claim.end)
        for hit, own in enumerate(facts)
        for claim in own.claims
        if claim.field in (Field.POSITION, Field.AFFILIATION)
    ]
    return terms.starting_in(spans)


def _address(sightings: Sequence[Sighting]) -> View:
    urls = (sighting.analysis.document.url.lower().encode(errors="replace") for sighting in sightings)
    parts = list(map(_ADDRESS_PART.findall, urls))
    keys = np.fromiter((xxh3_64_intdigest(part) for own in parts for part in own), np.uint64)
    hit = np.arange(len(parts)).repeat(list(map(len, parts)))
    return _by_rarity_among_hits(keys, hit, np.ones(len(keys)), len(parts), power=2)


def _places(sightings: Sequence[Sighting], places: Sequence[HitPlaces]) -> View:
    hit, start, keys = place_features(places)
    name_start = np.array([sighting.mentions[0].start for sighting in sightings])
    nearness = 0.2 + _fading(np.abs(start - name_start[hit]) / NEAR_PLACE, power=2)
    return _by_rarity_among_hits(keys, hit, nearness, len(sightings), power=1)


def _by_rarity_among_hits(keys: Keys, hit: Ints, weights: Floats, hit_total: int, power: int) -> View:
    """For features that the index has no statistics of."""
    postings = Postings.of(keys, hit, hit_total)
    rarity = np.log((hit_total + 1) / postings.hit_counts) ** power
    return View.of(postings, postings.per_cell(np.maximum, weights), rarity)
