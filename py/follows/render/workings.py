"""A method's working, ready to draw. A method that has none here is drawn from its links and reasons."""

from typing import TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from follows.methods import alignment, bag_of_words
from follows.methods.sentences import Sentences
from follows.results import Judgement
from follows.text import tokens

# A heat map has no more pixels than this across.
_OVERVIEW_COLUMNS = 600


class Step(TypedDict):
    text: int | None
    hypothesis: int | None
    similarity: float | None
    running: float


class Grid(TypedDict):
    rows: int
    columns: int
    cells: NDArray[np.int8]
    """Similarities in per cent, a row for each word of the hypothesis."""


class Overview(Grid):
    words: int
    passages: list[list[float]]


class Drawing(TypedDict, total=False):
    steps: list[Step]
    total: float
    grid: Grid
    overview: Overview
    shares: list[float]
    counted: list[int]


def drawing(judgement: Judgement, hypotheses: Sentences) -> Drawing:
    working = judgement.working
    if isinstance(working, bag_of_words.Working):
        return {"shares": list(working.shares)}
    if isinstance(working, alignment.Working):
        steps = [
            Step(text=j, hypothesis=i, similarity=cell, running=sum_) for j, i, cell, sum_ in working.steps
        ]
        drawn: Drawing = {"steps": steps, "total": working.total, "grid": _heat(working.similarities)}
        if judgement.passages:
            drawn["overview"] = _overview(judgement, hypotheses)
        return drawn
    # The first verdict does not wait for the modules of the methods below.
    from follows.methods import lexical

    if isinstance(working, lexical.Working):
        return {"counted": list(working.counted)}
    return {}


def _heat(similarities: ArrayLike) -> Grid:
    cells = np.ascontiguousarray(np.rint(np.multiply(similarities, 100)), np.int8)
    return {"rows": cells.shape[0], "columns": cells.shape[1], "cells": cells}


def _overview(judgement: Judgement, hypotheses: Sentences) -> Overview:
    """The grid of a whole long text. A column shows the best of the words that it stands for."""
    text = tokens.tokens(judgement.pair.text)
    whole = Sentences([judgement.pair.text], hypotheses.pack, hypotheses.estimated)
    step = -(-len(text) // _OVERVIEW_COLUMNS)
    pooled = np.maximum.reduceat(hypotheses[0].similarities(whole[0]), np.arange(0, len(text), step), axis=1)
    places = np.searchsorted([word.start for word in text], judgement.passages)
    return {**_heat(pooled), "words": len(text), "passages": (places / step).round(2).tolist()}
