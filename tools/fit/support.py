"""Fit the model that weighs a claim's passages and wording, for each method that gives probabilities."""

import zlib
from contextlib import nullcontext
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from sklearn.linear_model import LogisticRegression

from follows import datasets
from follows.engine import support
from follows.engine.claims import Claim, look_up
from follows.engine.coverage import Coverage
from follows.engine.passages import judge_passages
from follows.engine.retrieval import LatestIndex
from follows.methods import get_method
from follows.methods.batch import Batch
from follows.resources import Resources
from follows.results import SURE_FROM, Pair
from tools.fit.readings import kept_on_disk

SETS = {
    "ragtruth-dev": (1.0, 900),
    "wice-dev": (1.0, 300),
    "qags-dev": (1.0, 300),
    "rte3-dev": (0.15, 200),
    "new-protocols": (0.15, 300),
}
"""Each set's weight, and the most pairs of either label that are read. The last two are short sources."""
_SUPPORTED = {"features": (False, 0.18), "neural": (True, 0.77)}
"""The constant is moved until this share of the false, or of the true, summary sentences is supported."""


class Examples(NamedTuple):
    readings: list[tuple[Coverage, support.Chances, support.Chances]]
    true: NDArray[np.bool_]
    sets: NDArray[np.str_]


def sample(name: str) -> list[Pair]:
    """Chosen by their words, so that a small change to a set keeps most readings of use."""
    pairs = datasets.load(name)
    if name == "new-protocols":
        pairs = [pair for pair in pairs if pair.categories == {"protocol": "paragraph"}]
    pairs.sort(key=lambda pair: zlib.crc32(pair.hypothesis.encode()))
    sides = ([pair for pair in pairs if (pair.label == "entailment") == side] for side in (True, False))
    return sorted((pair for side in sides for pair in side[: SETS[name][1]]), key=lambda pair: pair.text)


def examples(claims: dict[str, list[Claim]], method: str, resources: Resources) -> Examples:
    chosen, rows = get_method(method), []
    for name, listed in claims.items():
        asked = [(claim.pair, passage) for claim in listed for passage in (claim.narrow, claim.wide)]
        with kept_on_disk(resources) if chosen.slow else nullcontext():
            read = [each.probabilities for each in judge_passages(Batch([], resources), chosen, asked)]
        rows += [
            ((claim.coverage, narrow, wide), claim.pair.label == "entailment", name)
            for claim, narrow, wide in zip(listed, read[::2], read[1::2], strict=True)
            if narrow and wide
        ]
    readings, true, sets = zip(*rows, strict=True)
    return Examples(list(readings), np.array(true), np.array(sets))


def _regress(data: Examples) -> dict[str, float]:
    inputs = [support.inputs(*reading) for reading in data.readings]
    design, counts = np.array([list(given.values()) for given in inputs]), np.zeros(len(inputs))
    for name, (weight, _) in SETS.items():
        for side in (data.true, ~data.true):
            counts[side & (data.sets == name)] = weight / (side & (data.sets == name)).sum()
    spread = design.std(axis=0).clip(0.01)
    regression = LogisticRegression(C=8, fit_intercept=False, solver="newton-cholesky")
    weights = regression.fit(design / spread, data.true, counts).coef_[0] / spread
    return dict(zip(inputs[0], weights.round(3).tolist(), strict=True))


def fit_weights(data: Examples, method: str) -> support.Weights:
    weights, (true, share) = _regress(data), _SUPPORTED[method]
    chosen = [data.readings[at] for at in np.flatnonzero((data.sets == "ragtruth-dev") & (data.true == true))]

    def excess(constant: float) -> float:
        moved = weights | {"constant": constant}
        return float(np.mean([support.chance_of_support(moved, *it) >= SURE_FROM for it in chosen])) - share

    return weights | {"constant": round(brentq(excess, -10, 10, xtol=1e-3), 3)}


def fit(resources: Resources) -> dict[str, Any]:
    latest = resources.shared(LatestIndex)
    claims = {name: [look_up(pair, latest.of(pair.text)) for pair in sample(name)] for name in SETS}
    fitted: dict[str, Any] = {"format": 1}
    for method in _SUPPORTED:
        data = examples(claims, method, resources)
        fitted[method] = weights = fit_weights(data, method)
        said = np.array([support.chance_of_support(weights, *it) >= SURE_FROM for it in data.readings])
        for name in SETS:
            true, false = (said[side & (data.sets == name)].mean() for side in (data.true, ~data.true))
            print(f"{method} supports {true:.0%} of the true claims of {name}, and {false:.0%} of the false")
    return fitted
