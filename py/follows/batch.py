"""Pairs on their way through a method, with the work that methods share done once."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows import __version__
from follows.products import products
from follows.resources import Resources
from follows.results import Pair
from follows.settings import Settings
from follows.text import tokens
from follows.vectors import Vectors

# Blocks small enough to stay in the processor's cache, and large enough to spread NumPy's cost a call.
_BLOCK_CELLS = 120_000
_RUN_WORDS = 400


class Sentences:
    """The texts or the hypotheses of a batch, as words and as one flat run of numbers."""

    def __init__(self, strings: Sequence[str], vectors: Vectors, estimated: bool) -> None:
        self.strings = strings
        (self.rows, self.identities, self.doubtful), self.lengths = vectors.encode_texts(strings, estimated)
        self.starts = np.cumsum(self.lengths) - self.lengths
        self._vectors = vectors

    @cached_property
    def words(self) -> list[list[str]]:
        split = {string: tokens.words(string) for string in dict.fromkeys(self.strings)}
        return [split[string] for string in self.strings]

    @cached_property
    def caseless(self) -> NDArray[np.bool_]:
        """Whether each was typed in one case throughout, or as a title, so that its capitals mean nothing."""
        return np.array([string.islower() or string.isupper() or string.istitle() for string in self.strings])

    def keys(self, places: NDArray[np.intp], caseless: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Equal for identical words. The vectors tell `May` from `may`, so case counts where it is used."""
        identities = self.identities[places]
        return np.where(caseless, identities, self._vectors.forms(self.rows[places], identities))

    def count(self, flags: NDArray[np.bool_]) -> NDArray[np.intp]:
        """How many words of each sentence are flagged."""
        running = np.concatenate([[0], np.cumsum(flags)])
        counts: NDArray[np.intp] = running[self.starts + self.lengths] - running[self.starts]
        return counts

    def padded(self, chosen: NDArray[np.intp]) -> NDArray[np.intp]:
        """Where the words of the chosen sentences stand, one row each, filled up with the last word."""
        lengths = self.lengths[chosen, None]
        places: NDArray[np.intp] = self.starts[chosen, None] + np.minimum(
            np.arange(lengths.max()), lengths - 1
        )
        return places

    def matrices(self, chosen: NDArray[np.intp]) -> Iterator[NDArray[np.float32]]:
        """The whole-number vectors of each chosen sentence, decoded a few sentences at a time."""
        lengths = self.lengths[chosen]
        ends = np.cumsum(lengths)
        rows = self.rows[np.repeat(self.starts[chosen] + lengths - ends, lengths) + np.arange(lengths.sum())]
        start = first = 0
        run = self._vectors.whole(rows[:0])
        for end in ends.tolist():
            if end > first + len(run):
                first, run = start, self._vectors.whole(rows[start : max(end, start + _RUN_WORDS)])
            yield run[start - first : end - first]
            start = end


class Block(NamedTuple):
    """The similarity grids of pairs of about one size. Cells past a pair's own lengths mean nothing."""

    pairs: NDArray[np.intp]
    similarities: NDArray[np.float32]
    """Indexed by hypothesis word, pair and text word."""


class Batch:
    def __init__(
        self,
        pairs: Sequence[Pair],
        resources: Resources,
        settings: Settings | None = None,
        rivals: bool = False,
    ) -> None:
        self.pairs = pairs
        self.resources = resources
        self.settings = settings or Settings()
        self.rivals = rivals
        """Whether the pairs are hypotheses about one text that compete with each other."""

    @cached_property
    def texts(self) -> Sentences:
        return Sentences([pair.text for pair in self.pairs], self.resources.vectors, self.settings.estimated)

    @cached_property
    def distinct_texts(self) -> Sentences:
        """`texts`, except that rivals give their one text once, however long it is."""
        if not self.rivals:
            return self.texts
        return Sentences([self.pairs[0].text], self.resources.vectors, self.settings.estimated)

    @cached_property
    def hypotheses(self) -> Sentences:
        strings = [pair.hypothesis for pair in self.pairs]
        return Sentences(strings, self.resources.vectors, self.settings.estimated)

    @cached_property
    def blocks(self) -> list[Block]:
        order = np.argsort(self.texts.lengths, kind="stable")
        blocks = []
        while len(order):
            heights = np.maximum.accumulate(self.hypotheses.lengths[order])
            cells = heights * self.texts.lengths[order] * np.arange(1, len(order) + 1)
            size = max(1, int(cells.searchsorted(_BLOCK_CELLS)))
            blocks.append(self._block(order[:size]))
            order = order[size:]
        return blocks

    def _block(self, chosen: NDArray[np.intp]) -> Block:
        texts, hypotheses = self.texts, self.hypotheses
        across, down = texts.padded(chosen), hypotheses.padded(chosen).T[:, :, None]
        dots = np.zeros((len(down), *across.shape), np.float32)
        sides = zip(texts.matrices(chosen), hypotheses.matrices(chosen), strict=True)
        for place, (text, hypothesis) in enumerate(sides):
            dots[: len(hypothesis), place, : len(text)] = products(hypothesis, text)
        rows = texts.rows[across], hypotheses.rows[down]
        caseless = (texts.caseless[chosen] | hypotheses.caseless[chosen])[:, None]
        keys = texts.keys(across, caseless), hypotheses.keys(down, caseless)
        return Block(chosen, self.resources.vectors.cosines(dots, rows, keys))

    def grids(self) -> list[NDArray[np.float32]]:
        """For each pair, the similarity of each word of the text to each word of the hypothesis."""
        widths, heights = self.texts.lengths.tolist(), self.hypotheses.lengths.tolist()
        grids = {
            pair: block.similarities[: heights[pair], place, : widths[pair]].T
            for block in self.blocks
            for place, pair in enumerate(block.pairs.tolist())
        }
        return [grids[pair] for pair in range(len(self.pairs))]

    def with_settings(self, settings: Settings) -> "Batch":
        """The same pairs, each judged on its own, under other settings."""
        other = Batch(self.pairs, self.resources, settings)
        if settings.estimated == self.settings.estimated:
            other.texts, other.hypotheses, other.blocks = self.texts, self.hypotheses, self.blocks
        return other

    def signature(self, method: str, **parts: object) -> str:
        """The method, its settings and the versions of its data."""
        estimated = "on" if self.settings.estimated else "off"
        named = {
            **parts,
            "vectors": self.resources.vectors.id,
            "estimated": estimated,
            "follows": __version__,
        }
        return "|".join([method, *(f"{key}:{value}" for key, value in named.items())])
