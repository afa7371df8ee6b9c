"""Bizzoni and Dobnik's second method: align the words in order, and average their similarities.

The alignment is Needleman and Wunsch's, in Gotoh's form. Where we depart from the paper, or it is silent:

- It says that gaps weaken the alignment but not by how much. Here a run of gaps has one cost whatever its
  length, at the ends as well as inside. The cost steers the path and is no part of the score.
- Similarities are counted in whole millionths, so that ties are exact and break alike on every machine.

Row i of a table is for the first i words of the hypothesis, and column j for the first j words of the text.
Each array has a leading axis for the pair, so one pass of a loop does a row of many pairs' tables.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from follows.errors import FollowsError
from follows.methods.batch import Batch
from follows.methods.sentences import Places, Sentence
from follows.results import Explanation, Judgement, Link, Pair
from follows.settings import Settings
from follows.text import tokens

NAME = "alignment"
THRESHOLD = 0.5
UNALIGNED = -1
_ONE = 1_000_000
_IMPOSSIBLE = -(2**30)

Millionths = NDArray[np.int32]


class Tables(NamedTuple):
    """In each cell, the total of the best path that ends there, by how it ends."""

    paired: Millionths
    """By pairing hypothesis word i with text word j."""
    down: Millionths
    """By skipping hypothesis word i."""
    across: Millionths
    """By skipping text word j."""
    best: Millionths


def fill(similarity: Millionths, gap: int) -> Tables:
    """The recurrence.

    paired[i, j] = best[i-1, j-1] + similarity[i, j]
    down[i, j]   = max(best[i-1, j] - gap, down[i-1, j])
    across[i, j] = max(best[i, j-1] - gap, across[i, j-1])
    best[i, j]   = max(paired[i, j], down[i, j], across[i, j])
    """
    pairs, rows, columns = similarity.shape
    # In memory, a row of all the pairs lies together.
    paired, down, across, best = np.full((4, rows + 1, pairs, columns + 1), _IMPOSSIBLE, np.int32).swapaxes(
        1, 2
    )
    best[:, 0, 0] = 0
    best[:, 0, 1:] = across[:, 0, 1:] = -gap
    for i in range(1, rows + 1):
        paired[:, i, 1:] = best[:, i - 1, :-1] + similarity[:, i - 1]
        down[:, i] = np.maximum(best[:, i - 1] - gap, down[:, i - 1])
        from_above = np.maximum(paired[:, i], down[:, i])
        # Unrolled along the row, the rule for `across` is a running maximum.
        across[:, i, 1:] = np.maximum.accumulate(from_above[:, :-1], axis=1) - gap
        best[:, i] = np.maximum(from_above, across[:, i])
    return Tables(paired, down, across, best)


def walk_back(tables: Tables, heights: Places, widths: Places, gap: int) -> Places:
    """From each table's last cell up to its first row: the text word, or UNALIGNED, of each hypothesis word.

    In a tie, skipping text words comes before pairing, and pairing before skipping a hypothesis word.
    """
    paired, down, across, best = tables
    each, j = np.arange(len(best)), widths
    partners = np.full((len(best), best.shape[1] - 1), UNALIGNED)
    skipping = np.zeros(len(best), np.bool_)
    for i in range(heights.max(), 0, -1):
        begun = i <= heights
        free = begun & ~skipping
        # A run of skipped text words goes back to the first cell that is as good as it, gap and all.
        total = best[each, i, j]
        opening = (np.maximum(paired[:, i], down[:, i]) == total[:, None] + gap).argmax(axis=1)
        j = np.where(free & (across[each, i, j] == total), opening, j)
        pairing = free & (paired[each, i, j] >= down[each, i, j])
        j = j - pairing
        partners[:, i - 1] = np.where(pairing, j, UNALIGNED)
        # A run of skipped hypothesis words goes on upwards unless it was opened in this row.
        skipping = begun & ~pairing & (down[each, i - 1, j] > best[each, i - 1, j] - gap)
    return partners


class Paths(NamedTuple):
    partners: Places
    similarities: Millionths
    """Of each hypothesis word to its partner; 0 if it has none."""
    tables: Tables


def align(grids: NDArray[np.floating], heights: Places, widths: Places, gap: float) -> Paths:
    """`grids` is by pair, hypothesis word and text word, padded beyond each pair's height and width."""
    similarity, cost = np.rint(grids * _ONE).astype(np.int32), round(gap * _ONE)
    tables = fill(similarity, cost)
    partners = walk_back(tables, heights, widths, cost)
    on_path = np.take_along_axis(grids, partners[:, :, None], axis=2)[:, :, 0].astype(np.float64)
    return Paths(partners, np.rint(on_path * (partners != UNALIGNED) * _ONE).astype(np.int32), tables)


def needleman_wunsch(grid: ArrayLike, gap: float = Settings().gap) -> list[tuple[int, int]]:
    """The (row, column) of each cell on the path whose sum, less `gap` for each run of gaps, is greatest.

    With `text.similarities(hypothesis)` for the grid, this is the path of the method `alignment`.
    """
    mistake = FollowsError("Give a grid of finite numbers in rows and columns, and a gap cost of 0 or more.")
    try:
        cells = np.asarray(grid, np.float32).T
    except (TypeError, ValueError) as error:
        raise mistake from error
    if cells.ndim != 2 or not np.isfinite(cells).all() or not 0 <= gap < np.inf:
        raise mistake
    if not cells.size:
        return []
    # Totals must fit in 32 bits, so a grid of large numbers is counted in coarser units.
    unit = max(1, float(np.abs(cells).max() + 2 * gap) * (min(cells.shape) + 2) * _ONE / -_IMPOSSIBLE)
    heights, widths = np.array(cells.shape)[:, None]
    (partners,) = align(cells[None] / unit, heights, widths, gap / unit).partners.tolist()
    return [(row, column) for column, row in enumerate(partners) if row != UNALIGNED]


def judge(batch: Batch) -> list[Judgement]:
    gap, texts, hypotheses = batch.settings.gap, batch.texts, batch.hypotheses
    threshold = THRESHOLD if batch.settings.threshold is None else batch.settings.threshold
    signature = batch.signature(NAME, threshold=f"{threshold:g}", gap=f"{gap:g}")
    judgements: dict[int, Judgement] = {}
    for chosen, grids in batch.groups:
        words = hypotheses.lengths[chosen]
        partners, similarities, _ = align(grids, words, texts.lengths[chosen], gap)
        # The paper's score: the aligned similarities, summed, over the number of words in the hypothesis.
        scores = (similarities.sum(axis=1) / words / _ONE).round(6)
        for row, (place, score) in enumerate(zip(chosen.tolist(), scores.tolist(), strict=True)):
            pair = batch.pairs[place]
            judgements[place] = Judgement(
                pair,
                NAME,
                "entailment" if score > threshold else "not_entailment",
                score,
                signature,
                partial(_links, pair, partners, similarities, row),
                threshold,
                working=partial(working, texts[place], hypotheses[place], gap),
            )
    return [judgements[place] for place in range(len(batch.pairs))]


def _aligned(partners: Places, similarities: Millionths) -> Iterator[tuple[int, int, float]]:
    """The places of each text word and hypothesis word that are paired, with their similarity."""
    for word in np.flatnonzero(partners != UNALIGNED).tolist():
        yield partners.item(word), word, similarities.item(word) / _ONE


def _links(pair: Pair, partners: Places, similarities: Millionths, row: int) -> Explanation:
    text, hypothesis = tokens.spans(pair.text), tokens.spans(pair.hypothesis)
    aligned = _aligned(partners[row], similarities[row])
    return Explanation(tuple(Link(text[j], hypothesis[i], similarity) for j, i, similarity in aligned))


class Step(NamedTuple):
    """A row of the paper's table: the places of two aligned words, or one word and a gap."""

    text: int | None
    hypothesis: int | None
    similarity: float | None
    running: float
    """The similarities so far, less the cost of each run of gaps. The path makes its last value greatest."""


class Choice(NamedTuple):
    """One way into a cell of the table: from the cell `start`, whose total it changes."""

    start: tuple[int, int]
    change: float
    total: float


class Working(NamedTuple):
    similarities: list[list[float]]
    """A row for each word of the hypothesis."""
    best: list[list[float]]
    """The table of totals, with its row and column for no words."""
    steps: list[Step]
    total: float
    """The sum of the aligned similarities."""
    gap: float

    def choices(self, i: int, j: int) -> list[Choice]:
        """A cell's `paired`, `down` and `across`. A run of gaps starts from the best cell on its line."""
        starts = [((i - 1, j - 1), self.similarities[i - 1][j - 1])] if i and j else []
        for line in ([(row, j) for row in range(i)], [(i, column) for column in range(j)]):
            if line:
                starts.append((max(line, key=lambda cell: self.best[cell[0]][cell[1]]), -self.gap))
        return [Choice((a, b), change, round(self.best[a][b] + change, 6)) for (a, b), change in starts]


def working(text: Sentence, hypothesis: Sentence, gap: float) -> Working:
    """One pair's grid, table and path. Kept for a whole data set, they would outweigh its text."""
    grid = hypothesis.similarities(text)
    height, width = grid.shape
    (partners,), (similarities,), tables = align(grid[None], np.array([height]), np.array([width]), gap)
    steps = list(_steps(list(_aligned(partners, similarities)), width, height, gap))
    rounded, best = grid.astype(np.float64).round(6), tables.best[0] / _ONE
    return Working(rounded.tolist(), best.tolist(), steps, int(similarities.sum()) / _ONE, gap)


def _steps(aligned: Sequence[tuple[int, int, float]], width: int, height: int, gap: float) -> Iterator[Step]:
    running, next_text, next_hypothesis = 0.0, 0, 0
    for j, i, similarity in [*aligned, (width, height, None)]:
        running -= gap * (j > next_text)
        yield from (Step(word, None, None, round(running, 6)) for word in range(next_text, j))
        running -= gap * (i > next_hypothesis)
        yield from (Step(None, word, None, round(running, 6)) for word in range(next_hypothesis, i))
        if similarity is not None:
            running += similarity
            yield Step(j, i, similarity, round(running, 6))
        next_text, next_hypothesis = j + 1, i + 1
