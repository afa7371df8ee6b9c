"""Pairs on their way through a method, with the work that methods share done once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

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
_BLOCK_CELLS = 60_000
_RUN_WORDS = 400

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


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
    def to_unit(self) -> NDArray[np.float32]:
        """What scales each word's vector to length 1. Asking for it decodes all their rows in one go."""
        return self._vectors.to_unit(self.rows)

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
        """Where the words of the chosen sentences stand, one column each, filled up with the last word."""
        lengths = self.lengths[chosen]
        steps = np.minimum(np.arange(lengths.max())[:, None], lengths - 1)
        places: NDArray[np.intp] = self.starts[chosen] + steps
        return places

    def joined(self, chosen: NDArray[np.intp], spare: int = 0) -> NDArray[np.intp]:
        """Where the words of the chosen sentences stand, in one run, with `spare` places before each."""
        widths = self.lengths[chosen] + spare
        shifts = self.starts[chosen] + self.lengths[chosen] - np.cumsum(widths)
        places: NDArray[np.intp] = np.repeat(shifts, widths) + np.arange(widths.sum())
        return places

    def matrices(self, chosen: NDArray[np.intp]) -> Iterator[NDArray[np.float32]]:
        """The whole-number vectors of each chosen sentence, decoded a few sentences at a time."""
        ends = np.cumsum(self.lengths[chosen])
        rows = self.rows[self.joined(chosen)]
        start = first = 0
        run = self._vectors.whole(rows[:0])
        for end in ends.tolist():
            if end > first + len(run):
                first, run = start, self._vectors.whole(rows[start : max(end, start + _RUN_WORDS)])
            yield run[start - first : end - first]
            start = end


class Block(NamedTuple):
    """The similarity grids of pairs whose hypotheses are of about one length, side by side."""

    pairs: NDArray[np.intp]
    firsts: NDArray[np.intp]
    """The column of each pair's first text word. The column before it is spare."""
    similarities: NDArray[np.float32]
    """A row for each hypothesis word. Spare columns, and rows past a hypothesis's end, mean nothing."""


@lru_cache(maxsize=4)
def _done_for(text: str, hypothesis: str, resources: Resources, estimated: bool) -> dict[Hashable, Any]:
    """The page gives a lone pair to each method in turn, and they share their work."""
    return {}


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
        self._done: dict[Hashable, Any] = {}
        if len(pairs) == 1:
            self._done = _done_for(pairs[0].text, pairs[0].hypothesis, resources, self.settings.estimated)

    def once(self, work: Callable[["Batch", *Arguments], Result], *arguments: *Arguments) -> Result:
        """`work(self, *arguments)`, kept for the next method that asks. Treat the result as read-only.

        Of the settings, `work` may depend on `estimated` alone; any other must be among the arguments.
        """
        key = (work, *arguments)
        if key not in self._done:
            self._done[key] = work(self, *arguments)
        result: Result = self._done[key]
        return result

    @property
    def texts(self) -> Sentences:
        return self.once(Batch._side, 0, len(self.pairs))

    @property
    def distinct_texts(self) -> Sentences:
        """`texts`, except that rivals give their one text once, however long it is."""
        return self.once(Batch._side, 0, 1 if self.rivals else len(self.pairs))

    @property
    def hypotheses(self) -> Sentences:
        return self.once(Batch._side, 1, len(self.pairs))

    @property
    def blocks(self) -> list[Block]:
        return self.once(Batch._blocks)

    def _side(self, side: int, count: int) -> Sentences:
        strings = [pair[:2][side] for pair in self.pairs[:count]]
        return Sentences(strings, self.resources.vectors, self.settings.estimated)

    def _blocks(self) -> list[Block]:
        order = np.argsort(self.hypotheses.lengths, kind="stable")
        blocks = []
        while len(order):
            cells = self.hypotheses.lengths[order] * np.cumsum(self.texts.lengths[order] + 1)
            size = max(1, int(cells.searchsorted(_BLOCK_CELLS)))
            blocks.append(self._block(order[:size]))
            order = order[size:]
        return blocks

    def _block(self, chosen: NDArray[np.intp]) -> Block:
        texts, hypotheses = self.texts, self.hypotheses
        across, down = texts.joined(chosen, spare=1), hypotheses.padded(chosen)
        widths = texts.lengths[chosen] + 1
        firsts = np.cumsum(widths) - widths + 1
        scales = texts.to_unit[across] * hypotheses.to_unit[down].repeat(widths, axis=1)
        dots = np.zeros((len(down), len(across)), np.float32)
        sides = zip(firsts.tolist(), texts.matrices(chosen), hypotheses.matrices(chosen), strict=True)
        for first, text, hypothesis in sides:
            dots[: len(hypothesis), first : first + len(text)] = products(text, hypothesis).T
        caseless = texts.caseless[chosen] | hypotheses.caseless[chosen]
        dots *= scales
        keys = hypotheses.keys(down, caseless).repeat(widths, axis=1)
        dots[keys == texts.keys(across, caseless.repeat(widths))] = 1
        return Block(chosen, firsts, dots)

    def grids(self) -> list[NDArray[np.float32]]:
        """For each pair, the similarity of each word of the text to each word of the hypothesis."""
        widths, heights = self.texts.lengths.tolist(), self.hypotheses.lengths.tolist()
        grids = {
            pair: block.similarities[: heights[pair], first : first + widths[pair]].T
            for block in self.blocks
            for pair, first in zip(block.pairs.tolist(), block.firsts.tolist(), strict=True)
        }
        return [grids[pair] for pair in range(len(self.pairs))]

    def with_settings(self, settings: Settings) -> "Batch":
        """The same pairs, each judged on its own, under other settings."""
        other = Batch(self.pairs, self.resources, settings)
        if settings.estimated == self.settings.estimated:
            other._done = self._done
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
