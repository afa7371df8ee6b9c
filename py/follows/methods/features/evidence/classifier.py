"""Two logistic regressions in a row: does it follow, and if not, is it a contradiction?

The first learns from two-way and three-way labels alike. A feature's weight is the sum of terms that
each count as far as one part of the pair's `Setting` holds.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from follows.methods.features.evidence import KINDS, Findings, overlap
from follows.methods.features.evidence.overlap import Setting

if TYPE_CHECKING:
    from follows.resources import Resources

Floats = NDArray[np.float64]

MEASURES = (*overlap.MEASURES, "lexical score", "alignment score", "bag-of-words score")
NAMES = ("constant", *Setting._fields, *MEASURES, *(feature.name for feature in KINDS))
COLUMNS = {name: column for column, name in enumerate(NAMES)}
STAGES = {"follows": ("brief", "plain", "long", "copied"), "contradicts": ("always", "related", "brief")}
"""The terms of each stage's weights."""

MIDDLING = 0.7
"""Measures are counted from here, so that a low one tells against and a high one for."""
_REPEATED = 0.5
_MOST = 2.5


def feature_matrix(findings: Sequence[Findings], scores: Sequence[Floats]) -> Floats:
    """One row a pair. `scores` are those of the lexical, alignment and bag-of-words methods."""
    matrix = np.zeros((len(findings), len(NAMES)))
    first = COLUMNS[MEASURES[0]]
    scored = first + len(overlap.MEASURES)
    for row, found in zip(matrix, findings, strict=True):
        row[:scored] = 1, *found.setting, *found.measures
        for evidence in found.evidence:
            column = COLUMNS[evidence.feature.name]
            if not row[column]:
                row[column] = 1
            elif evidence.feature.stance != "for":
                row[column] = min(row[column] + _REPEATED, _MOST)
    matrix[:, scored : first + len(MEASURES)] = np.transpose(scores)
    matrix[:, first : first + len(MEASURES)] -= MIDDLING
    matrix[:, [COLUMNS[feature.name] for feature in overlap.FEATURES]] -= 0.5
    return matrix


def settings(matrix: Floats, stage: str) -> Floats:
    """How far each of a stage's terms counts for each pair."""
    return matrix[:, [COLUMNS.get(term, 0) for term in STAGES[stage]]]


def probabilities(logits: Floats) -> Floats:
    """Entailment, neutral and contradiction."""
    follows, contradicts = (1 / (1 + np.exp(-logits))).T
    return np.stack([follows, (1 - follows) * (1 - contradicts), (1 - follows) * contradicts], axis=1)


class Classifier:
    def __init__(self, weights: Mapping[str, Mapping[str, Mapping[str, float]]]) -> None:
        self._weights = {
            stage: np.array([[weights[stage].get(name, {}).get(term, 0) for name in NAMES] for term in terms])
            for stage, terms in STAGES.items()
        }

    def contributions(self, matrix: Floats) -> Floats:
        """What each feature adds to the log-odds, by pair, stage and feature."""
        return np.stack(
            [
                (settings(matrix, stage)[:, :, None] * weights).sum(axis=1) * matrix
                for stage, weights in self._weights.items()
            ],
            axis=1,
        )


def fitted_classifier(resources: "Resources") -> Classifier:
    return Classifier(resources.fitted("features"))
