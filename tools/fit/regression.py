"""What the fits of `features` and `neural` share."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from follows.methods.features.classifier import Floats
from follows.results import Pair

FOLDS = 5
CAPTIONS = ("snli-dev", "counterfactual-snli")
"""These call any two different scenes a contradiction. Here that only means that it does not follow."""


def drawn(pair: Pair) -> int:
    """The same for pairs that share a text, which keeps them in one sample and one fold."""
    return zlib.crc32(pair.text.encode())


def regress(
    design: Floats,
    target: NDArray[np.bool_],
    counts: Floats,
    bounds: Sequence[tuple[float, float]],
    towards_zero: float,
) -> list[float]:
    """A logistic regression with each weight held within bounds, which scikit-learn's cannot do."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = design @ weights
        value = float(
            counts @ (np.logaddexp(0, logits) - target * logits) + towards_zero * weights @ weights / 2
        )
        slope = (counts * (expit(logits) - target)) @ design
        return value, slope + towards_zero * weights

    options = {"maxiter": 3000, "ftol": 1e-12, "gtol": 1e-4}
    best = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    rounded: list[float] = best.x.round(2).tolist()
    return rounded
