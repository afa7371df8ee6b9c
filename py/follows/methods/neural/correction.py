"""Weighing the network's reading together with the evidence of `features`.

Like that method's classifier, it is two logistic regressions in a row: does it follow, and if not, is it a
contradiction? Each weight has a term that always counts and one that counts as far as the text is brief,
since the parser behind the evidence is surest there.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from follows.methods.features.evidence.classifier import COLUMNS, STAGES, Floats
from follows.methods.neural.reader import Reading

TERMS = {"always": "constant", "brief": "brief"}
"""Each term, and the column of the evidence that says how far it counts."""
_SETTINGS = ("constant", "copied", "related")
NAMES = ("evidence", "network follows", "network contradicts", *_SETTINGS)
"""The inputs that come before the network's state. The first is the log-odds that `features` gives."""

Weights = Mapping[str, Mapping[str, Mapping[str, float | str]]]
"""By stage, term and name. Those of the state are one string of numbers, under "state". "scale" is a factor
on the whole sum, which makes the probabilities as sure as they proved on pairs that were held out."""


def network_log_odds(readings: Sequence[Reading]) -> Floats:
    """The network's own answer, in the two stages."""
    entailment, neutral, contradiction = np.array([reading.logits for reading in readings], np.float64).T
    return np.stack([entailment - np.logaddexp(neutral, contradiction), contradiction - neutral], axis=1)


def inputs(readings: Sequence[Reading], evidence: Floats, log_odds: Floats) -> Floats:
    """One row a pair. `evidence` is the matrix of `features`, and `log_odds` its answer for one stage."""
    settings = evidence[:, [COLUMNS[name] for name in _SETTINGS]]
    states = np.array([reading.state for reading in readings])
    return np.column_stack([log_odds, network_log_odds(readings), settings, states])


def terms(evidence: Floats) -> Floats:
    return evidence[:, [COLUMNS[column] for column in TERMS.values()]]


class Correction:
    def __init__(self, weights: Weights) -> None:
        rows = [[weights[stage][term] for term in TERMS] for stage in STAGES]
        self._weights = np.array(
            [
                [[*(row[name] for name in NAMES), *str(row["state"]).split()] for row in stage]
                for stage in rows
            ],
            np.float64,
        )
        self._scales = np.array([[row["scale"] for row in stage] for stage in rows], np.float64)

    def log_odds(self, readings: Sequence[Reading], evidence: Floats, log_odds: Floats) -> Floats:
        weights = self._weights_for(evidence)
        sums = [
            np.vecdot(inputs(readings, evidence, log_odds[:, stage]), weights[:, stage])
            for stage in range(len(STAGES))
        ]
        return np.stack(sums, axis=1)

    def evidence_shares(self, evidence: Floats) -> Floats:
        """By pair and stage, the factor on the contributions that the evidence makes in `features`."""
        return self._weights_for(evidence)[:, :, NAMES.index("evidence")]

    def _weights_for(self, evidence: Floats) -> Floats:
        """By pair, stage and input."""
        counts = terms(evidence)
        weights: Floats = np.einsum("pt,sti->psi", counts, self._weights)
        weights *= (counts @ self._scales.T)[:, :, None]
        return weights
