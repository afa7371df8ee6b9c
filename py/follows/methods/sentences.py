"""What a method is given: sentences with their words, their vectors and their similarities."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from follows.resources.products import products
from follows.resources.vectors import Vectors
from follows.text import tokens
from follows.text.capitals import is_caseless

Places = NDArray[np.intp]


class Sentence:
    """A text or a hypothesis."""

    __slots__ = ("_among", "_place", "_words")

    def __init__(self, among: "Sentences", place: int) -> None:
        self._among, self._place = among, place
        self._words: list[str] | None = None

    def __repr__(self) -> str:
        return f"Sentence({self.string!r})"

    @property
    def string(self) -> str:
        return self._among.strings[self._place]

    @property
    def words(self) -> list[str]:
        """As they were typed. Punctuation is left out."""
        if self._words is None:
            self._words = tokens.words(self.string)
        return self._words

    @property
    def vectors(self) -> NDArray[np.float32]:
        """A row of length 1 for each word; zeros for a word that has no vector."""
        among, words = self._among, self._among.slices[self._place]
        scales = among.to_unit[words, None]
        return among.pack.decoded(among.rows[words]) * scales

    def similarities(self, other: "Sentence") -> NDArray[np.float32]:
        """The cosine of each of these words (a row) with each of the other's (a column)."""
        grids = self._among.similarities(other._among, np.array([self._place]), np.array([other._place]))
        grid: NDArray[np.float32] = grids[0]
        return grid


class Sentences:
    """The texts or the hypotheses of a batch. The arrays have an item for each word of each, in one run."""

    def __init__(self, strings: Sequence[str], pack: Vectors, estimated: bool = True) -> None:
        self.strings, self.pack, self.estimated = strings, pack, estimated
        (self.rows, self.identities, self.doubtful), self.lengths = pack.encode_texts(strings, estimated)
        self.starts = np.cumsum(self.lengths) - self.lengths

    def __len__(self) -> int:
        return len(self.strings)

    def __getitem__(self, place: int) -> Sentence:
        return Sentence(self, place)

    def __iter__(self) -> Iterator[Sentence]:
        return map(self.__getitem__, range(len(self)))

    @cached_property
    def words(self) -> list[list[str]]:
        split = {string: tokens.words(string) for string in dict.fromkeys(self.strings)}
        return [split[string] for string in self.strings]

    @cached_property
    def slices(self) -> list[slice]:
        """Where each sentence's words stand in the run."""
        return list(map(slice, self.starts.tolist(), (self.starts + self.lengths).tolist()))

    @cached_property
    def to_unit(self) -> NDArray[np.float32]:
        """What scales each word's vector to length 1. Asking for it decodes all their rows in one go."""
        return self.pack.to_unit(self.rows)

    def count(self, flags: NDArray[np.bool_]) -> NDArray[np.intp]:
        """How many words of each sentence are flagged."""
        running = np.concatenate([[0], np.cumsum(flags)])
        counts: NDArray[np.intp] = running[self.starts + self.lengths] - running[self.starts]
        return counts

    def similarities(self, other: "Sentences", ours: Places, theirs: Places) -> NDArray[np.float32]:
        """A grid for each pair of one of our sentences and one of theirs, padded to the size of the largest.

        A word with no vector is 0 to every other word. Identical words are 1, with a vector or without.
        """
        down, across = self._padded(ours), other._padded(theirs)
        scales = self.to_unit[down][:, :, None] * other.to_unit[across][:, None, :]
        grids = np.zeros(scales.shape, np.float32)
        decoded = self.pack.decoded
        for grid, one, another in zip(grids, ours.tolist(), theirs.tolist(), strict=True):
            rows, columns = self.rows[self.slices[one]], other.rows[other.slices[another]]
            grid[: len(rows), : len(columns)] = products(decoded(rows), decoded(columns))
        grids *= scales
        caseless = (self._caseless[ours] | other._caseless[theirs])[:, None]
        grids[self._keys(down, caseless)[:, :, None] == other._keys(across, caseless)[:, None, :]] = 1
        return grids

    @cached_property
    def _caseless(self) -> NDArray[np.bool_]:
        return np.fromiter(map(is_caseless, self.strings), np.bool_)

    def _keys(self, words: Places, caseless: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Equal for identical words. The vectors tell *May* from *may*, so case counts where it is used."""
        rows = self.rows[words]
        return np.where(caseless | (rows == self.pack.no_row), self.identities[words], rows)

    def _padded(self, chosen: Places) -> Places:
        """Where the words of each chosen sentence stand in the run, filled up with its last word."""
        lengths = self.lengths[chosen, None]
        words: Places = self.starts[chosen, None] + np.minimum(np.arange(lengths.max()), lengths - 1)
        return words
