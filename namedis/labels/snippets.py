"""A line of the text round the name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gazetteer.characters import ends_in_chinese
from namedis.names.mention import Mention
from namedis.names.sightings import Sighting

BEFORE, AFTER = 60, 110  # characters; Chinese says as much in half of them

_SENTENCE_START = re.compile(r"(?s).*(?:\n|[。！？]”?|[a-z]{3}[.!?][\"”]? )")


class Snippet(NamedTuple):
    text: str
    highlights: tuple[tuple[int, int], ...]  # where the name is in `text`


def snippet_of(sighting: Sighting) -> Snippet:
    document = sighting.analysis.document
    content, text_start = document.content, document.text_start
    mention = _best_to_quote(sighting.mentions, text_start)
    in_text = mention.start >= text_start
    floor, ceiling = (text_start, len(content)) if in_text else (0, max(text_start - 1, mention.end))
    scale = 2 if ends_in_chinese(content, mention.end) else 1
    start, end = max(mention.start - BEFORE // scale, floor), min(mention.end + AFTER // scale, ceiling)
    lead = "…" if start > floor else ""
    if sentence := _SENTENCE_START.match(content, start, mention.start):
        start, lead = sentence.end(), ""
    elif lead and scale == 1:
        start = content.find(" ", start, mention.start) + 1 or start
    if end < ceiling and scale == 1:
        end = max(content.rfind(" ", mention.end, end), mention.end)
    shift = len(lead) - start
    highlights = [
        (m.start + shift, m.end + shift) for m in sighting.mentions if start <= m.start and m.end <= end
    ]
    text = lead + content[start:end].replace("\n", " ") + ("…" if end < ceiling else "")
    return Snippet(text, tuple(highlights))


def _best_to_quote(mentions: Sequence[Mention], text_start: int) -> Mention:
    """The first full mention in the text; the title is shown anyway, so it serves last."""
    for mention in mentions:
        if mention.start >= text_start and not mention.short:
            return mention
    return min(mentions, key=lambda mention: (mention.start < text_start, mention.short))
