"""The threshold of `lexical`, which the lecture tunes on development data."""

from typing import Any

from follows import datasets
from follows.methods import lexical
from follows.methods.batch import Batch
from follows.methods.own import best_threshold
from follows.resources import Resources

DATA = ("rte1-dev", "rte2-dev", "rte3-dev")


def fit(resources: Resources) -> dict[str, Any]:
    pairs = [pair for name in DATA for pair in datasets.load(name)]
    scores = lexical.scores(Batch(pairs, resources))
    return {
        "fitted_on": list(DATA),
        "threshold": best_threshold(scores, [pair.label == "entailment" for pair in pairs]),
    }
