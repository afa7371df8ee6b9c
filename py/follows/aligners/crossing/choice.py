"""From beliefs to links.

The scorer was fitted on links between words that say the same. A hypothesis word that it leaves alone may
still have a partner that matters for the verdict: its opposite, another filler of its slot, or the same
word far away. Those links are added by rule, and keep the low strength that the scorer gave them.
"""

from difflib import SequenceMatcher

import numpy as np
from numpy.typing import NDArray

from follows.aligners.crossing.cells import Cells, Floats
from follows.aligners.crossing.cues import Context
from follows.aligners.crossing.words import NOWHERE, Kind
from follows.lexicon import Lexicon
from follows.lexicon.columns import Integers
from follows.lexicon.morphy import fold
from follows.lexicon.relations import Relation

LIKELY = 0.45
_SIMILAR_FROM = 0.35
_PLAUSIBLE = 0.3
_MISSPELT_FROM = 0.8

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
    # Any word has a capital at the start of a sentence.
    may_be_alike = same_kind | (text.places[columns] == 0) | (hypothesis.places[rows] == 0)
    wanted = (strengths >= _PLAUSIBLE) & (
        (_SUPPORTING[relations] & (free | (relations != Relation.SAME) | (sides >= 1)))
        | (free & (relations == Relation.ANTONYM))
    )
    wanted |= (
        free
        & (sides >= 1)
        & ((relations != Relation.NONE) | (same_kind & (text.kinds[columns] != Kind.PLAIN)))
    )
    wanted |= free & (sides >= 1.5) & may_be_alike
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


def _continues_name(cells: Cells, likely: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Links such as Lennon to John, beside the link of Lennon to Lennon."""
    context = Context(cells, (likely & _SUPPORTING[cells.relations]).astype(np.float32))
    chosen = np.flatnonzero(likely & ~_SUPPORTING[cells.relations])
    columns, rows = cells.columns[chosen], cells.rows[chosen]
    across, down = cells.text.near, cells.hypothesis.near
    beside = sum(
        context.at(cells.column_offsets(across[t][columns]), cells.row_offsets(down[h][rows]))
        for t, h in ((-2, 0), (-1, 0), (1, 0), (2, 0), (0, -2), (0, -1), (0, 1), (0, 2))
    )
    continues = np.zeros_like(likely)
    continues[chosen] = beside
    return continues


def _unlisted_relation(cells: Cells, cell: int, lexicon: Lexicon) -> Relation:
    """What to call a link between words that WordNet does not relate."""
    column, row = cells.columns.item(cell), cells.rows.item(cell)
    kinds = cells.text.kinds.item(column), cells.hypothesis.kinds.item(row)
    if min(kinds) < Kind.NUMBER:
        return Relation.SIMILAR
    words = cells.text.words[column], cells.hypothesis.words[row]
    if Kind.NUMBER not in kinds and _misspelt(*map(fold, words), lexicon):
        return Relation.SPELLING
    if kinds == (Kind.CAPITALISED, Kind.CAPITALISED) and not any(
        word in lexicon and not lexicon.is_proper(word) and not place
        for word, place in zip(words, (cells.text.places[column], cells.hypothesis.places[row]), strict=True)
    ):
        return Relation.OTHER_NAME
    return Relation.SIMILAR if cells.similarities[cell] >= _SIMILAR_FROM else Relation.OTHER_WORD


def _misspelt(one: str, other: str, lexicon: Lexicon) -> bool:
    """Short names (Maria, Mario) and two known words (Austria, Australia) differ on purpose."""
    return (
        min(len(one), len(other)) > 5
        and one[0] == other[0]
        and abs(len(one) - len(other)) < 3
        and not (one in lexicon and other in lexicon)
        and SequenceMatcher(None, one, other).ratio() >= _MISSPELT_FROM
    )


def choose(cells: Cells, beliefs: Floats, lexicon: Lexicon) -> Integers:
    """The linked cells, in order. Each gets a relation in `cells.relations` if it had none."""
    likely = beliefs >= LIKELY
    continuing = _continues_name(cells, likely)
    further = _further_links(cells, beliefs, likely & ~continuing)
    # In "John Smith" against "Mary Smith", Mary answers to John and is no further part of his name.
    answered = np.zeros(len(cells.hypothesis.words), np.bool_)
    answered[cells.rows[further]] = True
    used = np.zeros(len(cells.text.words), np.bool_)
    used[cells.columns[further]] = True
    linked = likely & ~(continuing & (answered[cells.rows] | used[cells.columns]))
    cells.relations[continuing & linked] = Relation.PHRASE
    linked[further] = True
    for cell in np.flatnonzero(linked & (cells.relations == Relation.NONE)).tolist():
        cells.relations[cell] = _unlisted_relation(cells, cell, lexicon)
    return np.flatnonzero(linked)
