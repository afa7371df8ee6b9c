import csv
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import follows
from follows import datasets
from follows.methods.features.classifier import COLUMNS, NAMES, OBJECTIONS, Classifier
from tools.fit import features as fitting


def judged(name):
    with (Path(__file__).parent.parent / "data" / name).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    judgements = follows.score([(row["premise"], row["hypothesis"]) for row in rows], "features")
    return [(it, row["label"]) for it, row in zip(judgements, rows, strict=True)]


def test_fitting_is_deterministic_and_no_objection_favours_entailment(resources):
    pairs = list(datasets.load("rte2-dev"))[:100]
    examples = fitting.examples([fitting.TrainingSet("rte2-dev", pairs, 1.0)], resources)
    weights = fitting.fit_weights(examples)
    assert weights == fitting.fit_weights(examples)
    terms = [weight for name in OBJECTIONS for weight in weights["follows"].get(name, {}).values()]
    assert terms and max(terms) < 0


def test_the_fit_agrees_with_scikit_learn_where_no_bound_binds(monkeypatch):
    chance = np.random.default_rng(0)
    column = COLUMNS["coverage"]
    matrix = np.zeros((400, len(NAMES)))
    matrix[:, COLUMNS["constant"]] = 1
    matrix[:, column] = chance.normal(size=400)
    entailed = chance.random(400) < 1 / (1 + np.exp(-2 * matrix[:, column] - 0.5))
    labels = np.where(entailed, "entailment", "neutral")
    monkeypatch.setattr(fitting, "_TOWARDS_ZERO", 1.0)
    weights = fitting.fit_weights(
        fitting.Examples(matrix, labels, np.ones(400), np.full(400, "rte"), np.zeros(400, int))
    )
    inputs = matrix[:, [0, column]]
    reference = LogisticRegression(C=1, fit_intercept=False).fit(inputs, entailed)
    ours = Classifier(weights).contributions(matrix).sum(axis=2)[:, 0]
    assert ours == pytest.approx(reference.decision_function(inputs), abs=0.03)


@pytest.mark.parametrize("name", ["everyday.tsv", "everyday-short.tsv", "traps.tsv"])
def test_everyday_pairs(name):
    right = [(it.verdict == "entailment") == (label == "entailment") for it, label in judged(name)]
    assert np.mean(right) >= 0.92


def test_no_trap_is_sure_to_follow():
    sure = [
        it.pair for it, label in judged("traps.tsv") if label != it.verdict == "entailment" and not it.unsure
    ]
    assert not sure


def test_no_known_fault_is_confidently_wrong():
    def is_right(verdict, label):
        return verdict != "entailment" if label == "not_entailment" else verdict == label

    assert not [
        it.pair for it, label in judged("verdicts.tsv") if not (is_right(it.verdict, label) or it.unsure)
    ]
