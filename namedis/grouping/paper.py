"""The method of Chen, Hu and Wang (2009): cosines, average link, and a stopping rule over the whole tree."""

from collections.abc import Sequence

from namedis.grouping.constraints import Constraints, Link
from namedis.grouping.groups import Groups
from namedis.grouping.stopping import choose_clusters
from namedis.grouping.tree import Tree
from namedis.reading import Reading
from namedis.settings import Settings

NOTHING_SHARED, IDENTICAL = 1e-9, 1 - 1e-5


def group_as_the_paper(reading: Reading, links: Sequence[Link], settings: Settings) -> Groups:
    similarity = reading.views.whole.cosines(len(reading.sightings))
    ids = [sighting.id for sighting in reading.sightings]
    tree = Tree.grow(similarity, Constraints.settle(ids, links) if links else None)
    # The rules cannot answer "all differ" and divide by zero on copies, so those ends are decided here.
    fewest, most = tree.clusters_above(NOTHING_SHARED), tree.clusters_above(IDENTICAL)
    clusters = choose_clusters(tree, similarity, settings.stopping, fewest=fewest, most=most)
    return Groups.of(tree.cut(clusters), similarity)
