"""The hits from which the search for one person starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Seeds:
    """Reasons, by document id, the likeliest hit first."""

    sure: Mapping[str, str] = field(default_factory=dict)
    possible: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, other: "Seeds") -> "Seeds":
        return Seeds({**self.sure, **other.sure}, {**self.possible, **other.possible})
