"""An aligner whose links may cross, as they must for passives and moved phrases.

Each possible link is scored on its own, from the two words and from the links around it, so no order is
imposed, and one word may answer to several ("US" to "United States").
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.batch import Batch
from follows.methods.crossing.cells import Cells, Floats, chunks
from follows.methods.crossing.choice import choose
from follows.methods.crossing.scorer import link_beliefs, networks
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.relations import Relation
from follows.results import Link
from follows.text import tokens

_RELATIONS = tuple(Relation)
_WORDING = {
    Relation.SAME: "same word",
    Relation.FORM: "forms of one word",
    Relation.SYNONYM: "same meaning",
    Relation.DERIVED: "words of one family",
    Relation.ACRONYM: "a name and its initials",
    Relation.SPELLING: "nearly the same spelling",
    Relation.HYPERNYM: "the hypothesis is more general",
    Relation.HYPONYM: "the hypothesis is more specific",
    Relation.PART_OF: "the text names a part, the hypothesis the whole",
    Relation.HAS_PART: "the text names the whole, the hypothesis a part",
    Relation.ENTAILS: "the text's word implies the hypothesis's",
    Relation.ENTAILED_BY: "the hypothesis's word implies the text's",
    Relation.SIMILAR: "similar in meaning or use",
    Relation.PHRASE: "part of one name or phrase",
    Relation.ANTONYM: "opposites",
    Relation.SIBLING: "different things of one kind",
    Relation.OTHER_NUMBER: "different numbers",
    Relation.OTHER_NAME: "different names",
    Relation.OTHER_WORD: "different words in the same place",
}


class Match(NamedTuple):
    """A link between two words, given by their places in their sentences."""

    text: int
    hypothesis: int
    relation: Relation
    strength: float
    """The fitted probability that the two say the same. It is often low where the relation clashes."""
    similarity: float


class Alignment(NamedTuple):
    matches: list[Match]
    best: list[Match | None]
    """Each hypothesis word's strongest match."""
    relations: NDArray[np.uint8]
    """The relation of every text word to every hypothesis word, linked or not."""

    def links(self, text: str, hypothesis: str) -> tuple[Link, ...]:
        ours, theirs = tokens.spans(text), tokens.spans(hypothesis)
        return tuple(
            Link(ours[match.text], theirs[match.hypothesis], match.similarity, _WORDING[match.relation])
            for match in self.matches
        )


def alignments(cells: Cells, beliefs: Floats, lexicon: Lexicon) -> Iterator[Alignment]:
    linked = choose(cells, beliefs, lexicon)
    text, hypothesis, rows = cells.text, cells.hypothesis, cells.rows[linked]
    relations = cells.relations[linked]
    fields = zip(
        text.places[cells.columns[linked]].tolist(),
        hypothesis.places[rows].tolist(),
        map(_RELATIONS.__getitem__, relations.tolist()),
        beliefs[linked].astype(np.float64).round(3).tolist(),
        cells.similarities[linked].astype(np.float64).round(6).tolist(),
        strict=True,
    )
    matches = list(map(Match._make, fields))
    best: list[Match | None] = [None] * len(hypothesis.words)
    order = np.argsort(beliefs[linked] - (relations == Relation.PHRASE), kind="stable")
    for index, row in zip(order.tolist(), rows[order].tolist(), strict=True):
        best[row] = matches[index]
    first_match = first_row = first_cell = 0
    counts = np.bincount(hypothesis.pairs[rows], minlength=len(text.lengths))
    for count, width, height in zip(
        counts.tolist(), text.lengths.tolist(), hypothesis.lengths.tolist(), strict=True
    ):
        yield Alignment(
            matches[first_match : (first_match := first_match + count)],
            best[first_row : (first_row := first_row + height)],
            cells.relations[first_cell : (first_cell := first_cell + width * height)]
            .reshape(height, width)
            .T,
        )


def align(batch: Batch) -> list[Alignment]:
    """Every sentence of the batch must have a word."""
    stages, lexicon = batch.resources.shared(networks), batch.resources.lexicon
    return [one for cells in chunks(batch) for one in alignments(cells, link_beliefs(cells, stages), lexicon)]
