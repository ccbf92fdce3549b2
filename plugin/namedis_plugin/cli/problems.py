"""Telling the user of input that was not read."""

import sys
from collections import Counter

from tqdm import tqdm

from namedis_plugin.readers.problems import Outcome, Problem


class Problems(Counter[Outcome]):
    """How many had each outcome."""

    def report(self, problem: Problem) -> None:
        self[problem.outcome] += 1
        tqdm.write(str(problem), sys.stderr)  # above any progress bar

    def exit(self) -> None:
        sys.exit(1 if self[Outcome.LEFT_OUT] else 0)
