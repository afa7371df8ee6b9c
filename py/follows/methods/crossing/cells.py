"""Every text word against every hypothesis word of its pair, for many pairs, as one flat run of cells.

The cells of one hypothesis word are a *row*; those of one text word are a *column*.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from follows.methods.batch import Batch
from follows.methods.crossing.words import NOWHERE, Kind, Words
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.graph import runs
from follows.resources.lexicon.relations import (
    FULL_STRENGTH,
    RELATION_BITS,
    RELATION_MASK,
    Relation,
    relation_codes,
)
from follows.text.spelling import fold

Floats = NDArray[np.float32]

# The table of relations has a cell for each text term and hypothesis term; this bounds its memory.
_MOST_WORD_PAIRS = 40_000_000
_MOST_CELLS = 200_000

_FUNCTION_WORDS = {
    Relation.FORM: (
        "be am is are was were been being, have has had having, do does did, a an, will would, can could,"
        " i me my, he him his, she her, it its, we us our, they them their, who whom whose"
    ),
    Relation.ANTONYM: (
        "before after, above below, over under, inside outside, up down, on off, with without, more less"
    ),
}


def _code(relation: Relation, strength: float = 1) -> int:
    return int(strength * FULL_STRENGTH) << RELATION_BITS | relation


class Cells:
    def __init__(self, batch: Batch, chosen: slice, grids: list[Floats]) -> None:
        self.text = text = Words(batch.texts, chosen, batch.resources)
        self.hypothesis = hypothesis = Words(batch.hypotheses, chosen, batch.resources)
        widths = text.lengths[hypothesis.pairs]
        self.row_starts = widths.cumsum() - widths
        self._row_offsets = np.append(self.row_starts, NOWHERE)
        self._column_offsets = np.append(text.places, NOWHERE)
        self.rows, self.columns = runs(text.starts[hypothesis.pairs], widths)
        self.similarities = np.concatenate([grid.T.ravel() for grid in grids[chosen]])

        codes, self.by_phrase = self._codes()
        self.acronyms = list(self._acronyms())
        """For each acronym, its cells with the words that spell it out."""
        for group in self.acronyms:
            codes[group] = _code(Relation.ACRONYM)
        codes[text.identities[self.columns] == hypothesis.identities[self.rows]] = _code(Relation.SAME)
        self.relations = (codes & RELATION_MASK).astype(np.uint8)
        self.strengths = (codes >> RELATION_BITS).astype(np.float32) / np.float32(FULL_STRENGTH)
        numbers = (text.kinds == Kind.NUMBER)[self.columns] & (hypothesis.kinds == Kind.NUMBER)[self.rows]
        differ = (self.relations == Relation.NONE) | (self.relations > Relation.SPELLING)
        self.relations[numbers & differ] = Relation.OTHER_NUMBER
        self.strengths[numbers & differ] = 0

    def _codes(self) -> tuple[NDArray[np.uint16], NDArray[np.bool_]]:
        """The best relation of each cell's words or of the phrases they are in, and whether the latter."""
        text, hypothesis = self.text, self.hypothesis
        table = relation_codes(text.walks, hypothesis.walks)
        _relate_function_words(table, text, hypothesis)
        codes = table[text.terms[self.columns], hypothesis.terms[self.rows]]
        inside = np.flatnonzero(text.in_phrase[self.columns] | hypothesis.in_phrase[self.rows])
        columns, rows = self.columns[inside], self.rows[inside]
        whole = table[text.phrases[columns], hypothesis.phrases[rows]]
        partial = np.maximum(
            table[text.phrases[columns], hypothesis.terms[rows]],
            table[text.terms[columns], hypothesis.phrases[rows]],
        )
        # Where both have the same phrase, its words answer to each other one by one.
        best = np.maximum(whole, partial) * (whole & RELATION_MASK != Relation.FORM)
        by_phrase = np.zeros(len(codes), np.bool_)
        by_phrase[inside] = best > codes[inside]
        codes[inside] = np.maximum(best, codes[inside])
        return codes, by_phrase

    def _acronyms(self) -> Iterator[Integers]:
        text, hypothesis = self.text, self.hypothesis
        for column, rows in _spelt_out(text, hypothesis):
            yield self.row_starts[rows] + text.places[column]
        for row, columns in _spelt_out(hypothesis, text):
            yield self.row_starts[row] + text.places[columns]

    def row_offsets(self, rows: Integers) -> Integers:
        """With `column_offsets`, the two parts of a cell's index. NOWHERE gives an index past the end."""
        return self._row_offsets.take(rows, mode="clip")

    def column_offsets(self, columns: Integers) -> Integers:
        return self._column_offsets.take(columns, mode="clip")


def chunks(batch: Batch) -> Iterator[Cells]:
    grids = batch.grids()
    widths, heights = batch.texts.lengths, batch.hypotheses.lengths
    start = 0
    while start < len(grids):
        across, down = widths[start:].astype(np.int64), heights[start:].astype(np.int64)
        fits = (across.cumsum() * down.cumsum() <= _MOST_WORD_PAIRS) & (
            (across * down).cumsum() <= _MOST_CELLS
        )
        end = start + max(1, int(fits.sum()))
        yield Cells(batch, slice(start, end), grids)
        start = end


def _relate_function_words(table: NDArray[np.uint16], text: Words, hypothesis: Words) -> None:
    ours, theirs = (
        {term: fold(side.words[index]) for term, index in _stop_terms(side).items()}
        for side in (text, hypothesis)
    )
    for relation, groups in _FUNCTION_WORDS.items():
        families = {word: family for family in groups.split(",") for word in family.split()}
        columns = [(term, families[word]) for term, word in theirs.items() if word in families]
        for row, word in ours.items():
            if word in families:
                table[row, [term for term, family in columns if family == families[word]]] = _code(relation)


def _stop_terms(side: Words) -> dict[int, int]:
    indices = np.flatnonzero(~side.content)
    return dict(zip(side.terms[indices].tolist(), indices.tolist(), strict=True))


def _spelt_out(short: Words, long: Words) -> Iterator[tuple[int, slice]]:
    """Acronyms of one side, each with the run of capitalised words that spells it on the other."""
    for index in np.flatnonzero(short.acronyms).tolist():
        pair, letters = short.pairs.item(index), short.words[index].replace(".", "")
        words = long.sentences[pair]
        # "of" and the like may stand inside a name and add no letter.
        places = [place for place, word in enumerate(words) if len(word) > 3 or not word.islower()]
        first = "".join([words[place][0] for place in places]).find(letters)
        if first >= 0 and letters.isalpha() and short.words[index] not in words:
            start = long.starts.item(pair)
            yield index, slice(start + places[first], start + places[first + len(letters) - 1] + 1)
