"""The ordinary constraints: string, agreement, distance and apposition; those of pronouns are in `pronouns`.

A constraint is a name for a condition on some markables. Its weight is looked up by that name.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from namedis.coreference.markables import (
    DEFINITE,
    GENDERS,
    INDIVIDUALS,
    Function,
    Markable,
    Referent,
    Shape,
    agree,
    group_of,
    word_class,
)
from namedis.coreference.pronouns import pronoun_constraints
from namedis.coreference.relaxation import Edge
from namedis.coreference.strings import keys_of, string_relation

NEIGHBOURS = 40  # markables looked through for an antecedent, which keeps the work linear
CANDIDATES = 12  # of those, the nearest that agree
SENTENCES = 4
NAMESAKES = 3  # earlier markables that share a word, however far back

_APPOSITION = re.compile(r"(?: ?\([^()]{0,80}\))?(?:, ?(?:\d\d, )?| is | was |是)")


def ordinary_edges(markables: Sequence[Markable], folded: str) -> list[list[Edge]]:
    graph = []
    sharing: dict[str, list[int]] = defaultdict(list)
    for vertex, markable in enumerate(markables):
        pairs: dict[int, list[str]] = defaultdict(list)
        if markable.shape is Shape.PRONOUN:
            for rank, source in _candidates(markables, vertex):
                pairs[source] += pronoun_constraints(markables, vertex, source, rank, folded)
            for source in range(max(vertex - CANDIDATES, 0), vertex):
                if {markable.referent, markables[source].referent} == GENDERS:
                    pairs[source].append("other gender")
        else:
            keys = keys_of(markable)
            earlier = {s for key in keys for s in (*sharing[key][:1], *sharing[key][-NAMESAKES:])}
            for source in sorted(earlier):
                pairs[source] += _string_constraints(markable, markables[source])
            for key in keys:
                sharing[key].append(vertex)
            if markable.determiner in DEFINITE:
                for rank, source in _candidates(markables, vertex):
                    pairs[source] += _nominal_constraints(markable, markables[source], rank)
            for source in range(max(vertex - 2, 0), min(vertex + 2, len(markables))):
                pair = markables[min(source, vertex)], markables[max(source, vertex)]
                if markable.shape is Shape.NOMINAL and in_apposition(*pair, folded):
                    pairs[source].append("apposition")
        alone = Edge((), _novelty_constraints(markable))
        graph.append([alone, *(Edge((source,), names) for source, names in pairs.items() if names)])
    return graph


def in_apposition(first: Markable, second: Markable, folded: str) -> bool:
    """ "John Smith, the chairman", "John Smith is a painter", "her father, John Smith"."""
    shapes = {first.shape, second.shape}
    if shapes != {Shape.NAME, Shape.NOMINAL} or not agree(first.referent, second.referent):
        return False
    if second.function is Function.POSSESSOR or Referent.PEOPLE in (first.referent, second.referent):
        return False
    # "In Paris, the chairman said" and "After the president, Smith spoke" start a new clause.
    if second.after in ("verb", "speech") or first.before in ("in", "at") or first.sentence < second.sentence:
        return False
    return _APPOSITION.fullmatch(folded, first.end, second.start) is not None


def _candidates(markables: Sequence[Markable], vertex: int) -> Iterator[tuple[int, int]]:
    """The nearest that agree, by rank; the next name that a pronoun may look ahead to has rank -1."""
    markable = markables[vertex]
    near = (
        source
        for source in range(vertex - 1, max(vertex - NEIGHBOURS, 0) - 1, -1)
        if markable.sentence - markables[source].sentence <= SENTENCES
        and agree(markable.referent, markables[source].referent)
    )
    yield from enumerate(islice(near, CANDIDATES))
    if markable.shape is Shape.PRONOUN and markable.referent in INDIVIDUALS:
        later = (
            (-1, source)
            for source, name in enumerate(markables[vertex + 1 : vertex + CANDIDATES], vertex + 1)
            if name.shape is Shape.NAME and name.sentence == markable.sentence
            if name.function is Function.SUBJECT and agree(markable.referent, name.referent)
        )
        yield from islice(later, 1)


def _is_bare(nominal: Markable) -> bool:
    """ "The company" says too little to introduce one; "the oil company of Norway" does not."""
    return nominal.determiner in DEFINITE and len(nominal.words) == 1 and nominal.after not in ("of", "who")


def _novelty_constraints(markable: Markable) -> list[str]:
    if markable.shape is Shape.PRONOUN:
        return [f"new {group_of(markable)} pronoun", f"new {group_of(markable)} {markable.function}"]
    if markable.shape is Shape.NOMINAL:
        found = ["new nominal", f"new {group_of(markable)} nominal", f"new nominal before {markable.after}"]
        if markable.determiner == "该":
            return [*found, "new demonstrative"]
        return [*found, f"new bare {group_of(markable)} nominal"] if _is_bare(markable) else found
    return ["new name"]


def _string_constraints(markable: Markable, source: Markable) -> list[str]:
    relation = string_relation(markable, source)
    if relation and not agree(markable.referent, source.referent):
        return ["disagreement"]
    if relation and markable.shape is Shape.NOMINAL:
        definite = "definite" if markable.determiner in DEFINITE else "indefinite"
        same = "same" if markable.determiner == source.determiner else "other"
        return [f"{relation}, {definite}, {same} determiner", f"{relation}, {group_of(markable)}"]
    return [relation] if relation else []


def _nominal_constraints(markable: Markable, source: Markable, rank: int) -> list[str]:
    gap = markable.sentence - source.sentence
    if rank > 4 or source.shape is Shape.PRONOUN:
        return []
    kind = f"{group_of(markable)} nominal to {group_of(source)} {source.shape}"
    found = [kind, f"nominal gap {min(gap, 3)}", f"nominal to {source.function}"]
    if rank == 0:
        found.append("nearest to a demonstrative" if markable.determiner == "该" else "nearest to a nominal")
    if _is_bare(markable) and source.shape is Shape.NAME and source.noun == markable.noun:
        return [*found, "title again"]
    is_vague = _is_bare(markable) and markable.noun in word_class("vague") and gap < 3
    return [*found, "vague noun"] if is_vague and source.referent is markable.referent else found
