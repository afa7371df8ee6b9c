"""A method's working, ready to draw. A method that has none here is drawn from its links and reasons."""

from typing import TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from follows.methods import alignment, bag_of_words
from follows.methods.sentences import Sentences
from follows.render import sums
from follows.render.proof import Proof, proof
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


class Sum(TypedDict):
    terms: list[str]
    """One for each link, with its sign."""
    total: str
    mean: str


class Drawing(TypedDict, total=False):
    steps: list[Step]
    sum: Sum
    grid: Grid
    overview: Overview
    shares: list[float]
    counted: list[int]
    proof: Proof


def drawing(judgement: Judgement, hypotheses: Sentences) -> Drawing:
    if judgement.method == "logic":
        return {"proof": proof(judgement)}
    working = judgement.working
    if isinstance(working, bag_of_words.Working):
        return {"shares": list(working.shares)}
    if isinstance(working, alignment.Working):
        steps = [
            Step(text=j, hypothesis=i, similarity=cell, running=sum_) for j, i, cell, sum_ in working.steps
        ]
        drawn: Drawing = {"steps": steps, "sum": _sum(judgement, working), "grid": heat(working.similarities)}
        if judgement.passages:
            drawn["overview"] = _overview(judgement, hypotheses)
        return drawn
    # The first verdict does not wait for the modules of the methods below.
    from follows.methods import lexical

    if isinstance(working, lexical.Working):
        return {"counted": list(working.counted)}
    return {}


def _sum(judgement: Judgement, working: alignment.Working) -> Sum:
    terms, score = [link.similarity for link in judgement.links], judgement.score or 0
    places = sums.places_of_mean(terms, len(working.similarities), score, 2)
    return {
        "terms": [(sums.added if at else sums.written)(term, places) for at, term in enumerate(terms)],
        "total": sums.written(sums.shown_total(terms, places), places),
        "mean": sums.written(score, 2),
    }


def heat(similarities: ArrayLike) -> Grid:
    cells = np.ascontiguousarray(np.rint(np.multiply(similarities, 100)), np.int8)
    return {"rows": cells.shape[0], "columns": cells.shape[1], "cells": cells}


def _overview(judgement: Judgement, hypotheses: Sentences) -> Overview:
    """The grid of a whole long text. A column shows the best of the words that it stands for."""
    text = tokens.tokens(judgement.pair.text)
    whole = Sentences([judgement.pair.text], hypotheses.pack, hypotheses.estimated)
    step = -(-len(text) // _OVERVIEW_COLUMNS)
    pooled = np.maximum.reduceat(hypotheses[0].similarities(whole[0]), np.arange(0, len(text), step), axis=1)
    places = np.searchsorted([word.start for word in text], judgement.passages)
    return {**heat(pooled), "words": len(text), "passages": (places / step).round(2).tolist()}
