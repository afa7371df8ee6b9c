"""Two logistic regressions in a row: does it follow, and if not, is it a contradiction?

The first learns from two-way and three-way labels alike. An input's weight is a sum of terms, each of which
counts as far as one part of the pair's `Setting` holds. A proof, either way, is weighed alone.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from follows.methods.features.similarity import Measures, Setting
from follows.methods.logic.outcome import SIGNAL_KINDS

Floats = NDArray[np.float64]
Weights = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By stage, input and term."""

PROOFS = ("proved", "contradicted")
CLASHES = ("number_clash", "opposite", "denial", "negated", "swapped", "name_clash", "sibling")
FINDINGS = tuple(
    dict.fromkeys(
        [
            *SIGNAL_KINDS,
            *CLASHES,
            *("displaced", "other_role", "recast"),
            *(f"missing_{kind}" for kind in ("name", "number", "noun", "verb", "modifier")),
        ]
    )
)
NAMES = ("constant", *Setting._fields, *Measures._fields, *FINDINGS)
COLUMNS = {name: column for column, name in enumerate(NAMES)}
STAGES = {
    "follows": ("proof", "brief", "long", "copied"),
    "contradicts": ("proof", "open", "related", "copied"),
}
"""The terms of each stage's weights."""


def settings(matrix: Floats, stage: str) -> Floats:
    """How far each of a stage's terms counts for each pair."""
    proof = matrix[:, [COLUMNS[name] for name in PROOFS]].max(axis=1)
    brief, copied, related = matrix[:, [COLUMNS[name] for name in Setting._fields]].T * (1 - proof)
    terms = {"proof": proof, "open": 1 - proof, "long": 1 - proof - brief}
    terms |= {"brief": brief, "copied": copied, "related": related}
    return np.stack([terms[term] for term in STAGES[stage]], axis=1)


def probabilities(logits: Floats) -> Floats:
    """Entailment, neutral and contradiction."""
    follows, contradicts = (1 / (1 + np.exp(-logits))).T
    return np.stack([follows, (1 - follows) * (1 - contradicts), (1 - follows) * contradicts], axis=1)


class Classifier:
    def __init__(self, weights: Weights) -> None:
        self._weights = {
            stage: np.array([[weights[stage].get(name, {}).get(term, 0) for name in NAMES] for term in terms])
            for stage, terms in STAGES.items()
        }

    def contributions(self, matrix: Floats) -> Floats:
        """What each input adds to the log-odds, by pair, stage and input."""
        stages = [
            (settings(matrix, stage)[:, :, None] * weights).sum(axis=1) * matrix
            for stage, weights in self._weights.items()
        ]
        return np.stack(stages, axis=1)
