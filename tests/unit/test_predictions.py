"""Another system's answers, in a column."""

import io

import pytest

from follows import FollowsError, Judgement, evaluate
from follows.evaluation import list_pairs
from follows.files import Choices, LabelsUnclear
from follows.methods import Method

GOLD = ["entailment", "entailment", "neutral", "contradiction"]


def rows(values, gold=GOLD, name="bert"):
    return [
        {"premise": "Le magasin est fermé.", "hypothesis": "Il est ouvert.", "label": label, name: value}
        for label, value in zip(gold, values, strict=True)
    ]


@pytest.mark.parametrize(
    ("scores", "threshold"),
    [
        ([0.9, 0.4, 0.45, 0.1], 0.5),
        (["0,9", "40%", "4.5e-1", "0"], 0.5),
        ([3.2, -0.5, -0.1, -4], 0),
        ([-0.1, -0.9, -0.8, -4], -0.693),
        ([5, 2, 2.5, 1], 3),
    ],
)
def test_scores_are_cut_at_the_middle_of_their_scale(scores, threshold):
    report = evaluate(rows(scores), predictions="bert")
    result = report["bert"]
    assert (list(report.results), result.threshold, result.accuracy.value) == (["bert"], threshold, 0.75)
    assert result.average_precision.value == pytest.approx((1 + 2 / 3) / 2)
    assert (result.three_way_accuracy, result.slices) == (None, {})
    assert "was not fitted" in str(report)


def test_a_threshold_may_be_given():
    report = evaluate(rows([50, 20, 25, 10]), predictions=4, threshold=15)
    assert (report["bert"].recall.value, report.notes) == (1, ())


def test_verdicts_have_three_way_figures_and_no_ranking():
    result = evaluate(rows(["ENTAILMENT", None, "contradiction", "contradiction"]), predictions="BERT")[
        "bert"
    ]
    assert (result.accuracy.value, result.three_way_accuracy.value) == (0.75, 0.5)
    assert result.confusion["neutral"] == {"entailment": 0, "neutral": 0, "contradiction": 1, "no_verdict": 0}
    assert result.threshold is result.average_precision is result.calibration_error is None


def test_codes_mean_what_the_gold_labels_do_and_are_never_guessed():
    choices = Choices(labels={"0": "entailment", "1": "neutral", "2": "contradiction"})
    coded = rows([0, 0, 1, 1], gold=[0, 0, 1, 2])
    assert evaluate(coded, predictions="bert", choices=choices)["bert"].three_way_accuracy.value == 0.75
    with pytest.raises(LabelsUnclear, match="'bert'"):
        evaluate(rows([0, 0, 1, 2]), predictions="bert")


def test_a_column_is_compared_with_methods_and_listed_like_them():
    data = b"text,hypothesis,label,alignment\nA dog runs.,A dog runs.,yes,no\nA dog runs.,Rain fell.,no,no\n"
    (test,) = evaluate(io.BytesIO(data), "alignment", predictions="alignment").comparisons
    assert (test.first, test.second, test.only_first, test.only_second) == (
        "alignment (file)",
        "alignment",
        0,
        1,
    )
    wrong = list_pairs(rows([1, 0, 0, 0], name="v1.2"), predictions="v1.2", filters=["wrong.v1.2"])
    assert [pair.id for pair in wrong.pairs] == ["2"]


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ("gpt", "no column 'gpt' of predictions; choose from"),
        ("label", "holds the label"),
        ("bert", "'error'"),
    ],
)
def test_a_wrong_column_is_named(column, message):
    with pytest.raises(FollowsError, match=message):
        evaluate(rows([*range(39), "error"], GOLD * 10), predictions=column)


def test_a_prover_is_three_way_even_when_it_finds_no_contradiction():
    def judge(batch):
        return [Judgement(pair, "prover", "entailment", 1.0, "prover") for pair in batch.pairs]

    prover = Method("prover", "Prover", "own", "", three_way=True, judging=judge)
    pairs = [("A dog runs.", "A dog moves.", label) for label in GOLD]
    assert evaluate(pairs, prover)["prover"].three_way_accuracy.value == 0.5
    # As in SciTail, whose "neutral" is all that does not follow.
    assert evaluate(pairs[:3], prover)["prover"].three_way_accuracy is None
