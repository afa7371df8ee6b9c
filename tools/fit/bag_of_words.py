"""The threshold of `bag-of-words`, which the paper leaves open."""

from typing import Any

from follows import datasets
from follows.methods import bag_of_words
from follows.methods.batch import Batch
from follows.methods.own import best_threshold
from follows.resources import Resources

DATA = "rte3-dev"


def fit(resources: Resources) -> dict[str, Any]:
    pairs = datasets.load(DATA)
    scores = bag_of_words.scores(Batch(pairs, resources))
    return {
        "fitted_on": [DATA],
        "threshold": best_threshold(scores, [pair.label == "entailment" for pair in pairs]),
    }
