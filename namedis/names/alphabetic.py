"""Mentions of a name written in an alphabet: in full, inverted, with initials, or by surname alone."""

import re

from namedis.names.commonness import is_common_word, is_epithet
from namedis.names.forms import PLAIN, Form
from namedis.names.mention import NOT_A_PERSON, Mention
from namedis.names.name import SUFFIXES, Name
from namedis.names.patterns import LETTER, NamePatterns, word_of
from namedis.text.analysis import Analysis
from namedis.text.wordlists import word_set

REACH = 48  # characters between the start of a full name and its surname
LONGEST_WORD = 24

_WORD = word_of(LETTER)
_SUFFIX = re.compile(f",? ({'|'.join(SUFFIXES)})\\b")
_NEXT_WORD = re.compile(f"[ -]({_WORD})")
_LAST_WORD = re.compile(f"(?<!{LETTER})({_WORD})(?: ({LETTER})\\.?)?\\.? \\Z")
_WORDS = re.compile(_WORD)


class AlphabeticFinder:
    def __init__(self, name: Name) -> None:
        words = name.words
        middle = next((word for word in words[1:-1] if word not in word_set("name_particles")), "")
        self._asked = Form(middle=middle, suffix=name.suffix)
        self._alone, self._initial, self._by_initial = len(words) == 1, words[0][0], len(words[0]) == 1
        self._patterns = NamePatterns(name)

    def __call__(self, analysis: Analysis) -> list[Mention]:
        folded, content = analysis.folded, analysis.document.content
        read = self._surname_query if self._alone else self._full_name_query
        surnames = self._patterns.surnames_in(folded)
        mentions = [found for match in surnames if (found := read(folded, content, *match.span()))]
        if not self._alone and all(mention.short for mention in mentions):
            together = self._patterns.run_together.finditer(folded)
            mentions = sorted(mentions + [Mention(*match.span()) for match in together])
        return mentions

    def _full_name_query(self, folded: str, content: str, start: int, end: int) -> Mention | None:
        patterns, reach = self._patterns, start - REACH
        before = patterns.before.search(folded, reach, start)
        if before and (given := self._given_name(before, content)) is not None:
            middle = _middle_name(folded, content, *before.span(2)) if before[2] else ""
            if middle is not None:
                return self._ending(folded, content, before.start(), end, given, middle)
        if patterns.whole and (whole := patterns.whole.search(folded, reach, end)):
            return self._ending(folded, content, whole.start(), end, middle=self._asked.middle)
        neighbour = _word_before(folded, content, start)
        after = patterns.after.match(folded, end)
        if after and not (neighbour and after[2]) and (given := self._given_name(after, content)) is not None:
            # In catalogues a title follows ("Smith, John Homecoming"), so only a sure middle name counts.
            is_sure = after[2] and (len(after[2]) == 1 or after[2] in word_set("given_names"))
            middle = after[2] if is_sure and content[after.start(2)].isupper() else ""
            last = after.end() if middle else after.end(1)
            return self._checked(content, Mention(start, last, Form(given, middle)))
        if neighbour and neighbour[1] != self._initial:
            written = content[neighbour.start() : end]
            return Mention(neighbour.start(), end, short=True, stray=f"another name: {written}")
        if _is_uncapitalised(content, start):
            return None
        return Mention(start, end, short=True)

    def _given_name(self, match: re.Match[str], content: str) -> str | None:
        """What the text has for an initial that was asked for; None if that is no name."""
        if not self._by_initial:
            return ""
        word = match[1]
        if _is_uncapitalised(content, match.start(1)):
            return None
        if len(word) == 1 or word == self._initial + self._asked.middle:  # J, or JK
            return ""
        return word if _is_name_word(word, content[match.start(1)].upper()) else None

    def _surname_query(self, folded: str, content: str, start: int, end: int) -> Mention:
        if _is_uncapitalised(content, start):
            return Mention(start, end, stray=f"an ordinary word: {content[start:end]}")
        if neighbour := _word_before(folded, content, start):
            return self._ending(folded, content, neighbour.start(), end, neighbour[1], neighbour[2] or "")
        return self._ending(folded, content, start, end)

    def _ending(
        self, folded: str, content: str, start: int, end: int, given: str = "", middle: str = ""
    ) -> Mention:
        """The mention with whatever belongs to it on its right."""
        family = suffix = ""
        if match := _SUFFIX.match(folded, end):
            suffix, end = match[1], match.end()
        elif (match := _NEXT_WORD.match(folded, end)) and content[match.start(1)].isupper():
            if match[1] in word_set("named_things"):
                return Mention(start, end, stray=f"{NOT_A_PERSON}: {content[start : match.end()]}")
            if len(match[1]) > 1 and _is_name_word(match[1], content[match.start(1)]):
                family = match[1]
        form = Form(given, middle, family, suffix) if given or middle or family or suffix else PLAIN
        return self._checked(content, Mention(start, end, form))

    def _checked(self, content: str, mention: Mention) -> Mention:
        if mention.form != PLAIN and self._asked.conflicts_with(mention.form):
            return mention._replace(stray=f"another name: {content[mention.start : mention.end]}")
        return mention


def _is_uncapitalised(content: str, start: int) -> bool:
    """In lower case, in a passage that does use capitals."""
    return content[start].islower() and not content[max(start - 200, 0) : start + 200].islower()


def _is_name_word(word: str, first_letter: str) -> bool:
    """An initial, or a capitalised word that is a given name or else rare."""
    if not first_letter.isupper():
        return False
    if len(word) == 1 or word in word_set("given_names"):
        return True
    return word not in word_set("honorifics") and not is_common_word(word) and not is_epithet(word)


def _word_before(folded: str, content: str, start: int) -> re.Match[str] | None:
    """The given name or initial, if any, that stands before a surname."""
    # Starting at the last space, but for those round an initial, spares the pattern most of its tries.
    floor = start - LONGEST_WORD
    last_space = folded.rfind(" ", floor, start - len(" A.. ")) if floor > 0 else -1
    match = _LAST_WORD.search(folded, floor if last_space < 0 else last_space, start)
    ends_sentence = match and len(match[1]) > 1 and not match[2] and folded[start - 2] == "."
    if not match or ends_sentence:
        return None
    if content[match.start()].islower():
        is_name = match[1] in word_set("given_names") and not _is_uncapitalised(content, match.start())
        return match if is_name else None
    return match if _is_name_word(match[1], content[match.start()]) else None


def _middle_name(folded: str, content: str, start: int, end: int) -> str | None:
    """The first middle name in the span, nicknames aside; None if the span holds ordinary words."""
    names, around = [], content[start - 2 : end + 2]
    is_caseless = around.isupper() or around.islower()  # so capitals cannot tell a name from a verb
    for word in _WORDS.finditer(folded, start, end):
        is_initial = len(word[0]) == 1
        if word[0] in word_set("name_particles"):
            continue
        if not is_initial and (word[0] in word_set("stop_words") or _is_uncapitalised(content, word.start())):
            return None
        if folded[start : word.start()].lstrip().startswith(('"', "'", "(")):
            continue
        if is_caseless and word[0].isascii() and not _is_name_word(word[0], content[word.start()].upper()):
            return None
        names.append(word[0])
    return names[0] if names else ""
