"""Pairs on their way through a method, with the work that methods share done once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import numpy as np
from numpy.typing import NDArray

from follows import __version__
from follows.methods.sentences import Places, Sentences
from follows.resources import Resources
from follows.results import Pair
from follows.settings import Settings

# Small enough to stay in the processor's cache, and large enough to spread NumPy's cost a call.
_GROUP_CELLS = 30_000

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Group(NamedTuple):
    """Pairs of about one size, so that little of their grids is padding."""

    pairs: Places
    similarities: NDArray[np.float32]
    """By pair, hypothesis word and text word. Cells past a sentence's end mean nothing."""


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

    def once(self, work: Callable[["Batch", *Arguments], Result], *arguments: *Arguments) -> Result:
        """`work(self, *arguments)`, kept for the next that asks this batch. Treat the result as read-only.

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
    def groups(self) -> list[Group]:
        return self.once(Batch._groups)

    def _side(self, side: int, count: int) -> Sentences:
        strings = [pair[:2][side] for pair in self.pairs[:count]]
        return Sentences(strings, self.resources.vectors, self.settings.estimated)

    def _groups(self) -> list[Group]:
        texts, hypotheses = self.texts, self.hypotheses
        return [
            Group(chosen, hypotheses.similarities(texts, chosen, chosen))
            for chosen in _of_a_size(hypotheses.lengths, texts.lengths)
        ]

    def grids(self) -> list[NDArray[np.float32]]:
        """For each pair, `text.similarities(hypothesis)`."""
        widths, heights = self.texts.lengths.tolist(), self.hypotheses.lengths.tolist()
        grids = {
            pair: grid[: heights[pair], : widths[pair]].T
            for group in self.groups
            for pair, grid in zip(group.pairs.tolist(), group.similarities, strict=True)
        }
        return [grids[pair] for pair in range(len(self.pairs))]

    def with_settings(self, settings: Settings) -> "Batch":
        """The same pairs, each judged on its own, under other settings."""
        other = Batch(self.pairs, self.resources, settings)
        if settings.estimated == self.settings.estimated:
            other._done = self._done
        return other

    def threshold(self, method: str) -> float:
        """The user's, or else the one that was fitted for the method."""
        given = self.settings.threshold
        return float(self.resources.fitted(method)["threshold"]) if given is None else given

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


def _of_a_size(heights: Places, widths: Places) -> Iterator[Places]:
    order = np.lexsort((widths, heights // 5))
    while len(order):
        largest = np.maximum.accumulate(heights[order]) * np.maximum.accumulate(widths[order])
        cells = largest * np.arange(1, len(order) + 1, dtype=np.int64)
        size = max(1, int(cells.searchsorted(_GROUP_CELLS)))
        yield order[:size]
        order = order[size:]
