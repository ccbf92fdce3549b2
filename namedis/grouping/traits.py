"""What kind of text each hit is. The judge of merges expects more likeness of some kinds than of others."""

from collections.abc import Sequence

import numpy as np

from gazetteer.characters import Kind
from namedis.arrays import Bools, Floats, Ints
from namedis.grouping.views import Views
from namedis.names.sightings import Sighting
from namedis.names.standing import Standing
from namedis.weighting.hit_terms import HitTerms
from namedis.weighting.weights import Statistics


def traits_of(
    sightings: Sequence[Sighting], views: Views, terms: HitTerms, statistics: Statistics
) -> dict[str, Floats]:
    def share(hit: Ints, part: Floats | Bools, whole: Floats | None = None) -> Floats:
        return np.bincount(hit, part, len(sightings)) / (np.bincount(hit, whole, len(sightings)) + 1e-9)

    whole, with_the_name = views.whole, statistics.df_name_and_term / statistics.df
    return {
        "length": np.log(np.bincount(whole.hit, minlength=len(sightings)) + 5),
        "mentions": np.log([len(sighting.mentions) for sighting in sightings]),
        "byline": np.array([sighting.standing is Standing.BYLINE for sighting in sightings], float),
        "listed": np.array([sighting.standing is Standing.LISTED for sighting in sightings], float),
        "has post": np.bincount(views.post.hit, minlength=len(sightings)).clip(max=1),
        # Low where the index is full of this topic, so that sharing it says little.
        "exclusive": share(whole.hit, whole.weight**2 * with_the_name[whole.feature], whole.weight**2),
        # High in directories and menus, low in prose.
        "capitals": share(terms.hit, terms.kind == Kind.UPPER.value),
    }
