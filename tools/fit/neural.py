"""Fit the correction of `neural`. `python -m tools.fit.neural` prints its cross-validation instead."""

import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows import datasets, engine
from follows.methods.batch import Batch
from follows.methods.features import decide
from follows.methods.features.classifier import Floats, probabilities
from follows.methods.neural import correction
from follows.methods.neural.correction import STAGES, Evidence, Weights
from follows.methods.neural.reader import Reader
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.resources.lexicon.stop_words import STOP_WORDS
from follows.results import Pair
from follows.text import tokens
from tools.fit.readings import kept_on_disk
from tools.fit.regression import CAPTIONS, FOLDS, drawn, regress

_PEOPLES = {
    "rte1-dev": 800,
    "rte2-dev-full": 800,
    "rte3-dev-3way": 800,
    "new-protocols": 3000,
    "counterfactual-snli": 2000,
    "snli-dev": 1200,
}
"""The most pairs that are read of each set."""
_SHUFFLED = {"snli-dev": 900, "new-protocols": 300}
_DRAWS = (1, 10, 100)
_NEWS_WEIGHT = 5
"""For contradictions, an RTE pair counts as several: those written to order have far more than news has."""
_TOWARDS_ZERO = 2.0
_SURE, _MOST_WRONG = np.log(0.9 / 0.1), 0.05


def _sample(name: str, most: int) -> list[Pair]:
    return sorted(datasets.load(name), key=drawn)[:most]


def _content(sentence: str) -> set[str]:
    return {word.lower() for word in tokens.words(sentence)} - STOP_WORDS


def _shuffled(name: str, count: int) -> list[Pair]:
    """Texts with the hypotheses of other texts, which the network takes for contradictions.

    Of several draws the one with most words in common is kept, since two scenes often share a man or a dog.
    """
    chance, pairs = random.Random(0), datasets.load(name)
    shuffled = []
    for number, one in enumerate(chance.sample(pairs, count)):
        words = _content(one.text)
        others = [
            other.hypothesis for other in chance.sample(pairs, _DRAWS[number % 3]) if other.text != one.text
        ]
        if apart := [each for each in others if len(_content(each) - words) > 1]:
            nearest = max(apart, key=lambda each: len(_content(each) & words) / len(_content(each)))
            shuffled.append(one._replace(hypothesis=nearest, label="neutral"))
    return shuffled


def training_sets() -> dict[str, list[Pair]]:
    peoples = {name: _sample(name, most) for name, most in _PEOPLES.items()}
    return peoples | {f"shuffled {name}": _shuffled(name, count) for name, count in _SHUFFLED.items()}


class Examples(NamedTuple):
    network: Floats
    found: Evidence
    labels: NDArray[np.str_]
    sets: NDArray[np.str_]
    folds: NDArray[np.intp]


def examples(sets: dict[str, list[Pair]], resources: Resources) -> Examples:
    pairs = [pair for one in sets.values() for pair in one]
    with kept_on_disk(resources):
        network = correction.network_log_odds(resources.shared(Reader).logits(pairs))
    parts = [correction.evidence(Batch(run, resources)) for run in engine.batches(pairs)]
    inputs, *marks = zip(*parts, strict=True)
    joined = {name: np.concatenate([part[name] for part in inputs]) for name in inputs[0]}
    return Examples(
        network,
        Evidence(joined, *map(np.concatenate, marks)),
        np.array([pair.label for pair in pairs]),
        np.repeat(list(sets), list(map(len, sets.values()))),
        np.array([drawn(pair) % FOLDS for pair in pairs]),
    )


def _regress(stage: str, data: Examples, rows: NDArray[np.bool_], label: str) -> dict[str, float]:
    """A clash may count only against a hypothesis."""
    design, target = correction.design(stage, data.network, data.found)[rows], data.labels[rows] == label
    against = (-np.inf, 0) if label == "entailment" else (0, np.inf)
    bounds = [against if name.endswith("clash") else (-np.inf, np.inf) for name in STAGES[stage]]
    is_news = np.char.startswith(data.sets[rows], "rte") & (label == "contradiction")
    weights = regress(design, target, np.where(is_news, _NEWS_WEIGHT, 1.0), bounds, _TOWARDS_ZERO)
    return dict(zip(STAGES[stage], weights, strict=True))


def _cautious(weights: Weights, data: Examples, rows: NDArray[np.bool_]) -> Weights:
    """Scaled down until "90% or more" holds on the hardest pairs, those that were written to order."""
    rows = rows & ~data.found.proved & np.isin(data.sets, ["new-protocols", *CAPTIONS])
    for scale in np.arange(20, 10, -1) / 20:
        follows = {name: round(float(scale * it), 2) for name, it in weights["follows"].items()}
        scaled = {**weights, "follows": follows}
        sure = rows & (correction.corrected(scaled, data.network, data.found)[:, 0] >= _SURE)
        if (data.labels[sure] != "entailment").sum() <= _MOST_WRONG * sure.sum():
            break
    return scaled


def _log_odds(right: NDArray[np.bool_]) -> float:
    return round(float(np.log((right.sum() + 1) / ((~right).sum() + 1))), 2)


def fit_weights(data: Examples, rows: NDArray[np.bool_]) -> Weights:
    found, peoples = data.found, np.isin(data.sets, list(_PEOPLES)) & rows
    unproved = ~found.proved & ~found.disproved
    contradiction = data.labels == "contradiction"
    # Those who wrote captions call any other scene a contradiction, so only their smallest edits count.
    other_scene = np.isin(data.sets, CAPTIONS) & contradiction & ~found.inputs["one word apart"]
    rest = rows & (contradiction | (data.labels == "neutral")) & ~other_scene
    weights = {
        "follows": _regress("follows", data, peoples & unproved, "entailment"),
        "contradicts": _regress("contradicts", data, rest & unproved, "contradiction"),
        "proofs": {
            "follows": _log_odds(data.labels[peoples & found.proved] == "entailment"),
            "contradicts": _log_odds(contradiction[rest & found.disproved]),
        },
    }
    return _cautious(weights, data, rows)


def fit(resources: Resources) -> dict[str, Any]:
    sets = training_sets()
    data = examples(sets, resources)
    return {
        "format": 2,
        "network": resources.shared(Reader).store.id,
        "fitted_on": {name: len(pairs) for name, pairs in sets.items()},
        **fit_weights(data, data.folds >= 0),
    }


def main() -> None:
    data = examples(training_sets(), open_resources())
    held_out = np.zeros_like(data.network)
    for held in (data.folds == fold for fold in range(FOLDS)):
        held_out[held] = correction.corrected(fit_weights(data, ~held), data.network, data.found)[held]
    for title, log_odds in (("network", data.network), ("corrected", held_out)):
        verdicts = np.array(list(map(decide, probabilities(log_odds))))
        two_way = (verdicts == "entailment") == (data.labels == "entailment")
        for name in dict.fromkeys(data.sets):
            own = data.sets == name
            exact = (
                "" if "not_entailment" in data.labels[own] else f"{(verdicts == data.labels)[own].mean():.1%}"
            )
            print(f"{title:10} {name:24} {two_way[own].mean():.1%} {exact}")


if __name__ == "__main__":
    main()
