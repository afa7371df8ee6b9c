"""Runs of identical words are always linked, and a word that stands twice on one side is linked once."""

import numpy as np
from numpy.typing import NDArray

from follows.methods.crossing.cells import Cells, Floats
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.relations import Relation

_LONGEST_RUN = 12
_QUOTED_WORDS = 4


def quoted(cells: Cells) -> Integers:
    """The cells of a run of words that the hypothesis takes from the text, or of a whole short one."""
    chosen = np.flatnonzero(cells.relations == Relation.SAME)
    enough = cells.hypothesis.lengths.clip(max=_QUOTED_WORDS)[cells.hypothesis.pairs[cells.rows[chosen]]]
    return np.extract(_shared_runs(cells, chosen) + 1 >= enough, chosen)


def surplus_links(cells: Cells, beliefs: Floats, likely: NDArray[np.bool_]) -> Integers:
    """All but the best link of each repeated word, which is the one in the longest run of shared words."""
    chosen = np.flatnonzero(likely & (cells.relations <= Relation.FORM) & (cells.relations != Relation.NONE))
    rows, columns = cells.rows[chosen], cells.columns[chosen]
    chosen = chosen[(np.bincount(rows)[rows] > 1) | (np.bincount(columns)[columns] > 1)]
    rows, columns = cells.rows[chosen], cells.columns[chosen]
    diagonals = cells.text.places[columns] - cells.hypothesis.places[rows]
    order = np.lexsort((np.abs(diagonals), -beliefs[chosen], -_shared_runs(cells, chosen)))
    taken_rows, taken_columns, losers = set(), set(), []
    for cell, row, column in zip(*(part[order].tolist() for part in (chosen, rows, columns)), strict=True):
        if row in taken_rows or column in taken_columns:
            losers.append(cell)
        else:
            taken_rows.add(row)
            taken_columns.add(column)
    return np.array(losers, np.intp)


def _shared_runs(cells: Cells, chosen: Integers) -> Integers:
    """How many identical words stand in a row before and after each cell's two words."""
    same = np.append(cells.relations == Relation.SAME, False)
    lengths = np.zeros(len(chosen), np.intp)
    for step in (-1, 1):
        going, columns, rows = np.arange(len(chosen)), cells.columns[chosen], cells.rows[chosen]
        for _ in range(_LONGEST_RUN):
            columns, rows = cells.text.near[step][columns], cells.hypothesis.near[step][rows]
            kept = same.take(cells.column_offsets(columns) + cells.row_offsets(rows), mode="clip")
            going, columns, rows = going[kept], columns[kept], rows[kept]
            if not len(going):
                break
            lengths[going] += 1
    return lengths
