"""Products of small whole numbers, three to a multiplication, for a NumPy with neither BLAS nor SIMD."""

import numpy as np
from numpy.typing import NDArray

_BITS = 21
_HALF = 1 << (_BITS - 1)
_SHIFTS = _BITS * np.arange(3, dtype=np.int64)[:, None]
_ALL_POSITIVE = (_HALF << _SHIFTS).sum()


class PackedRows:
    """Each int64 holds a weight of three rows. Their sums stay apart as long as each is below 2**20."""

    def __init__(self, rows: NDArray[np.float32]) -> None:
        self._count = len(rows)
        thirds = np.pad(rows, [(0, -len(rows) % 3), (0, 0)]).astype(np.int64).reshape(3, -1, rows.shape[1])
        self._packed = (thirds << _SHIFTS[:, None]).sum(axis=0)

    def products(self, whole: NDArray[np.float32]) -> NDArray[np.float32]:
        """`whole @ rows.T`, exactly."""
        sums = np.einsum("ik,jk->ij", whole.astype(np.int64), self._packed) + _ALL_POSITIVE
        apart = ((sums[:, None] >> _SHIFTS) & (2 * _HALF - 1)) - _HALF
        result: NDArray[np.float32] = apart.reshape(len(whole), -1)[:, : self._count].astype(np.float32)
        return result
