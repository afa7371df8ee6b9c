"""Two logistic regressions in a row: does it follow, and if not, is it a contradiction?

The first learns from two-way and three-way labels alike. An input's weight is a sum of terms, each of which
counts as far as one part of the pair's `Setting` holds. A proof, either way, is weighed alone.

The pairs that people labelled seldom set a trap, so a fit alone would let shared words outweigh an objection.
Each objection therefore also puts a ceiling on the chance of entailment.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.features.similarity import Measures, Setting

Floats = NDArray[np.float64]
Weights = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By stage, input and term."""

PROOFS = ("proved", "contradicted")
CLASHES = ("number_clash", "opposite", "denial", "name_clash", "sibling")
"""These may make a contradiction."""


_RULED_OUT, _DOUBTED, _UNSURE = 0.2, 0.45, 0.62


class Tier(NamedTuple):
    """Objections that can be trusted alike."""

    names: str
    ceiling: float
    """In a long text."""
    fading: int = 3
    """The higher this is, the sooner that ceiling takes over as the text grows."""
    if_copied: bool = False
    """Whether a hypothesis that keeps the text's wording is held to the brief text's ceiling."""
    if_brief: float = _RULED_OUT


_MISSING = " ".join(
    f"missing_{it}" for it in ("name", "number", "relation", "predicate", "noun", "verb", "modifier")
)
_TIERS = (
    Tier("number_clash opposite denial swapped not_asserted withdrawn meaning_changed", _RULED_OUT),
    Tier("misattributed negated wrong_direction other_tense", _DOUBTED),
    # A long sentence may have been parsed wrongly.
    Tier("displaced limit_dropped overstated other_sense", _UNSURE, fading=1),
    # News puts things in many ways, and vouches for its sources.
    Tier("detached other_link embedded reported unexplained", _UNSURE),
    Tier("unproved", _UNSURE, if_brief=_DOUBTED),
    Tier("replaced sibling", _UNSURE, fading=1, if_copied=True),
    Tier(f"name_clash partial_name {_MISSING}", _UNSURE, if_copied=True),
)
OBJECTIONS = {name: tier for tier in _TIERS for name in tier.names.split()}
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
    _, long, fading, if_copied, brief = map(np.array, zip(*OBJECTIONS.values(), strict=True))
    # The root keeps a long copy with a phrase changed from counting as a rewording.
    copied = np.sqrt(matrix[:, [COLUMNS["copied"]]])
    plain = np.maximum(matrix[:, [COLUMNS["brief"]]], copied * if_copied) ** fading
    ceilings = np.where(matrix[:, -len(OBJECTIONS) :], long + plain * (brief - long), 1 - 1e-9)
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
