"""Needleman-Wunsch alignment with a cost for opening a run of gaps, for many pairs at once.

The path maximises the sum of its similarities less that cost for each run of skipped words, at the ends
as well as inside; a run costs the same whatever its length. Similarities are counted in whole millionths,
so that ties are exact and break alike on every machine: walking back from the end, pairing two words
comes before skipping hypothesis words, and that before skipping text words.
"""

import numpy as np
from numpy.typing import NDArray

UNALIGNED = -1
_UNITS = 1_000_000
_IMPOSSIBLE = -(2**30)


def align(
    similarities: NDArray[np.float32],
    text_lengths: NDArray[np.intp],
    hypothesis_lengths: NDArray[np.intp],
    gap: float,
) -> NDArray[np.intp]:
    """The text word, or UNALIGNED, for each hypothesis word and pair.

    `similarities` is indexed by hypothesis word, pair and text word.
    """
    height, count, width = similarities.shape
    gains = np.rint(similarities * np.float32(_UNITS)).astype(np.int32)
    cost = round(gap * _UNITS)

    # Cell [i, pair, j] holds the best total of i hypothesis words and j text words, for a path that ends
    # by skipping a hypothesis word; that ends so or by pairing; and that goes on to skip text words.
    skipped, entered, onward = np.empty((3, height + 1, count, width + 1), np.int32)
    skipped[0] = entered[0] = _IMPOSSIBLE
    entered[0, :, 0], entered[1:, :, 0] = 0, -cost
    onward[0] = -cost
    best = np.maximum(entered[0], onward[0])
    for i in range(1, height + 1):
        np.maximum(skipped[i - 1], best - cost, out=skipped[i])
        np.maximum(skipped[i, :, 1:], best[:, :-1] + gains[i - 1], out=entered[i, :, 1:])
        np.maximum.accumulate(entered[i] - cost, axis=1, out=onward[i])
        np.maximum(entered[i], onward[i], out=best)

    pairs = np.arange(count)
    partners = np.full((height, count), UNALIGNED)
    column = text_lengths.copy()
    skipping = np.zeros(count, np.bool_)
    for i in range(height, 0, -1):
        begun = hypothesis_lengths >= i
        total = onward[i, pairs, column]
        leaps = begun & ~skipping & (total > entered[i, pairs, column])
        column = np.where(leaps, (onward[i] == total[:, None]).argmax(axis=1), column)
        before = np.maximum(entered[i - 1, pairs, column - 1], onward[i - 1, pairs, column - 1])
        by_pairing = before + gains[i - 1, pairs, column - 1] == entered[i, pairs, column]
        paired = begun & ~skipping & (column > 0) & by_pairing
        column -= paired
        partners[i - 1] = np.where(paired, column, UNALIGNED)
        above = np.maximum(entered[i - 1, pairs, column], onward[i - 1, pairs, column])
        skipping = begun & ~paired & (skipped[i, pairs, column] > above - cost)
    return partners
