"""Corrections as JSON, to carry from one store to another."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

import orjson
from pydantic import TypeAdapter, ValidationError

from namedis.corrections import Action, Correction
from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis_plugin.corrections.making import LONGEST, wording
from namedis_plugin.storage import check_version

KIND, VERSION = "namedis corrections", 1


def exported(corrections: Sequence[Correction]) -> bytes:
    content = {"format": KIND, "version": VERSION, "corrections": corrections}
    return orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def imported(text: str | bytes, source: str) -> list[Correction]:
    """`source` names the text in a message."""
    cure = "Give a file that `namedis corrections export` or the page wrote."
    try:
        content = orjson.loads(text)
        version = content["version"] if content["format"] == KIND else None
    except orjson.JSONDecodeError as error:
        raise NamedisError(f"{source} is not whole JSON ({error}). {cure}") from None
    except (KeyError, TypeError):
        version = None
    if not isinstance(version, int):
        raise NamedisError(f"{source} lacks the format and version of an export. {cure}")
    check_version(source, version, VERSION)
    try:
        return list(map(_checked, TypeAdapter(list[Correction]).validate_python(content.get("corrections"))))
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{'.'.join(map(str, ('corrections', *first['loc'])))}: {first['msg']}"
    except (ValueError, OverflowError, NamedisError) as error:
        fault = str(error).partition(". ")[0]
    raise NamedisError(f"{source} holds a faulty correction ({fault}). Mend it; nothing was imported.")


def _checked(correction: Correction) -> Correction:
    parts = correction.action in (Action.SPLIT, Action.EXCLUDE)
    if not correction.id or not correction.documents or parts != bool(correction.others):
        raise ValueError(f"{correction.id!r} lacks an id, or has the wrong lists of documents")
    if correction.action is Action.RENAME and not correction.label.strip():
        raise ValueError(f"{correction.id!r} has no label")
    for field in LONGEST:
        wording(field, getattr(correction, field))
    time = datetime.fromisoformat(correction.time)
    time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    return replace(
        correction, name=Name.parse(correction.name).key, time=time.isoformat(timespec="microseconds")
    )
