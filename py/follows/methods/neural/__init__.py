"""A pretrained network's reading of the pair, corrected by what `features` and `logic` find.

The network gives no reasons. The links and reasons are those of the evidence that was weighed beside it.
"""

import json
import zlib
from functools import partial

from follows.methods.batch import Batch
from follows.methods.features import assess, decide
from follows.methods.features.classifier import probabilities
from follows.methods.neural import correction
from follows.methods.neural.reader import MOST_TOKENS, Reader
from follows.resources import Resources
from follows.results import THREE_WAY, Explanation, Judgement, Verdict
from follows.settings import Settings

NAME = "neural"


def judge(batch: Batch) -> list[Judgement]:
    resources = batch.resources
    reader = resources.shared(Reader)
    weights, weights_id = resources.shared(_fitted)
    parts = {"network": reader.store.id, "weights": weights_id, "lexicon": resources.lexicon.id}
    signature = batch.with_settings(Settings()).signature(NAME, **parts)
    lengths = [reader.length(pair) for pair in batch.pairs]
    judgements = [
        Judgement(pair, NAME, None, None, signature, message=_too_long(length))
        for pair, length in zip(batch.pairs, lengths, strict=True)
    ]
    if places := [place for place, length in enumerate(lengths) if length <= MOST_TOKENS]:
        readable = Batch([batch.pairs[place] for place in places], resources)
        network = correction.network_log_odds(reader.logits(readable.pairs))
        log_odds = (
            correction.corrected(weights, network, correction.evidence(readable)) if weights else network
        )
        for index, chances in enumerate(probabilities(log_odds).round(6).tolist()):
            verdict = decide(chances)
            judgements[places[index]] = Judgement(
                readable.pairs[index],
                NAME,
                verdict,
                chances[0],
                signature,
                partial(_explain, readable, index, verdict) if weights else Explanation(),
                probabilities=dict(zip(THREE_WAY, chances, strict=True)),
            )
    return judgements


def _too_long(tokens: int) -> str:
    return f"The pair has {tokens:,} word pieces and the network reads at most {MOST_TOKENS:,}; shorten it."


def _fitted(resources: Resources) -> tuple[correction.Weights | None, str]:
    """The weights and their id. They mean nothing for another network, which then speaks for itself."""
    fitted = resources.fitted(NAME)
    if fitted["network"] != resources.shared(Reader).store.id:
        return None, "none"
    return fitted, f"{zlib.crc32(json.dumps([fitted, resources.fitted('features')]).encode()):08x}"


def _explain(batch: Batch, index: int, verdict: Verdict) -> Explanation:
    found = batch.once(assess).explain(index, verdict)
    # Where the network sees a paraphrase, words without a match are borne out after all.
    return Explanation(found.links, found.reasons, () if verdict == "entailment" else found.unsupported)
