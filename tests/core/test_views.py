import numpy as np
import pytest

from namedis.grouping.comparison import Comparison
from namedis.grouping.merges import Merges
from namedis.grouping.signals import merge_signals
from namedis.grouping.tree import Tree
from namedis.names.name import Name
from namedis.reading import Reading
from namedis.settings import Weighting
from tests.core.building import sighted

FILLER = " ".join(f"filler{number}" for number in range(200))


def compared(*texts):
    sightings = sighted("John Smith", *texts)[0]
    reading = Reading.of(Name.parse("John Smith"), sightings, None, Weighting.MI)
    return Comparison.of(reading, np.arange(len(texts)))


@pytest.mark.parametrize(("ending", "counts"), [("", True), (f" {FILLER} John Smith", False)])
def test_distant_words_count_only_under_a_heading_that_is_the_sole_mention(ending, counts):
    comparison = compared(
        f"John Smith\n{FILLER} marine biology{ending}", "John Smith teaches marine biology."
    )
    assert (comparison.pairs["near"][0, 1] > 0) == counts
    assert (comparison.pairs["compounds"][0, 1] > 0) == counts


def test_the_post_is_the_persons_own():
    comparison = compared(
        "Goalkeeper John Smith was hurt.",
        "John Smith, a goalkeeper, is back.",
        "John Smith met the goalkeeper.",
    )
    assert comparison.traits["has post"].tolist() == [1, 1, 0]
    assert comparison.pairs["post"][0].tolist() == pytest.approx([1, 1, 0])


def test_another_post_counts_against_a_merge_and_no_post_does_not():
    def last_drop(role):
        goalkeeper = "Goalkeeper John Smith saved a penalty for Avon Rovers at Anfield"
        texts = f"{goalkeeper}.", f"{goalkeeper} again.", f"{role} John Smith left Avon Rovers."
        comparison = compared(*texts)
        return merge_signals(Merges(Tree.grow(comparison.likeness)), comparison, 6)["post drop"][-1]

    assert last_drop("Chairman") > last_drop("Then") == 0 > last_drop("Goalkeeper")
