"""The crossing aligner and `lexical` on public data."""

import pytest

from follows import datasets
from follows.methods import lexical
from follows.methods.batch import Batch
from follows.methods.crossing import align
from follows.results import Pair
from tools.fit import gold_alignments
from tools.fit.gold_alignments import Gold


def available(load, name):
    try:
        return load(name)
    except datasets.DatasetUnavailable as error:
        pytest.skip(str(error))


def test_precision_and_recall_are_averaged_over_pairs():
    words = [[0], [1], [2], [3]]
    golds = [
        Gold(Pair("", ""), links, words, words) for links in ({(0, 0)}, {(0, 0), (1, 1), (2, 2), (3, 3)})
    ]
    assert gold_alignments.figures(golds, [[(0, 0), (1, 1)], [(0, 0)]]) == (0.75, 0.625)


def test_the_aligner_reaches_its_floor(resources):
    golds = available(gold_alignments.load, "test")
    found = align(Batch([gold.pair for gold in golds], resources))
    assert gold_alignments.figures(golds, ([match[:2] for match in one.matches] for one in found)).f1 >= 0.86


@pytest.mark.parametrize(("name", "reported"), [("rte2-test", 0.605), ("rte3-test", 0.656)])
def test_lexical_comes_near_the_lecture(resources, name, reported):
    pairs = available(datasets.load, name)
    right = [one.verdict == one.pair.label for one in lexical.judge(Batch(pairs, resources))]
    assert sum(right) / len(right) >= reported - 0.02
