"""Very long hit lists, grouped in blocks of like hits so that the cost stays in step with their length."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import csr_array

from namedis.arrays import Ints, best_per_group
from namedis.grouping.constraints import Authority, Link
from namedis.grouping.groups import Groups
from namedis.reading import Reading
from namedis.weighting.similarity import unit_weights

BLOCK = 700  # hits
TOP_WORDS, NEIGHBOURS = 20, 4  # of each hit, by which the blocks are made
COMMON = 300  # a word that heads more hits than this is passed over: they will share others
DELEGATES = 4  # the hits that stand for a person when the blocks' people are compared

GroupHits = Callable[[Ints], Groups]


def group_in_blocks(reading: Reading, links: Sequence[Link], group: GroupHits) -> Groups:
    """`group` groups the hits at some positions."""
    position = {sighting.id: hit for hit, sighting in enumerate(reading.sightings)}
    joined: list[tuple[int, int]] = []
    for link in links:
        ones, others = link.sides(position)
        if link.authority is Authority.SEED and others:
            others += _most_like(reading, others)
        joined += product(ones, others) if link.same else ()
    blocks = _blocks(reading, joined)
    groups = Groups.side_by_side(blocks, [group(hits) for hits in blocks])
    block_of = np.repeat(np.arange(len(blocks)), list(map(len, blocks)))[np.argsort(np.concatenate(blocks))]
    apart = {
        pair
        for link in links
        if not link.same
        for pair in product(*(set(groups.person[side].tolist()) for side in link.sides(position)))
    }
    return groups.renumbered(_reunited(reading, groups, block_of, apart, group))


def _blocks(reading: Reading, joined: Sequence[tuple[int, int]]) -> list[Ints]:
    """Kruskal's algorithm over each hit's nearest neighbours, with no part let past a block's size."""
    parts = DisjointSet(range(len(reading.sightings)))
    for one, other in joined:
        parts.merge(one, other)
    for one, other in _neighbours(reading):
        if parts.subset_size(one) + parts.subset_size(other) <= BLOCK:
            parts.merge(one, other)
    blocks: list[list[int]] = []
    for part in sorted(map(sorted, parts.subsets()), key=len, reverse=True):
        roomy = next((block for block in blocks if len(block) + len(part) <= BLOCK), None)
        blocks.append(part) if roomy is None else roomy.extend(part)
    return [np.sort(block) for block in blocks]


def _most_like(reading: Reading, hits: Sequence[int]) -> list[int]:
    """Whatever else is cut apart, a person who is sought shares a block with their nearest hits."""
    view, count = reading.views.near, len(reading.sightings)
    units = unit_weights(view.hit, view.weight, count)
    centre = np.bincount(view.feature, units * np.isin(view.hit, hits))
    likeness = np.bincount(view.hit, units * centre[view.feature], count)
    return np.argsort(-likeness, kind="stable")[: BLOCK // 2].tolist()


def _neighbours(reading: Reading) -> list[list[int]]:
    """Pairs of hits, the most alike first."""
    view, count = reading.views.near, len(reading.sightings)
    units = unit_weights(view.hit, view.weight, count)
    cells = best_per_group(view.hit, units * (np.bincount(view.feature)[view.feature] > 1), TOP_WORDS)
    cells = cells[np.bincount(view.feature[cells])[view.feature[cells]] <= COMMON]
    matrix = csr_array(
        (units[cells], (view.hit[cells], view.feature[cells])), (count, len(reading.terms.keys))
    )
    products = (matrix @ matrix.T).tocoo()
    nearest = best_per_group(products.row, products.data, NEIGHBOURS + 1)
    nearest = nearest[np.argsort(-products.data[nearest], kind="stable")]
    return np.column_stack([products.row[nearest], products.col[nearest]]).tolist()


def _reunited(
    reading: Reading, groups: Groups, block_of: Ints, apart: set[tuple[int, int]], group: GroupHits
) -> Ints:
    """For each person, the one that they turn out to be when the blocks' main people meet."""
    members, same_as = groups.members(), np.arange(groups.person.max() + 1)
    largest = sorted(range(len(members)), key=lambda person: -len(members[person]))[: BLOCK // DELEGATES]
    delegates = np.sort([hit for person in largest for hit in members[person][:DELEGATES]])
    meeting = dict(zip(delegates.tolist(), group(delegates).person.tolist(), strict=True))
    forms = {person: {reading.sightings[hit].form for hit in members[person]} for person in largest}

    def may_join(one: int, other: int) -> bool:
        conflict = any(a.conflicts_with(b) for a, b in product(forms[one], forms[other]))
        return (
            block_of[members[one][0]] != block_of[members[other][0]]
            and not conflict
            and apart.isdisjoint([(one, other), (other, one)])
        )

    united: dict[int, list[int]] = defaultdict(list)
    for person in largest:
        ((place, votes),) = Counter(meeting[hit] for hit in members[person][:DELEGATES]).most_common(1)
        if 2 * votes > len(members[person][:DELEGATES]) and all(
            may_join(person, other) for other in united[place]
        ):
            united[place].append(person)
            same_as[person] = united[place][0]
    return same_as
