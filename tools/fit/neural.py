"""Fit the correction of `neural`. `python -m tools.fit.neural` prints its cross-validation instead."""

import random
import zlib

from follows import datasets
from follows.resources.lexicon.stop_words import STOP_WORDS
from follows.results import Pair
from follows.text import tokens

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


def _sample(name: str, most: int) -> list[Pair]:
    return sorted(datasets.load(name), key=lambda pair: zlib.crc32(pair.text.encode()))[:most]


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
        drawn = [
            other.hypothesis for other in chance.sample(pairs, _DRAWS[number % 3]) if other.text != one.text
        ]
        if apart := [each for each in drawn if len(_content(each) - words) > 1]:
            nearest = max(apart, key=lambda each: len(_content(each) & words) / len(_content(each)))
            shuffled.append(one._replace(hypothesis=nearest, label="neutral"))
    return shuffled


def training_sets() -> dict[str, list[Pair]]:
    peoples = {name: _sample(name, most) for name, most in _PEOPLES.items()}
    return peoples | {f"shuffled {name}": _shuffled(name, count) for name, count in _SHUFFLED.items()}
