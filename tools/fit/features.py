"""Fit the weights of `features`. `python -m tools.fit.features` prints its cross-validation instead."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows import datasets
from follows.evaluation.metrics import calibration_error
from follows.methods.batch import Batch
from follows.methods.features import assess, decide
from follows.methods.features.classifier import (
    CLASHES,
    COLUMNS,
    FINDINGS,
    NAMES,
    PROOFS,
    STAGES,
    Classifier,
    Floats,
    Weights,
    probabilities,
    settings,
)
from follows.methods.features.similarity import Measures
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.results import Pair
from tools.fit.regression import CAPTIONS, FOLDS, drawn, regress

_BATCH = 500
_TOWARDS_ZERO, _LESS_IF_LONG = 0.3, 0.8
_SETS = {
    "rte1-dev": (0.5, 1),
    "rte2-dev-full": (2.5, 1),
    "rte3-dev-3way": (4.0, 1),
    "new-protocols": (0.45, 3),
    "snli-dev": (0.6, 3),
    "counterfactual-snli": (0.6, 3),
}
"""The weight of each pair, and one in how many texts is read."""
_FAVOURABLE = ("proved", "right_direction", *Measures._fields)
_LEFT_OPEN = ("not_asserted", "embedded", "reported", "wrong_direction", "overstated", "limit_dropped")
"""What a text leaves open it seldom contradicts, but the sets have too few such pairs to show it."""


class TrainingSet(NamedTuple):
    name: str
    pairs: list[Pair]
    weight: float
    """How much each of its pairs counts."""


def training_sets() -> list[TrainingSet]:
    return [
        TrainingSet(name, [it for it in datasets.load(name) if drawn(it) // 7 % one_in == 0], weight)
        for name, (weight, one_in) in _SETS.items()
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
        np.array([drawn(pair) % FOLDS for pair in pairs]),
    )


def _bounds(stage: str, term: str, name: str) -> tuple[float, float] | None:
    """Signs are fixed beforehand, so that no reason can count for the opposite of what it says."""
    free, up, down = (-np.inf, np.inf), (0, np.inf), (-np.inf, 0)
    if (term == "proof") != (name in PROOFS):
        return None
    if name == "constant":
        # A contradiction needs a reason, whatever share of a set's pairs are contradictions.
        return free if stage == "follows" else (-np.inf, -1.2)
    if stage == "contradicts":
        if name in ("contradicted", "exclusive"):
            return up
        if name in _LEFT_OPEN:
            return -np.inf, -1.0
        return down if name in FINDINGS and name not in CLASHES else None
    if name in _FAVOURABLE:
        return up if term != "copied" else None
    return down if name in FINDINGS else None


def _fit_stage(stage: str, data: Examples, target: NDArray[np.bool_]) -> dict[str, dict[str, float]]:
    counting = dict(zip(STAGES[stage], settings(data.matrix, stage).T, strict=True))
    bounds = {(name, term): it for name in NAMES for term in counting if (it := _bounds(stage, term, name))}
    design = np.column_stack([data.matrix[:, COLUMNS[name]] * counting[term] for name, term in bounds])
    # Only a third of the written pairs follow. They get an offset, so that RTE's even odds are the prior.
    written, long = ~np.char.startswith(data.sets, "rte"), counting.get("long", 0)
    offsets = (data.sets == "new-protocols") * (1 - counting["proof"]), written * long
    # Long texts are to be judged as news is, and only RTE has that.
    counts = data.weights * (1 - _LESS_IF_LONG * written * long * (1 - data.matrix[:, COLUMNS["copied"]]))
    free = [(-np.inf, np.inf)] * len(offsets)
    best = regress(
        np.column_stack([design, *offsets]), target, counts, [*bounds.values(), *free], _TOWARDS_ZERO
    )
    fitted: dict[str, dict[str, float]] = {}
    for (name, term), weight in zip(bounds, best, strict=False):
        if weight:
            fitted.setdefault(name, {})[term] = weight
    return fitted


def fit_weights(data: Examples) -> Weights:
    rest = data.where(np.isin(data.labels, ["neutral", "contradiction"]) & ~np.isin(data.sets, CAPTIONS))
    return {
        "follows": _fit_stage("follows", data, data.labels == "entailment"),
        "contradicts": _fit_stage("contradicts", rest, rest.labels == "contradiction"),
    }


def fit(resources: Resources) -> dict[str, Any]:
    sets = training_sets()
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
    print(f"{'set':20} pairs two-way three-way calibration log-loss")
    for name in dict.fromkeys(data.sets.tolist()):
        own = data.sets == name
        two_way = ((verdicts == "entailment") == entailed)[own].mean()
        three_way = (
            "" if "not_entailment" in data.labels[own] else f"{(verdicts == data.labels)[own].mean():.1%}"
        )
        error = calibration_error(chances[own, 0], entailed[own])
        log_loss = -np.log(np.where(entailed, chances[:, 0], 1 - chances[:, 0]))[own].mean()
        print(f"{name:20} {own.sum():5} {two_way:7.1%} {three_way:>9} {error:11.3f} {log_loss:8.3f}")


def main() -> None:
    data = examples(training_sets(), open_resources())
    print_report(data, held_out_probabilities(data))


if __name__ == "__main__":
    main()
