"""The arithmetic of evaluation, on plain arrays. Every interval is a 95% interval."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Scores = NDArray[np.float64]

_Z = 1.959963984540054
CALIBRATION_BINS = 10


class Curve(NamedTuple):
    """Precision and recall of accepting every pair that reaches each distinct score, highest first."""

    score: Scores
    precision: Scores
    recall: Scores


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    share, weight = hits / total, _Z**2 / total
    centre = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def mean_interval(counts: list[tuple[int, int]]) -> tuple[float, float]:
    """For the mean of independent shares, given as hits and totals: Newcombe's sum of Wilson intervals."""
    shares = np.array([hits / total for hits, total in counts])
    reaches = np.array([wilson_interval(*each) for each in counts]) - shares[:, None]
    below, above = np.linalg.norm(reaches, axis=0) / len(counts)
    return float(shares.mean() - below), float(shares.mean() + above)


def precision_recall_curve(scores: Scores, entailed: Flags) -> Curve:
    """A pair without a score (NaN) is never accepted, but an entailed one still counts against recall."""
    scored = np.flatnonzero(~np.isnan(scores))
    ranking = scored[np.argsort(-scores[scored])]
    ranked = scores[ranking]
    last_of_tie = np.flatnonzero(np.diff(ranked, append=-np.inf))
    found = np.cumsum(entailed[ranking])[last_of_tie]
    return Curve(ranked[last_of_tie], found / (last_of_tie + 1), found / max(1, int(entailed.sum())))


def average_precision(scores: Scores, entailed: Flags) -> float:
    """RTE's measure: the mean, over the entailed pairs, of the precision down to each one's rank.

    RTE was handed a strict order. Tied pairs here share their last rank, so file order cannot matter.
    """
    curve = precision_recall_curve(scores, entailed)
    return float((np.diff(curve.recall, prepend=0) * curve.precision).sum())


def calibration_error(probability: Scores, happened: Flags) -> float:
    """The gap between stated probability and frequency, in equal-width bins weighted by their size."""
    bins = np.minimum((probability * CALIBRATION_BINS).astype(np.intp), CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, weights=probability - happened)).sum() / len(probability))


def mcnemar_p(only_first: int, only_second: int) -> float:
    """The exact two-sided test on the pairs that just one of two methods gets right."""
    total, fewer = only_first + only_second, min(only_first, only_second)
    # Binomial terms are built as logarithms, since 2 ** total overflows.
    steps = np.arange(1, fewer + 1)
    log_ways = np.concatenate([[0.0], np.cumsum(np.log((total - steps + 1) / steps))])
    return min(1.0, 2 * float(np.exp(log_ways - total * math.log(2)).sum()))


def difference_interval(only_first: int, only_second: int, total: int) -> tuple[float, float]:
    """Agresti and Min's interval for the difference between two accuracies on the same pairs."""
    size, gap = total + 2, only_first - only_second
    reach = _Z * math.sqrt(only_first + only_second + 1 - gap**2 / size) / size
    return max(-1.0, gap / size - reach), min(1.0, gap / size + reach)


def percent(share: float | None) -> str:
    """Halves round up, here and in the page: with 800 pairs, every fourth figure is one."""
    return "-" if share is None else f"{100 * share + 1e-9:.1f}"
