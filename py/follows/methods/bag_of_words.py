"""Bizzoni and Dobnik's first method: the cosine between the mean vectors of text and hypothesis.

Words with no vector are left out, as in the paper. Each vector has length 1 before it is averaged. The
paper names no threshold, so ours is fitted; it also decides whenever a ranking would have no loser.
"""

import numpy as np
from numpy.typing import NDArray

from follows.batch import Batch, Sentences
from follows.results import Judgement

NAME = "bag-of-words"
# Sums in another order differ by rounding, and the same words in another order must tie.
_TIE = 5e-6


def scores(batch: Batch) -> NDArray[np.float64]:
    texts, hypotheses = _sums(batch.texts), _sums(batch.hypotheses)
    lengths = np.sqrt(np.vecdot(texts, texts) * np.vecdot(hypotheses, hypotheses))
    cosines: NDArray[np.float64] = np.vecdot(texts, hypotheses) / lengths.clip(1e-12)
    return cosines.round(6)


def _sums(sentences: Sentences) -> NDArray[np.float64]:
    """A sum points the same way as a mean."""
    to_unit = sentences.to_unit
    each = zip(sentences.starts.tolist(), sentences.matrices(np.arange(len(sentences.lengths))), strict=True)
    return np.array([np.dot(to_unit[start : start + len(words)], words) for start, words in each], np.float64)


def judge(batch: Batch) -> list[Judgement]:
    cosines = batch.once(scores)
    settings = batch.settings
    winners = np.ones(len(cosines), np.bool_)
    if batch.rivals and settings.decide != "threshold":
        places = min(1 if settings.decide == "best" else settings.n, len(cosines))
        winners = cosines >= np.sort(cosines)[-places] - _TIE
    if winners.all():
        threshold = (
            batch.resources.fitted(NAME)["threshold"] if settings.threshold is None else settings.threshold
        )
        winners = cosines > threshold
        signature = batch.signature(NAME, decide="threshold", threshold=f"{threshold:g}")
    else:
        threshold = None
        signature = batch.signature(
            NAME, decide="best" if settings.decide == "best" else f"{settings.n}-best"
        )
    return [
        Judgement(
            pair, NAME, "entailment" if wins else "not_entailment", score, signature, threshold=threshold
        )
        for pair, score, wins in zip(batch.pairs, cosines.tolist(), winners.tolist(), strict=True)
    ]
