"""Hit lists labelled by construction: several people's documents, with one invented name for them all."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import rjieba

from fitting.cases import CONSTRUCTED, Case, background, renamed, table_of
from fitting.crowds import CROWD
from namedis.document import Document
from namedis.evaluation.names import LabelledName
from namedis.names.chinese_model import is_foreign
from namedis.text.wordlists import word_set
from namedis_plugin.readers import read_documents

LISTS = 24  # of each kind from each source
LONG_LISTS = 8  # of a very common name, where most hits are strangers to each other
MOST_HITS_EACH = 45
ARTICLE_LENGTH = 6000

Bearers = Mapping[str, Sequence[Document]]  # a name that is rare enough to be one person's, and its documents


def chinese_news_cases(data: Path, chance: random.Random) -> Iterator[Case]:
    news = background(data, "zh")
    bearers, spoke = defaultdict(list), set()
    for document in news:
        words = {word for word in rjieba.cut(document.text) if len(word) == 3}
        for word in sorted(words):
            if word[0] in word_set("chinese_surnames"):
                bearers[word].append(document)
                if re.search(f"{word}(?:说|表示|认为|告诉)", document.text):
                    spoke.add(word)
    names = {word: bearers[word] for word in sorted(spoke) if _is_chinese_name(word)}
    return _cases("zh-news", "孟嘉澍", names, news, chance)


def encyclopedia_cases(data: Path, chance: random.Random) -> Iterator[Case]:
    articles = list(read_documents([data / "wiki" / "wikispeedia.jsonl.gz"]))
    bearers = defaultdict(list)
    for article in articles:
        pairs = re.finditer(r"(?<=[a-z,] )([A-Z][a-z]+) [A-Z][a-z]{3,}\b(?! [A-Z])", article.text)
        found = {pair[0]: pair.start() for pair in pairs if pair[1].lower() in word_set("given_names")}
        for name, position in found.items():
            start = max(position - chance.randrange(200, ARTICLE_LENGTH - 200), 0)
            bearers[name].append(replace(article, text=article.text[start : start + ARTICLE_LENGTH]))
    archive = [replace(article, text=article.text[:ARTICLE_LENGTH]) for article in articles]
    return _cases("en-encyclopedia", "Aldous Penhallow", bearers, archive, chance)


def _is_chinese_name(word: str) -> bool:
    return rjieba.tag(word) == [(word, "nr")] and not is_foreign(word)


def _cases(
    source: str, pseudonym: str, bearers: Bearers, archive: Sequence[Document], chance: random.Random
) -> Iterator[Case]:
    """Searches of a general archive, and of specialist ones, where topic cannot tell people apart.

    The last is a whole crowd, which is too long to be grouped and is there to be searched.
    """
    known = {name: {d.id for d in documents} for name, documents in bearers.items() if len(documents) >= 8}
    obscure = [name for name in bearers if name not in known]
    everything = table_of(archive)
    for number in range(LISTS + LONG_LISTS):
        tail = chance.randint(2, 24) if number < LISTS else chance.randint(50, 300)
        names = chance.sample(list(known), chance.randint(1, 6)) + chance.sample(obscure, tail)
        yield Case(f"{CONSTRUCTED} {source}", _conflated(pseudonym, names, bearers, chance), everything)
    for _ in range(LISTS):
        fields = [_colleagues(name, known) for name in chance.sample(list(known), chance.randint(2, 4))]
        names = [
            name for field in fields for name in chance.sample(field, min(chance.randint(1, 3), len(field)))
        ]
        names = [*dict.fromkeys(names), *chance.sample(obscure, chance.randint(0, 4))]
        ids = set().union(*(known[name] for field in fields for name in field))
        corpus = table_of(d for d in archive if d.id in ids or chance.random() < 1500 / len(archive))
        yield Case(
            f"{CONSTRUCTED} specialist {source}", _conflated(pseudonym, names, bearers, chance), corpus
        )
    own = random.Random(source)
    names = own.sample(list(known), 40) + own.sample(obscure, 1200)
    yield Case(f"{CONSTRUCTED} {source}", _conflated(pseudonym, names, bearers, own), everything, (CROWD,))


def _colleagues(name: str, known: Mapping[str, set[str]]) -> list[str]:
    return [other for other, ids in known.items() if len(ids & known[name]) >= 2]


def _conflated(pseudonym: str, names: Sequence[str], bearers: Bearers, chance: random.Random) -> LabelledName:
    """A document that names two of the people is left out."""
    named = Counter(document.id for name in names for document in bearers[name])
    documents, gold = [], {}
    for name in names:
        own = [document for document in bearers[name] if named[document.id] == 1]
        for document in chance.sample(own, min(len(own), MOST_HITS_EACH)):
            documents.append(renamed(document, name, pseudonym))
            gold[document.id] = {name}
    return LabelledName(pseudonym, documents, gold)
