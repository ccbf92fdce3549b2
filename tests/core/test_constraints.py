import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from namedis.grouping.constraints import Authority, Constraints, Link
from namedis.grouping.tree import Tree

IDS = list("abcdef")


def people(links, similarity=0.5):
    tree = Tree.grow(np.full((6, 6), similarity), Constraints.settle(IDS, links))
    return dict(zip(IDS, tree.cut(tree.clusters_above(0.1)), strict=True))


def test_a_must_link_joins_hits_that_share_nothing():
    found = people(
        [
            Link(("a",), ("b",), same=True),
            Link(("b",), ("c",), same=True),
            Link(("a",), ("gone",), same=True),
        ],
        0,
    )
    assert found["a"] == found["b"] == found["c"] != found["d"]


def test_a_cannot_link_parts_identical_hits():
    found = people([Link(("a",), ("b",), same=False)], 1)
    assert found["a"] != found["b"]
    assert len(set(found.values())) == 2


def test_the_user_outranks_wikipedia():
    found = people(
        [
            Link(("a",), ("b",), same=True, authority=Authority.WIKIPEDIA, strength=9),
            Link(("a",), ("b",), same=False),
        ]
    )
    assert found["a"] != found["b"]


ids, strengths = st.lists(st.sampled_from(IDS), max_size=3).map(tuple), st.sampled_from([0.5, 1, np.inf])
links = st.builds(Link, ids, ids, st.booleans(), st.sampled_from(Authority), strengths)


@settings(derandomize=True, deadline=None)
@given(st.lists(links, max_size=10))
def test_contradictions_are_settled_the_same_in_any_order_and_then_hold(given_links):
    constraints = Constraints.settle(IDS, given_links)
    found = people(given_links)
    assert found == people(given_links[::-1])
    same = np.equal.outer(*[list(found.values())] * 2)
    assert not (same & constraints.apart).any()
    assert same[constraints.bundle[:, None] == constraints.bundle].all()


def test_the_stronger_link_prevails_and_of_equals_the_one_that_parts():
    joining = [
        Link(("a",), ("b",), same=True, strength=2),
        Link(("c",), ("d",), same=True),
        Link(("b",), ("e",), same=True),
    ]
    parting = [
        Link(("b",), ("a",), same=False),
        Link(("d",), ("c",), same=False),
        Link(("a",), ("e",), same=False),
    ]
    constraints = Constraints.settle(IDS, joining + parting)
    assert constraints.bundle.tolist() == [0, 0, 2, 3, 4, 5]
    assert [IDS[one] + IDS[other] for one, other in np.argwhere(np.triu(constraints.apart))] == [
        "ae",
        "be",
        "cd",
    ]
