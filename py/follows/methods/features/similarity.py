"""Measures of a pair as a whole, each from 0 to 1."""

from itertools import pairwise
from typing import NamedTuple

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding
from follows.methods.features.mismatch.roles import tie_distances
from follows.methods.features.words import Word

_BRIEF, _LONG = 10, 22


class Measures(NamedTuple):
    coverage: float
    """The share of the hypothesis's key words that the text supports, by weight."""
    nearness: float
    """The same, with each unsupported word counted by its cosine with a spare word of the text."""
    complete: float
    """1 if every key word is supported, or else the cosine of the least likely."""
    weakest_tie: float
    """How closely the text ties the two words that it has furthest apart, of those the hypothesis ties."""
    closeness: float
    """How near to each other the supporting words stand in the text."""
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
    exclusive: float
    """The same, where that clash leaves no room for both to be true."""


def measures(pair: Comparison) -> Measures:
    total = sum(pair.weights[word] for word in pair.hypothesis) or 1
    covered = sum(pair.weights[word] * match.support for word, match in pair.matches.items())
    missing = [word for word in pair.hypothesis if word not in pair.matches]
    near = sum(pair.weights[word] * pair.nearest[word] for word in missing)
    strengths = [min(1, (4 - distance) / 3) for distance in tie_distances(pair).values()]
    places = [place for place, word in enumerate(pair.text) if word in pair.claims]
    gaps = (after - before for before, after in pairwise(places))
    return Measures(
        covered / total,
        (covered + near) / total,
        bool(pair.matches) * min((pair.nearest[word] for word in missing), default=1),
        min(strengths, default=0.5),
        max(gaps, default=3) ** -0.5,
        min(len(pair.matches), 10) / 10,
    )


def _bigrams(words: list[Word]) -> list[tuple[str, str]]:
    sentences = dict.fromkeys(word.sentence for word in words)
    return list(pairwise(it.form for sentence in sentences for it in sentence.words))


def setting(pair: Comparison, clashes: list[Finding]) -> Setting:
    theirs, ours = _bigrams(pair.text), _bigrams(pair.hypothesis)
    kept = sum(map(set(theirs).__contains__, ours))
    clash = max(clashes, key=lambda it: it.excludes, default=None)
    rest = [
        it for it in pair.hypothesis if it in pair.matches or not clash or it.span not in clash.hypothesis
    ]
    found = sum(word in pair.matches for word in rest)
    related = 0.35 ** (len(rest) - found) if found or len(pair.hypothesis) == 1 else 0.0
    # A sentence with another subject is about another event.
    subjects = all(it in pair.matches for it in rest if it.phrase.role == "nsubj")
    return Setting(
        min(1.0, max(0.0, (_LONG - len(theirs)) / (_LONG - _BRIEF))),
        # One changed word breaks two pairs of neighbours.
        (kept / max(len(ours) - 2, kept, 3)) ** 2,
        related,
        related * bool(clash and clash.excludes and subjects),
    )
