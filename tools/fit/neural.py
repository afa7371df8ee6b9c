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
from follows.disk import open_resources
from follows.evidence.classifier import STAGES, Floats, fitted_classifier, probabilities
from follows.network.correction import NAMES, TERMS, Correction, Weights, inputs, network_log_odds, terms
from follows.network.reader import Reader, Reading
from follows.resources import Resources
from follows.results import Pair
from tools.fit import features
from tools.fit.features import FOLDS, Examples, TrainingSet
from tools.fit.pairs.written import read_pairs
from tools.fit.readings import kept_on_disk

_BORROWED = {"rte1-dev": 0.8, "rte3-dev-3way": 2.0, "written": 1.0}
_SAMPLED = {"templates": 0.2, "altered": 0.2, "false-claims": 0.3}
"""Sets of `features`, with their weights here. The generated ones are large and repeat themselves."""
_SAMPLE = 1200
_DIRECTIONS = 256
"""The state counts only along this many of its principal components."""
_STATE_FREEDOM = 4.0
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
            self.readings: list[Reading] = reader.read(
                [reader.encode(pair) for one in sets for pair in one.pairs]
            )
        self.data: Examples = features.examples(sets, resources)
        self.evidence_log_odds: Floats = (
            fitted_classifier(resources).contributions(self.data.matrix).sum(axis=2)
        )

    def basis(self) -> Floats:
        """From the inputs to what the regression sees: the named ones, and the state's main directions."""
        states = np.array([reading.state for reading in self.readings], np.float64)
        variances, directions = np.linalg.eigh(np.cov(states.T, aweights=self.data.weights))
        main = directions[:, -_DIRECTIONS:] * _STATE_FREEDOM / np.sqrt(variances.sum())
        named = len(NAMES)
        basis = np.zeros((named + len(main), named + _DIRECTIONS))
        basis[:named, :named], basis[named:, named:] = np.eye(named), main
        # Centred, so that the ridge does not treat what all states share as something to learn from.
        basis[NAMES.index("constant"), named:] = -np.average(states, axis=0, weights=self.data.weights) @ main
        basis[NAMES.index("constant"), NAMES.index("constant")] = 3
        return basis

    def weights(self, chosen: NDArray[np.bool_], basis: Floats) -> Weights:
        data = self.data
        three_way = np.isin(data.labels, ["neutral", "contradiction"])
        tasks = (chosen, data.labels == "entailment"), (chosen & three_way, data.labels == "contradiction")
        fitted = {}
        for place, (stage, (rows, target)) in enumerate(zip(STAGES, tasks, strict=True)):
            seen = inputs(self.readings, data.matrix, self.evidence_log_odds[:, place])[rows] @ basis
            design = (terms(data.matrix)[rows, :, None] * seen[:, None]).reshape(len(seen), -1)
            regression = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-7)
            found = regression.fit(design, target[rows], data.weights[rows]).coef_.reshape(len(TERMS), -1)
            fitted[stage] = dict(zip(TERMS, map(_named, found @ basis.T), strict=True))
        return fitted

    def held_out_probabilities(self) -> Floats:
        basis, log_odds = self.basis(), np.zeros_like(self.evidence_log_odds)
        for held in (self.data.folds == fold for fold in range(FOLDS)):
            correction = Correction(self.weights(~held, basis))
            log_odds[held] = correction.log_odds(self.readings, self.data.matrix, self.evidence_log_odds)[
                held
            ]
        return probabilities(log_odds)


def _named(weights: Floats) -> dict[str, float | str]:
    rounded = (weights.round(4) + 0.0).tolist()
    return {**dict(zip(NAMES, rounded, strict=False)), "state": " ".join(map(str, rounded[len(NAMES) :]))}


def fit(resources: Resources) -> dict[str, Any]:
    sets = training_sets(resources)
    problem = Problem(sets, resources)
    return {
        "format": 1,
        "network": resources.shared(Reader).store.id,
        "fitted_on": {one.name: {"pairs": len(one.pairs), "weight": one.weight} for one in sets},
        **problem.weights(problem.data.weights > 0, problem.basis()),
    }


def main() -> None:
    resources = open_resources()
    problem = Problem(training_sets(resources), resources)
    print("The network alone")
    features.print_report(problem.data, probabilities(network_log_odds(problem.readings)))
    print("Corrected, by cross-validation")
    features.print_report(problem.data, problem.held_out_probabilities())


if __name__ == "__main__":
    main()
