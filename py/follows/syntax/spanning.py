"""The best tree over a sentence's words, by the algorithm of Chu, Liu and Edmonds."""

import numpy as np
from numpy.typing import NDArray


def best_tree(scores: NDArray[np.floating]) -> list[int]:
    """Each word's head, or -1 for the one root. `scores` is by word and head; its diagonal, the root's."""
    greedy = [-1 if head == word else head for word, head in enumerate(scores.argmax(axis=1).tolist())]
    if greedy.count(-1) == 1 and not _cycle(greedy):
        return greedy
    # The last column stands for having no head. If several words take it, it is made too dear for that.
    graph = np.column_stack([scores, scores.diagonal().astype(np.float64)])
    np.fill_diagonal(graph, -np.inf)
    if greedy.count(-1) <= 1 and (heads := _arborescence(graph)).count(-1) == 1:
        return heads
    graph[:, -1] -= 1e6
    return _arborescence(graph)


def _cycle(heads: list[int]) -> list[int]:
    walks = [-1] * len(heads)
    for start in range(len(heads)):
        word = start
        while word >= 0 and walks[word] < 0:
            walks[word], word = start, heads[word]
        if word >= 0 and walks[word] == start:
            cycle = [word]
            while heads[cycle[-1]] != word:
                cycle.append(heads[cycle[-1]])
            return cycle
    return []


def _arborescence(graph: NDArray[np.float64]) -> list[int]:
    heads = [-1 if head == len(graph) else head for head in graph.argmax(axis=1).tolist()]
    cycle = _cycle(heads)
    if not cycle:
        return heads
    # Shrink the cycle to its first word, solve that, and open the cycle where it is best entered.
    rest = [word for word in range(len(graph)) if word not in cycle]
    changes = graph[cycle] - graph[cycle].max(axis=1, keepdims=True)
    rows = np.vstack([graph[rest], changes.max(axis=0)])
    shrunk = np.column_stack([rows[:, rest], rows[:, cycle].max(axis=1), rows[:, -1]])
    shrunk[-1, -2] = -np.inf
    *others, entered = _arborescence(shrunk)
    words = [*rest, -1]
    for word, head in zip(rest, others, strict=True):
        heads[word] = cycle[graph[word, cycle].argmax()] if head == len(rest) else words[head]
    heads[cycle[changes[:, words[entered]].argmax()]] = words[entered]
    return heads
