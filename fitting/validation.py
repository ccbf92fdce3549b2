"""How well the default method does on what it was not fitted on, and what each kind of evidence adds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import click
import numpy as np

from fitting.crowds import CROWD
from fitting.lessons import DEFAULTS, Lesson, fit_model
from namedis.evaluation.b_cubed import Score
from namedis.grouping.comparison import SHARES, likeness_of
from namedis.grouping.network import Model

Trial = tuple[Lesson, Model]
NAME_FOLDS = 3


def by_set(lesson: Lesson) -> str:
    return lesson.case.source


def by_name(lesson: Lesson) -> int:
    return sum(map(ord, lesson.case.labelled.name)) % NAME_FOLDS


def held_out(lessons: Sequence[Lesson], fold_of: Callable[[Lesson], Hashable]) -> Iterator[Trial]:
    """Each published lesson, with a model that saw nothing of its fold."""
    published = [lesson for lesson in lessons if not lesson.case.is_constructed]
    for fold in dict.fromkeys(map(fold_of, published)):
        # A variant that borrows other names' hits may hold some of this fold's.
        borrows = {"strangers", "pooled", CROWD} if fold_of is by_name else set()
        seen = [
            lesson
            for lesson in lessons
            if lesson.case.is_constructed
            or (fold_of(lesson) != fold and borrows.isdisjoint(lesson.case.changes))
        ]
        model = fit_model(seen)
        yield from ((lesson, model) for lesson in published if fold_of(lesson) == fold)


def print_row(title: str, trials: Sequence[Trial], strictness: float = DEFAULTS.strictness) -> None:
    scores = defaultdict(list)
    for lesson, model in trials:
        if not lesson.case.changes:
            scores[lesson.case.source].append(lesson.score(model, replace(DEFAULTS, strictness=strictness)))
    means = [Score.macro_average(scores[source]) for source in sorted(scores)]
    cells = [f"{mean.f:.3f} ({mean.precision:.2f})" for mean in means]
    click.echo(f"| {title} | {' | '.join(cells)} | {fmean(mean.f for mean in means):.3f} |")


def print_variants(trials: Sequence[Trial]) -> None:
    scores = defaultdict(list)
    for lesson, model in trials:
        score = lesson.score(model)
        for change in lesson.case.changes:
            scores[change].append(score)
    means = {change: Score.macro_average(own) for change, own in sorted(scores.items())}
    click.echo("; ".join(f"{change} {mean.f:.3f} ({mean.precision:.2f})" for change, mean in means.items()))


def print_calibration(trials: Sequence[Trial]) -> None:
    """Of the grouped hits with some confidence, the share that are about their group's main person."""
    stated, right = [], []
    for lesson, model in trials:
        groups, gold = lesson.grouped(model), lesson.case.labelled.gold
        for hits in groups.members() if not lesson.case.changes and groups.confidence is not None else ():
            people = {
                hit: set(gold[lesson.sightings[hit].id]) for hit in hits if gold[lesson.sightings[hit].id]
            }
            for hit in people if len(people) > 1 else ():
                stated.append(groups.confidence[hit])
                right.append(
                    fmean(bool(people[hit] & people[other]) for other in people if other != hit) >= 0.5
                )
    band = np.digitize(stated, [0.6, 0.8, 0.9, 0.97])
    for number in np.unique(band):
        inside = band == number
        claimed, found = np.mean(stated, where=inside), np.mean(right, where=inside)
        click.echo(f"confidence {claimed:.2f}: {found:.2f} of {inside.sum()} hits are right")


def without(kind: str, lesson: Lesson) -> Lesson:
    """The lesson as if no two hits had any of this evidence in common."""
    comparison = lesson.comparison
    pairs = {**comparison.pairs, kind: np.eye(len(lesson.sightings), dtype=np.float32)}
    conflicts = comparison.conflicts & (kind != "form")
    lesser = replace(comparison, pairs=pairs, likeness=likeness_of(pairs), conflicts=conflicts)
    return Lesson.of(lesson.case, lesson.sightings, lesser) or lesson


def report(lessons: Sequence[Lesson], model: Model) -> None:
    fitted = [(lesson, model) for lesson in lessons if not lesson.case.is_constructed]
    for strictness in (0.5, 0.25, 0.75):
        print_row(f"fitted on all, strictness {strictness}", fitted, strictness)
    for title, fold_of in (("names left out", by_name), ("set left out", by_set)):
        trials = list(held_out(lessons, fold_of))
        print_row(title, trials)
        print_variants(trials)
        print_calibration(trials)
    for kind in SHARES:
        print_row(
            f"names left out, without {kind}",
            list(held_out([without(kind, each) for each in lessons], by_name)),
        )
