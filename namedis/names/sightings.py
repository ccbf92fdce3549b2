"""Which hits really bear the name, and in what form."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from statistics import mode

from namedis.names.alphabetic import AlphabeticFinder
from namedis.names.chinese import ChineseFinder
from namedis.names.directories import is_directory
from namedis.names.forms import PLAIN, Form
from namedis.names.mention import NOT_A_PERSON, Mention
from namedis.names.name import Name
from namedis.names.standing import Standing, standing_of
from namedis.names.unspaced import UnspacedFinder
from namedis.result import Rejection
from namedis.text.analysis import Analysis

ABSENT = "the name is not in the title or text"
MOST_NAMESAKES = 100  # in one hit; each is compared with every person


@dataclass(frozen=True, slots=True)
class Sighting:
    """A hit that bears the name. `form` is that of its main bearer, and `others` those of any namesakes."""

    analysis: Analysis
    names: tuple[Name, ...]  # of the name and its aliases, those that it bears
    mentions: tuple[Mention, ...]
    standing: Standing
    form: Form = PLAIN
    others: tuple[Form, ...] = ()
    is_directory: bool = False

    @property
    def id(self) -> str:
        return self.analysis.document.id

    @property
    def is_chinese(self) -> bool:
        return self.names[0].is_chinese

    @property
    def written_form(self) -> str:
        """The name as the hit writes it, if that adds to the name asked for."""
        form = self.form
        adds = form.given or form.middle or form.suffix or form.qualifier or not form.family.isascii()
        mention = next((each for each in self.mentions if each.form == form), None) if adds else None
        written = self.analysis.document.passage(mention.start, mention.end) if mention else ""
        return f"{written}（{form.qualifier}）" if form.qualifier else written


def finder_of(name: Name) -> Callable[[Analysis], list[Mention]]:
    if name.is_chinese:
        return ChineseFinder(name)
    return UnspacedFinder(name) if name.is_unspaced else AlphabeticFinder(name)


def sift(analyses: Iterable[Analysis], name: Name) -> tuple[list[Sighting], list[Rejection]]:
    """The hits that bear the name, and the rest with the reason; both by id, whatever order they came in."""
    finders = [(each, finder_of(each)) for each in name.all]
    sightings, rejected = [], []
    for analysis in sorted(analyses, key=lambda analysis: analysis.document.id):
        names, mentions, strays = [], [], []
        for each, find in finders:
            genuine: list[Mention] = []
            astray: list[Mention] = []
            for mention in find(analysis):
                (astray if mention.stray else genuine).append(mention)
            strays += astray
            if genuine and not _abbreviate(genuine, astray):
                names.append(each)
                mentions += genuine
        if mentions:
            sightings.append(_main_bearer(analysis, tuple(names), sorted(mentions)))
        else:
            reason = min(strays, key=lambda mention: mention.short).stray if strays else ABSENT
            rejected.append(Rejection(analysis.document.id, reason))
    return sightings, rejected


def _abbreviate(mentions: list[Mention], strays: list[Mention]) -> bool:
    """Are the mentions only short for the strays: "Smith" after "Jane Smith", 米歇尔 beside 米歇尔教堂?"""
    if not strays or any(mention.form for mention in mentions):
        return False
    things = sum(stray.stray.startswith(NOT_A_PERSON) for stray in strays)
    return things > len(mentions) or all(mention.short for mention in mentions)


def _main_bearer(analysis: Analysis, names: tuple[Name, ...], mentions: list[Mention]) -> Sighting:
    form, others = _usual_form_and_rivals(mentions)
    own: list[Mention] = []
    reached = 0  # the mentions of two aliases may overlap
    for mention in mentions:
        if mention.start >= reached and mention.form not in others:
            own.append(mention)
            reached = mention.end
    return Sighting(
        analysis,
        names,
        tuple(own),
        standing_of(analysis, own),
        form,
        tuple(others)[:MOST_NAMESAKES],
        is_directory(analysis.folded, mentions),
    )


def _usual_form_and_rivals(mentions: list[Mention]) -> tuple[Form, Collection[Form]]:
    forms = [mention.form for mention in mentions if mention.form != PLAIN]
    if not forms:
        return PLAIN, ()
    usual = mode(forms)
    return usual, {form: None for form in dict.fromkeys(forms) if form.conflicts_with(usual)}
