"""Fit the weights of `features`. `python -m tools.fit.features` prints its cross-validation instead."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from follows import datasets
from follows.evaluation.metrics import calibration_error
from follows.methods.batch import Batch
from follows.methods.features import assess, decide
from follows.methods.features.evidence import KINDS
from follows.methods.features.evidence.classifier import (
    MEASURES,
    NAMES,
    STAGES,
    Classifier,
    Floats,
    probabilities,
    settings,
)
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.results import Pair
from tools.fit.pairs import altered, templates, written

FOLDS = 5
_BATCH = 500
_TOWARDS_ZERO = 1.0
_TOWARDS_PEERS = 2.5
"""A rare feature takes the typical weight of its stance, not none."""
_LEAST = {"for": 0.05, "doubt": 0.05, "against": 0.15, "clash": 1.5}
"""Evidence counts at least this much in its own direction, so that no amount of matching hides a clash."""
_STANCES = {feature.name: feature.stance for feature in KINDS} | dict.fromkeys(MEASURES, "measure")

Weights = dict[str, dict[str, dict[str, float]]]


class TrainingSet(NamedTuple):
    name: str
    pairs: list[Pair]
    weight: float
    """How much each of its pairs counts."""


def _grouped_by_text(name: str) -> list[Pair]:
    return [pair._replace(categories={"group": pair.text}) for pair in datasets.load(name)]


def training_sets(resources: Resources) -> list[TrainingSet]:
    # SNLI calls any two different scenes a contradiction; here that only means that it does not follow.
    snli = [
        pair._replace(label="not_entailment") if pair.label == "contradiction" else pair
        for pair in _grouped_by_text("snli-dev")
    ]
    rte = [_grouped_by_text(name) for name in ("rte1-dev", "rte2-dev", "rte3-dev-3way")]
    return [
        TrainingSet("rte1-dev", rte[0], 0.6),
        TrainingSet("rte2-dev", rte[1], 1.2),
        TrainingSet("rte3-dev-3way", rte[2], 2.0),
        TrainingSet("snli-dev", snli, 0.08),
        TrainingSet("templates", templates.pairs(), 0.5),
        TrainingSet("altered", altered.pairs([*rte[0], *rte[1], *rte[2], *snli[::12]], resources), 0.05),
        TrainingSet("false-claims", altered.false_claims([*rte[0], *rte[1], *rte[2]], resources), 0.1),
        TrainingSet("written", written.pairs(), 1.5),
    ]


class Examples(NamedTuple):
    matrix: Floats
    labels: NDArray[np.str_]
    weights: Floats
    sets: NDArray[np.str_]
    folds: NDArray[np.int64]

    def where(self, chosen: NDArray[np.bool_]) -> "Examples":
        return Examples(*(column[chosen] for column in self))  # type: ignore[arg-type]


def examples(sets: Sequence[TrainingSet], resources: Resources) -> Examples:
    pairs = [pair for one in sets for pair in one.pairs]
    batches = (Batch(pairs[start : start + _BATCH], resources) for start in range(0, len(pairs), _BATCH))
    sizes = [len(one.pairs) for one in sets]
    return Examples(
        np.concatenate([assess(batch).matrix for batch in batches]),
        np.array([pair.label for pair in pairs]),
        np.repeat([one.weight for one in sets], sizes),
        np.repeat([one.name for one in sets], sizes),
        np.array([zlib.crc32((pair.categories or {})["group"].encode()) % FOLDS for pair in pairs]),
    )


def _bounds(stage: str, term: str, name: str) -> tuple[float | None, float | None]:
    """Signs are fixed beforehand, so that no reason can count for the opposite of what it says."""
    stance = _STANCES.get(name)
    if stance is None:
        return (None, None) if name == "constant" else (0, 0)
    if stage == "contradicts":
        return (
            (0, None)
            if stance == "clash"
            else (None, 0)
            if (stance, term) == ("against", "always")
            else (0, 0)
        )
    if stance == "for":
        return (_LEAST[stance], None) if term != "copied" else (0, 0)
    return (0, None) if stance == "measure" else (None, -_LEAST[stance] * (term != "copied"))


def _fit_stage(stage: str, data: Examples, target: NDArray[np.bool_]) -> dict[str, dict[str, float]]:
    terms = [(term, name) for term in STAGES[stage] for name in NAMES]
    design = csr_array(
        (settings(data.matrix, stage)[:, :, None] * data.matrix[:, None]).reshape(len(target), -1)
    )
    peers = np.unique([f"{term} {_STANCES.get(name)}" for term, name in terms], return_inverse=True)[1]
    pull = _TOWARDS_PEERS * np.array([_STANCES.get(name) not in (None, "measure") for _, name in terms])

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = design @ weights
        apart = weights - (np.bincount(peers, weights) / np.bincount(peers))[peers]
        value = data.weights @ (np.logaddexp(0, logits) - target * logits)
        value += (_TOWARDS_ZERO * weights @ weights + pull @ apart**2) / 2
        slope = design.T @ (data.weights * (expit(logits) - target))
        return value, slope + _TOWARDS_ZERO * weights + pull * apart

    bounds = [_bounds(stage, term, name) for term, name in terms]
    options = {"maxiter": 3000, "ftol": 1e-14, "gtol": 1e-5}
    best = minimize(loss, np.zeros(len(terms)), jac=True, method="L-BFGS-B", bounds=bounds, options=options).x
    fitted: dict[str, dict[str, float]] = {}
    for (term, name), weight in zip(terms, best.round(2).tolist(), strict=True):
        if weight:
            fitted.setdefault(name, {})[term] = weight
    return fitted


def fit_weights(data: Examples) -> Weights:
    rest = data.where(np.isin(data.labels, ["neutral", "contradiction"]) & (data.sets != "snli-dev"))
    return {
        "follows": _fit_stage("follows", data, data.labels == "entailment"),
        "contradicts": _fit_stage("contradicts", rest, rest.labels == "contradiction"),
    }


def fit(resources: Resources) -> dict[str, Any]:
    sets = training_sets(resources)
    fitted_on = {one.name: {"pairs": len(one.pairs), "weight": one.weight} for one in sets}
    return {"format": 1, "fitted_on": fitted_on, **fit_weights(examples(sets, resources))}


def held_out_probabilities(data: Examples) -> Floats:
    chances = np.zeros((len(data.labels), 3))
    for fold in range(FOLDS):
        held = data.folds == fold
        classifier = Classifier(fit_weights(data.where(~held)))
        chances[held] = probabilities(classifier.contributions(data.matrix[held]).sum(axis=2))
    return chances


def print_report(data: Examples, chances: Floats) -> None:
    verdicts = np.array([decide(row) for row in chances])
    entailed = data.labels == "entailment"
    print(f"{'set':15} pairs two-way three-way calibration log-loss")
    for name in dict.fromkeys(data.sets.tolist()):
        own = data.sets == name
        two_way = ((verdicts == "entailment") == entailed)[own].mean()
        three_way = (
            "" if "not_entailment" in data.labels[own] else f"{(verdicts == data.labels)[own].mean():.1%}"
        )
        error = calibration_error(chances[own, 0], entailed[own])
        log_loss = -np.log(np.where(entailed, chances[:, 0], 1 - chances[:, 0]))[own].mean()
        print(f"{name:15} {own.sum():5} {two_way:7.1%} {three_way:>9} {error:11.3f} {log_loss:8.3f}")


def main() -> None:
    resources = open_resources()
    data = examples(training_sets(resources), resources)
    print_report(data, held_out_probabilities(data))


if __name__ == "__main__":
    main()
