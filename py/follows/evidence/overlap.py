"""Measures of the pair as a whole: how much of the hypothesis is matched, and how plainly."""

from itertools import pairwise
from typing import NamedTuple

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.support import EMPTY
from follows.syntax.word import Word

FLAWLESS = Feature("no objection", "for", "every part of the hypothesis is borne out by the text")
SOUND = Feature(
    "no firm objection", "for", "the text has what the hypothesis needs, and nothing in it clashes"
)
FEATURES = (FLAWLESS, SOUND)


class Setting(NamedTuple):
    """What makes a piece of evidence count for more, each from 0 to 1."""

    brief: float
    """The text is short, so there is little room in it for a paraphrase that the units missed."""
    copied: float
    """The hypothesis keeps the text's wording, so a difference is likely to be meant."""
    related: float
    """Apart from any clash the text covers the hypothesis, so both are about one event."""


def examine(pair: Comparison) -> None:
    stances = {evidence.feature.stance for evidence in pair.found}
    words = tuple(word for word in pair.match if word.lemma not in EMPTY)
    if pair.match and stances <= {"for", "doubt"}:
        pair.note(SOUND, words, tuple(pair.match[word] for word in words))
        if "doubt" not in stances:
            pair.note(FLAWLESS, words, tuple(pair.match[word] for word in words))


def key_words(pair: Comparison) -> tuple[dict[Word, Word], list[Word]]:
    """The content words of the hypothesis that the text supports, and those that it does not."""
    words = [
        word for word in pair.claimed if word.lemma not in EMPTY and word.tag != "pronoun"
    ] or pair.claimed
    supported = {word: pair.match[word] for word in words if pair.supported(word)}
    return supported, [word for word in words if word not in supported]


def setting(pair: Comparison) -> Setting:
    bigrams = {(first.form, second.form) for first, second in pairwise(pair.text)}
    kept = sum((first.form, second.form) in bigrams for first, second in pairwise(pair.hypothesis))
    # One changed word breaks two pairs of neighbours.
    copied = kept / max(len(pair.hypothesis) - 3, kept, 2)
    loose = sum(
        evidence.feature.stance == "against" or evidence.feature.name in _DIFFERENCES
        for evidence in pair.found
    )
    return Setting(min(1.0, max(0.0, (26 - len(pair.text)) / 12)), copied**2, 0.4**loose)


_DIFFERENCES = ("other word", "only similar", "sibling", "other name")
