"""The terms of the hits of one search, without the name itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from namedis.arrays import Bools, Ints, Keys
from namedis.names.name import Name
from namedis.names.sightings import Sighting
from namedis.text.analysis import TOKEN
from namedis.text.terms import term_key
from namedis.weighting.postings import Postings

FAR = 1 << 20  # the distance to a mention where there is none


@dataclass(frozen=True, slots=True)
class HitTerms:
    """One entry for each token, hit by hit in reading order. It serves as the hits' `Vocabulary`."""

    ids: Sequence[str]  # of each hit
    contents: Sequence[str]  # of each hit
    key: Keys
    hit: Ints
    start: Ints
    length: Ints
    kind: Ints
    joined: Bools  # to the entry before it
    to_next_mention: Ints  # in terms; 1 is just before the name
    from_last_mention: Ints
    postings: Postings

    @classmethod
    def of(cls, sightings: Sequence[Sighting], name: Name) -> Self:
        tokens = np.frombuffer(b"".join(sighting.analysis.tokens for sighting in sightings), TOKEN)
        sizes = [len(sighting.analysis.tokens) // TOKEN.itemsize for sighting in sightings]
        hit = np.repeat(np.arange(len(sightings)), sizes)
        key, start = tokens["key"].copy(), tokens["start"].astype(np.intp)
        firsts, lasts = _mention_ranges(sightings, hit << 32 | start, tokens["length"])

        is_name = _covered(firsts, lasts, len(hit))
        for word in {word for each in name.all for word in (*each.words, *each.parts[0])}:
            is_name |= key == term_key(word)
        joined = tokens["joined"].copy()
        joined[1:] &= ~is_name[:-1]

        # Hits lie FAR apart on one axis, so that no distance reaches into a neighbour.
        kept = np.flatnonzero(~is_name)
        position = kept + hit[kept] * FAR
        shift = np.repeat(np.arange(len(sightings)), [len(s.mentions) for s in sightings]) * FAR
        passed = np.bincount(lasts, minlength=len(hit) + 1).cumsum()[kept]
        return cls(
            [sighting.id for sighting in sightings],
            [sighting.analysis.document.content for sighting in sightings],
            key[kept],
            hit[kept],
            start[kept],
            tokens["length"][kept],
            tokens["kind"][kept],
            joined[kept],
            to_next_mention=np.r_[firsts + shift, 1 << 62][passed] - position,
            from_last_mention=position + 1 - np.r_[-FAR, lasts + shift][passed],
            postings=Postings.of(key[kept], hit[kept], len(sightings)),
        )

    @property
    def keys(self) -> Keys:
        return self.postings.keys

    @property
    def hit_counts(self) -> Ints:
        return self.postings.hit_counts

    def to_nearest_mention(self, tokens: Ints | slice = slice(None)) -> Ints:
        return np.minimum(self.to_next_mention[tokens], self.from_last_mention[tokens])

    def spelling(self, term: int) -> str:
        return self.written(self.postings.first_occurrences(self.postings.term_starts[term : term + 1]))[0]

    def starting_in(self, spans: Sequence[tuple[int, int, int]]) -> Bools:
        """The tokens that start in any of these spans, each a hit with a start and an end."""
        hit, start, end = np.array(spans, np.intp).reshape(-1, 3).T
        bounds = np.searchsorted(self.hit << 32 | self.start, [hit << 32 | start, hit << 32 | end])
        return _covered(bounds[0], bounds[1], len(self.hit))

    def written(self, firsts: Ints, lasts: Ints | None = None) -> list[str]:
        """How the text writes each of these tokens, or each stretch from a first token to a last."""
        lasts = firsts if lasts is None else lasts
        ends = self.start[lasts] + self.length[lasts]
        spans = zip(self.hit[firsts].tolist(), self.start[firsts].tolist(), ends.tolist(), strict=True)
        return [self.contents[hit][start:end] for hit, start, end in spans]


def _covered(firsts: Ints, ends: Ints, size: int) -> Bools:
    """The positions inside any of these half-open ranges."""
    depth = np.bincount(firsts, minlength=size + 1) - np.bincount(ends, minlength=size + 1)
    return depth.cumsum()[:-1] > 0


def _mention_ranges(sightings: Sequence[Sighting], starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """For each mention, the range of the tokens that overlap it. `starts` have the hit in their high bits."""
    spans = [(hit << 32 | m.start, hit << 32 | m.end) for hit, s in enumerate(sightings) for m in s.mentions]
    mention_starts, mention_ends = np.array(spans, np.intp).reshape(-1, 2).T
    return np.searchsorted(starts + lengths, mention_starts, "right"), np.searchsorted(starts, mention_ends)
