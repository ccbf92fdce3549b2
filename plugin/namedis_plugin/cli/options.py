"""Groups of options that several commands share."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def together(*decorators: Decorator) -> Decorator:
    """As if they were written one above the other."""

    def decorate_all(command: Command) -> Command:
        for decorate in reversed(decorators):
            command = decorate(command)
        return command

    return decorate_all


def gathered(
    keyword: str, make: Callable[..., object], options: Mapping[str, Mapping[str, Any]]
) -> Decorator:
    """Adds the options, and passes the command what `make` makes of them as `keyword`."""
    names = [option.partition("/")[0] for option in options]  # a switch is "on/--off"

    def gather(command: Command) -> Command:
        @wraps(command)
        def with_group(*arguments: Any, **given: Any) -> None:
            group = make(**{name: given.pop(name) for name in names})
            command(*arguments, **given, **{keyword: group})

        return with_group

    adders = (click.option(f"--{option.replace('_', '-')}", **how) for option, how in options.items())
    return together(*adders, gather)
