"""The same searches as other archives would answer them: other crowds, other kinds of text, no index."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from fitting.cases import Case, renamed
from fitting.steering import Steering
from namedis.document import Document
from namedis.evaluation.names import LabelledName
from namedis.names.sightings import Sighting

# How often each is drawn.
CROWDS = {
    "as it is": 4,
    "one person": 1,
    "one dominant": 2,
    "one and a stranger": 4,
    "all differ": 1,
    "few hits": 2,
    "thinned": 2,
    "strangers": 3,
    "pooled": 1,
    "steered": 3,
}
TEXTS = {"as it is": 5, "snippets": 3, "bare words": 2}
LONG_LIST = 200  # hits; such lists are not added to others
WITHOUT_INDEX = 0.25


def variants(cases: Sequence[Case], count: int, chance: random.Random) -> Iterator[Case]:
    for number in range(count):
        case = cases[number % len(cases)]
        crowd, text = (chance.choices(list(kinds), list(kinds.values()))[0] for kinds in (CROWDS, TEXTS))
        others = chance.sample(
            [o for o in cases if o is not case and len(o.labelled.documents) < LONG_LIST], 3
        )
        case = _with_text(_with_crowd(case, crowd, others, chance), text)
        corpus = None if chance.random() < WITHOUT_INDEX else case.corpus
        yield replace(case, corpus=corpus, changes=(*case.changes, "index" if corpus else "no index"))


def people_of(case: Case) -> list[list[Document]]:
    """Each person's documents, the best-known first."""
    by_person = defaultdict(list)
    for document in case.labelled.documents:
        if len(people := case.labelled.gold[document.id]) == 1:
            by_person[min(people)].append(document)
    return sorted(by_person.values(), key=len, reverse=True)


def _with_crowd(case: Case, crowd: str, others: Sequence[Case], chance: random.Random) -> Case:
    name, documents, gold = case.labelled.name, list(case.labelled.documents), dict(case.labelled.gold)
    people = people_of(case)
    match crowd:
        case "one person":
            documents = people[0]
        case "one dominant":
            documents = people[0] + [chance.choice(own) for own in people[1:]]
        case "one and a stranger":
            own = chance.choice(people[:3])
            rest = [chance.choice(other) for other in people if other is not own]
            documents = chance.sample(own, min(len(own), chance.randint(2, 15)))
            documents += chance.sample(rest, min(len(rest), chance.randint(1, 3)))
        case "all differ":
            documents = [chance.choice(own) for own in people]
        case "few hits":
            documents = chance.sample(documents, min(len(documents), chance.randint(3, 20)))
        case "thinned":
            documents = [
                d for own in people for d in chance.sample(own, min(len(own), chance.randint(1, 12)))
            ]
        case "steered":
            example = chance.choice(chance.choice(people[:8]))
            documents = Steering(documents).read_for(example, len(documents) // 4 + 1, chance)
        case "strangers" | "pooled":
            # Behind invented names the labels are real people's names, and one may be in two lists.
            by_real_name = case.is_constructed or case.source.endswith("pseudo")
            known = set(chain.from_iterable(gold.values())) if by_real_name else set()
            for other in others:
                for own in people_of(other):
                    person = min(other.labelled.gold[own[0].id])
                    for document in own if crowd == "pooled" else own[: chance.choice([1, 1, 2, 4])]:
                        if document.id not in gold and person not in known:
                            documents.append(renamed(document, other.labelled.name, name))
                            gold[document.id] = {person if known else f"{other.labelled.name} {person}"}
    labelled = LabelledName(name, documents, {document.id: gold[document.id] for document in documents})
    return replace(case, labelled=labelled, changes=(crowd,))


def _with_text(case: Case, text: str) -> Case:
    name, documents = case.labelled.name, case.labelled.documents
    if text == "snippets":
        documents = list(map(_as_snippet, case.sightings()))
    elif text == "bare words" and name.isascii():
        documents = [_as_bare_words(name, document) for document in documents]
    else:
        text = "whole text"
    return replace(case, labelled=replace(case.labelled, documents=documents), changes=(*case.changes, text))


def _as_snippet(sighting: Sighting) -> Document:
    document = sighting.analysis.document
    mention = min(sighting.mentions, key=lambda mention: (mention.start < document.text_start, mention.short))
    reach = 80 if document.content[mention.start].isascii() else 35
    start = max(mention.start - reach, min(mention.start, document.text_start))
    return replace(document, text=document.passage(start, mention.end + reach))


def _as_bare_words(name: str, document: Document) -> Document:
    """As some corpora are published: lower case, no punctuation, and the name cut out."""
    cut_out = name.lower().split()
    words = (word for word in re.findall(r"\w+", document.content.lower()) if word not in cut_out)
    return Document(document.id, f"{name}\n{' '.join(words)}")
