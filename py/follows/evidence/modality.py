"""Modals, conditionals and reported speech: does the hypothesis assert what the text only entertains?"""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.negation import predicates
from follows.syntax.word import Hedge, Word

POSSIBLE = Feature("only possible", "against", "the text says {t0}, which leaves {h} open")
CONDITIONAL = Feature("only on a condition", "against", "the text has {h} only under {t0}")
BELIEVED = Feature("only claimed", "against", "the text has {h} only under {t0}, which does not make it so")
REPORTED = Feature("only reported", "doubt", "the text only reports {h}, with {t0}")
NEARLY = Feature("only nearly", "clash", "the text says {t0} {t1}, so it did not happen")
FUTURE = Feature("other time", "doubt", "only one of the two puts {h} in the future")
STRONGER = Feature("modal unsupported", "against", "nothing in the text supports {h0}")
FEATURES = (POSSIBLE, CONDITIONAL, BELIEVED, REPORTED, NEARLY, FUTURE, STRONGER)

_FEATURES = {
    "possibility": POSSIBLE,
    "duty": POSSIBLE,
    "condition": CONDITIONAL,
    "question": BELIEVED,
    "belief": BELIEVED,
    "report": REPORTED,
    "almost": NEARLY,
    "future": FUTURE,
}
_COVERS = {
    "possibility": ("possibility", "future", "duty", "report", "purpose", "intention", "belief"),
    "future": ("future", "purpose"),
    "belief": ("belief", "report"),
    "report": ("report", "belief"),
    "intention": ("intention", "purpose", "future"),
    "purpose": ("purpose", "intention", "future"),
    "duty": ("duty", "future"),
}
"""The hedges of the text that each hedge of the hypothesis makes harmless."""


def open_hedges(pair: Comparison, word: Word, other: Word) -> list[Hedge]:
    """The text's hedges on a word that the hypothesis does not repeat."""
    if not other.hedges or (other.tag == "name" and word.tag == "name"):
        return []
    covered = {kind for hedge in word.hedges for kind in _COVERS.get(hedge.kind, (hedge.kind,))}
    return [it for it in other.hedges if it.kind not in covered and it.trigger not in pair.used]


def examine(pair: Comparison) -> None:
    for word, other in predicates(pair):
        for hedge in open_hedges(pair, word, other):
            if hedge.kind in _FEATURES and hedge.trigger not in pair.weighed:
                pair.weighed.add(hedge.trigger)
                pair.note(_FEATURES[hedge.kind], word, (hedge.trigger, other))
        theirs = {hedge.kind for hedge in other.hedges}
        for kind, trigger in word.hedges:
            if trigger in pair.weighed or kind in theirs:
                continue
            pair.weighed.add(trigger)
            if kind == "duty":
                pair.note(STRONGER, (trigger, word))
            elif kind == "future" and not theirs:
                pair.note(FUTURE, word, other)
            elif kind == "possibility":
                pair.settled.add(trigger)  # What is so is also possibly so.
