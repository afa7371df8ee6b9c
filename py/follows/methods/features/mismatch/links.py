"""A word is brought in by another preposition, conjunction or particle: from Monday, on Monday."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding, is_about_one_thing
from follows.methods.features.relating import OPPOSITES
from follows.methods.features.words import Word
from follows.methods.logic.phrase import Phrase

_GROUPS = (
    "in on at of into onto upon inside within during through across along around among with for over down up",
    "near by beside next alongside at", "under beneath underneath below", "above over atop",
    "from out off of", "to toward towards into onto for at", "about regarding concerning",
    "because since as due", "although though while",
)  # fmt: skip
_ALIKE = [set(group.split()) for group in _GROUPS]
_TELLING = (
    "because", "before", "after", "until", "since", "if", "unless", "against", "despite", "without",
    "toward", "towards", "under", "above", "below", "behind", "near", "outside",
)  # fmt: skip
"""These say something of their own, so the text must have them too."""


def _link(word: Word) -> Phrase | None:
    """Its preposition, conjunction or particle."""
    phrase = word.phrase
    if word.kind == "verb" and (particle := phrase.first("compound:prt")):
        return particle
    if phrase.role == "conj" and not phrase.marker and word.kind != "verb":
        phrase = word.sentence.head[phrase]
    link = next((it for it in phrase.left if it.role in ("case", "mark")), None)
    silent = link and (link.lemma == "that" or link.upos == "PART" or phrase.relation == "obl:agent")
    return None if silent else link


def _agree(ours: Phrase, theirs: Phrase | None) -> bool:
    both = {ours.lemma, theirs.lemma if theirs else ""}
    return len(both) == 1 or (both not in OPPOSITES and any(both <= group for group in _ALIKE))


def links(pair: Comparison) -> Iterator[Finding]:
    for word, match in pair.matches.items():
        ours, theirs = _link(word), _link(match.word)
        if not ours or any(_agree(ours, _link(other)) for other in pair.answers(word)):
            continue
        if theirs:
            opposed = {ours.lemma, theirs.lemma} in OPPOSITES
            name, excludes = "opposite" if opposed else "other_link", opposed and is_about_one_thing(word)
            wording = "the text has {t[0]} with {t[1]}, the hypothesis {h[0]}"
            yield finding(name, wording, [theirs, match.word], [ours, word], excludes)
        elif ours.lemma in _TELLING or (ours.role == "compound" and match.support == 1):
            yield finding(
                "other_link", "only the hypothesis has {h[0]} with {h[1]}", [match.word], [ours, word]
            )
