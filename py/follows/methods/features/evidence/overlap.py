"""Measures of the pair as a whole: how much of the hypothesis is matched, and how plainly."""

from collections import Counter
from itertools import pairwise
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.features.evidence import exchanges, negation, roles, support, ties
from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.word import Word

FLAWLESS = Feature("no objection", "for", "every part of the hypothesis is borne out by the text")
SOUND = Feature("no firm objection", "for", "nothing in it clashes")
FEATURES = (FLAWLESS, SOUND)
"""These two count half their weight for a pair that has them, and half against a pair that has not."""
MEASURES = (
    "share supported",
    "number supported",
    "link strength",
    "nearest words",
    "ties kept",
    "compactness",
)

_OF_STRUCTURE = {*ties.FEATURES, *roles.FEATURES, *exchanges.FEATURES}
_BRIEF, _LONG = 12, 24
_MANY_WORDS = 8
_EACH_DIFFERENCE = 0.25


class Setting(NamedTuple):
    """What makes a piece of evidence count for more, each from 0 to 1."""

    brief: float
    """The text is short, so it leaves little room for a paraphrase that the units missed."""
    plain: float
    """The text is longer, but the sentences concerned are short enough to be parsed well."""
    long: float
    """They are long. These first three add up to 1."""
    copied: float
    """The hypothesis keeps the text's wording, so a difference is likely to be meant."""
    related: float
    """Apart from any clash the text covers the hypothesis, so both are about one event."""


def _examine_order(pair: Comparison) -> None:
    """Where the parser found no tie to test, the words should at least come in the same order."""
    if (
        all(it.feature.stance == "for" and it.feature is not ties.AGREES for it in pair.found)
        and not pair.placed
    ):
        words = [word for word in pair.claimed if word in pair.match and word.tag in ("noun", "name")]
        if not any(word.tag == "verb" for word in pair.claimed) or not any(
            word.tag == "verb" for word in pair.text
        ):
            for first, second in pairwise(words):
                if pair.match[first].index > pair.match[second].index:
                    pair.note(ties.UNTIED, (first, second), (pair.match[first], pair.match[second]))
                    return


def examine(pair: Comparison) -> None:
    _examine_order(pair)
    stances = {evidence.feature.stance for evidence in pair.found}
    if pair.match and stances <= {"for", "doubt"}:
        pair.note(SOUND, ())
        if "doubt" not in stances:
            pair.note(FLAWLESS, ())


def key_words(pair: Comparison) -> tuple[dict[Word, Word], list[Word]]:
    """The content words of the hypothesis that the text supports, and those that it does not."""
    words = [
        word for word in pair.claimed if word.lemma not in support.EMPTY and word.tag != "pronoun"
    ] or pair.claimed
    supported = {word: pair.match[word] for word in words if pair.supported(word)}
    return supported, [word for word in words if word not in supported]


def setting(pair: Comparison) -> Setting:
    bigrams = {(first.form, second.form) for first, second in pairwise(pair.text)}
    kept = sum((first.form, second.form) in bigrams for first, second in pairwise(pair.hypothesis))
    # One changed word breaks two pairs of neighbours.
    copied = kept / max(len(pair.hypothesis) - 3, kept, 2)
    features = [evidence.feature for evidence in pair.found]
    # Whatever the text denies, it denies with any detail added too.
    harmless = (support.ADDED, support.MODIFIER) if negation.TEXT_DENIES in features else ()
    differences = sum(it.stance in ("against", "clash") and it not in harmless for it in features)
    lengths = Counter(word.sentence for word in pair.text)
    longest = max((lengths[word.sentence] for word in pair.used), default=len(pair.text))
    brief, short = (
        min(1.0, max(0.0, (_LONG - size) / (_LONG - _BRIEF))) for size in (len(pair.text), longest)
    )
    return Setting(brief, short - brief, 1 - short, copied**4, _EACH_DIFFERENCE ** max(differences - 1, 0))


def rarities(rows: NDArray[np.intp]) -> list[float]:
    """How much each word counts. The pack's rows run from common to rare, and unknown words come last."""
    weights: list[float] = (np.log(rows + 100.0) - 4).tolist()
    return weights


def measures(
    pair: Comparison, supported: dict[Word, Word], unsupported: list[Word], rarity: list[float]
) -> tuple[float, ...]:
    """The values of MEASURES."""
    words = [*supported, *unsupported]
    if not words:
        return (0.0,) * len(MEASURES)
    links = [pair.best[word.token] for word in words]
    nearest = pair.similarities.max(axis=0).tolist()
    tied = [it.feature is ties.AGREES for it in pair.found if it.feature in _OF_STRUCTURE]
    places = [other.index for other in supported.values()]
    stretch = max(places) - min(places) + 1 if places else len(pair.text)
    return (
        sum(rarity[word.token] for word in supported) / sum(rarity[word.token] for word in words),
        log(1 + len(supported), _MANY_WORDS),
        sum(link.strength for link in links if link) / len(words),
        (len(supported) + sum(nearest[word.token] for word in unsupported)) / len(words),
        (sum(tied) + 0.7) / (len(tied) + 1),
        min(1.0, len(pair.hypothesis) / stretch),
    )
