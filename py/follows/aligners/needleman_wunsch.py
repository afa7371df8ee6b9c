"""Needleman-Wunsch alignment with a cost for opening a run of gaps, for many pairs at once.

The path maximises the sum of its similarities less that cost for each run of skipped words, at the ends
as well as inside; a run costs the same whatever its length. Similarities are counted in whole millionths,
so that ties are exact and break alike on every machine: walking back from the end, skipping text words
comes before pairing two words, and that before skipping hypothesis words.
"""

import numpy as np
from numpy.typing import NDArray

UNALIGNED = -1
_UNITS = 1_000_000
_HEAD_START = 2**40


def align(
    similarities: NDArray[np.float32],
    text_lengths: NDArray[np.intp],
    hypothesis_lengths: NDArray[np.intp],
    gap: float,
) -> NDArray[np.intp]:
    """The text word, or UNALIGNED, for each hypothesis word and pair.

    `similarities` has the pairs' grids side by side, with a row for each hypothesis word. Each grid has
    one spare column and then one for each text word.
    """
    height, width = similarities.shape
    gains = np.rint(similarities * np.float32(_UNITS)).astype(np.int64)
    cost = round(gap * _UNITS)
    ends = np.cumsum(text_lengths + 1) - 1
    origins = ends - text_lengths

    # Each pair starts far above the one to its left, so a whole row of all the grids is one running
    # maximum, and no path gains by straying in from a neighbour.
    best = np.repeat(np.arange(len(ends), dtype=np.int64) * _HEAD_START, text_lengths + 1) - cost
    best[origins] += cost
    skipped = best - _HEAD_START
    by_pairing = skipped.copy()
    onward = np.empty((height, width), np.int64)
    goes_on_skipping, pairs_words, leaps = np.empty((3, height, width), np.bool_)
    for row in range(height):
        # The best path to a cell ends by skipping hypothesis words, pairing, or leaping over text words.
        np.add(best[:-1], gains[row, 1:], out=by_pairing[1:])
        best -= cost
        np.greater(skipped, best, out=goes_on_skipping[row])
        np.maximum(skipped, best, out=skipped)
        np.greater_equal(by_pairing, skipped, out=pairs_words[row])
        np.maximum(by_pairing, skipped, out=best)
        np.maximum.accumulate(best - cost, out=onward[row])
        np.greater_equal(onward[row], best, out=leaps[row])
        np.maximum(best, onward[row], out=best)

    partners = np.empty((height, len(ends)), np.intp)
    column = ends
    skipping = np.zeros(len(ends), np.bool_)
    for row in reversed(range(height)):
        begun = hypothesis_lengths > row
        free = begun & ~skipping
        column = np.where(free & leaps[row][column], onward[row].searchsorted(onward[row][column]), column)
        paired = free & pairs_words[row][column]
        column = column - paired
        partners[row] = np.where(paired, column - origins, UNALIGNED)
        skipping = begun & ~paired & goes_on_skipping[row][column]
    return partners
