"""Measures of a pair as a whole, each from 0 to 1."""

from itertools import pairwise
from typing import NamedTuple

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch import Finding, tie_strengths
from follows.syntax.tree import Sentence

_BRIEF, _LONG = 10, 24


class Measures(NamedTuple):
    coverage: float
    """The share of the hypothesis's key words that the text supports, by weight."""
    nearness: float
    """The same, with each unsupported word counted by its cosine with a spare word of the text."""
    complete: float
    ties: float
    """The share of the hypothesis's ties that the text has too."""
    weakest_tie: float
    size: float
    """How many words are supported, since a long match is seldom an accident."""


class Setting(NamedTuple):
    """What makes other evidence count for more or for less."""

    brief: float
    """The text is short, so there is little room for a paraphrase."""
    copied: float
    """The hypothesis keeps the text's wording, so a difference is likely to be meant."""
    related: float
    """But for one clash the text covers the hypothesis, so both are about one event."""


def measures(pair: Comparison) -> Measures:
    total = sum(pair.weights.values()) or 1
    covered = sum(pair.weights[word] * match.support for word, match in pair.matches.items())
    missing = [word for word in pair.hypothesis if word not in pair.matches]
    near = sum(pair.weights[word] * pair.nearest[word] for word in missing)
    strengths = tie_strengths(pair).values()
    return Measures(
        covered / total,
        (covered + near) / total,
        bool(pair.matches)
        * min((pair.nearest[word] for word in missing if word.kind != "pronoun"), default=1),
        (sum(strengths) + 0.5 * bool(pair.matches)) / (sum(len(word.ties) for word in pair.hypothesis) + 0.5),
        min(strengths, default=0.5),
        min(len(pair.matches), 10) / 10,
    )


def _bigrams(sentences: list[Sentence]) -> list[tuple[str, str]]:
    return list(pairwise(token.form for it in sentences for token in it.tokens if token.upos != "PUNCT"))


def setting(pair: Comparison, hypothesis: list[Sentence], clashes: list[Finding]) -> Setting:
    theirs, ours = _bigrams(pair.sentences), _bigrams(hypothesis)
    kept = sum(map(set(theirs).__contains__, ours))
    clashing = {span for finding in clashes[:1] for span in finding.hypothesis}
    rest = [word for word in pair.hypothesis if word.token.span not in clashing or word in pair.matches]
    found = sum(word in pair.matches for word in rest)
    return Setting(
        min(1.0, max(0.0, (_LONG - len(theirs)) / (_LONG - _BRIEF))),
        # One changed word breaks two pairs of neighbours.
        (kept / max(len(ours) - 2, kept, 2)) ** 2,
        0.35 ** (len(rest) - found) if found or len(pair.hypothesis) == 1 else 0.0,
    )
