"""A result with all that it takes to account for it later."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Self

import orjson

from namedis.result import Result
from namedis.settings import Settings
from namedis_plugin.corrections.store import now
from namedis_plugin.output.corrections import as_line
from namedis_plugin.output.spreadsheet import as_csv


@dataclass(frozen=True, slots=True)
class Audit:
    """`query` holds the name, the size, the filters and whatever else was asked."""

    query: Mapping[str, Any]
    index: str
    settings: Settings
    time: str
    version: str

    @classmethod
    def of(cls, query: Mapping[str, Any], index: str, settings: Settings) -> Self:
        return cls(query, index, settings, now(), version("namedis"))

    def as_json(self, result: Result) -> bytes:
        return orjson.dumps(as_dict(self) | as_dict(result), option=orjson.OPT_INDENT_2)

    def as_csv(self, result: Result) -> bytes:
        """Every row bears the record, so it outlasts sorting and pasting. Excel needs the UTF-8 mark."""
        record = {
            key: value if isinstance(value, str) else orjson.dumps(value).decode()
            for key, value in as_dict(self).items()
        }
        record["examined"] = f"{result.examined} of {result.total}"
        lines: dict[str, list[str]] = {}
        for correction in result.corrections:
            for key in (*correction.documents, *correction.others):
                lines.setdefault(key, []).append(as_line(correction))
        table = as_csv(result, lambda key: {"corrections": "\n".join(lines.get(key, ()))} | record)
        return table.encode("utf-8-sig")


def as_dict(value: Any) -> dict[str, Any]:
    """A dataclass's fields. Unlike `asdict`, it copies nothing."""
    return {name: getattr(value, name) for name in value.__dataclass_fields__}
