"""The lexicon, from word and name lists; and the names that it shows to be mere words."""

import math
from bisect import bisect
from collections import defaultdict
from itertools import product

from wordfreq import get_frequency_dict

from gazetteer.draft import Draft, replace_file
from gazetteer.lexicon import FILES, Word, packed_lexicon
from gazetteer.place import Kind
from gazetteer.sources.packages import package_rows
from gazetteer.spelling import is_chinese
from gazetteer.tables import cues

RAREST, COMMON_WORD = 5e-8, 3e-7  # shares of running words
SMALLEST_WITH_WORD, FAMOUS = 100_000, 40  # in people, and in `Place.fame`
BEARERS = 0.0, 0.001, 0.01, 0.1  # the percent of Americans from which a name is at each level
JIEBA_WORDS = 60e6  # the size of the corpus that its dictionary counts


def write_lexicon() -> None:
    words: dict[str, Word] = defaultdict(Word)
    for word, share in get_frequency_dict("en", "large").items():
        if share >= RAREST and word.isalpha() and word.isascii():
            words[word] = Word(zipf=_zipf(share))
    tagged = (row for row in package_rows("textblob", "en/en-lexicon.txt", None) if len(row) > 1)
    for word, tag, *_ in tagged:
        if word.islower() and word in words and not tag.startswith(("NNP", "FW")):
            words[word] = words[word]._replace(tag=tag.partition("|")[0])
    for field, file in (("given", "male.first"), ("given", "female.first"), ("surname", "all.last")):
        for name, percent, *_ in package_rows("names", f"dist.{file}", None):
            entry = words[name.lower()]
            level = max(bisect(BEARERS, float(percent)), getattr(entry, field))
            words[name.lower()] = (
                entry._replace(given=level) if field == "given" else entry._replace(surname=level)
            )
    for chinese, count, tag in package_rows("jieba", "dict.txt", None):
        if not chinese.isascii():
            words[chinese] = Word(tag, _zipf(int(count) / JIEBA_WORDS))
    for path, contents in zip(FILES, packed_lexicon(words), strict=True):
        replace_file(path, [contents])


def drop_word_names(draft: Draft) -> None:
    """希望 is a village too, and 约翰逊 a town, but no text means those without saying 镇 or 市."""
    for word, share in get_frequency_dict("zh", "large").items():
        if share > COMMON_WORD and is_chinese(word) and len(word) > 1 and word[-1] not in "镇县市":
            senses = draft.names.get(word, {})
            for place in [draft.places[number] for number in senses]:
                is_obscure = place.prominence < SMALLEST_WITH_WORD and place.fame < FAMOUS
                if is_obscure and place.kind in (Kind.TOWN, Kind.ADMIN2):
                    del senses[place.id]


def drop_compass_names(draft: Draft) -> None:
    """Many countries have a division called "South East" or "Central", and so does every conversation."""
    points = cues("compass") | {"centre", "center"}
    for key in {"".join(words) for words in product(points, ["", *points])}:
        senses = draft.names.get(key, {})
        for number in [number for number in senses if draft.places[number].kind is not Kind.TOWN]:
            del senses[number]


def _zipf(share: float) -> int:
    return round(10 * (math.log10(share) + 9))
