"""The chance that a claim is supported, from its wording and a method's readings of two passages.

A reworded claim needs the wide passage, and words that the source lacks tell against it. A copied claim with
a name swapped has every word, and only the narrow passage shows the swap. So some inputs count only as far as
the claim copies the source. A short claim is left to the method, which has all its evidence in view.
"""

import math
from collections.abc import Mapping

from follows.engine.coverage import Coverage
from follows.results import SURE_FROM, Verdict

Chances = Mapping[Verdict, float]
Weights = Mapping[str, float]

_SUREST = 1e-3
_SHORT, _LONG = 5, 9
"""In content words. Between the two, the fitted model takes over from the method by degrees."""
_MOST_REWORDED = 1
"""If the narrow passage lacks no more words than this, shared wording cannot outweigh an objection."""


def log_odds(chance: float) -> float:
    return math.log((chance + _SUREST) / (1 - chance + _SUREST))


def inputs(found: Coverage, narrow: Chances, wide: Chances) -> dict[str, float]:
    readings = {
        "narrow follows": log_odds(narrow["entailment"]),
        "wide follows": log_odds(wide["entailment"]),
    }
    of_a_copy = {
        "constant": 1.0,
        **readings,
        "narrow contradicts": narrow["contradiction"],
        **found.of_a_copy,
    }
    scaled = {f"if copied: {name}": value * found.copied**3 for name, value in of_a_copy.items()}
    return {"constant": 1.0, **readings, **found.measures, **scaled}


def chance_of_support(weights: Weights, found: Coverage, narrow: Chances, wide: Chances) -> float:
    own = max(narrow["entailment"], wide["entailment"] * (1 - narrow["contradiction"]))
    if own < 1 - SURE_FROM and found.reworded <= _MOST_REWORDED:
        return own
    fitted = sum(weights[name] * value for name, value in inputs(found, narrow, wide).items())
    share = min(1, max(0, (found.words - _SHORT) / (_LONG - _SHORT)))
    return 1 / (1 + math.exp(-share * fitted - (1 - share) * log_odds(own)))


def chances(weights: Weights, found: Coverage, narrow: Chances, wide: Chances) -> Chances:
    follows = chance_of_support(weights, found, narrow, wide)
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
