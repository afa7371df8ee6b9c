"""A pretrained network's verdict."""

import numpy as np

from follows.batch import Batch
from follows.network.reader import Reader
from follows.results import THREE_WAY, Judgement


def judge(batch: Batch) -> list[Judgement]:
    reader = batch.resources.shared(Reader)
    signature = batch.signature("neural", network=reader.store.id)
    judgements = []
    for pair, reading in zip(batch.pairs, reader.read(list(map(reader.encode, batch.pairs))), strict=True):
        odds = np.exp(reading.logits - reading.logits.max())
        shares = dict(zip(THREE_WAY, (odds / odds.sum()).tolist(), strict=True))
        verdict = THREE_WAY[odds.argmax()]
        judgements.append(
            Judgement(pair, "neural", verdict, shares["entailment"], signature, probabilities=shares)
        )
    return judgements
