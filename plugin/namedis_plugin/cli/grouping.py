"""The options of every command that groups hits."""

from dataclasses import fields
from enum import StrEnum
from typing import Any

import click

from namedis.settings import Settings
from namedis_plugin.cli.options import gathered

_HELP = {
    "method": "'paper' is Chen, Hu and Wang (2009) as published.",
    "strictness": "Higher keeps more people apart; lower joins on less evidence.",
    "weighting": "Which of the paper's term weights to use.",
    "stopping": "Which rule chooses the number of people.",
    "segmenter": "How to cut Chinese into words; 'spaces' is for text that is cut already.",
}


def _option(name: str, default: object) -> dict[str, Any]:
    choices = list(map(str, type(default))) if isinstance(default, StrEnum) else None
    kind = click.Choice(choices) if choices else click.FloatRange(0, 1)
    return {"type": kind, "default": str(default), "help": _HELP[name]}


settings_options = gathered(
    "settings", Settings, {f.name: _option(f.name, f.default) for f in fields(Settings)}
)
