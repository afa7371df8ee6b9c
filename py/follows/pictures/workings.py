"""How each method that scores likeness came to its score, ready to draw."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from follows.batch import Batch
from follows.pictures.steps import alignment_steps
from follows.pictures.words import JudgedWords
from follows.results import Judgement
from follows.text import tokens

Data = dict[str, Any]

# A heat map has no more pixels than this across.
_OVERVIEW_COLUMNS = 600


def _alignment(judgement: Judgement, words: JudgedWords, batch: Batch) -> Data:
    above, below = ({word: place for place, word in enumerate(row)} for row in (words.text, words.hypothesis))
    steps = [
        {
            "text": step.text and above[step.text],
            "hypothesis": step.hypothesis and below[step.hypothesis],
            "similarity": step.similarity,
            "running": step.running,
        }
        for step in alignment_steps(judgement)
    ]
    total = round(sum(link.similarity for link in words.links), 6)
    data = {"steps": steps, "total": total, "grid": _heat(batch.grids()[0])}
    return {**data, "overview": _overview(judgement, batch)} if judgement.passages else data


def _heat(similarities: NDArray[np.float32]) -> Data:
    """Whole per cent, a row for each word of the hypothesis."""
    cells = np.rint(similarities.T * 100).astype(np.int8)
    return {"rows": cells.shape[0], "columns": cells.shape[1], "cells": np.ascontiguousarray(cells)}


def _overview(judgement: Judgement, batch: Batch) -> Data:
    """The grid of a whole long text. A column shows the best of the words that it stands for."""
    text = tokens.tokens(judgement.pair.text)
    kinds = {word: place for place, word in enumerate(dict.fromkeys(word.text for word in text))}
    hypothesis = batch.hypotheses.words[0]
    grid = batch.resources.vectors.similarities(list(kinds), hypothesis, batch.settings.estimated)
    step = -(-len(text) // _OVERVIEW_COLUMNS)
    pooled = np.maximum.reduceat(grid[[kinds[word.text] for word in text]], np.arange(0, len(text), step))
    places = np.searchsorted([word.start for word in text], judgement.passages)
    return {**_heat(pooled), "words": len(text), "passages": (places / step).round(2).tolist()}


def _bag_of_words(judgement: Judgement, words: JudgedWords, batch: Batch) -> Data:
    """The cosine is a sum over the words of the hypothesis, so each has a share of it."""
    text, hypothesis = (batch.resources.vectors.unit(side.rows) for side in (batch.texts, batch.hypotheses))
    towards = text.sum(axis=0, dtype=np.float64)
    lengths = np.linalg.norm(towards) * np.linalg.norm(hypothesis.sum(axis=0, dtype=np.float64))
    return {"shares": (hypothesis @ towards / max(float(lengths), 1e-12)).round(4).tolist()}


def _lexical(judgement: Judgement, words: JudgedWords, batch: Batch) -> Data:
    from follows.lexicon.stop_words import is_stop_word

    return {"counted": [place for place, word in enumerate(words.hypothesis) if not is_stop_word(word.text)]}


WORKINGS: dict[str, Callable[[Judgement, JudgedWords, Batch], Data]] = {
    "alignment": _alignment,
    "bag-of-words": _bag_of_words,
    "lexical": _lexical,
}
"""A method that is not here is drawn from its links, reasons and probabilities alone."""
