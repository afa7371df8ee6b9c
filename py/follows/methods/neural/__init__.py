"""A pretrained network's reading of the pair, corrected by the evidence of `features`.

The network gives no reasons. Links and reasons are those of the evidence, with the weight that it has here.
"""

import json
import zlib
from collections.abc import Callable, Sequence
from functools import partial

from follows.methods.batch import Batch
from follows.methods.features import assess, decide
from follows.methods.features.evidence import Findings
from follows.methods.features.evidence.classifier import Floats, fitted_classifier, probabilities
from follows.methods.features.evidence.reasons import reasons
from follows.methods.neural.correction import Correction, network_log_odds
from follows.methods.neural.reader import MOST_TOKENS, Reader, Reading
from follows.resources import Resources
from follows.results import THREE_WAY, Explanation, Judgement, Pair, Verdict
from follows.settings import Settings

NAME = "neural"


def judge(batch: Batch) -> list[Judgement]:
    resources = batch.resources
    reader = resources.shared(Reader)
    correction, weights_id = resources.shared(_fitted_correction)
    signature = batch.with_settings(Settings()).signature(
        NAME, network=reader.store.id, weights=weights_id, lexicon=resources.lexicon.id
    )
    sequences = [reader.encode(pair) for pair in batch.pairs]
    judgements = [
        Judgement(pair, NAME, None, None, signature, message=_too_long(len(ids)))
        for pair, ids in zip(batch.pairs, sequences, strict=True)
    ]
    if places := [place for place, ids in enumerate(sequences) if len(ids) <= MOST_TOKENS]:
        readings = reader.read([sequences[place] for place in places])
        readable = Batch([batch.pairs[place] for place in places], resources)
        log_odds, explainers = _weigh(readable, readings, correction)
        for place, chances, explain in zip(
            places, probabilities(log_odds).round(6).tolist(), explainers, strict=True
        ):
            verdict = decide(chances)
            judgements[place] = Judgement(
                batch.pairs[place],
                NAME,
                verdict,
                chances[0],
                signature,
                partial(explain, verdict),
                probabilities=dict(zip(THREE_WAY, chances, strict=True)),
            )
    return judgements


def _too_long(tokens: int) -> str:
    return f"The pair has {tokens:,} word pieces and the network reads at most {MOST_TOKENS:,}; shorten it."


def _fitted_correction(resources: Resources) -> tuple[Correction | None, str]:
    """The weights and their id. They mean nothing for another network, which then speaks for itself."""
    fitted = resources.fitted(NAME)
    if fitted["network"] != resources.shared(Reader).store.id:
        return None, "none"
    both = json.dumps([fitted, resources.fitted("features")])
    return Correction(fitted), f"{zlib.crc32(both.encode()):08x}"


def _weigh(
    batch: Batch, readings: Sequence[Reading], correction: Correction | None
) -> tuple[Floats, list[Callable[[Verdict], Explanation]]]:
    if correction is None:
        return network_log_odds(readings), [lambda _: Explanation()] * len(readings)
    assessment = assess(batch)
    contributions = batch.resources.shared(fitted_classifier).contributions(assessment.matrix)
    log_odds = correction.log_odds(readings, assessment.matrix, contributions.sum(axis=2))
    contributions *= correction.evidence_shares(assessment.matrix)[:, :, None]
    parts = zip(batch.pairs, assessment.findings, contributions, strict=True)
    return log_odds, [partial(_explain, *part) for part in parts]


def _explain(pair: Pair, findings: Findings, contributions: Floats, verdict: Verdict) -> Explanation:
    links = findings.alignment.links(pair.text, pair.hypothesis)
    return Explanation(links, reasons(findings, contributions, verdict))
