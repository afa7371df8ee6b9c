import csv
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import follows
from follows import datasets
from follows.methods.features.evidence import KINDS
from follows.methods.features.evidence.classifier import COLUMNS, NAMES, Classifier
from tools.fit import features as fitting
from tools.fit.pairs import altered, templates, written

FROZEN = Path(__file__).parent.parent / "data" / "everyday.tsv"


@pytest.fixture(scope="module")
def examples(resources):
    return fitting.examples([fitting.TrainingSet("written", written.pairs()[::3], 1.0)], resources)


def test_fitting_is_deterministic_and_keeps_every_sign(examples):
    weights = fitting.fit_weights(examples)
    assert weights == fitting.fit_weights(examples)
    for feature in KINDS:
        terms = weights["follows"][feature.name].values()
        assert all((weight > 0) == (feature.stance == "for") for weight in terms)


def test_the_fit_agrees_with_scikit_learn_where_no_bound_binds(monkeypatch):
    chance = np.random.default_rng(0)
    column = COLUMNS["lexical score"]
    matrix = np.zeros((400, len(NAMES)))
    matrix[:, [COLUMNS["constant"], COLUMNS["long"]]] = 1
    matrix[:, column] = chance.normal(size=400)
    entailed = chance.random(400) < 1 / (1 + np.exp(-2 * matrix[:, column] - 0.5))
    labels = np.where(entailed, "entailment", "neutral")
    monkeypatch.setattr(fitting, "_TOWARDS_ZERO", 1.0)
    weights = fitting.fit_weights(fitting.Examples(matrix, labels, np.ones(400), labels, np.zeros(400, int)))
    inputs = matrix[:, [0, column]]
    reference = LogisticRegression(C=1, fit_intercept=False).fit(inputs, entailed)
    ours = Classifier(weights).contributions(matrix).sum(axis=2)[:, 0]
    assert ours == pytest.approx(reference.decision_function(inputs), abs=0.03)


def test_generated_pairs_are_the_same_every_time_and_have_no_open_slot(resources):
    sources = datasets.load("rte3-dev")[:40]
    assert altered.pairs(sources, resources) == altered.pairs(sources, resources)
    assert templates.pairs() == templates.pairs()
    assert not any("{" in pair.text + pair.hypothesis for pair in templates.pairs())


def test_no_frozen_pair_is_fitted_on():
    with FROZEN.open(encoding="utf-8", newline="") as file:
        frozen = {
            (row["premise"].lower(), row["hypothesis"].lower())
            for row in csv.DictReader(file, delimiter="\t")
        }
    assert len(frozen) == 150
    assert not frozen & {
        (it.text.lower(), it.hypothesis.lower()) for it in written.pairs() + templates.pairs()
    }


def test_the_shipped_weights_reach_their_target_on_the_frozen_pairs():
    with FROZEN.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    judgements = follows.score([(row["premise"], row["hypothesis"]) for row in rows], "features")
    right = [
        (it.verdict == "entailment") == (row["label"] == "entailment")
        for it, row in zip(judgements, rows, strict=True)
    ]
    assert np.mean(right) >= 0.85
