"""What the hits say of a post that the person is known to hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from namedis.arrays import Bools, Ints
from namedis.finding.posts import Post
from namedis.profiles.hit_facts import HitFacts


@dataclass(frozen=True, slots=True)
class Tenure:
    confirms: Bools  # the hits that put the person at the post's body
    rivals: Mapping[int, Post]  # by hit: the same role at another body

    @classmethod
    def of_each(cls, posts: Sequence[Post], hits: Sequence[HitFacts]) -> list[Self]:
        stated = list(map(Post.stated_by, hits)) if posts else []
        return [cls._of(post, hits, stated) for post in posts]

    @classmethod
    def _of(cls, post: Post, hits: Sequence[HitFacts], stated_by_each: Sequence[Sequence[Post]]) -> Self:
        confirms, rivals = np.zeros(len(hits), bool), dict[int, Post]()
        for hit, (facts, stated) in enumerate(zip(hits, stated_by_each, strict=True)):
            confirms[hit] = any(map(post.is_confirmed_by, stated))
            # In "Software engineer" and "Professor of Classics" the capitals name no body.
            if not confirms[hit] and (facts.organisations or facts.sighting.is_chinese):
                rivals.update((hit, other) for other in stated if post.is_denied_by(other))
        return cls(confirms, rivals)

    def most_for_one_rival(self, person: Ints) -> Ints:
        """For each person, their hits that agree on one other body. Assorted ones are more likely strays."""
        most = np.zeros(person.max() + 1, int)
        for (one, _), count in Counter((person[hit], post.body) for hit, post in self.rivals.items()).items():
            most[one] = max(most[one], count)
        return most
