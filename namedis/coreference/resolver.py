"""From a text to its chains."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gazetteer.characters import fold
from namedis.coreference.constraints import ordinary_edges
from namedis.coreference.finding import find_markables
from namedis.coreference.markables import Function, Markable, Referent, Shape
from namedis.coreference.relaxation import Hypergraph, relax
from namedis.coreference.weights import default_weights
from namedis.coreference.wikipedia import Linked, link_chains, most_informative, referent_of, wikipedia_edges
from namedis.errors import NamedisError
from namedis.knowledge.entries import Entry, Knowledge
from namedis.result import Span

LONGEST_TEXT = 2_000_000  # characters: several novels

_IT = ("it", "its", "itself", "它")


@dataclass(frozen=True, slots=True)
class Chain:
    """The mentions of one person or organisation. `name` is the most informative, if any is a name."""

    mentions: tuple[Span, ...]
    kind: str | None  # "person" or "organisation", where the text or the store shows which
    name: str | None
    entry: Entry | None = None


def resolve(
    text: str, *, knowledge: Knowledge | None = None, weights: Mapping[str, float] | None = None
) -> list[Chain]:
    """The chains of two or more mentions, and the lone names that have an entry, in the text's order."""
    if len(text) > LONGEST_TEXT:
        raise NamedisError(
            f"Coreference takes up to {LONGEST_TEXT:,} characters; this text has {len(text):,}. Split it."
        )
    weights = default_weights() if weights is None else weights
    folded = fold(text)
    markables = find_markables(text, folded)
    entities = _entities(label_markables(markables, ordinary_edges(markables, folded), weights))
    links = link_chains(entities, markables, text, knowledge) if knowledge else []
    if links:
        markables = _informed(markables, links)
        graph = ordinary_edges(markables, folded)
        for vertex, edge in wikipedia_edges(links, markables):
            graph[vertex].append(edge)
        entities = _entities(label_markables(markables, graph, weights))
    entry_at = {linked.informative: linked.entry for linked in links}
    chains = (_chain(entity, markables, text, entry_at) for entity in entities)
    return [chain for chain in chains if chain]


def label_markables(
    markables: Sequence[Markable], graph: Hypergraph, weights: Mapping[str, float]
) -> list[int]:
    """Names settle first, then noun phrases, then pronouns."""
    shapes = list(Shape)
    return relax(graph, weights, sorted(range(len(graph)), key=lambda v: shapes.index(markables[v].shape)))


def _informed(markables: Sequence[Markable], links: Sequence[Linked]) -> list[Markable]:
    """A linked name takes its entry's kind and gender, where the text gave none."""
    informed = list(markables)
    for linked in links:
        for vertex in linked.chain:
            name = markables[vertex]
            if name.shape is Shape.NAME and name.referent in (Referent.UNKNOWN, Referent.PERSON):
                informed[vertex] = name._replace(referent=referent_of(linked.entry))
    return informed


def _entities(labels: Sequence[int]) -> list[list[int]]:
    members = defaultdict(list)
    for vertex, label in enumerate(labels):
        members[label].append(vertex)
    return list(members.values())


def _chain(
    entity: Sequence[int], markables: Sequence[Markable], text: str, entry_at: Mapping[int, Entry]
) -> Chain | None:
    members = [markables[vertex] for vertex in entity]
    entry = next((entry_at[vertex] for vertex in entity if vertex in entry_at), None)
    # "It" alone does not make a thing an organisation.
    told = [m.referent for m in members if m.referent is not Referent.UNKNOWN and m.words[0] not in _IT]
    if not entry and (len(members) < 2 or not (told or any(map(_acts, members)))):
        return None
    kind = ("organisation" if Referent.ORGANISATION in told else "person") if told else None
    informative = most_informative(entity, markables)
    name = None if informative is None else text[markables[informative].start : markables[informative].end]
    return Chain(tuple((m.start, m.end) for m in members), kind, name, entry)


def _acts(markable: Markable) -> bool:
    """Of the names of unknown kind, those of places and works seldom stand bare before a verb."""
    is_subject = markable.function is Function.SUBJECT and markable.after in ("verb", "speech")
    return markable.shape is Shape.NAME and is_subject and markable.before != "article"
