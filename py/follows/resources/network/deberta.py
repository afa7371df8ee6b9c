"""The forward pass of DeBERTa-v3 (He, Gao and Chen, 2021) with a classifier on its first token.

Three departures from `transformers` save work and change no result. Sequences lie end to end instead of
being padded. Relative positions are projected once, when a layer is built. The last layer works out only
the first token of each sequence, which is all that the classifier reads.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.resources.products import products

Floats = NDArray[np.float32]
Weights = Mapping[str, Floats]
"""Tensors under the names that `transformers` gives them, less the prefix of their layer."""

# The normal distribution's log odds at x are x times this polynomial in x squared, highest power first.
_LOG_ODDS = (2.2381883e-06, -6.1162417e-05, -0.00024972129, 0.072937579, 1.5956563)
_GELU_REACH = 6.0


class Shape(NamedTuple):
    layers: int
    heads: int
    buckets: int
    """Distances fall into this many buckets each way: one each up to half of it, then ever wider ones."""
    farthest: int
    """The distance that reaches the last bucket."""
    epsilon: float


def gelu(x: Floats) -> Floats:
    """x times the normal distribution function of x, to within 0.00001. NumPy has no `erf`."""
    clipped = x.clip(-_GELU_REACH, _GELU_REACH)
    squares = clipped * clipped
    odds_against = squares * -_LOG_ODDS[0]
    for coefficient in _LOG_ODDS[1:-1]:
        odds_against -= coefficient
        odds_against *= squares
    odds_against -= _LOG_ODDS[-1]
    odds_against *= clipped
    np.exp(odds_against, out=odds_against)
    odds_against += 1
    result: Floats = np.divide(x, odds_against, out=odds_against)
    return result


def linear(x: Floats, weights: Weights, name: str) -> Floats:
    result = products(x, weights[f"{name}.weight"])
    result += weights[f"{name}.bias"]
    return result


def layer_norm(x: Floats, weights: Weights, name: str, epsilon: float) -> Floats:
    result: Floats = x - x.mean(axis=1, keepdims=True)
    result /= np.sqrt(np.einsum("ij,ij->i", result, result) / x.shape[1] + epsilon)[:, None]
    result *= weights[f"{name}.weight"]
    result += weights[f"{name}.bias"]
    return result


@lru_cache(maxsize=4)
def _position_rows(length: int, shape: Shape) -> NDArray[np.intp]:
    """For tokens i and j, the row of the position embeddings that stands for the distance i - j."""
    distances = np.arange(1 - length, length)
    exact = shape.buckets // 2
    growth = np.log(np.maximum(np.abs(distances), exact) / exact) / np.log((shape.farthest - 1) / exact)
    wide = np.sign(distances) * (np.ceil(growth * (exact - 1)) + exact)
    rows = np.where(np.abs(distances) <= exact, distances, wide).astype(np.intp) + shape.buckets
    tokens = np.arange(length)
    grid: NDArray[np.intp] = rows.clip(0, 2 * shape.buckets - 1)[tokens[:, None] - tokens + length - 1]
    return grid


class Layer:
    def __init__(self, weights: Weights, positions: Floats, shape: Shape) -> None:
        self._weights = weights
        self._shape = shape
        self._position_queries = np.ascontiguousarray(self._heads(positions, "query"))
        self._position_keys = np.ascontiguousarray(self._heads(positions, "key"))

    def __call__(self, x: Floats, lengths: Sequence[int], first_only: bool = False) -> Floats:
        """`x` has one row a token, for sequences of these lengths that lie end to end."""
        weights, epsilon = self._weights, self._shape.epsilon
        starts = np.cumsum([0, *lengths[:-1]])
        keys, values = self._heads(x, "key"), self._heads(x, "value")
        if first_only:
            x = x[starts]
        queries = self._heads(x, "query")
        attended = np.empty_like(x)
        for index, (start, length) in enumerate(zip(starts, lengths, strict=True)):
            tokens = slice(start, start + length)
            asking = slice(index, index + 1) if first_only else tokens
            attended[asking] = self._attend(queries[:, asking], keys[:, tokens], values[:, tokens])
        x = x + linear(attended, weights, "attention.output.dense")
        x = layer_norm(x, weights, "attention.output.LayerNorm", epsilon)
        x += linear(gelu(linear(x, weights, "intermediate.dense")), weights, "output.dense")
        return layer_norm(x, weights, "output.LayerNorm", epsilon)

    def _heads(self, x: Floats, role: str) -> Floats:
        """A projection of `x`, indexed by head, token and dimension."""
        projected = linear(x, self._weights, f"attention.self.{role}_proj")
        return projected.reshape(len(x), self._shape.heads, -1).swapaxes(0, 1)

    def _attend(self, queries: Floats, keys: Floats, values: Floats) -> Floats:
        """Disentangled attention: content to content, content to position and position to content."""
        heads, asking, width = queries.shape
        length = keys.shape[1]
        rows = _position_rows(length, self._shape)[:asking]
        # Only the distances that occur are multiplied out: 2n - 1 of the 512 for a short sequence.
        near = slice(rows[0, -1], rows[-1, 0] + 1)
        rows, count = rows - near.start, near.stop - near.start
        to_position = (queries @ self._position_keys[:, near].mT).reshape(heads, -1)
        from_position = (keys @ self._position_queries[:, near].mT).reshape(heads, -1)
        scores = queries @ keys.mT
        scores += to_position.take(rows + count * np.arange(asking)[:, None], axis=1)
        scores += from_position.take(rows + count * np.arange(length), axis=1)
        scores -= scores.max(axis=2, keepdims=True)
        scores *= (3 * width) ** -0.5
        shares = np.exp(scores, out=scores)
        # Without BLAS, a product is twice as fast when it sums along the rows of both sides.
        attended: Floats = shares @ np.ascontiguousarray(values.mT).mT
        attended /= shares.sum(axis=2, keepdims=True)
        return attended.swapaxes(0, 1).reshape(asking, -1)


def classify(first_tokens: Floats, weights: Weights) -> Floats:
    return linear(gelu(linear(first_tokens, weights, "pooler.dense")), weights, "classifier")
