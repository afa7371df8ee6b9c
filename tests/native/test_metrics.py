"""The evaluation's arithmetic against scikit-learn and SciPy."""

import numpy as np
import pytest
from scipy import stats
from sklearn import calibration
from sklearn import metrics as reference

import follows
from follows.datasets import DatasetUnavailable, load
from follows.evaluation import metrics, repeat_paper


def ranking(seed, size=300, decimals=12):
    chance = np.random.default_rng(seed)
    entailed = chance.random(size) < 0.4
    return (chance.random(size) * 0.7 + entailed * 0.3).round(decimals), entailed


@pytest.mark.parametrize(("hits", "total"), [(0, 1), (1, 1), (0, 40), (7, 9), (490, 800), (99_990, 100_000)])
def test_interval_is_wilsons(hits, total):
    expected = stats.binomtest(hits, total).proportion_ci(0.95, "wilson")
    assert metrics.wilson_interval(hits, total) == pytest.approx(tuple(expected), abs=1e-12)


@pytest.mark.parametrize("counts", [(0, 1), (5, 5), (3, 12), (140, 101), (0, 900), (20_000, 20_450)])
def test_paired_test_is_the_exact_binomial(counts):
    expected = stats.binomtest(counts[0], sum(counts)).pvalue
    assert metrics.mcnemar_p(*counts) == pytest.approx(expected, rel=1e-7)


def test_interval_of_a_difference_is_close_to_the_paired_t_interval():
    differences = np.repeat([1, -1, 0], [140, 101, 559])
    expected = stats.ttest_1samp(differences, 0).confidence_interval()
    assert metrics.difference_interval(140, 101, 800) == pytest.approx(tuple(expected), abs=5e-4)


def test_interval_of_a_mean_of_shares_covers_the_truth_95_times_in_100():
    draws = np.random.default_rng(0).binomial([200, 50], [0.75, 0.85], (2000, 2))
    intervals = (metrics.mean_interval([(first, 200), (second, 50)]) for first, second in draws)
    assert np.mean([low < 0.8 < high for low, high in intervals]) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("decimals", [12, 1])
@pytest.mark.parametrize("seed", range(3))
def test_curve_and_average_precision_with_and_without_ties(seed, decimals):
    scores, entailed = ranking(seed, decimals=decimals)
    precision, recall, thresholds = reference.precision_recall_curve(entailed, scores)
    curve = metrics.precision_recall_curve(scores, entailed)
    np.testing.assert_allclose(curve, [thresholds[::-1], precision[-2::-1], recall[-2::-1]])
    expected = reference.average_precision_score(entailed, scores)
    assert metrics.average_precision(scores, entailed) == pytest.approx(expected)


def test_calibration_error_weighs_the_bins_of_the_calibration_curve():
    scores, entailed = ranking(0)
    happened, stated = calibration.calibration_curve(entailed, scores, n_bins=10)
    sizes = np.histogram(scores, 10, (0, 1))[0]
    expected = np.average(abs(happened - stated), weights=sizes[sizes > 0])
    assert metrics.calibration_error(scores, entailed) == pytest.approx(expected)


def test_a_whole_report():
    pairs = load("rte3-test")[::4]
    three = ["entailment", "neutral", "contradiction"]
    gold = [pair.label if pair.label in three else three[1 + at % 2] for at, pair in enumerate(pairs)]
    pairs = [pair._replace(label=label) for pair, label in zip(pairs, gold, strict=True)]
    report = follows.evaluate(pairs, ["alignment", "features"])
    entailed, right = np.array(gold) == "entailment", {}
    for method, result in report.results.items():
        judgements = list(follows.score(pairs, method))
        verdicts, scores = [one.verdict for one in judgements], [one.score for one in judgements]
        said = np.array(verdicts) == "entailment"
        right[method] = said == entailed
        balanced = result.balanced_accuracy
        assert balanced.value == pytest.approx(reference.balanced_accuracy_score(entailed, said))
        assert balanced.low < balanced.value < balanced.high
        ours = [result.precision, result.recall, result.f1]
        expected = reference.precision_recall_fscore_support(entailed, said, average="binary")
        always = reference.precision_recall_fscore_support(entailed, said | True, average="binary")
        assert [figure.value for figure in ours] == pytest.approx(expected[:3])
        assert [figure.baseline for figure in ours] == pytest.approx(always[:3])
        assert result.accuracy.value == pytest.approx(reference.accuracy_score(entailed, said))
        assert result.average_precision.value == pytest.approx(
            reference.average_precision_score(entailed, scores)
        )
    features = report["features"]
    assert features.three_way_accuracy.value == pytest.approx(reference.accuracy_score(gold, verdicts))
    counts = [[features.confusion[row][column] for column in three] for row in three]
    assert counts == reference.confusion_matrix(gold, verdicts, labels=three).tolist()
    (_, second), (first, _) = reference.confusion_matrix(right["alignment"], right["features"])
    (comparison,) = report.comparisons
    assert (comparison.only_first, comparison.only_second) == (first, second)
    assert comparison.p_value == pytest.approx(stats.binomtest(int(first), int(first + second)).pvalue)


def test_the_papers_figures_are_reproduced():
    try:
        paper = repeat_paper()
    except DatasetUnavailable as error:
        pytest.skip(str(error))
    if paper.missing:
        pytest.skip(" ".join(paper.missing.values()))
    accuracy = {name: report["alignment"].accuracy for name, report in paper.experiments.items()}
    assert [figure.pairs for figure in accuracy.values()] == [236, 482, 334, 800]
    assert accuracy["paper-fracas"].value == pytest.approx(0.82, abs=0.02)
    assert accuracy["paper-rte3"].value == pytest.approx(0.74, abs=0.05)
    assert all(0.58 <= accuracy[name].value <= 0.63 for name in paper.mean_scores)
    assert accuracy["paper-fracas"].baseline == 203 / 236
    assert accuracy["paper-rte3"].baseline == 409 / 482
    means = paper.mean_scores["paper-rte3-unknown"]
    assert (means["entailment"], means["neutral"]) == pytest.approx((0.68, 0.58), abs=0.05)
    assert "first experiment" in paper.findings[0]
    assert "estimated:off" in str(paper)
