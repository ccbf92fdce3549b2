"""Which of the grouped people the known facts fit. One hit may give the role, and another the employer."""

from itertools import compress

import numpy as np

from namedis.arrays import Bools, Floats, Ints
from namedis.finding.facts import Facts
from namedis.finding.presence import presence_of
from namedis.finding.seeds import Seeds
from namedis.finding.tenure import Tenure
from namedis.grouping.comparison import Comparison
from namedis.grouping.constraints import Authority
from namedis.pipeline import Grouping

# A person's support is the weight of the facts that they have, so these four are log odds.
BEYOND_CHANCE = 2.0  # over the logarithm of the number of people, each of whom might fit by chance
TELLING = 4.0  # over the same: facts that fit so well fit only one bearer, in however many groups
STATED = 3.0  # the post stands in a description of the person, and not just its words nearby
CLEAR_LEAD = 1.0

LEAST_SHARE, MOST_SHARE = 0.4, 0.7  # of the facts' weight: more is never asked, as texts have other words
USUAL = 0.25  # of a person's hits; a fact in fewer may be there by chance, and weighs less
LACKING, MANY_HITS = 0.5, 15  # the most that a missing fact costs, of its weight; half that in so many hits
WELL_KNOWN = 5  # hits; up to here, more of them make a person likelier to be the one who is sought
OUTVOTED = 4  # hits that give the role at one other body, to outvote each that gives this body
WORDS_OUTVOTED = 12  # hits that merely have the body's words, which one such hit outvotes
NEARLY = 0.8  # of the best support
MOST_SEEDS = 1000  # every pair of them may be compared


class Fit:
    def __init__(self, facts: Facts, grouping: Grouping) -> None:
        self._facts, self._grouping, self._person = facts, grouping, grouping.groups.person
        self._sizes, self._presence = np.bincount(self._person), presence_of(facts, grouping.reading)
        self._tenures = Tenure.of_each(facts.posts, grouping.reading.facts)
        self._confirms, self._denies = np.zeros((2, len(self._person)), bool)
        for tenure in self._tenures:
            self._confirms |= tenure.confirms
            self._denies[list(tenure.rivals)] = True
        self._denies &= ~self._confirms

    def seeds(self) -> Seeds:
        person, sizes, weights = self._person, self._sizes, self._facts.weights
        shown = self._shown()
        in_post, stated = self._in_post(shown), STATED * (self._confirms & ~self._excluded())
        support = shown.sum(axis=1) + self._best(stated) * in_post
        lacking = LACKING * sizes / (sizes + MANY_HITS) * ((shown == 0) @ weights)
        least, most = LEAST_SHARE * weights.sum(), MOST_SHARE * weights.sum()
        bar = np.clip(np.log(len(sizes)) + BEYOND_CHANCE, least, most)
        fits = in_post & (support - lacking >= bar)

        own = self._presence @ weights + stated
        is_seed = ~self._denies & (own >= NEARLY * self._best(own * ~self._denies)[person])
        sure = is_seed & self._chosen(fits, support, is_seed)[person]
        possible = ~sure & (own > 0) & (support >= max(bar, support.max()) / 2)[person]
        order = np.lexsort(
            (-self._grouping.groups.typicality, -(own + support[person]).round(), ~fits[person])
        )
        return Seeds(self._reasons(order[sure[order]][:MOST_SEEDS]), self._reasons(order[possible[order]]))

    def _best(self, of_hits: Floats) -> Floats:
        """For each person."""
        best = np.zeros((len(self._sizes), *of_hits.shape[1:]))
        np.maximum.at(best, self._person, of_hits)
        return best

    def _shown(self) -> Floats:
        """People by facts: the weight that each fact has for them."""
        holders = np.column_stack([np.bincount(self._person, has) for has in self._presence.T > 0])
        frequency = np.clip(holders / self._sizes[:, None] / USUAL, 1e-9, 1)
        return self._best(self._presence) * np.maximum(self._facts.weights + np.log(frequency), 0)

    def _in_post(self, shown: Floats) -> Bools:
        """The people who are said to hold one of the known posts, or have its words and no rival post."""
        in_post = np.full(len(shown), not self._facts.posts)
        for post, tenure in zip(self._facts.posts, self._tenures, strict=True):
            body = [fact.is_body_of(post) for fact in self._facts.facts]
            against = tenure.most_for_one_rival(self._person)
            is_said = OUTVOTED * np.bincount(self._person, tenure.confirms) > against
            with_words = np.bincount(self._person, self._presence[:, body].any(axis=1))
            is_undisputed = with_words > WORDS_OUTVOTED * against
            in_post |= is_said | (shown[:, body].all(axis=1) & is_undisputed)
        return in_post

    def _chosen(self, fits: Bools, support: Floats, is_seed: Bools) -> Bools:
        """The person who fits best, with any who must be the same; nobody if a rival fits about as well."""
        odds = np.where(fits, support + np.log(self._sizes.clip(max=WELL_KNOWN)), -np.inf)
        leader = odds.argmax()
        same = fits & (support >= max(np.log(len(fits)) + TELLING, NEARLY * support[leader]))
        same[self._conflicting(is_seed & (same[self._person] | (self._person == leader)))] = False
        same[leader] = fits[leader]
        return same & (odds[leader] >= CLEAR_LEAD + odds[~same].max(initial=-np.inf))

    def _excluded(self) -> Bools:
        """The hits that a user took out of somebody: their wording must not put them ahead of that person."""
        parting = (k for k in self._grouping.links if not k.same and k.authority is Authority.USER)
        ids = {key for link in parting for key in link.first}
        return np.array([sighting.id in ids for sighting in self._grouping.reading.sightings])

    def _conflicting(self, among: Bools) -> Ints:
        """The people of those hits that, by the name's form or a birth, cannot all be one person's."""
        person, hits = self._person, np.flatnonzero(among)[:MOST_SEEDS]
        if len(np.unique(person[hits])) < 2:
            return hits[:0]
        return person[hits[Comparison.of(self._grouping.reading, hits).conflicts.any(axis=1)]]

    def _reasons(self, hits: Ints) -> dict[str, str]:
        written, reasons = [fact.written for fact in self._facts.facts], {}
        rivals = {hit: post for tenure in self._tenures for hit, post in tenure.rivals.items()}
        for hit in hits.tolist():
            reason = "mentions " + ", ".join(compress(written, self._presence[hit]))
            if self._denies[hit]:
                reason += f"; but is called {rivals[hit].written}"
            elif lacking := ", ".join(compress(written, self._presence[hit] == 0)):
                reason += f"; not {lacking}"
            reasons[self._grouping.reading.sightings[hit].id] = reason
        return reasons
