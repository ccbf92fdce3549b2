"""The whole sentences in which a hit names the person."""

import re

from namedis.coreference.sentences import sentence_around
from namedis.labels.snippets import Snippet
from namedis.names.sightings import Sighting
from namedis.profiles.profile import quotation
from namedis.result import Span

# Lengths are in UTF-8 bytes, so that Chinese counts for what it says.
MOST_SENTENCES, ENOUGH = 3, 400
LEAST_SAID = 12  # beside the name; a line with less is a heading or a signature
MENTIONS_TRIED = 20

_WRAPPED_LINE = re.compile(r"(?<=[\w,])\r?\n(?=[a-z])")


def sentences_of(sighting: Sighting) -> list[Snippet]:
    """In the text's order, those with the full name preferred. The title serves if the text has none."""
    document = sighting.analysis.document
    mentions = [mention for mention in sighting.mentions if mention.start >= document.text_start]
    if not mentions:
        return [Snippet(document.title, tuple((m.start, m.end) for m in sighting.mentions))]
    content = _WRAPPED_LINE.sub(lambda found: " " * len(found[0]), document.content)
    sentences, room = dict[Span, Snippet](), ENOUGH
    for start, end, *_ in sorted(mentions, key=lambda mention: mention.short)[:MENTIONS_TRIED]:
        first, last = sentence_around(content, start, end)
        is_bare = len((content[first:start] + content[end:last]).strip().encode()) < LEAST_SAID
        if (is_bare and sentences) or any(first < until and since < last for since, until in sentences):
            continue
        text = quotation(content, start, last if is_bare else end)  # a heading is quoted with what follows
        words = text.removeprefix("…").removesuffix("…")
        first = content.index(words, first)
        last, shift = first + len(words), text.startswith("…") - first
        named = tuple(
            (m.start + shift, m.end + shift) for m in mentions if first <= m.start and m.end <= last
        )
        if (sentence := Snippet(text, named)) not in sentences.values():
            sentences[first, last] = sentence
            room -= len(text.encode())
        if room <= 0 or len(sentences) == MOST_SENTENCES:
            break
    return [sentences[span] for span in sorted(sentences)]
