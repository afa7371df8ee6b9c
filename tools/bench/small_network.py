"""A floor on the time that DeBERTa-v3-xsmall needs in Pyodide's NumPy. This file runs in the browser."""

import numpy as np

from tools.bench.measure import timed

_LAYERS, _WIDTH = 12, 384
_MAPS = [*[(_WIDTH, _WIDTH)] * 4, (4 * _WIDTH, _WIDTH), (_WIDTH, 4 * _WIDTH)]


def seconds(tokens: int) -> float:
    """Its linear maps alone, by `einsum`, which is this NumPy's quickest product. The last layer is free."""
    products = [(np.ones((tokens, shape[1]), np.float32), np.ones(shape, np.float32)) for shape in _MAPS]
    return timed(lambda: [np.einsum("ik,jk->ij", *operands) for operands in products * (_LAYERS - 1)])()
