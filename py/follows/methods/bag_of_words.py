"""Bizzoni and Dobnik's first method: the cosine between the mean vectors of text and hypothesis.

Words with no vector are left out, as in the paper. Each vector has length 1 before it is averaged. The
paper names no threshold, so ours is fitted; it also decides whenever a ranking would have no loser.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.batch import Batch
from follows.methods.sentences import Sentence
from follows.results import Judgement, Verdict

NAME = "bag-of-words"
_TIE = 5e-6  # sums in another order differ by rounding, and the same words in another order must tie


class Working(NamedTuple):
    shares: tuple[float, ...]
    """The cosine is a sum over the words of the hypothesis, so each has a share of it."""


def scores(batch: Batch) -> NDArray[np.float64]:
    # A sum points the same way as a mean.
    texts = np.array([text.vectors.sum(axis=0) for text in batch.texts], np.float64)
    hypotheses = np.array([hypothesis.vectors.sum(axis=0) for hypothesis in batch.hypotheses], np.float64)
    cosines: NDArray[np.float64] = np.vecdot(texts, hypotheses) / (_length(texts) * _length(hypotheses))
    return cosines.round(6)


def working(text: Sentence, hypothesis: Sentence) -> Working:
    towards, words = text.vectors.sum(axis=0, dtype=np.float64), hypothesis.vectors.astype(np.float64)
    shares = words @ towards / (_length(towards) * _length(words.sum(axis=0)))
    return Working(tuple(shares.round(4).tolist()))


def _length(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    lengths: NDArray[np.float64] = np.sqrt(np.vecdot(vectors, vectors)).clip(1e-6)
    return lengths


def judge(batch: Batch) -> list[Judgement]:
    cosines, settings, threshold = batch.once(scores), batch.settings, None
    places = 1 if settings.decide == "best" else settings.n
    winners = cosines >= np.sort(cosines)[-places:][0] - _TIE
    signature = batch.signature(NAME, decide="best" if settings.decide == "best" else f"{places}-best")
    if not batch.rivals or settings.decide == "threshold" or winners.all():
        threshold = batch.threshold(NAME)
        winners = cosines > threshold
        signature = batch.signature(NAME, decide="threshold", threshold=f"{threshold:g}")
    verdicts: list[Verdict] = ["entailment" if wins else "not_entailment" for wins in winners]
    workings = [partial(working, *sides) for sides in zip(batch.texts, batch.hypotheses, strict=True)]
    return [
        Judgement(pair, NAME, verdict, score, signature, threshold=threshold, working=shown)
        for pair, verdict, score, shown in zip(batch.pairs, verdicts, cosines.tolist(), workings, strict=True)
    ]
