"""A method of the user's: a function of a text and a hypothesis, whose number rises with entailment."""

import math
import sys
from collections.abc import Callable
from typing import SupportsFloat

import numpy as np
from numpy.typing import ArrayLike

from follows.errors import FollowsError
from follows.methods import Method
from follows.methods.batch import Batch
from follows.methods.sentences import Sentence
from follows.results import Judgement, Pair

Scorer = Callable[[Sentence, Sentence], SupportsFloat]


def name_of(function: Scorer) -> str:
    """A `functools.partial` goes by its function's name, and a callable object by its class's."""
    named = getattr(function, "func", function)
    return str(getattr(named, "__name__", type(named).__name__))


def scores(function: Scorer, batch: Batch) -> list[float]:
    sides = zip(batch.pairs, batch.texts, batch.hypotheses, strict=True)
    return [_score(function, pair, text, hypothesis) for pair, text, hypothesis in sides]


def _score(function: Scorer, pair: Pair, text: Sentence, hypothesis: Sentence) -> float:
    try:
        given = function(text, hypothesis)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}".partition("\n")[0]
        raise FollowsError(f"{name_of(function)} failed on {_named(pair)} with {cause}") from error
    try:
        if math.isfinite(given):
            return float(given)
    except (TypeError, ValueError, OverflowError):
        pass
    shown = " ".join(f"{given!r:.40}".split())
    raise FollowsError(f"{name_of(function)} returned {shown} for {_named(pair)}; return one finite number.")


def _named(pair: Pair) -> str:
    sides = (repr(side if len(side) <= 60 else f"{side[:60]}…") for side in pair[:2])
    return f"pair {pair.id} ({', '.join(sides)})"


def scoring_method(
    name: str, score: Callable[[Batch], list[float]], threshold: float, fitted_on: tuple[str, ...] = ()
) -> Method:
    """A method that says entailment above the threshold. It is given whole texts, however long."""

    def judge(batch: Batch) -> list[Judgement]:
        fitted = {"fitted": ",".join(fitted_on)} if fitted_on else {}
        signature = batch.signature(name, threshold=f"{threshold:g}", **fitted)
        return [
            Judgement(
                pair,
                name,
                "entailment" if value > threshold else "not_entailment",
                value,
                signature,
                threshold=threshold,
            )
            for pair, value in zip(batch.pairs, score(batch), strict=True)
        ]

    return Method(name, name, "own", "", fitted_on=fitted_on, whole_text_words=sys.maxsize, judging=judge)


def best_threshold(scores: ArrayLike, entailed: ArrayLike) -> float:
    """What gets the most pairs right: midway between two scores, and the middle one of equal choices."""
    values, gold = np.asarray(scores, np.float64), np.asarray(entailed, np.bool_)
    distinct, places = np.unique(values, return_inverse=True)
    if len(distinct) == 1:
        return float(distinct[0])
    # Raising the threshold past a score wins its pairs that are not entailed, and loses those that are.
    gains = np.bincount(places, np.where(gold, -1, 1)).cumsum()[:-1]
    best = np.flatnonzero(gains == gains.max())
    below, above = distinct[best[len(best) // 2] :][:2].tolist()
    roundings = (round(below / 2 + above / 2, digits) for digits in range(4, 17))
    return float(next((rounded for rounded in roundings if below < rounded < above), below))
