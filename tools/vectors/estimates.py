"""Vectors for ordinary lower-case words that a source lacks.

There are two guesses, averaged where both can be made: a ridge regression from the word's row in the
neural model's embedding table, and for an inflected form, its lemma's vector moved by the mean effect of
its ending. Both are learnt from the words that the source does have.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon import Lexicon
from tools.vectors.embeddings import Embeddings
from tools.vectors.sources import Source, unit

_RIDGE = 1.0
_LEAST_SHARED_WORDS, _LEAST_COSINE = 1000, 0.3
_ENDINGS = ("ing", "est", "ed", "er", "s")


class Estimator:
    def __init__(
        self, source: Source, known: Iterable[str], embeddings: Embeddings, lexicon: Lexicon
    ) -> None:
        """`known` are the words of the source to learn from."""
        self._source, self._embeddings, self._lexicon = source, embeddings, lexicon
        self._known = {word for word in known if word.islower()}
        shared = sorted(self._known & embeddings.rows.keys())
        inputs, outputs = self._embedded(shared), source.unit_vectors(shared)
        self._input_mean, self._mean = inputs.mean(axis=0), outputs.mean(axis=0)
        inputs -= self._input_mean
        gram = inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1])
        self._weights = np.linalg.solve(gram, inputs.T @ (outputs - self._mean))

        examples = defaultdict(list)
        for word in shared:
            if (inflection := self._inflection(word)) and inflection[0] in self._known:
                examples[inflection[1]].append(np.subtract(*source.unit_vectors([word, inflection[0]])))
        self._effects = {ending: np.mean(moves, axis=0) for ending, moves in examples.items()}

    def _embedded(self, words: list[str]) -> NDArray[np.float64]:
        return unit(self._embeddings.matrix[[self._embeddings.rows[word] for word in words]])

    def _inflection(self, word: str) -> tuple[str, str] | None:
        """The lemma and the ending of a word that is nothing but an inflected form."""
        lemmas = self._lexicon.lemmas(word)
        ending = next(filter(word.endswith, _ENDINGS), None)
        return (self._lexicon.lemma(word), ending) if ending and lemmas and word not in lemmas else None

    def _regressed(self, word: str) -> NDArray[np.float64]:
        # A regression shrinks towards the mean. Scaled up as a whole, any two estimates would look alike,
        # so only the part that is the word's own is scaled.
        own = unit((self._embedded([word]) - self._input_mean) @ self._weights)[0]
        vector: NDArray[np.float64] = self._mean + own * np.sqrt(1 - self._mean @ self._mean)
        return vector

    def estimate(self, word: str) -> NDArray[np.float64] | None:
        guesses = [self._regressed(word)] if word in self._embeddings.rows else []
        lemma, ending = self._inflection(word) or ("", "")
        if ending in self._effects:
            if lemma in self._known:
                guesses.append(self._source.unit_vectors([lemma])[0] + self._effects[ending])
            elif lemma in self._embeddings.rows:
                guesses.append(self._regressed(lemma) + self._effects[ending])
        if not guesses:
            return None
        vector: NDArray[np.float64] = unit(unit(np.array(guesses)).sum(axis=0, keepdims=True))[0]
        return vector


def worth_estimating(source: Source, embeddings: Embeddings, lexicon: Lexicon) -> bool:
    """Try estimates on a tenth of the source's own words, hidden meanwhile, and say how they did."""
    shared = [word for word in embeddings.rows if word.islower() and word in source.rows]
    if len(shared) < _LEAST_SHARED_WORDS:
        print(f"No rows are estimated: {len(shared)} English words are too few to learn from.")
        return False
    hidden = shared[::10]
    estimator = Estimator(source, set(shared).difference(hidden), embeddings, lexicon)
    estimates = np.array([estimator.estimate(word) for word in hidden])
    cosine = float(np.vecdot(estimates, source.unit_vectors(hidden)).mean())
    print(f"Mean cosine of an estimate with the true vector, on held-out words: {cosine:.2f}")
    if cosine < _LEAST_COSINE:
        print(f"No rows are estimated: that is under {_LEAST_COSINE}.")
    return cosine >= _LEAST_COSINE
