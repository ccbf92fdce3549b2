"""World knowledge as constraints: section 6.4 of Sapena, Padró and Turmo."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gazetteer.locating import locate
from namedis.coreference.markables import DEFINITE, GENDERS, Markable, Referent, Shape, agree
from namedis.coreference.relaxation import Edge
from namedis.coreference.strings import core_of
from namedis.knowledge.entries import Entry, EntryKind, Knowledge, name_key
from namedis.knowledge.linking import link

MOST_LINKS = 200  # chains of one document that are looked up, the longest first
CONTEXTS, CONTEXT_REACH = 8, 400  # passages read for one link, and characters on each side of the name


class Linked(NamedTuple):
    """A chain's most informative mention and its entry."""

    informative: int
    entry: Entry
    chain: Sequence[int]


def most_informative(chain: Sequence[int], markables: Sequence[Markable]) -> int | None:
    """The first of the fullest proper names."""
    names = (vertex for vertex in chain if markables[vertex].shape is Shape.NAME)
    return max(names, key=lambda vertex: len(" ".join(markables[vertex].words)), default=None)


def link_chains(
    chains: Sequence[Sequence[int]], markables: Sequence[Markable], text: str, knowledge: Knowledge
) -> list[Linked]:
    found = []
    places = {place.end for place in locate(text)}
    named = ((chain, most_informative(chain, markables)) for chain in sorted(chains, key=len, reverse=True))
    for chain, vertex in [(chain, vertex) for chain, vertex in named if vertex is not None][:MOST_LINKS]:
        name, passages, done = markables[vertex], [], 0
        if name.referent is Referent.UNKNOWN and name.end in places:  # Oklahoma, not its university
            continue
        for member in sorted({vertex, *chain[:CONTEXTS]}):
            start = max(markables[member].start - CONTEXT_REACH, done)
            done = markables[member].end + CONTEXT_REACH
            passages.append(text[start:done])
        written = text[name.start : name.end]
        if name.noun and name.referent is not Referent.ORGANISATION and written.isascii():
            written = " ".join(name.words)  # without "Mr"
        entry = link(written, "".join(passages), knowledge)
        if entry and agree(name.referent, referent_of(entry)):
            found.append(Linked(vertex, entry, chain))
    return found


def referent_of(entry: Entry) -> Referent:
    if entry.kind is EntryKind.ORGANISATION:
        return Referent.ORGANISATION
    return Referent(entry.gender) if entry.gender in GENDERS else Referent.PERSON


def _key(words: Sequence[str]) -> str:
    return name_key(" ".join(words)).replace(" ", "")


@lru_cache(maxsize=1024)
def _names_and_properties(entry: Entry) -> tuple[frozenset[str], tuple[str, ...]]:
    names = frozenset(_key([name]) for name in entry.names)
    return names, tuple(f" {name_key(phrase)} " for phrase in entry.properties)


def wiki_alias(entry: Entry, markable: Markable, its_entry: Entry | None = None) -> bool:
    """WIKI_ALIAS: the markable is one of the entry's names, or is linked to the entry itself."""
    if its_entry is not None:
        return its_entry == entry
    names, keys = _names_and_properties(entry)[0], _keys(markable.words, core_of(markable))
    return markable.shape is not Shape.PRONOUN and not names.isdisjoint(keys)


@lru_cache(maxsize=1 << 14)
def _keys(*spellings: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_key, spellings))


def wiki_desc(entry: Entry, markable: Markable) -> bool:
    """WIKI_DESC: one of the entry's properties has all the words of a definite phrase."""
    if markable.determiner not in DEFINITE:
        return False
    words = [f" {name_key(word)} " if word.isascii() else word for word in markable.words]
    return any(all(word in phrase for word in words) for phrase in _names_and_properties(entry)[1])


def wikipedia_edges(links: Sequence[Linked], markables: Sequence[Markable]) -> Iterator[tuple[int, Edge]]:
    """Each edge after the vertex that it influences."""
    entry_at = {vertex: linked.entry for linked in links for vertex in linked.chain}
    by_fullness = sorted(links, key=lambda linked: len(" ".join(markables[linked.informative].words)))
    for informative, entry, chain in {linked.entry: linked for linked in by_fullness}.values():
        aliases, described = [], []
        for vertex, markable in enumerate(markables):
            if vertex == informative or markable.shape is Shape.PRONOUN:
                continue
            if not agree(markable.referent, referent_of(entry)):
                continue
            if markable.shape is Shape.NAME and wiki_alias(entry, markable, entry_at.get(vertex)):
                aliases.append(vertex)
            elif wiki_desc(entry, markable):
                described.append(vertex)
        # Influence runs from the earlier name to the later, or the two would only swap labels.
        first = next(vertex for vertex in chain if markables[vertex].shape is Shape.NAME)
        for vertex in aliases:
            source = informative if informative < vertex else min(first, vertex)
            if vertex != first:
                yield max(first, vertex), Edge((source,), ["cAlias"])
        yield from ((vertex, Edge((informative,), ["cDesc"])) for vertex in described if vertex > first)
        for vertex in sorted(aliases + described):
            yield from _edges_of_three(informative, vertex, aliases, markables)


def _edges_of_three(
    informative: int, vertex: int, aliases: Sequence[int], markables: Sequence[Markable]
) -> Iterator[tuple[int, Edge]]:
    """cWiki3 with the nearest alias before the vertex, and cStructWiki3 with the nearest after it."""
    place = bisect_left(aliases, vertex)
    if place and informative < vertex:
        yield vertex, Edge((informative, aliases[place - 1]), ["cWiki3"])
    for alias in [later for later in aliases[place : place + 2] if later != vertex][:1]:
        first, second, third = markables[informative], markables[vertex], markables[alias]
        in_a_row = first.sentence + 1 == second.sentence == third.sentence - 1
        if in_a_row and first.function == second.function == third.function:
            yield vertex, Edge((informative, alias), ["cStructWiki3"])
