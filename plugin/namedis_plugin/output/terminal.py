"""A result for a person to read in a terminal."""

import re
from collections.abc import Iterator, Mapping, Sequence

import click

from namedis.period import Period
from namedis.result import Hit, Person, Result, Verdict

SNIPPETS_SHOWN = 2
TERMS_SHOWN = 8
REASONS_SHOWN = 4
LIST_SHOWN = 15
REJECTIONS_SHOWN = 3
HEADINGS = {Verdict.POSSIBLE: "Possibly", Verdict.OTHER: "Somebody else"}

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """A document's text must not drive the terminal."""
    return _CONTROLS.sub(" ", text)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def as_text(result: Result, *, everything: bool = False, period: Period | None = None) -> str:
    """Styled; `click.echo` drops the styles where they would not show."""
    body = _verdicts if result.sought else _people
    lines = [_headline(result), *body(result, everything)]
    if period and not any(person.hits for person in result.people[:1]):
        lines.insert(
            1,
            f"Only hits dated {period} count, and undated hits are left out. "
            "Search without --since and --until to take them all.",
        )
    if result.rejected:
        lines.append(f"\nSet aside {counted(len(result.rejected), 'hit')}:")
        reasons = [plain(f"   [{rejection.id}] {rejection.reason}") for rejection in result.rejected]
        lines += _first(reasons, REJECTIONS_SHOWN, everything)
    return "\n".join(lines)


def _first(entries: Sequence[str], count: int, everything: bool) -> list[str]:
    if everything or len(entries) <= count:
        return list(entries)
    return [*entries[:count], f"   … and {len(entries) - count:,} more; --all lists them."]


def _headline(result: Result) -> str:
    name = click.style(plain(result.name), bold=True)
    if result.aliases:
        name += plain(f" (also {', '.join(result.aliases)})")
    if not result.total:
        return f"{name}: no hits."
    share = f"{result.examined:,} of {counted(result.total, 'hit')}."
    more = " Raise --size to take more." if result.total > result.examined else ""
    if not result.sought:
        return f"{name}: {counted(len(result.people), 'person', 'people')}; grouped {share}{more}"
    matches = len(result.people[0].hits)
    answer = counted(matches, "match", "matches") if matches else "nobody matches"
    return f"{name}: {answer}; examined {share}{more}"


def _people(result: Result, everything: bool) -> Iterator[str]:
    hits = {hit.id: hit for hit in result.hits}
    numbers = {person.id: number for number, person in enumerate(result.people, 1)}
    singles = []
    for person in result.people:
        quotations = [_quotation(hits[key]) for key in person.hits[: None if everything else SNIPPETS_SHOWN]]
        if len(person.hits) > 1:
            yield from ("", _heading(person, numbers), *_summary(person), *quotations)
        else:
            singles.append("\n".join([_heading(person, numbers), *quotations]))
    if singles:
        yield from ("", *_first(singles, LIST_SHOWN, everything))


def _verdicts(result: Result, everything: bool) -> Iterator[str]:
    found = result.people[0]
    for verdict in Verdict:
        hits = [hit for hit in result.hits if hit.verdict is verdict]
        if not hits:
            continue
        if verdict is Verdict.MATCH:
            yield from ("", _heading(found, {}), *_summary(found))
        else:
            yield from ("", f"{HEADINGS[verdict]} ({counted(len(hits), 'hit')})")
        entries = [f"{_quotation(hit)}\n{_aside(f'  {hit.reason}')}" for hit in hits]
        yield from _first(entries, REJECTIONS_SHOWN if verdict is Verdict.OTHER else LIST_SHOWN, everything)


def _heading(person: Person, numbers: Mapping[str, int]) -> str:
    notes = counted(len(person.hits), "hit")
    if person.wikipedia:
        notes += f", known as {plain(person.wikipedia)}"
    if person.possibly and person.possibly in numbers:
        notes += f", possibly the same as {numbers[person.possibly]}"
    number = f"{numbers[person.id]}. " if numbers else ""
    return f"{number}{click.style(plain(person.label), fg='cyan', bold=True)} ({notes})"


def _summary(person: Person) -> Iterator[str]:
    if person.terms:
        yield _aside(" · ".join(person.terms[:TERMS_SHOWN]))
    if person.profile:
        values = (
            f"{field}: {', '.join(fact.value for fact in facts[:2])}"
            for field, facts in person.profile.items()
        )
        yield _aside("; ".join(values).replace("_", " "))
    if person.evidence:
        reasons = (f"{reason.text} ({len(reason.hits)})" for reason in person.evidence[:REASONS_SHOWN])
        yield _aside("held together by " + "; ".join(reasons))


def _aside(text: str) -> str:
    return "   " + click.style(plain(text), dim=True)


def _quotation(hit: Hit) -> str:
    pieces = (
        click.style(plain(piece), fg="yellow", bold=True) if is_name else plain(piece)
        for piece, is_name in hit.pieces()
    )
    origin = plain(" ".join(filter(None, (hit.id, hit.date))))
    return f"   {click.style(f'[{origin}]', dim=True)} {''.join(pieces)}"
