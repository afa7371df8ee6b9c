"""The bars of a histogram of scores. Links name them by number, so those of -1 to 1 must not change."""

import math

import numpy as np
from numpy.typing import NDArray

from follows.evaluation.metrics import Scores

_MOST_BINS = 28


def bin_edges(scores: Scores) -> list[float]:
    """Round edges that cover the scores and, where these lie within 1, the middle of the scale."""
    low, high = (float(scores.min()), float(scores.max())) if len(scores) else (0, 1)
    # In hundredths of a unit, so that every edge is a number that a link can spell.
    if round(max(-low, high), 5) <= 1:
        unit, first, last = 1.0, min(math.floor(low * 10), 4), max(math.ceil(round(high * 10, 4)), 6)
    else:
        unit = 10.0 ** math.ceil(math.log10((high - low) / 2 or max(-low, high)))
        first = math.floor(low / unit * 10)
        last = max(math.ceil(high / unit * 10), first + 1)
    width = next(width for width in (1, 2, 2.5, 5, 10) if 10 * (last - first) / width <= _MOST_BINS)
    steps = range(round(10 * (last - first) / width) + 1)
    return [float(f"{(10 * first + step * width) * unit / 100:.12g}") for step in steps]


def bins(scores: Scores, edges: list[float]) -> NDArray[np.int8]:
    """A bin holds its upper edge, as a threshold rejects its own score. No score is bin -1."""
    places = np.searchsorted(np.array(edges[1:-1]), scores)
    return np.where(np.isnan(scores), -1, places).astype(np.int8)
