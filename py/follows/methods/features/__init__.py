"""The lecture's supervised approach: a classifier over what matches and what clashes."""

import json
import zlib
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from follows.methods import alignment, bag_of_words, lexical
from follows.methods.batch import Batch
from follows.methods.features.evidence import gather
from follows.methods.features.evidence.classifier import (
    NAMES,
    Floats,
    feature_matrix,
    fitted_classifier,
    probabilities,
)
from follows.methods.features.evidence.reasons import reasons
from follows.resources import Resources
from follows.results import THREE_WAY, Explanation, Judgement, Verdict
from follows.settings import Settings

NAME = "features"


class Assessment:
    """The evidence of a batch and, on demand, what the fitted classifier makes of it."""

    names = NAMES

    def __init__(self, batch: Batch) -> None:
        self._pairs, self._resources = batch.pairs, batch.resources
        self.findings = gather(batch)
        aligned = np.array([judgement.score for judgement in alignment.judge(batch)], np.float64)
        scores = lexical.scores(batch), aligned, batch.once(bag_of_words.scores)
        self.matrix = feature_matrix(self.findings, scores)
        """One row a pair, one column a name."""

    @cached_property
    def _contributions(self) -> Floats:
        return self._resources.shared(fitted_classifier).contributions(self.matrix)

    @property
    def logits(self) -> Floats:
        """The log-odds of entailment, and those of contradiction given that there is none."""
        sums: Floats = self._contributions.sum(axis=2)
        return sums

    @property
    def probabilities(self) -> Floats:
        return probabilities(self.logits)

    def explain(self, index: int, verdict: Verdict) -> Explanation:
        pair, findings = self._pairs[index], self.findings[index]
        links = findings.alignment.links(pair.text, pair.hypothesis)
        return Explanation(links, reasons(findings, self._contributions[index], verdict))


def assess(batch: Batch) -> Assessment:
    """The weights were fitted under the default settings, so those are used whatever the batch has."""
    return Assessment(batch.with_settings(Settings()))


def decide(chances: Sequence[float] | Floats) -> Verdict:
    """Entailment must be likelier than the other two together, since a false one is the worst error."""
    if chances[0] > 0.5:
        return "entailment"
    return "contradiction" if chances[2] > chances[1] else "neutral"


def _weights_id(resources: Resources) -> str:
    return f"{zlib.crc32(json.dumps(resources.fitted(NAME)).encode()):08x}"


def judge(batch: Batch) -> list[Judgement]:
    resources, batch = batch.resources, batch.with_settings(Settings())
    signature = batch.signature(NAME, weights=resources.shared(_weights_id), lexicon=resources.lexicon.id)
    assessment = Assessment(batch)
    judgements = []
    for index, chances in enumerate(assessment.probabilities.round(6).tolist()):
        verdict = decide(chances)
        explain = partial(assessment.explain, index, verdict)
        judgements.append(
            Judgement(
                batch.pairs[index],
                NAME,
                verdict,
                chances[0],
                signature,
                explain,
                probabilities=dict(zip(THREE_WAY, chances, strict=True)),
            )
        )
    return judgements
