"""Bizzoni and Dobnik's second method: align the words in order, and average their similarities.

The paper says that gaps weaken the alignment but not by how much. Here a run of gaps has a fixed cost,
which steers the path and is no part of the score.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.aligners.needleman_wunsch import UNALIGNED, align
from follows.batch import Batch
from follows.results import Explanation, Judgement, Link, Pair
from follows.text import tokens

NAME = "alignment"
THRESHOLD = 0.5


def judge(batch: Batch) -> list[Judgement]:
    gap = batch.settings.gap
    threshold = THRESHOLD if batch.settings.threshold is None else batch.settings.threshold
    signature = batch.signature(NAME, threshold=f"{threshold:g}", gap=f"{gap:g}")
    judgements: dict[int, Judgement] = {}
    for chosen, partners, aligned, scores in batch.once(_paths, gap):
        for place, (index, score) in enumerate(zip(chosen.tolist(), scores.tolist(), strict=True)):
            pair = batch.pairs[index]
            explain = partial(_explain, pair, partners, aligned, place)
            judgements[index] = Judgement(
                pair,
                NAME,
                "entailment" if score > threshold else "not_entailment",
                score,
                signature,
                explain,
                threshold,
            )
    return [judgements[index] for index in range(len(batch.pairs))]


class _Paths(NamedTuple):
    pairs: NDArray[np.intp]
    partners: NDArray[np.intp]
    aligned: NDArray[np.float64]
    scores: NDArray[np.float64]


def _paths(batch: Batch, gap: float) -> list[_Paths]:
    paths = []
    for chosen, firsts, similarities in batch.blocks:
        lengths = batch.hypotheses.lengths[chosen]
        partners = align(similarities, batch.texts.lengths[chosen], lengths, gap)
        on_path = np.take_along_axis(similarities, firsts + partners, axis=1)
        aligned = np.where(partners == UNALIGNED, 0, on_path).astype(np.float64).round(6)
        # In whole millionths the sum is exact, so a pair scores the same in any batch.
        scores = (np.rint(aligned * 1e6).sum(axis=0) / lengths / 1e6).round(6)
        paths.append(_Paths(chosen, partners, aligned, scores))
    return paths


def _explain(pair: Pair, partners: NDArray[np.intp], aligned: NDArray[np.float64], place: int) -> Explanation:
    text = tokens.spans(pair.text)
    path = zip(
        tokens.spans(pair.hypothesis), partners[:, place].tolist(), aligned[:, place].tolist(), strict=False
    )
    return Explanation(
        tuple(
            Link(text[partner], span, similarity)
            for span, partner, similarity in path
            if partner != UNALIGNED
        )
    )
