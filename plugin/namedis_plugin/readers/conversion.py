"""A record of any shape as a `Document`."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from xxhash import xxh3_64_hexdigest

from namedis.document import Document, well_formed
from namedis_plugin.readers.dates import iso_date
from namedis_plugin.readers.fields import ROLES, Fields, field_choices
from namedis_plugin.readers.markup import plain_text

SHORTEST_PROSE = 40  # in UTF-8 bytes, so that a Chinese sentence counts as much as an English one

_PROSE = re.compile(r"\w\W? \w+\W? \w|[\u4e00-\u9fff]{4}")


def parts_of(record: Mapping[str, Any], fields: Fields) -> dict[str, str]:
    """What the record holds, as written, for each role that it has a field for."""
    values = flattened(record)
    choices = field_choices(fields, tuple(values))
    if not choices["text"] and not fields.text:  # under a name that we do not know
        taken = {name for groups in choices.values() for group in groups for name in group}
        prose = tuple(name for name in values if name not in taken and any(map(is_prose, values[name])))
        choices = choices | {"text": [prose] if prose else []}
    parts = {}
    for role, groups in choices.items():
        for group in groups:
            parts[role] = _joined(role, [value for name in group for value in values[name]], fields)
            if parts[role]:
                break
    return parts


def assemble(parts: Mapping[str, str], fields: Fields, *, keep_markup: bool = False) -> Document:
    key, text, title, url, date, source = (parts.get(role, "") for role in ROLES)
    text = text if keep_markup else plain_text(text)
    rest = text, plain_text(title).strip(), url.strip(), iso_date(date, fields.date_order), source.strip()
    return Document(key.strip() or xxh3_64_hexdigest("\0".join(rest).encode()), *rest)


def flattened(record: Mapping[str, Any]) -> dict[str, list[str]]:
    """The values under each dotted name, as strings, without the empty ones."""
    values: dict[str, list[str]] = {}
    for name, value in _leaves("", record):
        found = values.setdefault(name, [])
        if isinstance(value, float) and math.isnan(value):  # a spreadsheet's empty cell
            continue
        if isinstance(value, float) and value.is_integer():  # its 7.0 is the id 7
            value = int(value)
        if value is not None and value != "":
            found.append(well_formed(str(value)))
    return values


def _leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, str):
        yield name, value
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _leaves(f"{name}.{key}" if name else str(key), inner)
    elif isinstance(value, list | tuple):
        for inner in value or [None]:
            yield from _leaves(name, inner)
    else:
        yield name, value


def _joined(role: str, values: list[str], fields: Fields) -> str:
    if role in ("text", "title"):
        return "\n".join(dict.fromkeys(values))
    return "/".join(values) if role == "id" and fields.id else "".join(values[:1])


def is_prose(value: str) -> bool:
    return len(value.encode()) >= SHORTEST_PROSE and bool(_PROSE.search(value))
