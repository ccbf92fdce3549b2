"""What one hit says of the person. Only the text next to the name is read."""

from typing import NamedTuple, Self

from gazetteer.characters import ends_in_chinese
from namedis.labels.descriptions import Description, describe
from namedis.names.mention import Mention
from namedis.names.sightings import Sighting
from namedis.profiles.chinese import chinese_claims
from namedis.profiles.claims import Claim, Field
from namedis.profiles.english import english_vital_claims
from namedis.profiles.lives import life_claims
from namedis.profiles.posts import post_claims

MENTIONS_READ = 2  # a text introduces a person where it first names them
MENTIONS_SKIMMED = 30

_NOTE_OPENINGS = (",", "(", " (", " was born")


class HitFacts(NamedTuple):
    """The claims that introduce the name: its position, affiliation, birth and age."""

    sighting: Sighting
    introductions: list[Mention]
    descriptions: list[Description]
    claims: list[Claim]
    organisations: tuple[str, ...]  # the person's own, as the hit writes them

    @classmethod
    def of(cls, sighting: Sighting) -> Self:
        analysis, introductions = sighting.analysis, _introductions(sighting)
        descriptions, claims = [], []
        for mention in introductions:
            is_chinese = ends_in_chinese(analysis.folded, mention.end)
            vital_claims = chinese_claims if is_chinese else english_vital_claims
            if described := describe(analysis, mention):
                descriptions.append(described)
            claims += post_claims(analysis, mention, described)
            claims += vital_claims(analysis, mention.start, mention.end)
        organisations = _values(sighting, claims, Field.AFFILIATION)
        return cls(sighting, introductions, descriptions, claims, organisations)

    def values(self, field: Field) -> tuple[str, ...]:
        return _values(self.sighting, self.claims, field)

    @property
    def born(self) -> int | None:
        """The year of birth, if the hit states exactly one. An age is too vague to keep people apart."""
        years = set(map(int, self.values(Field.BORN)))
        return years.pop() if len(years) == 1 else None

    def further_claims(self) -> list[Claim]:
        return life_claims(self.sighting, self.introductions, self.descriptions)


def _values(sighting: Sighting, claims: list[Claim], field: Field) -> tuple[str, ...]:
    values: tuple[str, ...] = ()
    for claim in claims:
        if claim.field is field:
            value = sighting.analysis.document.passage(claim.start, claim.end)
            values += () if value in values else (value,)
    return values


def _introductions(sighting: Sighting) -> list[Mention]:
    """The first full mentions in the text, and one that opens a closing note on the person.

    A title is read only for want of them: headlines cut corners.
    """
    if len(sighting.mentions) == 1:
        return [] if sighting.mentions[0].short else [sighting.mentions[0]]
    folded, text_start = sighting.analysis.folded, sighting.analysis.document.text_start
    full = [mention for mention in sighting.mentions[: 4 * MENTIONS_READ] if not mention.short]
    first = ([mention for mention in full if mention.start >= text_start] or full)[:MENTIONS_READ]
    for mention in sighting.mentions[-1 : MENTIONS_READ - 1 : -1][:MENTIONS_SKIMMED]:
        opens_line = not mention.short and folded[mention.start - 1] == "\n"
        if opens_line and folded.startswith(_NOTE_OPENINGS, mention.end) and mention not in first:
            return [*first, mention]
    return first
