"""What the model is told about each merge of the tree. Similarities are logs, since their ratios matter."""

import numpy as np

from namedis.arrays import Floats
from namedis.grouping.comparison import Comparison
from namedis.grouping.merges import Merges
from namedis.grouping.network import Signals

LONE_COHESION = 0.15  # stands in for the cohesion of a single hit
LONE_OVERLAP = 0.7  # and for the share of its pairs that overlap
USUAL_POST = 0.2  # the cosine of two hits' posts, where nothing else is known
ACROSS_PRIOR, WITHIN_PRIOR = 0.25, 1  # imagined pairs of hits with the usual posts, between and inside sides
OWN_POST = 1.5 * USUAL_POST  # posts agree more inside a side
POST_FLOOR = 0.03  # keeps the logarithm of no agreement finite
UNRELATED = 0.003  # the likeness of two hits that have nothing to do with each other
UNLIKE = 0.02  # too little likeness to decide by
ESTABLISHED = 3  # hits that make a cluster somebody
# The cosine from which two hits overlap in a view. One shared compound is enough.
OVERLAPS = {"whole": 0.03, "near": 0.03, "beside": 0.02, "compounds": 0.001}


def logarithm(similarity: Floats) -> Floats:
    return np.log(np.maximum(similarity, 0) + 0.002)


def merge_signals(merges: Merges, comparison: Comparison, log_bearers: float) -> Signals:
    commonness = min(max(log_bearers, 2), 9) - 6
    return {
        **_closeness(merges, comparison),
        **_habits(merges, comparison),
        **_posts(merges, comparison),
        **_crowd(merges),
        **_kinds_of_hit(merges, comparison),
        # A rare name has few bearers. That matters most for stray hits, and where little else is known.
        "commonness for a stray": commonness / merges.sizes[merges.small],
        "commonness if unlike": commonness * (merges.tree.similarities < UNLIKE),
    }


def _closeness(merges: Merges, comparison: Comparison) -> Signals:
    """How alike the two sides are, against how alike each is to itself and to everything else."""
    large, small, made, sizes = merges.large, merges.small, merges.made, merges.sizes
    likeness, pairs = comparison.likeness, comparison.pairs
    mean = merges.mean_across(likeness)
    cohesion = merges.mean_within(mean, LONE_COHESION)
    inner = cohesion * sizes * (sizes - 1)
    outsiders = merges.tree.size - sizes[made]
    to_outsiders = (merges.over_nodes(likeness.sum(axis=1) - 1) - inner)[made] / sizes[made]
    squared_lengths = sizes + inner  # of each node's summed vector
    return {
        "likeness": logarithm(merges.tree.similarities),
        "centroids": logarithm(
            mean * merges.pairs / np.sqrt(squared_lengths[large] * squared_lengths[small])
        ),
        "large cohesion": logarithm(cohesion[large]),
        "small cohesion": logarithm(cohesion[small]),
        "outside": logarithm((to_outsiders + 3 * UNRELATED) / (outsiders + 3)),
        "usual nearest": float(np.median(logarithm(np.partition(likeness, -2, axis=1)[:, -2]))),
        "address": logarithm(merges.mean_across(pairs["address"])),
        "form": merges.mean_across(pairs["form"]),
        "site": merges.mean_across(pairs["site"]),
    }


def _habits(merges: Merges, comparison: Comparison) -> Signals:
    """For each view of the text: do the two sides share with each other what each shares within itself?

    Namesakes in one field share the topic, but each keeps to their own title and company. A drop counts
    for more as the sides grow. Overlap, unlike a mean cosine, is not swollen by a few near copies.
    """
    large, small = merges.large, merges.small
    by_large, by_small = np.log(merges.sizes[large].clip(max=10)), np.log(merges.sizes[small].clip(max=30))
    signals: dict[str, Floats] = {}
    for view, least in OVERLAPS.items():
        cosines = comparison.pairs[view]
        mean, overlap = merges.mean_across(cosines), merges.mean_across(cosines > least)
        across, within = logarithm(mean), logarithm(merges.mean_within(mean, LONE_COHESION))
        inner_overlap = merges.mean_within(overlap, LONE_OVERLAP)
        signals |= {
            view: across,
            f"{view} drop": (np.minimum(within[large], within[small]) - across).clip(-1, 3) * by_small,
            f"{view} drop from large": (within[large] - across).clip(-1, 3) * by_large,
            f"{view} overlap": overlap,
            f"{view} overlap drop": (np.minimum(inner_overlap[large], inner_overlap[small]) - overlap)
            * by_small,
        }
    return signals


def _posts(merges: Merges, comparison: Comparison) -> Signals:
    """Among the hits that give the person a post: do the two sides give the same one?

    Unlike a low cosine, this tells a different post from none. Few hits lean towards the usual agreement.
    """
    large, small = merges.large, merges.small
    holders = merges.over_nodes(comparison.traits["has post"])
    pairs = holders[large] * holders[small]
    agreement = merges.mean_across(comparison.pairs["post"]) * merges.pairs
    across = (agreement + ACROSS_PRIOR * USUAL_POST) / (pairs + ACROSS_PRIOR)
    inner = merges.over_nodes(np.zeros(merges.tree.size), agreement)
    within = (inner + WITHIN_PRIOR * OWN_POST) / (holders * (holders - 1) / 2 + WITHIN_PRIOR)
    drop = np.log(np.maximum(within[large], within[small]) + POST_FLOOR) - np.log(across + POST_FLOOR)
    return {
        "post": across - USUAL_POST,
        "post drop": drop * np.log1p(np.minimum(holders[large], holders[small])),
    }


def _crowd(merges: Merges) -> Signals:
    """How large the two sides are, and who else there is by then."""
    large, small, made, sizes = merges.large, merges.small, merges.made, merges.sizes
    squares = merges.tree.size + np.cumsum(2 * merges.pairs)  # of the sizes of all clusters
    established = (sizes >= ESTABLISHED).astype(int)
    others = np.cumsum(established[made] - established[large] - established[small]) - established[made]
    return {
        "large size": np.log(np.minimum(sizes[large], 100)),
        "small size": np.log(np.minimum(sizes[small], 100)),
        "large share": sizes[large] / (merges.tree.size + 5),
        "others share": np.log1p(-(sizes[made] ** 2) / (squares + 1)),
        "others established": np.log1p(others),
    }


def _kinds_of_hit(merges: Merges, comparison: Comparison) -> Signals:
    traits = comparison.traits
    signals: dict[str, Floats | float] = {
        f"usual {trait}": float(traits[trait].mean()) for trait in ("length", "capitals")
    }
    for trait in ("length", "mentions", "byline", "listed", "exclusive"):
        sides = (merges.over_nodes(traits[trait]) / merges.sizes)[[merges.large, merges.small]]
        signals[f"lower {trait}"], signals[f"higher {trait}"] = sides.min(axis=0), sides.max(axis=0)
    return signals
