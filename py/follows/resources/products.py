"""Dot products of rows, by the fastest route that this NumPy has."""

import sys

import numpy as np
from numpy.typing import NDArray

_HAS_BLAS = sys.platform != "emscripten"


def products(a: NDArray[np.float32], b: NDArray[np.float32]) -> NDArray[np.float32]:
    """`a @ b.T`, over the last two axes. Without BLAS, as in the browser, einsum is nearly twice as fast."""
    result: NDArray[np.float32]
    if not _HAS_BLAS:
        result = np.einsum("...ik,...jk->...ij", a, b)
    else:
        # On a small grid most of the time is the call itself, and dot's is the cheaper.
        result = a.dot(b.T) if a.ndim == b.ndim == 2 else a @ b.mT
    return result
