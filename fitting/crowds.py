"""Names with hundreds of bearers. Steered through them, a search meets many strangers on one topic."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fitting.cases import Case, renamed
from fitting.steering import Steering
from fitting.variants import people_of
from namedis.document import Document
from namedis.evaluation.names import LabelledName
from namedis.names.chinese_model import is_foreign

CROWD = "in a crowd"
# The people of the other sets are each other's colleagues, as real namesakes seldom are.
POOLED_SETS = ("weps1-pages", "weps1-snippets", "zh-web")
SEARCHES = 60  # in each crowd
SIZES = (40, 60, 90, 140, 210, 320)


def pooled(names: Sequence[LabelledName]) -> LabelledName:
    """The labelled hits of all these names, under one common name."""
    common = "James Wilson" if names[0].name.isascii() else "王磊"
    documents, gold = dict[str, Document](), {}
    for labelled in names:
        if labelled.name.isascii() or not is_foreign(labelled.name):
            for document in labelled.documents:
                if people := labelled.gold[document.id]:
                    documents[document.id] = renamed(document, labelled.name, common)
                    gold[document.id] = {f"{labelled.name} {person}" for person in people}
    return LabelledName(common, list(documents.values()), gold)


def searches_in(crowd: Case, chance: random.Random) -> Iterator[Case]:
    labelled, steering = crowd.labelled, Steering(crowd.labelled.documents)
    people = [own for own in people_of(crowd) if len(own) >= 3]
    for _ in range(SEARCHES):
        size = min(chance.choice(SIZES), len(labelled.documents) // 3)
        documents = steering.read_for(chance.choice(chance.choice(people)), size, chance)
        gold = {document.id: labelled.gold[document.id] for document in documents}
        yield replace(crowd, labelled=LabelledName(labelled.name, documents, gold), changes=(CROWD,))
