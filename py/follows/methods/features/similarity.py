"""Measures of a pair as a whole, each from 0 to 1."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding
from follows.methods.features.mismatch.roles import CORE_ROLES, tie_distances
from follows.methods.features.words import forms

_BRIEF, _LONG = 10, 22


class Measures(NamedTuple):
    coverage: float
    """The share of the hypothesis's key words that the text supports, by weight."""
    nearness: float
    """The same, with each unsupported word counted by its cosine with a spare word of the text."""
    complete: float
    """1 if every key word is supported, or else the cosine of the least likely."""
    accounted: float
    """Falls with the weight of the unsupported words, however many others there are."""
    hedged: float
    """The hypothesis only says that something may be, or is said."""
    core_tie: float
    """The same as the next, for subjects and objects."""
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
    strengths = {tie: min(1, (4 - distance) / 3) for tie, distance in tie_distances(pair).items()}
    telling = (it for it in missing if it.lemma not in it.sentence.know["relating"])
    places = [place for place, word in enumerate(pair.text) if word in pair.claims]
    gaps = (after - before for before, after in pairwise(places))
    return Measures(
        covered / total,
        (covered + near) / total,
        bool(pair.matches) * min((pair.nearest[word] for word in missing), default=1),
        max(0, 1 - sum(pair.weights[it] * (1 - pair.nearest[it]) for it in telling) / 15),
        any(it.suspensions for it in pair.matches),
        min((strength for tie, strength in strengths.items() if tie.role in CORE_ROLES), default=1),
        min(strengths.values(), default=0.5),
        max(gaps, default=3) ** -0.5,
        min(len(pair.matches), 10) / 10,
    )


def _copied(theirs: list[str], ours: list[str]) -> float:
    """How far the hypothesis is made of runs of the text's words. One word may have been changed."""
    blocks = SequenceMatcher(None, theirs, ours, autojunk=False).get_matching_blocks()[:-1]
    if not blocks:
        return 0
    gaps = ((b.a - a.a - a.size, b.b - a.b - a.size) for a, b in pairwise(blocks))
    # Where new words stand for a longer stretch of the text, the hypothesis was reworded and not edited.
    kept = sum(it.size for it in blocks) - 2 * sum(0 < new < old - 1 for old, new in gaps)
    return min(1, max(0, kept) / max(len(ours) - 1, 4)) ** 4


def setting(pair: Comparison, clashes: list[Finding]) -> Setting:
    theirs, ours = forms(pair.text), forms(pair.hypothesis)
    clash = max(clashes, key=lambda it: it.excludes, default=None)
    rest = [
        it for it in pair.hypothesis if it in pair.matches or not clash or it.span not in clash.hypothesis
    ]
    found = sum(word in pair.matches for word in rest)
    related = 0.35 ** (len(rest) - found) if found or len(pair.hypothesis) == 1 else 0.0
    # A sentence with another subject is about another event.
    subjects = all(it in pair.matches for it in rest if it.phrase.role == "nsubj")
    return Setting(
        min(1.0, max(0.0, (_LONG + 1 - len(theirs)) / (_LONG - _BRIEF))),
        _copied(theirs, ours),
        related,
        related * bool(clash and clash.excludes and subjects),
    )
