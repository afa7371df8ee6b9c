"""A pretrained network's reading of the pair. It gives no reasons."""

import numpy as np

from follows.methods.batch import Batch
from follows.methods.features import decide
from follows.methods.neural.reader import MOST_TOKENS, Reader
from follows.results import THREE_WAY, Judgement
from follows.settings import Settings

NAME = "neural"


def judge(batch: Batch) -> list[Judgement]:
    reader = batch.resources.shared(Reader)
    signature = batch.with_settings(Settings()).signature(NAME, network=reader.store.id, weights="none")
    lengths = [reader.length(pair) for pair in batch.pairs]
    judgements = [
        Judgement(pair, NAME, None, None, signature, message=_too_long(length))
        for pair, length in zip(batch.pairs, lengths, strict=True)
    ]
    places = [place for place, length in enumerate(lengths) if length <= MOST_TOKENS]
    odds = np.exp(reader.logits([batch.pairs[place] for place in places]).astype(np.float64))
    for place, chances in zip(
        places, (odds / odds.sum(axis=1, keepdims=True)).round(6).tolist(), strict=True
    ):
        probabilities = dict(zip(THREE_WAY, chances, strict=True))
        judgements[place] = Judgement(
            batch.pairs[place], NAME, decide(chances), chances[0], signature, probabilities=probabilities
        )
    return judgements


def _too_long(tokens: int) -> str:
    return f"The pair has {tokens:,} word pieces and the network reads at most {MOST_TOKENS:,}; shorten it."
