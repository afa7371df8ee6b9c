"""The threshold that gets the most development pairs right."""

import numpy as np
from numpy.typing import ArrayLike


def best_threshold(scores: ArrayLike, entailed: ArrayLike) -> float:
    """Midway between two neighbouring scores; the middle one of equally good choices."""
    values, gold = np.asarray(scores, np.float64), np.asarray(entailed, np.bool_)
    distinct = np.unique(values)
    candidates = (distinct[:-1] + distinct[1:]) / 2 if len(distinct) > 1 else distinct
    right = ((values > candidates[:, None]) == gold).sum(axis=1)
    best = candidates[right == right.max()]
    return round(float(best[len(best) // 2]), 4)
