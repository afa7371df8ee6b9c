"""The lecture's supervised approach: a classifier over similarity, mismatch and the outcome of `logic`."""

import json
import zlib
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from follows.methods.batch import Batch
from follows.methods.features import mismatch, reasons, similarity
from follows.methods.features.classifier import (
    CLASHES,
    COLUMNS,
    NAMES,
    Classifier,
    Floats,
    probabilities,
)
from follows.methods.features.matching import Comparison, compare
from follows.methods.features.mismatch.finding import Finding
from follows.methods.logic import Attempt, attempts
from follows.resources import Resources
from follows.results import THREE_WAY, Explanation, Judgement, Verdict
from follows.settings import Settings

NAME = "features"
_REPEATED, _MOST = 0.5, 2.0
"""A second finding of one kind counts for half, and a fourth for nothing."""


def _findings(pair: Comparison, attempt: Attempt) -> list[Finding]:
    found = (it for unit in mismatch.UNITS for it in unit(pair))
    if not attempt.used and not attempt.at_odds:
        return list({it.statement: it for it in found}.values())
    kind, statement, text, hypothesis = attempt.signals[0]
    # A clash points at the very words, where the proof of a contradiction points at whole sentences.
    if clash := kind == "contradicted" and next((it for it in found if it.excludes), None):
        return [clash._replace(name=kind)]
    return [Finding(kind, statement[0].lower() + statement[1:].removesuffix("."), text, hypothesis)]


def _classifier(resources: Resources) -> Classifier:
    return Classifier(resources.fitted(NAME))


class Assessment:
    """What was found in each pair of a batch and, on demand, what the fitted classifier makes of it."""

    def __init__(self, batch: Batch) -> None:
        self._resources = batch.resources
        self._pairs = list(compare(batch))
        self._findings = list(map(_findings, self._pairs, batch.once(attempts)))
        self.matrix: Floats = np.zeros((len(batch.pairs), len(NAMES)))
        """One row a pair, one column a name."""
        for row, pair, findings in zip(self.matrix, self._pairs, self._findings, strict=True):
            clashes = [it for it in findings if it.name in CLASHES]
            whole = 1, *similarity.setting(pair, clashes), *similarity.measures(pair)
            row[: len(whole)] = whole
            for it in findings:
                column = COLUMNS[it.name]
                row[column] = min(row[column] + it.strength * (_REPEATED if row[column] else 1), _MOST)

    def column(self, name: str) -> Floats:
        return self.matrix[:, COLUMNS[name]]

    @cached_property
    def _contributions(self) -> Floats:
        return self._resources.shared(_classifier).contributions(self.matrix)

    @property
    def logits(self) -> Floats:
        """The log-odds of entailment, and those of contradiction given that there is none."""
        sums: Floats = self._contributions.sum(axis=2)
        return sums

    @property
    def probabilities(self) -> Floats:
        return probabilities(self.logits)

    def explain(self, index: int, verdict: Verdict) -> Explanation:
        return reasons.explain(self._pairs[index], self._findings[index], self._contributions[index], verdict)


def assess(batch: Batch) -> Assessment:
    return Assessment(batch)


def decide(chances: Sequence[float] | Floats) -> Verdict:
    """Entailment must be likelier than the other two together, since a false one is the worst error."""
    if chances[0] > 0.5:
        return "entailment"
    return "contradiction" if chances[2] > chances[1] else "neutral"


def _weights_id(resources: Resources) -> str:
    return f"{zlib.crc32(json.dumps(resources.fitted(NAME)).encode()):08x}"


def judge(batch: Batch) -> list[Judgement]:
    """The weights were fitted under the default settings, so those hold whatever the batch has."""
    resources, assessment = batch.resources, batch.once(assess)
    parts = {"weights": resources.shared(_weights_id), "lexicon": resources.lexicon.id}
    signature = batch.with_settings(Settings()).signature(NAME, **parts)
    judgements = []
    for index, chances in enumerate(assessment.probabilities.round(6).tolist()):
        verdict = decide(chances)
        explain = partial(assessment.explain, index, verdict)
        named = dict(zip(THREE_WAY, chances, strict=True))
        judgements.append(
            Judgement(batch.pairs[index], NAME, verdict, chances[0], signature, explain, probabilities=named)
        )
    return judgements
