"""The corrections as seen by a caller who may read only some of the documents."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from namedis.corrections import LISTS, Action, Correction
from namedis.errors import NamedisError
from namedis_plugin.corrections.store import CorrectionStore
from namedis_plugin.engines.engine import Engine


class VisibleCorrections(CorrectionStore):
    """A correction binds the documents that the caller can read. Its words are for those who can read all."""

    def __init__(self, path: Path | None, engine: Engine) -> None:
        super().__init__(path)
        self._engine = engine

    def undo(self, id: str, *, author: str = "") -> Correction:
        if self.get(id) != CorrectionStore(self.path).get(id):
            raise NamedisError(
                "This correction names documents that you cannot read. Ask the service's owner."
            )
        return super().undo(id, author=author)

    def _select(self, condition: str, *values: str) -> tuple[Correction, ...]:
        corrections = super()._select(condition, *values)
        ids = {key for correction in corrections for part in LISTS for key in getattr(correction, part)}
        readable = {analysis.document.id for analysis in self._engine.documents(list(ids))}
        return tuple(filter(None, (_visible_part(correction, readable) for correction in corrections)))


def _visible_part(correction: Correction, readable: set[str]) -> Correction | None:
    lists: dict[str, Any] = {
        part: tuple(filter(readable.__contains__, getattr(correction, part))) for part in LISTS
    }
    if (seen := replace(correction, **lists)) == correction:
        return correction
    joins = seen.action in (Action.MERGE, Action.SPLIT) and len(seen.documents) > 1
    parts = seen.documents and seen.others
    return replace(seen, author="", reason="", undone_by="") if joins or parts else None
