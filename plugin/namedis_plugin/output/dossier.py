"""One person as a self-contained HTML file that prints well."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis.places import place_label
from namedis.result import Hit, Person, Result, Verdict
from namedis.settings import Settings

PLACES_SHOWN = 12

_templates = Environment(
    loader=PackageLoader("namedis_plugin.output", ""),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)


def as_dossier(result: Result, person: Person, *, asked: Mapping[str, Any], settings: Settings) -> str:
    """`asked` holds the search's options, for the record."""
    own, is_sought = set(person.hits), result.sought and person is result.people[0]
    nearby = {
        other.id for other in result.people if other.possibly == person.id or other.id == person.possibly
    }

    def is_suggested(hit: Hit) -> bool:
        return hit.verdict is Verdict.POSSIBLE if is_sought else hit.person in nearby or person.id in hit.also

    by_date = sorted(result.hits, key=lambda hit: (not hit.date, hit.date))
    confirmed, rest = [hit for hit in by_date if hit.id in own], [hit for hit in by_date if hit.id not in own]
    areas = Counter(area for hit in confirmed for area in hit.areas)
    chinese = Name.parse(result.name).is_chinese
    return _templates.get_template("dossier.html").render(
        result=result,
        person=person,
        is_sought=is_sought,
        language="zh" if chinese else "en",
        confirmed=confirmed,
        suggested=[hit for hit in rest if is_suggested(hit)],
        excluded=[hit for hit in rest if not is_suggested(hit)],
        labels={other.id: other.label for other in result.people},
        places=[(place_label(area, chinese), count) for area, count in areas.most_common(PLACES_SHOWN)],
        asked={option: value for option, value in asked.items() if value},
        settings=asdict(settings),
        made=datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        version=version("namedis"),
    )


def sole_person(result: Result) -> Person | None:
    """The one who was sought, or else the only one."""
    return result.people[0] if result.people and (result.sought or len(result.people) == 1) else None


def save_dossier(
    path: Path, result: Result, whose: str | None, *, asked: Mapping[str, Any], settings: Settings
) -> None:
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
        path.write_text(as_dossier(result, person, asked=asked, settings=settings), "utf-8")
    except OSError as error:
        raise NamedisError(f"The dossier cannot be saved as {path}: {error.strerror}.") from None
