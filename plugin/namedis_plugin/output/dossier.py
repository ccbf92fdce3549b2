"""One person as a self-contained HTML file that prints well."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from more_itertools import map_reduce

from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis.names.sightings import sift
from namedis.places import place_label
from namedis.result import Hit, Person, Result, Verdict
from namedis.settings import Settings
from namedis.source import Source
from namedis_plugin.output.sentences import sentences_of

PLACES_SHOWN = 12
NAMESAKES_SHOWN = 12

# What tells one hit's reason from others of its kind.
_PARTICULARS = re.compile(r":.*|(?<=longer name) .*|^dated \S+ ", re.DOTALL)

_templates = Environment(
    loader=PackageLoader("namedis_plugin.output", ""),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Making:
    """How a result came about. `searched` says where, under headings such as "index", and is printed."""

    asked: Mapping[str, Any]
    settings: Settings
    searched: Mapping[str, Any]
    source: Source


@dataclass(frozen=True, slots=True)
class _Excluded:
    """`reasons` are by document id."""

    heading: str
    reasons: Mapping[str, str]


def as_dossier(result: Result, person: Person, making: Making) -> str:
    own, is_sought = set(person.hits), result.sought and person is result.people[0]
    nearby = {
        other.id for other in result.people if other.possibly == person.id or other.id == person.possibly
    }

    def is_suggested(hit: Hit) -> bool:
        return hit.verdict is Verdict.POSSIBLE if is_sought else hit.person in nearby or person.id in hit.also

    by_date = sorted(result.hits, key=lambda hit: (not hit.date, hit.date))
    confirmed, rest = [hit for hit in by_date if hit.id in own], [hit for hit in by_date if hit.id not in own]
    suggested = list(filter(is_suggested, rest))
    areas = Counter(area for hit in confirmed for area in hit.areas)
    name = Name.parse(result.name).with_aliases(result.aliases)
    sightings, _ = sift(making.source.documents([hit.id for hit in (*confirmed, *suggested)]), name)
    sentences = {sighting.id: sentences_of(sighting) for sighting in sightings}
    set_aside = making.source.documents([rejection.id for rejection in result.rejected])

    def quoted(hit: Hit) -> list[Hit]:
        """The hit with each sentence for its snippet; as it is, if the document has gone since the search."""
        whole = sentences.get(hit.id, ())
        return [replace(hit, snippet=text, highlights=highlights) for text, highlights in whole] or [hit]

    return _templates.get_template("dossier.html").render(
        result=result,
        person=person,
        is_sought=is_sought,
        language="zh" if name.is_chinese else "en",
        confirmed=confirmed,
        suggested=suggested,
        quoted=quoted,
        excluded=[
            *_namesakes([hit for hit in rest if not is_suggested(hit)], result, is_sought=is_sought),
            *_set_aside(result),
        ],
        documents={hit.id: hit for hit in rest} | {each.document.id: each.document for each in set_aside},
        places=[
            (place_label(area, name.is_chinese), count) for area, count in areas.most_common(PLACES_SHOWN)
        ],
        asked={option: value for option, value in {**making.searched, **making.asked}.items() if value},
        settings=asdict(making.settings),
        made=datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        version=version("namedis"),
    )


def sole_person(result: Result) -> Person | None:
    """The one who was sought, or else the only one."""
    return result.people[0] if result.people and (result.sought or len(result.people) == 1) else None


def save_dossier(path: Path, result: Result, whose: str | None, making: Making) -> None:
    """`whose` is a person's id, or their number in the text output; by default the person who was sought."""
    people = {str(number): person for number, person in enumerate(result.people, 1)}
    people |= {person.id: person for person in result.people}
    if (person := sole_person(result) if whose is None else people.get(whose)) is None:
        raise NamedisError(
            "A dossier is about one person. Say which with --person, --about or --like."
            if whose is None
            else f"The result has no person {whose!r}. Give --person a number or id from it."
        )
    try:
        path.write_text(as_dossier(result, person, making), "utf-8")
    except OSError as error:
        raise NamedisError(f"The dossier cannot be saved as {path}: {error.strerror}.") from None


def _namesakes(hits: Sequence[Hit], result: Result, *, is_sought: bool) -> list[_Excluded]:
    """A group for each of the people with the most hits, and one for all the rest."""

    def group(heading: str, members: Iterable[Hit]) -> _Excluded:
        return _Excluded(heading, {hit.id: (is_sought and hit.reason) or "" for hit in members})

    labels = {person.id: person.label for person in result.people}
    people = sorted(map_reduce(hits, lambda hit: hit.person).values(), key=len, reverse=True)
    is_crowd = len(people) > NAMESAKES_SHOWN + 1
    shown = [own for own in people[:NAMESAKES_SHOWN] if len(own) > 1] if is_crowd else people
    groups = [group(f"Somebody else: {labels[own[0].person]}", own) for own in shown]
    if others := people[len(shown) :]:
        groups.append(group(f"{len(others):,} other people", (hit for own in others for hit in own)))
    return groups


def _set_aside(result: Result) -> list[_Excluded]:
    """A group for each kind of reason."""
    kinds = map_reduce(result.rejected, lambda rejection: _PARTICULARS.sub("", rejection.reason))
    return [
        _Excluded(f"Set aside: {kind}", {rejection.id: rejection.reason for rejection in rejections})
        for kind, rejections in kinds.items()
    ]
