"""The benchmark's peers do the job that they are timed on, and its table can be rewritten."""

import numpy as np
import pytest

from follows.engine import judge_pairs
from follows.results import Pair
from tools.bench import ours, peers, table
from tools.bench.measure import Row, faster, share_of_time, within, worst

PAIRS = [
    Pair("the woman bought some bread yesterday", "someone purchased food"),
    Pair("dogs bark", "the large dogs make noise"),
]


@pytest.mark.parametrize(
    ("peer", "method", "tolerance"),
    [
        (peers.paper_stack, "alignment", 0.02),
        (peers.numpy_with_biopython, "alignment", 0.02),
        (peers.n_similarity, "bag-of-words", 1e-5),
    ],
)
def test_a_peer_gives_the_scores_of_its_method(resources, peer, method, tolerance):
    expected = [judgement.score for judgement in judge_pairs(ours.unseen(PAIRS), method, resources)]
    np.testing.assert_allclose(peer(peers.as_gensim(resources.vectors), PAIRS), expected, atol=tolerance)


def test_a_target_is_met_only_on_its_right_side():
    assert [faster("", 1, "", theirs, 2).met for theirs in (1.9, 2.1)] == [False, True]
    assert [share_of_time("", ours, "", 1, 2).met for ours in (1.9, 2.1)] == [True, False]


def test_a_target_that_one_run_misses_is_not_met():
    runs = [row for ms in (40, 51, 45) for row in (within("key", ms, 50, "ms"), faster("pass", 1, "", ms, 2))]
    assert [(row.ours, row.result, row.met) for row in worst(runs)] == [
        ("51 ms", "", False),
        ("1.00 s", "40.00× as fast", True),
    ]


def test_rewriting_one_row_keeps_the_others_and_the_prose():
    first = table.rewritten(f"Before\n\n{table.HEAD}\n\nAfter\n", [Row("a", "1"), Row("b", "2")], True, "")
    second = table.rewritten(first, [Row("a", "3")], False, "")
    assert second == first.replace("| a | 1 |", "| a | 3 |") != first
    assert second.endswith(f"{Row('b', '2').markdown()}\n\nAfter\n")
