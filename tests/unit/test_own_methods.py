"""A function as a method, the starters, and vectors that are given as an object."""

import pickle
import traceback
from functools import partial
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import follows
from follows import FollowsError, datasets
from follows.methods.own import best_threshold
from follows.starters.aligned import aligned
from follows.starters.bigrams import bigram_overlap
from follows.starters.edit_distance import edit_distance
from follows.starters.mean_vectors import mean_vectors
from follows.starters.overlap import overlap
from follows.starters.subsequence import subsequence

PAIRS = [("A dog runs home.", "A dog runs."), ("A dog runs home.", "Taxes fell sharply.")]
VECTORS = {"Hund": [1, 0, 0], "Tier": [3, 4, 0], "der": [0, 0, 2], "a": [0, 1, 0]}


def scores(pairs, method, **options):
    return [each.score for each in follows.score(pairs, method, **options)]


@pytest.mark.parametrize(
    ("starter", "expected"),
    [(overlap, 3 / 4), (bigram_overlap, 1 / 3), (subsequence, 2 / 4), (edit_distance, 1 - 4 / 9)],
)
def test_a_lexical_starter_gives_what_was_worked_out_on_paper(starter, expected):
    result = follows.judge("The dog chased a cat.", "A cat chased mice.", starter, threshold=0.6)
    assert (result.method, result.score) == (starter.__name__, pytest.approx(expected))
    assert (result.verdict == "entailment") == (expected > 0.6)


@pytest.mark.parametrize(("starter", "method"), [(aligned, "alignment"), (mean_vectors, "bag-of-words")])
def test_the_papers_starters_give_the_built_in_scores(starter, method):
    pairs = datasets.load("rte3-dev")[::4]
    assert scores(pairs, starter, threshold=0.5) == pytest.approx(scores(pairs, method), abs=2e-6)


def test_a_threshold_is_fitted_on_rte3_dev_and_the_report_says_so():
    report = follows.evaluate("rte3-dev", [overlap, "alignment"])
    result, pairs = report["overlap"], datasets.load("rte3-dev")
    values, gold = np.array(scores(pairs, overlap)), [pair.label == "entailment" for pair in pairs]
    assert result.accuracy.value == max(((values > cut) == gold).mean() for cut in set(values))
    assert f"overlap, {result.threshold:g}, was fitted on RTE-3 dev" in str(report)
    assert result.exposure and result.accuracy.low and "task" in result.slices
    assert [(one.first, one.second) for one in report.comparisons] == [("overlap", "alignment")]
    assert follows.judge(*PAIRS[0], overlap).threshold == result.threshold
    assert "fitted" not in str(follows.evaluate("rte3-dev", overlap, threshold=0.5))


def test_judge_fits_once_but_again_when_the_function_has_changed():
    calls, scale = [], 1

    def scaled(text, hypothesis):
        calls.append(1)
        return scale * overlap(text, hypothesis)

    first = follows.judge(*PAIRS[0], scaled).threshold
    calls.clear()
    assert follows.judge(*PAIRS[1], scaled).threshold == first and len(calls) < 20
    for scale in (100, 1e-9):
        assert follows.judge(*PAIRS[0], scaled).threshold == pytest.approx(scale * first, rel=0.01)


@given(st.lists(st.tuples(st.floats(-1e300, 1e300), st.booleans()), min_size=2, max_size=12))
def test_no_threshold_between_the_scores_beats_the_fitted_one(rows):
    values, gold = map(np.array, zip(*rows, strict=True))
    right = ((values > best_threshold(values, gold)) == gold).sum()
    assert all(((values > cut) == gold).sum() <= right for cut in values[values < values.max()])


def test_score_takes_several_methods_and_keeps_their_names_apart():
    def alignment(text, hypothesis, bonus=0):
        return len(hypothesis.words) + bonus

    methods = [alignment, "alignment", partial(alignment, bonus=1), lambda text, hypothesis: True]
    results = list(follows.score(PAIRS, methods, threshold=0.5))
    assert [each.method for each in results] == ["alignment-2", "alignment", "alignment-3", "<lambda>"] * 2
    assert [(each.id, each.score) for each in results[::2]] == [("1", 3), ("1", 4), ("2", 3), ("2", 4)]
    assert pickle.loads(pickle.dumps(results)) == results
    assert follows.judge(*PAIRS[0], alignment, threshold=2.5).verdict == "entailment"


def test_a_function_sees_the_whole_of_a_long_text():
    result = follows.judge("A dog runs. " * 400, "A dog runs.", lambda text, _: len(text.words), threshold=0)
    assert result.score == 1200


def test_an_error_names_the_pair_and_keeps_its_traceback():
    def fussy(text, hypothesis):
        return 1 / ("Taxes" not in hypothesis.words)

    with pytest.raises(FollowsError, match=r"fussy failed on pair 2 .*Taxes fell.*ZeroDivision") as caught:
        scores(PAIRS, fussy, threshold=0)
    assert traceback.extract_tb(caught.value.__cause__.__traceback__)[-1].name == "fussy"


@pytest.mark.parametrize("answer", [None, "0.5", float("nan"), -np.inf, np.ones((2, 2)), 10**400, 1j])
def test_what_is_not_one_finite_number_is_refused(answer):
    with pytest.raises(FollowsError, match=r"returned .* for pair 1 .*one finite number"):
        scores(PAIRS, lambda text, hypothesis: answer, threshold=0)


def _worth(grid, path, gap):
    corners = [(-1, -1), *path, grid.shape]
    return sum(grid[cell] for cell in path) - gap * (np.diff(corners, axis=0) > 1).sum()


@given(st.integers(0, 999), st.integers(1, 4), st.integers(1, 4), st.sampled_from([1, 1e6]), st.floats(0, 1))
def test_no_path_through_a_grid_beats_the_aligners(seed, rows, columns, scale, gap):
    grid = np.random.default_rng(seed).uniform(-1, 1, (rows, columns)) * scale
    best = max(
        _worth(grid, list(zip(down, across, strict=True)), gap * scale)
        for size in range(5)
        for down in combinations(range(rows), size)
        for across in combinations(range(columns), size)
    )
    path = follows.needleman_wunsch(grid.tolist(), gap * scale)
    assert _worth(grid, path, gap * scale) == pytest.approx(best, abs=1e-5 * scale)


def test_the_aligner_takes_flags_and_refuses_what_is_no_grid():
    assert follows.needleman_wunsch(np.array([[0, 0], [1, 0], [0, 1]]) == 1) == [(1, 0), (2, 1)]
    for grid in ([1, 2], [[np.nan]], [[1], [1, 2]], [["a"]]):
        with pytest.raises(FollowsError, match="grid"):
            follows.needleman_wunsch(grid)


def test_a_mapping_of_any_width_and_language_serves_as_vectors():
    pairs = [("Der Hund bellt.", "Tier"), ("Tier", "a"), ("Hund", "Katze")]
    assert scores(pairs, "alignment", vectors=VECTORS) == [0.6, 0.8, None]
    assert scores(pairs, "bag-of-words", vectors=VECTORS)[0] == pytest.approx(0.6 / 2**0.5, abs=1e-6)
    assert scores(pairs[:1], lambda text, _: text.vectors.size, vectors=VECTORS) == [9]
    report = follows.evaluate([(*pairs[0], "entailment")], vectors=VECTORS)
    assert list(report.results) == ["bag-of-words", "alignment"] and "too few" in str(report)


@pytest.mark.parametrize(
    ("method", "vectors", "message"),
    [
        ("features", VECTORS, "features needs a vector pack"),
        (None, VECTORS, "choose the method bag-of-words"),
        ("alignment", {}, "no words"),
        ("alignment", VECTORS | {"Tier": [1, 2]}, "'Tier' is not a row of 3"),
        ("alignment", np.ones((2, 2)), "are a ndarray"),
        (7, None, "a method's name or a function"),
    ],
)
def test_a_mistake_in_the_method_or_the_vectors_is_named(method, vectors, message):
    with pytest.raises(FollowsError, match=message):
        follows.judge("Hund", "Tier", method, vectors=vectors)
