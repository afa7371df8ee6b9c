"""WordNet's pointers as arrays, so that thousands of words take a step along them at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon.columns import Integers

_FEW_NODES = 1000


def runs(starts: Integers, lengths: Integers) -> tuple[Integers, Integers]:
    """Every index of the ranges that begin at `starts`, and before them the range that each is from."""
    owners = np.arange(len(starts)).repeat(lengths)
    return owners, np.arange(len(owners)) + (starts - lengths.cumsum() + lengths)[owners]


class Graph:
    """For each node, numbered from 0, the nodes that it points to."""

    def __init__(self, degrees: Integers, targets: Integers) -> None:
        self.degrees = degrees
        self.ends = degrees.cumsum(dtype=np.int32)
        self.targets = targets

    def span(self, node: int) -> slice:
        end = self.ends.item(node)
        return slice(end - self.degrees.item(node), end)

    def __getitem__(self, node: int) -> list[int]:
        targets: list[int] = self.targets[self.span(node)].tolist()
        return targets

    def edges(self, nodes: Integers) -> tuple[Integers, Integers]:
        """For each edge that leaves `nodes`: its source's place in `nodes`, and its place in `targets`."""
        degrees = self.degrees[nodes]
        return runs(self.ends[nodes] - degrees, degrees)


class Reach(NamedTuple):
    """Nodes that the words of a list lead to, each with the plausibility of the reading that leads there."""

    words: Integers
    nodes: Integers
    weights: NDArray[np.float32]

    def step(self, graph: Graph, decay: float = 1) -> "Reach":
        if not len(self.nodes):
            return self
        sources, edges = graph.edges(self.nodes)
        return Reach(self.words[sources], graph.targets[edges], self.weights[sources] * np.float32(decay))

    def chains(self, graph: Graph, steps: int, decay: float = 1) -> "Reach":
        """What lies from one to `steps` steps away."""
        levels = [self.step(graph)]
        while len(levels) < steps and len(levels[-1].nodes):
            levels.append(levels[-1].step(graph, decay))
        return union(*levels)

    def where(self, keep: NDArray[np.bool_]) -> "Reach":
        kept = keep.nonzero()[0]
        return Reach(self.words[kept], self.nodes[kept], self.weights[kept])

    def scaled(self, factor: float) -> "Reach":
        return Reach(self.words, self.nodes, self.weights * np.float32(factor))

    def renamed(self, names: Integers) -> "Reach":
        return Reach(self.words, names[self.nodes], self.weights)

    def may_meet(self, other: "Reach") -> bool:
        """For one pair most walks do not, and a set finds that out faster than the arrays of `meet`."""
        if len(self.nodes) + len(other.nodes) > _FEW_NODES:
            return True
        return not set(self.nodes.tolist()).isdisjoint(other.nodes.tolist())

    def meet(self, other: "Reach") -> tuple[Integers, Integers, NDArray[np.float32]]:
        """Each word of ours and word of theirs that reach one node, with the product of their weights."""
        order = other.nodes.argsort(kind="stable")
        theirs = other.nodes[order]
        reached = np.zeros(max(self.nodes.max(initial=0), theirs.max(initial=0)) + 1, np.bool_)
        reached[theirs] = True
        ours = self.where(reached[self.nodes])
        starts = theirs.searchsorted(ours.nodes)
        left, places = runs(starts, theirs.searchsorted(ours.nodes, "right") - starts)
        right = order[places]
        return ours.words[left], other.words[right], ours.weights[left] * other.weights[right]


def union(*reaches: Reach) -> Reach:
    words, nodes, weights = zip(*reaches, strict=True)
    return Reach(np.concatenate(words), np.concatenate(nodes), np.concatenate(weights))
