"""Two logistic regressions in a row: does it follow, and if not, is it a contradiction?

The first learns from two-way and three-way labels alike. An input's weight is a sum of terms, each of which
counts as far as one part of the pair's `Setting` holds. A proof, either way, is weighed alone.

The pairs that people labelled seldom set a trap, so a fit alone would let shared words outweigh an objection.
Each objection therefore also puts a ceiling on the chance of entailment.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from follows.methods.features.similarity import Measures, Setting

Floats = NDArray[np.float64]
Weights = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By stage, input and term."""

PROOFS = ("proved", "contradicted")
CLASHES = ("number_clash", "opposite", "denial", "name_clash", "sibling")
"""These may make a contradiction."""
FIRM = (
    "number_clash", "opposite", "denial", "swapped", "other_name",
    "not_asserted", "withdrawn", "meaning_changed", "reverse",
)  # fmt: skip
"""These rule entailment out in any text."""
OF_THE_PARSE = ("displaced", "negated", "wrong_direction", "limit_dropped", "overstated", "other_tense")
"""These do so the less, the longer the sentence, since it may have been parsed wrongly."""
OF_THE_STYLE = ("detached", "other_link", "embedded", "reported")
"""These do so only in a brief text. News puts things in many ways, and vouches for its sources."""
OF_WORDS = (
    "name_clash", "sibling",
    "missing_name", "missing_number", "missing_predicate", "missing_noun", "missing_verb", "missing_modifier",
)  # fmt: skip
"""These do so in a brief text, and where the rest of the hypothesis is copied."""
OBJECTIONS = (*FIRM, *OF_THE_PARSE, *OF_THE_STYLE, *OF_WORDS)
_RULED_OUT, _UNSURE = 0.2, 0.62
"""The ceiling under an objection that holds fully, and under any other."""
FINDINGS = (*PROOFS, "right_direction", *OBJECTIONS)
NAMES = ("constant", *Setting._fields, *Measures._fields, *FINDINGS)
COLUMNS = {name: column for column, name in enumerate(NAMES)}
STAGES = {"follows": ("proof", "brief", "long", "copied"), "contradicts": ("proof", "open")}
"""The terms of each stage's weights."""


def settings(matrix: Floats, stage: str) -> Floats:
    """How far each of a stage's terms counts for each pair."""
    proof = matrix[:, [COLUMNS[name] for name in PROOFS]].max(axis=1)
    brief, copied = matrix[:, [COLUMNS["brief"], COLUMNS["copied"]]].T * (1 - proof)
    terms = {"proof": proof, "open": 1 - proof, "brief": brief, "long": 1 - proof - brief, "copied": copied}
    return np.stack([terms[term] for term in STAGES[stage]], axis=1)


def probabilities(logits: Floats) -> Floats:
    """Entailment, neutral and contradiction."""
    follows, contradicts = (1 / (1 + np.exp(-logits))).T
    return np.stack([follows, (1 - follows) * (1 - contradicts), (1 - follows) * contradicts], axis=1)


def _held_down(contributions: Floats, matrix: Floats) -> Floats:
    """The objection that holds most fully is charged with all that lies above its ceiling."""
    brief, copied = matrix[:, [COLUMNS["brief"], COLUMNS["copied"]]].T
    tiers = np.ones(len(matrix)), brief, brief**3, np.maximum(brief, copied) ** 3
    holds = np.stack(tiers, axis=1).repeat([*map(len, (FIRM, OF_THE_PARSE, OF_THE_STYLE, OF_WORDS))], axis=1)
    ceilings = np.where(matrix[:, -len(OBJECTIONS) :], _UNSURE + holds * (_RULED_OUT - _UNSURE), 1 - 1e-9)
    lowest = ceilings.min(axis=1)
    excess = np.maximum(contributions.sum(axis=1) - np.log(lowest / (1 - lowest)), 0)
    contributions[np.arange(len(matrix)), ceilings.argmin(axis=1) - len(OBJECTIONS)] -= excess
    return contributions


class Classifier:
    def __init__(self, weights: Weights) -> None:
        self._weights = {
            stage: np.array([[weights[stage].get(name, {}).get(term, 0) for name in NAMES] for term in terms])
            for stage, terms in STAGES.items()
        }

    def contributions(self, matrix: Floats) -> Floats:
        """What each input adds to the log-odds, by pair, stage and input."""
        follows, contradicts = (
            (settings(matrix, stage)[:, :, None] * weights).sum(axis=1) * matrix
            for stage, weights in self._weights.items()
        )
        return np.stack([_held_down(follows, matrix), contradicts], axis=1)
