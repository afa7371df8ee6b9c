"""The chance that a claim is supported, from its wording and a method's readings of two passages.

A reworded claim needs the wide passage, and words that the source lacks tell against it. A copied claim with
a name swapped has every word, and only the narrow passage shows the swap. So each input has two weights: one
that always counts, and one that counts as far as the claim copies the source.
"""

import math
from collections.abc import Mapping

from follows.results import SURE_FROM, Verdict

Chances = Mapping[Verdict, float]
Weights = Mapping[str, list[float]]
"""By input: its weight, and what is added to that for a claim that is copied throughout."""

_SUREST = 1e-3


def log_odds(chance: float) -> float:
    return math.log((chance + _SUREST) / (1 - chance + _SUREST))


def inputs(measures: Mapping[str, float], narrow: Chances, wide: Chances) -> dict[str, float]:
    return {
        "constant": 1.0,
        "narrow follows": log_odds(narrow["entailment"]),
        "wide follows": log_odds(wide["entailment"]),
        "narrow contradicts": narrow["contradiction"],
        "wide contradicts": wide["contradiction"],
        **measures,
    }


def chances(weights: Weights, measures: Mapping[str, float], narrow: Chances, wide: Chances) -> Chances:
    given = inputs(measures, narrow, wide)
    total = sum(given[name] * (always + more * given["copied"]) for name, (always, more) in weights.items())
    follows = 1 / (1 + math.exp(-total))
    contradicts = min(1 - follows, max(narrow["contradiction"], wide["contradiction"]))
    return {
        "entailment": round(follows, 6),
        "neutral": round(abs(1 - follows - contradicts), 6),
        "contradiction": round(contradicts, 6),
    }


def decide(chances: Chances) -> Verdict:
    """Entailment only when it is sure, so that it means the same as the status "supported"."""
    if chances["entailment"] >= SURE_FROM:
        return "entailment"
    return "contradiction" if chances["contradiction"] > chances["neutral"] else "neutral"
