"""What to quote as the label of someone whom no role or affiliation describes. The name is left out."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from gazetteer.characters import HAN, ends_in_chinese
from gazetteer.spelling import is_chinese
from namedis.labels.wording import is_furniture
from namedis.names.sightings import Sighting

# Lengths are in bytes, which allows for Chinese saying more with a character.
SHORTEST_TITLE, SHORTEST_PROSE, LONGEST = 8, 15, 72
LONGEST_TITLE = 300  # characters read
MENTIONS_TRIED = 3
GAP = "…"

_TITLE_PARTS = re.compile(r" [-–—|:>»•·]+ |: |[|｜_丨]|——|(?<=[^ -~…]) |\.\.+")
_SERIES = re.compile("【[^【】]*】|（[^（）]*）")
_ADDRESS = re.compile(r"(?i)\w\.(?:com?|net|org|edu|gov|html?|php|pdf)\b|://")
_CLAUSE_END = re.compile(r"[,;:!?()\[\]|\n\"“”，。；：！？（）、]|(?<=\w{3})\.|\.\.| [-–—·] |^\W*\.")
_PROSE = re.compile(rf"\b[a-z]{{2,}} [a-z]{{2,}}|[{HAN}]{{6}}")
_LAST_BREAK = re.compile(r"(?s).{8,}(?=[ ，：！？])")
_WORD = rf"(?:[^\W\d_{HAN}]\.|[^\W\d_{HAN}][^\W\d_{HAN}]++(?:['’-]\w+)?|&)"
_ITEM = f"[{HAN}·-]{{2,12}}+"
# Words on the same line, up to a figure or a mark other than a comma.
_BESIDE = {
    " ": (re.compile(rf"(?<![\w'’-])(?:{_WORD},? ){{1,3}}\Z"), re.compile(rf"(?:,? {_WORD}){{1,4}}")),
    "": (re.compile(rf"(?<![{HAN}·-]){_ITEM}[、，,： ]?\Z"), re.compile(f"[、，,： ]?{_ITEM}(?![{HAN}])")),
}
_EDGES = " ,:;-–—、，："
_LEADING_WORDS = ("a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "the", "their", "to", "with")


def quotations(sighting: Sighting) -> Iterator[str]:
    """The best first: a title, a clause with the name, a title that says little, whatever is beside it."""
    titles = _title_parts(sighting)
    telling = filter(_is_telling_title, titles)
    for passage in chain(telling, _clauses(sighting), _surroundings(sighting), titles):
        yield f"“{_without_loose_end(_shortened(passage))}”"


def _title_parts(sighting: Sighting) -> list[str]:
    """Those that can be shown whole come first."""
    title = sighting.analysis.document.title[:LONGEST_TITLE]
    for mention in reversed([each for each in sighting.mentions if each.end <= len(title)]):
        title = title[: mention.start] + GAP + title[mention.end :]
    parts = [part.strip(_EDGES) for part in _TITLE_PARTS.split(_SERIES.sub("", title))]
    surname = sighting.names[0].words[-1]
    parts = [part for part in parts if _size(part.replace(GAP, "")) >= SHORTEST_TITLE]
    parts = [part for part in parts if surname not in part.casefold() and not is_furniture(part)]
    return sorted(parts, key=lambda part: GAP in part or _size(part) > LONGEST)


def _is_telling_title(part: str) -> bool:
    """As neither "Reviews" nor "example.com" is."""
    is_phrase = _is_prose(part) if GAP in part else " " in part or (is_chinese(part) and len(part) > 3)
    return is_phrase and not _ADDRESS.search(part)


def _clauses(sighting: Sighting) -> Iterator[str]:
    for before, space, after in islice(_sides(sighting), MENTIONS_TRIED):
        opening, ending = _CLAUSE_END.split(before)[-1].strip(" ."), _CLAUSE_END.split(after, 1)[0].strip()
        if _is_prose(ending):
            yield GAP + space * ending[0].isalnum() + ending
        elif _is_prose(opening) and _size(opening) < LONGEST / 2 + SHORTEST_PROSE:
            yield space.join([opening, GAP, ending]).strip()


def _surroundings(sighting: Sighting) -> Iterator[str]:
    """The neighbours in a list, or the rest of a row."""
    for before, space, after in islice(_sides(sighting), MENTIONS_TRIED):
        left, right = _BESIDE[space][0].search(before), _BESIDE[space][1].match(after)
        passage = (left[0] if left else "") + GAP + (right[0] if right else "")
        if _size(passage) >= SHORTEST_PROSE and not is_furniture(passage):
            yield passage


def _sides(sighting: Sighting) -> Iterator[tuple[str, str, str]]:
    """For each mention in the text: what is before it, what parts its language's words, what is after it."""
    document, floor = sighting.analysis.document, sighting.analysis.document.text_start
    for start, end, *_ in sighting.mentions:
        if start >= floor:
            space = "" if ends_in_chinese(sighting.analysis.folded, end) else " "
            before = document.passage(max(start - LONGEST, floor), start)
            yield before, space, document.passage(end, end + 2 * LONGEST)


def _is_prose(text: str) -> bool:
    """Of some length, and no row of names or figures."""
    return _size(text) >= SHORTEST_PROSE and _PROSE.search(text) is not None


def _size(text: str) -> int:
    return len(text.encode())


def _without_loose_end(text: str) -> str:
    """ "… is urging leaders to wake up from their" reads as cut off by mistake."""
    words = text.split(" ")
    while len(words) > 3 and words[-1].lower().rstrip(GAP) in _LEADING_WORDS:
        words.pop()
    return " ".join(words).rstrip(_EDGES)


def _shortened(text: str) -> str:
    if _size(text) <= LONGEST:
        return text
    kept = text.encode()[:LONGEST].decode(errors="ignore")
    whole = _LAST_BREAK.match(kept)
    return (whole[0] if whole else kept).rstrip(_EDGES + GAP) + GAP
