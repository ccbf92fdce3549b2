"""Calling a function on every core, in fresh interpreters.

Unlike those of `multiprocessing`, they need no guard in the caller's script, and end if we are killed.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import cycle
from typing import IO, Any, TypeVar, cast

from namedis.errors import NamedisError

CALLS_AHEAD = 3  # for each worker

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_workers(function: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
    """As `map`, reading only a little ahead. A worker starts when there is an item for it."""
    cores = core_count()
    with ExitStack() as stack:
        workers = (stack.enter_context(closing(_Worker())) for _ in range(cores))
        waiting: deque[Future[Outcome]] = deque()
        for item, worker in zip(items, cycle(workers)):
            waiting.append(worker.submit(function, item))
            if len(waiting) > CALLS_AHEAD * cores:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


class _Worker:
    def __init__(self) -> None:
        self._feeder = ThreadPoolExecutor(1)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as module; module.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )

    def submit(self, function: Callable[[Item], Outcome], item: Item) -> Future[Outcome]:
        return self._feeder.submit(self._call, function, item)

    def close(self) -> None:
        self._process.kill()
        self._feeder.shutdown(cancel_futures=True)
        with suppress(OSError), self._process:  # closes the pipes
            pass

    def _call(self, function: object, item: object) -> Any:
        requests, replies = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        try:
            pickle.dump((function, item), requests)
            requests.flush()
            return pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise NamedisError(
                "A process analysing documents died. Free some memory and try again."
            ) from error


def serve() -> None:
    """A worker's whole life: it ends when the parent's pipe closes."""
    replies, sys.stdout = open(os.dup(1), "wb"), sys.stderr  # noqa: PTH123, SIM115
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies:
        while True:
            function, item = pickle.load(sys.stdin.buffer)
            pickle.dump(function(item), replies)
            replies.flush()
