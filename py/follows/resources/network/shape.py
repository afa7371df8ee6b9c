"""The dimensions of a DeBERTa-v3, and how it turns distances between tokens into rows of a table."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Shape(NamedTuple):
    layers: int
    heads: int
    buckets: int
    """Distances fall into this many buckets each way: one each up to half of it, then ever wider ones."""
    farthest: int
    """The distance that reaches the last bucket."""
    epsilon: float

    def position_rows(self, length: int) -> NDArray[np.int32]:
        """For tokens i and j, the row of the position embeddings that stands for the distance i - j."""
        distances = np.arange(1 - length, length)
        exact = self.buckets // 2
        growth = np.log(np.maximum(np.abs(distances), exact) / exact) / np.log((self.farthest - 1) / exact)
        wide = np.sign(distances) * (np.ceil(growth * (exact - 1)) + exact)
        rows = np.where(np.abs(distances) <= exact, distances, wide).astype(np.int32) + self.buckets
        tokens = np.arange(length)
        grid: NDArray[np.int32] = rows.clip(0, 2 * self.buckets - 1)[tokens[:, None] - tokens + length - 1]
        return grid
