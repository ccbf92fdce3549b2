"""Step 6: a maximum spanning tree that holds one sense of each name."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gazetteer.geometry import Floats

Tree = Callable[[Floats, Floats, NDArray[np.intp]], Floats]


def prim(nodes: Floats, edges: Floats, owner: NDArray[np.intp]) -> Floats:
    """Each sense's weight when its name joined the tree: its own, plus that of its best edge to the tree.

    It starts at the heaviest node. Taking a sense removes its name's others, or nothing would be chosen.
    """
    final = np.empty(len(nodes))
    open_nodes, best_edge = nodes.copy(), np.zeros(len(nodes))
    for joined in range(owner[-1] + 1):
        weight = open_nodes + best_edge
        taken = weight.argmax()
        rivals = owner == owner[taken]
        np.copyto(final, weight, where=rivals)
        open_nodes[rivals] = -np.inf
        best_edge = np.maximum(best_edge, edges[taken]) if joined else edges[taken]
    return final
