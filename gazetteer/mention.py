"""A stretch of text that may name a place, on its way to being a `Location`."""

from dataclasses import dataclass

from gazetteer.place import Kind, Place
from gazetteer.senses import Senses

Span = tuple[int, int]
CERTAIN = 20.0


@dataclass(slots=True)
class Mention:
    """`key` is the same for all mentions of a name. `score` is the log odds that this one is a place.

    One with no `features` is a place for certain. With no `senses`, the gazetteer lacks the place; its
    words may still tell its `kind`, and the text what it lies `within`.
    """

    start: int
    end: int
    key: str
    senses: Senses | None
    features: tuple[str, ...] = ()
    score: float = CERTAIN
    kind: Kind | None = None
    within: Place | None = None
    patterned: bool = False  # a local pattern has narrowed its senses
