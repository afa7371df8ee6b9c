"""Fit the support model. `python -m tools.fit.support` prints its cross-validation."""

import math
import zlib
from contextlib import nullcontext
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from follows import datasets
from follows.engine import support
from follows.engine.claims import look_up
from follows.engine.passages import judge_passages
from follows.engine.retrieval import LatestIndex
from follows.methods import get_method
from follows.methods.batch import Batch
from follows.resources import Resources
from follows.results import SURE_FROM, Pair
from tools.fit.readings import kept_on_disk

Floats = NDArray[np.float64]

METHODS = ("features", "neural")
SETS = {
    "ragtruth-dev": (1.0, 900),
    "wice-dev": (0.6, 300),
    "qags-dev": (0.6, 300),
    "rte3-dev": (0.3, 200),
    "new-protocols": (0.5, 300),
}
"""Each set's weight, and the most pairs of either label that are read. The last two are short sources."""
FOLDS = 5


class Examples(NamedTuple):
    inputs: list[dict[str, float]]
    supported: NDArray[np.bool_]
    sets: NDArray[np.str_]
    folds: NDArray[np.intp]


def _drawn(string: str) -> int:
    return zlib.crc32(string.encode())


def sample(name: str) -> list[Pair]:
    """Chosen by their words, so that a small change to a set keeps most readings of use."""
    pairs = datasets.load(name)
    if name == "new-protocols":
        pairs = [pair for pair in pairs if pair.categories == {"protocol": "paragraph"}]
    pairs.sort(key=lambda pair: _drawn(pair.hypothesis))
    sides = ([pair for pair in pairs if (pair.label == "entailment") == side] for side in (True, False))
    return sorted((pair for side in sides for pair in side[: SETS[name][1]]), key=lambda pair: pair.text)


def examples(method: str, resources: Resources) -> Examples:
    chosen, latest = get_method(method), resources.shared(LatestIndex)
    rows = []
    for name in SETS:
        claims = [look_up(pair, latest.of(pair.text)) for pair in sample(name)]
        asked = [(claim.pair, passage) for claim in claims for passage in (claim.narrow, claim.wide)]
        with kept_on_disk(resources) if chosen.slow else nullcontext():
            read = [each.probabilities for each in judge_passages(Batch([], resources), chosen, asked)]
        rows += [
            (support.inputs(claim.coverage.measures, narrow, wide), claim.pair, name)
            for claim, narrow, wide in zip(claims, read[::2], read[1::2], strict=True)
            if narrow and wide
        ]
    return Examples(
        [given for given, _, _ in rows],
        np.array([pair.label == "entailment" for _, pair, _ in rows]),
        np.array([name for _, _, name in rows]),
        np.array([_drawn(pair.text) % FOLDS for _, pair, _ in rows]),
    )


def _design(data: Examples) -> Floats:
    plain = np.array([list(given.values()) for given in data.inputs])
    return np.hstack([plain, plain * np.array([[given["copied"]] for given in data.inputs])])


def _regress(data: Examples, rows: NDArray[np.bool_]) -> Floats:
    design, counts = _design(data), np.zeros(len(rows))
    for name, (weight, _) in SETS.items():
        for side in (data.supported, ~data.supported):
            counts[side & (data.sets == name)] = weight / (side & (data.sets == name)).sum()
    spread = design.std(axis=0).clip(0.01)
    regression = LogisticRegression(C=5, fit_intercept=False, solver="newton-cholesky")
    weights: Floats = (
        regression.fit((design / spread)[rows], data.supported[rows], counts[rows]).coef_[0] / spread
    )
    weights[0] += math.log(SURE_FROM / (1 - SURE_FROM))
    return weights


def fit(resources: Resources) -> dict[str, Any]:
    fitted = {}
    for method in METHODS[:1]:
        data = examples(method, resources)
        weights = _regress(data, data.folds >= 0).round(3).reshape(2, -1).T.tolist()
        fitted[method] = dict(zip(data.inputs[0], weights, strict=True))
    return {"format": 1, **fitted}
