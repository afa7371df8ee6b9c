import io
import json
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows import FollowsError, Judgement, Pair, evaluate
from follows.datasets import DATASETS, load
from follows.evaluation import list_pairs, metrics
from follows.evaluation.exposure import dataset_exposure
from follows.evaluation.measure import measure
from follows.evaluation.outcomes import LABELS, MOST_VALUES, Gold, Tally
from follows.files import Choices, LabelsUnclear
from follows.results import THREE_WAY

SAME = ("The shop is open.", "The shop is open.")
UNRELATED = ("The train leaves at noon.", "Penguins eat fish.")
FRENCH = ("Le magasin est fermé le dimanche et les jours de fête.", "Le magasin est ouvert tous les jours.")
PAIRS = [(*SAME, "entailment"), (*SAME, "contradiction"), (*UNRELATED, "neutral"), (*UNRELATED, "neutral")]


def outcomes_of(verdicts, scores, probabilities=None):
    tally = Tally()
    for place, (verdict, score) in enumerate(zip(verdicts, scores, strict=True)):
        stated = dict(zip(THREE_WAY, probabilities[place], strict=True)) if probabilities else None
        tally.extend([Judgement(Pair("", ""), "m", verdict, verdict and score, "m|1", probabilities=stated)])
    return tally.outcomes()


@given(st.lists(st.booleans(), min_size=1, max_size=30).filter(any), st.randoms())
def test_average_precision_is_rtes_formula(ranked, chance):
    expected = sum(sum(ranked[:rank]) / rank for rank, yes in enumerate(ranked, 1) if yes) / sum(ranked)
    order = chance.sample(range(len(ranked)), len(ranked))
    assert metrics.average_precision(-np.array(order, float), np.array(ranked)[order]) == pytest.approx(
        expected
    )


def test_file_order_cannot_help_a_tie():
    scores, entailed = np.full(4, 0.5), np.array([True, True, False, False])
    assert (
        metrics.average_precision(scores, entailed)
        == metrics.average_precision(scores, entailed[::-1])
        == 0.5
    )


def test_methods_that_never_differ_are_not_told_apart():
    assert metrics.mcnemar_p(0, 0) == 1


@given(
    st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(LABELS), st.floats(0, 1)), min_size=1),
    st.data(),
)
def test_withholding_a_verdict_never_raises_accuracy_or_recall(rows, data):
    labels, verdicts, scores = map(list, zip(*rows, strict=True))
    verdicts = [verdict if verdict == "entailment" else "not_entailment" for verdict in verdicts]
    gold = Gold(Pair("", "", label=label) for label in labels)
    before = measure("m", outcomes_of(verdicts, scores), gold)
    verdicts[data.draw(st.integers(0, len(rows) - 1))] = None
    after = measure("m", outcomes_of(verdicts, scores), gold)
    assert after.accuracy.pairs == sum(sum(row.values()) for row in after.confusion.values()) == len(rows)
    assert after.accuracy.value <= before.accuracy.value
    assert after.recall is None or after.recall.value <= before.recall.value
    assert after.accuracy.low - 1e-12 <= after.accuracy.value <= after.accuracy.high + 1e-12
    assert sum(after.unjudged.values()) == 1


def test_figures_and_their_baselines():
    report = evaluate(PAIRS, "alignment")
    result = report["alignment"]
    assert report.gold == {"entailment": 1, "neutral": 2, "contradiction": 1}
    assert (result.accuracy.value, result.accuracy.baseline) == (0.75, 0.75)
    assert (result.precision.value, result.precision.baseline) == (0.5, 0.25)
    assert result.confusion["contradiction"] == {"entailment": 1, "not_entailment": 0}
    assert result.three_way_accuracy is result.calibration_error is result.exposure is None
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_pair_without_a_verdict_is_counted_as_wrong_and_reported():
    report = evaluate(
        [(*FRENCH, "not_entailment"), ("!", "?", "entailment"), (*SAME, "entailment")], "alignment"
    )
    result = report["alignment"]
    assert result.accuracy.value == pytest.approx(1 / 3)
    assert result.recall.value == result.average_precision.value == 0.5
    assert result.confusion["not_entailment"]["no_verdict"] == 1
    assert "no verdict on 2, counted as wrong" in str(report)


def test_no_figure_is_nan_when_nothing_is_judged_or_entailed():
    report = evaluate([(*FRENCH, "neutral")], ["alignment", "features"])
    assert report["features"].precision is report["features"].recall is None
    assert json.loads(json.dumps(report.to_dict(), allow_nan=False))["results"][0]["accuracy"]["value"] == 0
    assert "baseline" in str(report)


def test_a_moved_threshold_falls_back_on_the_next_best_verdict():
    stated = [(0.6, 0.1, 0.3), (0.4, 0.5, 0.1)]
    outcomes = outcomes_of(["entailment", "neutral"], [0.6, 0.4], stated)
    assert [LABELS[code] for code in outcomes.at(0.6).verdicts] == ["contradiction", "neutral"]
    assert [LABELS[code] for code in outcomes.at(0.3).verdicts] == ["entailment", "entailment"]
    assert outcomes.at(0.3).signature == "m|1|moved-threshold:0.3"


def test_settings_reach_the_method_and_its_signature():
    result = evaluate(PAIRS, "alignment", threshold=-1, estimated=False)["alignment"]
    assert (result.recall.value, result.accuracy.value) == (1, 0.25)
    assert "estimated:off" in result.signature


def test_slices_come_from_columns_that_divide_the_pairs():
    pairs = [
        Pair(*SAME, label=LABELS[at % 2], categories={"odd": str(at % 2), "same": "x", "serial": str(at)})
        for at in range(2 * MOST_VALUES)
    ]
    slices = evaluate([*pairs, Pair(*SAME, label="entailment")], "alignment")["alignment"].slices
    assert "serial" not in slices
    assert {value: (one.value, one.pairs) for value, one in slices["odd"].items()} == {
        "": (1, 1),
        "0": (1, MOST_VALUES),
        "1": (0, MOST_VALUES),
    }


def test_a_files_skipped_and_unlabelled_rows_are_named():
    rows = [
        "text,hypothesis,label,kind",
        "A dog runs.,A dog runs.,yes,\x1b[31m",
        "A cat.,,no,b",
        "A dog.,A cat.,,b",
    ]
    report = evaluate(io.BytesIO("\n".join([*rows, "A dog.,Rain fell.,no,b"]).encode()), "alignment")
    assert (report.pairs, report.unlabelled, list(report.skipped.values())) == (2, 1, [[3]])
    assert "line 3" in str(report)
    assert "line 4" in str(report)
    assert "\x1b" not in str(report)


def test_numeric_labels_are_asked_about(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("text,hypothesis,label\nA dog runs.,A dog runs.,0\nA dog runs.,Rain fell.,1\n")
    with pytest.raises(LabelsUnclear):
        evaluate(path, "alignment")
    choices = Choices(labels={"0": "entailment", "1": "not_entailment"})
    assert evaluate(path, "alignment", choices=choices)["alignment"].accuracy.value == 1


def test_fitted_data_is_marked_by_name_and_by_content():
    assert dataset_exposure("features", DATASETS["rte3-dev-3way"]) == "fitted on these pairs"
    assert dataset_exposure("features", DATASETS["rte3-test-3way"]) is None
    copied = [(pair.text.upper(), f" {pair.hypothesis}", pair.label) for pair in load("rte3-dev")[:3]]
    report = evaluate([*copied, *PAIRS], ["alignment", "bag-of-words"])
    assert report["bag-of-words"].exposure == "fitted on at least 3 of these pairs"
    assert report["alignment"].exposure is None
    assert "bag-of-words*" in str(report)


@pytest.mark.parametrize(
    ("source", "method", "complaint"),
    [
        ("rte9-test", None, "neither a file nor a data set"),
        ("rte3-test", "magic", "no method 'magic'"),
        ([SAME], None, r"give a \(text, hypothesis, label\)"),
        ([(*SAME, 0)], None, "has the label 0"),
        ([(*SAME, None)], None, "nothing to measure"),
        ([], None, "nothing to measure"),
        (7, None, "Cannot evaluate 7"),
    ],
)
def test_mistakes_get_a_message(source, method, complaint):
    with pytest.raises(FollowsError, match=complaint):
        evaluate(source, method)


def test_format_1_keeps_its_keys():
    data = evaluate(PAIRS, ["alignment", "bag-of-words"]).to_dict()
    result = data["results"][0]
    assert data["format"] == 1
    assert data.keys() >= {"dataset", "pairs", "unlabelled", "skipped", "gold", "notes", "paper"}
    assert result.keys() >= {
        *(
            "method",
            "signature",
            "exposure",
            "threshold",
            "accuracy",
            "three_way_accuracy",
            "precision",
            "recall",
        ),
        *("f1", "average_precision", "calibration_error", "mean_scores", "confusion", "slices", "unjudged"),
    }
    assert result["accuracy"].keys() >= {"value", "low", "high", "baseline", "pairs"}
    assert data["comparisons"][0].keys() >= {"first", "second", "difference", "low", "high", "p_value"}


def test_listed_pairs_are_those_behind_the_figure():
    accuracy = evaluate("rte2-dev", "alignment")["alignment"].accuracy
    wrong = list_pairs("rte2-dev", "alignment", filters=["wrong.alignment"], sort="-alignment")
    assert len(wrong.pairs) == round((1 - accuracy.value) * accuracy.pairs)
    scores = wrong.outcomes["alignment"].scores[wrong.places].tolist()
    assert scores == sorted(scores, reverse=True)
    with pytest.raises(FollowsError, match="choose from alignment, gold"):
        list_pairs("rte2-dev", "alignment", sort="alignmnet")
