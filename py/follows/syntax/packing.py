"""Products of small whole numbers, four to a multiplication, for a NumPy with neither BLAS nor SIMD."""

import numpy as np
from numpy.typing import NDArray

_SHIFTS = 16 * np.arange(4, dtype=np.int64)[:, None]
_HALVES = np.full(4, 1 << 15, np.uint16).view(np.int64)[0]


class PackedRows:
    """Each int64 holds a weight of four rows. Their sums stay apart as long as each is below 2**15."""

    def __init__(self, rows: NDArray[np.float32]) -> None:
        self._count = len(rows)
        fours = np.pad(rows, [(0, -len(rows) % 4), (0, 0)]).astype(np.int64).reshape(-1, 4, rows.shape[1])
        self._packed = (fours << _SHIFTS).sum(axis=1)

    def products(self, whole: NDArray[np.float32]) -> NDArray[np.float32]:
        """`whole @ rows.T`, exactly."""
        sums = np.einsum("ik,jk->ij", whole.astype(np.int64), self._packed)
        # A negative sum has borrowed from the next. Raising all four returns that, and the flip lowers them.
        apart: NDArray[np.int16] = ((sums + _HALVES) ^ _HALVES).view(np.int16)
        return apart[:, : self._count].astype(np.float32)
