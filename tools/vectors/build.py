"""From a source to the words and float vectors of a pack."""

from typing import NamedTuple

import numpy as np
import wordfreq
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.lexicon import Lexicon
from follows.resources.vectors import LEFT_OUT
from follows.text.spelling import fold
from tools.vectors.embeddings import Embeddings
from tools.vectors.estimates import Estimator
from tools.vectors.ordinary import OrdinaryWords
from tools.vectors.sources import Source
from tools.vectors.vocabulary import choose, commonest_first, frequencies, frequency, speller

_CANDIDATES = 100_000
"""Beyond this many of wordfreq's words, only those that must be kept are estimated."""


class Rows(NamedTuple):
    words: list[str]
    matrix: NDArray[np.float64]
    estimated: NDArray[np.bool_]


def select_rows(
    source: Source, needed: set[str], budget: int, embeddings: Embeddings | None, lexicon: Lexicon
) -> Rows:
    """The rows that the `needed` words look up; then, up to `budget`, the source's rows before estimates."""
    commonness = frequencies(source)
    offered = commonest_first(commonness)
    if not offered:
        raise FollowsError(f"{source.name} has no word that Follows could look up, only phrases or symbols.")
    spellings = speller(offered)
    kept = {found.form for found in map(spellings.lookup, needed) if found.row is not None}

    estimates: dict[str, NDArray[np.float64]] = {}
    if embeddings:
        estimator = Estimator(source, offered[:_CANDIDATES], embeddings, lexicon)
        ordinary = OrdinaryWords(lexicon, embeddings.log_probabilities)
        wanted = set(map(fold, needed))
        for word in sorted(wanted.union(wordfreq.top_n_list("en", _CANDIDATES), embeddings.rows) - LEFT_OUT):
            found = spellings.lookup(word)
            lacking = found.row is None or not (found.form.islower() and found.form.isalpha())
            if lacking and word in ordinary and (vector := estimator.estimate(word)) is not None:
                estimates[word] = vector
        kept |= wanted & estimates.keys()
        estimated_commonness = {word: frequency(word) for word in estimates}
        offered += commonest_first(estimated_commonness)
        commonness |= estimated_commonness

    words = commonest_first({word: commonness[word] for word in choose(offered, kept, budget)})
    estimated = np.array([word in estimates for word in words])
    matrix = np.empty((len(words), source.matrix.shape[1]))
    matrix[~estimated] = source.unit_vectors([word for word in words if word not in estimates])
    for row in np.flatnonzero(estimated):
        matrix[row] = estimates[words[row]]
    if not np.isfinite(matrix).all():
        word = words[np.isfinite(matrix).all(axis=1).argmin()]
        raise FollowsError(
            f"The vector of {word!r} in {source.name} is not all numbers; the model is damaged."
        )
    return Rows(words, matrix, estimated)
