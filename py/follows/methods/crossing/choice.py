"""From beliefs to links.

The scorer was fitted on links between words that say the same. A hypothesis word that it leaves alone may
still have a partner that matters for the verdict: its opposite, another filler of its slot, or the same
word far away. Those links are added by rule, and keep the low strength that the scorer gave them.
"""

import numpy as np
from numpy.typing import NDArray

from follows.methods.crossing.cells import Cells, Floats
from follows.methods.crossing.cues import Context
from follows.methods.crossing.naming import unlisted_relation
from follows.methods.crossing.repeats import quoted, surplus_links
from follows.methods.crossing.words import NOWHERE, Kind
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.relations import Relation

LIKELY = 0.45
_POSSIBLE = 0.15
_PLAUSIBLE, _STRONG = 0.3, 0.5
_ALIKE = 0.3

_SUPPORTING = np.isin(
    np.arange(len(Relation)),
    [*range(Relation.SAME, Relation.HYPONYM), Relation.PART_OF, Relation.ENTAILS],
)


def _slot_sides(context: Context, chosen: Integers) -> Floats:
    """On how many sides the two words have linked neighbours. Two sentence ends count as half a link."""
    cells = context.cells
    sides = np.zeros(len(chosen), np.float32)
    for step in (-1, 1):
        linked = np.maximum(context.diagonal(chosen, step, False), context.diagonal(chosen, step, True))
        at_end = (cells.text.near_content[step][cells.columns[chosen]] == NOWHERE) & (
            cells.hypothesis.near_content[step][cells.rows[chosen]] == NOWHERE
        )
        sides += np.maximum(linked, at_end * np.float32(0.5))
    return sides


def _further_links(cells: Cells, beliefs: Floats, settled: NDArray[np.bool_]) -> Integers:
    """At most one link for each content word of the hypothesis that has none."""
    text, hypothesis = cells.text, cells.hypothesis
    context = Context(cells, settled.astype(np.float32))
    open_rows = hypothesis.content & (context.row_best[:-1] == 0)
    chosen = np.flatnonzero(open_rows[cells.rows] & text.content[cells.columns])
    columns, rows, relations = cells.columns[chosen], cells.rows[chosen], cells.relations[chosen]
    sides, strengths = _slot_sides(context, chosen), cells.strengths[chosen]
    free = context.column_best[columns] == 0
    same_kind = text.kinds[columns] == hypothesis.kinds[rows]
    # Away from any context, only a close relation between common senses is worth a link.
    close = (
        (relations <= Relation.SPELLING)
        | (relations == Relation.ANTONYM)
        | (cells.similarities[chosen] >= _ALIKE)
    )
    wanted = (
        free & close & (strengths >= _STRONG) & (_SUPPORTING[relations] | (relations == Relation.ANTONYM))
    )
    wanted |= (strengths >= _PLAUSIBLE) & _SUPPORTING[relations] & (beliefs[chosen] >= _POSSIBLE)
    names_or_numbers = same_kind & (text.kinds[columns] != Kind.PLAIN)
    wanted |= free & (sides >= 1) & ((relations != Relation.NONE) | names_or_numbers)
    wanted |= free & (sides >= 1.5) & same_kind
    merit = (sides + 2 * strengths + cells.similarities[chosen] + beliefs[chosen] + free)[wanted]
    order = np.argsort(-merit, kind="stable")
    taken_rows, taken_columns, further = set(), set(), []
    for cell, row, column in zip(
        *(part[wanted][order].tolist() for part in (chosen, rows, columns)), strict=True
    ):
        if row not in taken_rows and (column not in taken_columns or _SUPPORTING[cells.relations[cell]]):
            taken_rows.add(row)
            taken_columns.add(column)
            further.append(cell)
    return np.array(further, np.intp)


def _riders(cells: Cells, likely: NDArray[np.bool_]) -> Integers:
    """Links such as Lennon to John, beside the link of Lennon to Lennon."""
    context = Context(cells, (likely & _SUPPORTING[cells.relations]).astype(np.float32))
    chosen = np.flatnonzero(likely & ~_SUPPORTING[cells.relations])
    columns, rows = cells.columns[chosen], cells.rows[chosen]
    across, down = cells.text.near, cells.hypothesis.near
    beside = sum(
        context.at(cells.column_offsets(across[t][columns]), cells.row_offsets(down[h][rows]))
        for t, h in ((-2, 0), (-1, 0), (1, 0), (2, 0), (0, -2), (0, -1), (0, 1), (0, 2))
    )
    return chosen[np.flatnonzero(beside)]


def _articles(cells: Cells, linked: NDArray[np.bool_]) -> Integers:
    """The same article before two linked words, which the scorer doubts when the phrase has moved."""
    context = Context(cells, linked.astype(np.float32))
    open_rows = (cells.hypothesis.kinds == Kind.ARTICLE) & (context.row_best[:-1] == 0)
    chosen = np.flatnonzero(open_rows[cells.rows] & (cells.relations == Relation.SAME))
    free = context.column_best[cells.columns[chosen]] == 0
    return np.extract(free & (context.diagonal(chosen, 1, False) > 0), chosen)


def _flags(indices: Integers, size: int) -> NDArray[np.bool_]:
    flags = np.zeros(size, np.bool_)
    flags[indices] = True
    return flags


def choose(cells: Cells, beliefs: Floats, lexicon: Lexicon) -> Integers:
    """The linked cells, in order. Each gets a relation in `cells.relations` if it had none."""
    text, hypothesis, rows, columns = cells.text, cells.hypothesis, cells.rows, cells.columns
    linked = beliefs >= LIKELY
    linked[quoted(cells)] = True
    linked[surplus_links(cells, beliefs, linked)] = False
    riders = _riders(cells, linked)
    linked[riders] = False
    further = _further_links(cells, beliefs, linked)
    # In "John Smith" against "Mary Smith", Mary answers to John and is no further part of his name.
    riders = riders[~_flags(rows[further], len(hypothesis.words))[rows[riders]]]
    riders = riders[~_flags(columns[further], len(text.words))[columns[riders]]]
    linked[further] = True
    # A word that the hypothesis adds ("history book" for "book") is not covered by the word beside it.
    covered = _flags(rows[linked], len(hypothesis.words))[rows[riders]]
    phrases = riders[covered | (hypothesis.kinds[rows[riders]] == Kind.CAPITALISED)]
    cells.relations[phrases] = Relation.PHRASE
    linked[riders] = cells.relations[riders] != Relation.NONE
    for group in cells.acronyms:
        linked[group] = linked[group].any()
    linked[_articles(cells, linked)] = True

    chosen = np.flatnonzero(linked)
    names = (text.kinds[columns[chosen]] == Kind.CAPITALISED) & (
        hypothesis.kinds[rows[chosen]] == Kind.CAPITALISED
    )
    # As common nouns, a bill and a mark may be related; Bill and Mark are not.
    far_fetched = names & (cells.strengths[chosen] < _PLAUSIBLE) & (cells.relations[chosen] < Relation.PHRASE)
    for cell in chosen[far_fetched | (cells.relations[chosen] == Relation.NONE)].tolist():
        cells.relations[cell] = unlisted_relation(cells, cell, lexicon)
    return chosen
