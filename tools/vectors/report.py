"""How much of each data set a pack covers, and how far rounding has moved it from the float vectors."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.datasets import load
from follows.engine import judge_pairs
from follows.resources import Resources
from follows.resources.vectors import LEFT_OUT, Vectors
from follows.text import tokens

_RANDOM_PAIRS, _AT_ONCE = 200_000, 10_000
_NOTICEABLE = 0.005


class Coverage(NamedTuple):
    """Shares of word tokens that have a vector. The four words that Google left out are not counted."""

    lower_from_source: float
    lower: float
    every: float


class Error(NamedTuple):
    cosine: float
    """At the 99th percentile, over random pairs of rows."""
    alignment_scores: NDArray[np.float64]
    """The change of each RTE-3 score, development and test."""
    same_path: NDArray[np.bool_]
    """Where two paths are nearly tied, rounding may pick the other, whose gaps and so score differ."""


def coverage(vectors: Vectors, texts: Sequence[str]) -> Coverage:
    counts = Counter(word for text in texts for word in tokens.words(text) if word.lower() not in LEFT_OUT)
    lower = [word for word in counts if word.islower() and word[0].isalpha()]

    def share(words: list[str], estimated: bool) -> float:
        found = (word for word in words if vectors.lookup(word, estimated).row is not None)
        return sum(counts[word] for word in found) / max(1, sum(counts[word] for word in words))

    return Coverage(share(lower, False), share(lower, True), share(list(counts), True))


class FloatVectors(Vectors):
    """A pack's words with their rows as they were before rounding."""

    def __init__(self, read: Callable[[str], bytes], matrix: NDArray[np.floating]) -> None:
        super().__init__(read)
        self._floats = np.vstack([matrix, np.zeros(matrix.shape[1])]).astype(np.float32)

    def decoded(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        return self._floats[rows]

    def to_unit(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        return np.ones(rows.shape, np.float32)


def error(resources: Resources, matrix: NDArray[np.floating]) -> Error:
    exact = Resources(resources.read)
    exact.vectors = FloatVectors(lambda name: resources.read(f"vectors/{name}"), matrix)
    draws = np.random.default_rng(0).integers(len(matrix), size=(_RANDOM_PAIRS // _AT_ONCE, 2, _AT_ONCE))
    pairs = load("rte3-dev") + load("rte3-test")
    cosines, scores, paths = [], [], []
    for side in (resources, exact):
        cosines.append(np.array([np.vecdot(*map(side.vectors.unit, rows)) for rows in draws]))
        judgements = judge_pairs(pairs, "alignment", side)
        scores.append(np.array([each.score or 0 for each in judgements]))
        paths.append([[(link.text, link.hypothesis) for link in each.links] for each in judgements])
    same_path = np.array([ours == theirs for ours, theirs in zip(*paths, strict=True)])
    return Error(
        float(np.percentile(abs(cosines[0] - cosines[1]), 99)), abs(scores[0] - scores[1]), same_path
    )


def report(
    resources: Resources, matrix: NDArray[np.floating], corpora: Mapping[str, Sequence[str]]
) -> Iterator[str]:
    vectors = resources.vectors
    width = max(map(len, ["Tokens with a vector", *corpora]))
    yield f"{'Tokens with a vector':{width}}  lower case, source  with estimates  all tokens"
    for name, texts in corpora.items():
        found = coverage(vectors, texts)
        yield f"{name:{width}}  {found.lower_from_source:18.2%}  {found.lower:14.2%}  {found.every:10.2%}"
    cosine, scores, same_path = error(resources, matrix)
    yield f"\nCosine error against the float vectors, 99th percentile: {cosine:.4f}"
    yield (
        f"Change of an RTE-3 alignment score: {scores.max():.4f} at worst, and over {_NOTICEABLE} for "
        f"{(scores > _NOTICEABLE).sum()} of {len(scores):,} pairs; "
        f"{scores[same_path].max(initial=0):.4f} at worst where the path is the same"
    )
