"""Fit the correction of `neural`. `python -m tools.fit.neural` prints its cross-validation instead."""

import random
import sys
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from follows import datasets
from follows.methods.features.evidence.classifier import STAGES, Floats, fitted_classifier, probabilities
from follows.methods.neural.correction import NAMES, TERMS, inputs, network_log_odds, terms
from follows.methods.neural.reader import Reader, Reading
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.results import Pair
from tools.fit import features
from tools.fit.features import FOLDS, TrainingSet
from tools.fit.pairs.written import read_pairs
from tools.fit.readings import kept_on_disk

_BORROWED = {"rte1-dev": 0.8, "rte3-dev-3way": 2.0, "written": 1.0}
_SAMPLED = {"templates": 0.2, "altered": 0.2, "false-claims": 0.3}
"""Sets of `features`, with their weights here. The generated ones are large and repeat themselves."""
_SAMPLE = 1200
_CALIBRATED_ON = ("rte1-dev", "rte2-dev-full", "rte3-dev-3way", "snli-dev", "contrasts")
_DIRECTIONS = 256
"""The state counts only along this many of its principal components."""
_STATE_FREEDOM, _CONSTANT_FREEDOM = 4.0, 3.0
"""How far weights may stray from zero, where 1 is the usual ridge."""


def _grouped_by_text(name: str) -> list[Pair]:
    return [pair._replace(categories={"group": pair.text}) for pair in datasets.load(name)]


def _sampled(pairs: list[Pair]) -> list[Pair]:
    """Whole groups, chosen by name, so that a small change to the set keeps most readings of use."""
    return sorted(
        pairs, key=lambda pair: zlib.crc32((pair.categories or {})["group"].encode()) // FOLDS % 100
    )[:_SAMPLE]


def _unrelated(pairs: list[Pair], count: int) -> list[Pair]:
    """Texts with the hypotheses of other texts, which the network takes for contradictions."""
    chance = random.Random(0)
    drawn = (chance.sample(pairs, 2) for _ in range(count))
    return [
        one._replace(hypothesis=other.hypothesis, label="neutral")
        for one, other in drawn
        if one.text != other.text and one.hypothesis != other.hypothesis
    ]


def training_sets(resources: Resources) -> list[TrainingSet]:
    theirs = {one.name: one.pairs for one in features.training_sets(resources)}
    contrasts = read_pairs("contrasts.tsv")
    facts = [pair for pair in contrasts if (pair.categories or {})["kind"] == "unrelated"]
    mixed = (contrasts, 500), (facts, 200), (theirs["rte3-dev-3way"], 80)
    return [
        *(TrainingSet(name, theirs[name], weight) for name, weight in _BORROWED.items()),
        *(TrainingSet(name, _sampled(theirs[name]), weight) for name, weight in _SAMPLED.items()),
        TrainingSet("rte2-dev-full", _grouped_by_text("rte2-dev-full"), 1.2),
        TrainingSet("snli-dev", _grouped_by_text("snli-dev"), 0.5),
        TrainingSet("contrasts", contrasts, 1.5),
        TrainingSet("unrelated", [pair for source in mixed for pair in _unrelated(*source)], 1.0),
    ]


class Problem:
    """The development pairs as the network and the evidence see them."""

    def __init__(self, sets: Sequence[TrainingSet], resources: Resources) -> None:
        reader = resources.shared(Reader)
        print("Reading the development pairs, which takes some minutes the first time.", file=sys.stderr)
        with kept_on_disk(resources):
            self.readings = reader.read([reader.encode(pair) for one in sets for pair in one.pairs])
        self.data = data = features.examples(sets, resources)
        self.terms = terms(data.matrix)
        self._evidence = fitted_classifier(resources).contributions(data.matrix).sum(axis=2)
        self._basis = _basis(self.readings, data.weights)

    def fit_stage(self, stage: int) -> tuple[dict[str, dict[str, float | str]], Floats]:
        """Its weights by term, and each pair's log-odds when its fold is held out."""
        data = self.data
        target = data.labels == ("entailment", "contradiction")[stage]
        counts = data.weights * (np.isin(data.labels, ["neutral", "contradiction"]) if stage else 1)
        seen = inputs(self.readings, data.matrix, self._evidence[:, stage]) @ self._basis
        design = (self.terms[:, :, None] * seen[:, None]).reshape(len(seen), -1)
        regression = LogisticRegression(
            fit_intercept=False, solver="newton-cholesky", tol=1e-6, warm_start=True
        )

        def regress(rows: NDArray[np.bool_]) -> Floats:
            rows = rows & (counts > 0)
            found: Floats = regression.fit(design[rows], target[rows], counts[rows]).coef_[0]
            return found

        weights = regress(counts > 0).reshape(len(TERMS), -1) @ self._basis.T
        held_out = np.zeros(len(design))
        for held in (data.folds == fold for fold in range(FOLDS)):
            held_out[held] = design[held] @ regress(~held)
        # Generated pairs are easy, and `features` was written with its own pairs in view.
        fair = np.isin(data.sets, _CALIBRATED_ON) & (counts > 0)
        scaling = LogisticRegression(fit_intercept=False, solver="newton-cholesky", C=1e4)
        scales = scaling.fit((self.terms * held_out[:, None])[fair], target[fair], counts[fair]).coef_[0]
        return dict(zip(TERMS, map(_named, weights, scales), strict=True)), held_out * (self.terms @ scales)


def _basis(readings: Sequence[Reading], weights: Floats) -> Floats:
    """From the inputs to what the regression sees: the named ones, and the state's main directions."""
    states = np.array([reading.state for reading in readings], np.float64)
    variances, directions = np.linalg.eigh(np.cov(states.T, aweights=weights))
    main = directions[:, -_DIRECTIONS:] * _STATE_FREEDOM / np.sqrt(variances.sum())
    named, constant = len(NAMES), NAMES.index("constant")
    basis = np.zeros((named + len(main), named + _DIRECTIONS))
    basis[:named, :named], basis[named:, named:] = np.eye(named), main
    basis[constant, constant] = _CONSTANT_FREEDOM
    basis[constant, named:] = -np.average(states, axis=0, weights=weights) @ main  # centres the state
    return basis


def _named(weights: Floats, scale: float) -> dict[str, float | str]:
    rounded = (weights.round(4) + 0.0).tolist()
    named = dict(zip(NAMES, rounded, strict=False))
    return {"scale": round(scale, 3), **named, "state": " ".join(map(str, rounded[len(NAMES) :]))}


def fit(resources: Resources) -> dict[str, Any]:
    sets = training_sets(resources)
    problem = Problem(sets, resources)
    return {
        "format": 1,
        "network": resources.shared(Reader).store.id,
        "fitted_on": {one.name: {"pairs": len(one.pairs), "weight": one.weight} for one in sets},
        **{name: problem.fit_stage(stage)[0] for stage, name in enumerate(STAGES)},
    }


def main() -> None:
    resources = open_resources()
    problem = Problem(training_sets(resources), resources)
    print("The network alone")
    features.print_report(problem.data, probabilities(network_log_odds(problem.readings)))
    print("Corrected, by cross-validation")
    held_out = np.column_stack([problem.fit_stage(stage)[1] for stage in range(len(STAGES))])
    features.print_report(problem.data, probabilities(held_out))


if __name__ == "__main__":
    main()
