"""Modals, conditionals and reported speech: does the hypothesis assert what the text only entertains?"""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.negation import predicates
from follows.syntax.word import Hedge, Word

POSSIBLE = Feature("only possible", "against", "the text says {t0}, which leaves {h} open")
CONDITIONAL = Feature("only on a condition", "against", "the text makes {h} depend on a condition, with {t0}")
BELIEVED = Feature("only claimed", "against", "the text says {t0}, which does not establish {h}")
REPORTED = Feature("only reported", "doubt", "the text gives {h} only as a report, with {t0}")
NEARLY = Feature("only nearly", "clash", "the text says {t0}, so {h} did not happen")
FUTURE = Feature("only to come", "against", "the text puts {t1} in the future, with {t0}")
PAST = Feature("only in the past", "against", "the text has {t1} only in the past, with {t0}")
COMMAND = Feature("only asked for", "against", "the text only asks for {t}")
NOT_FUTURE = Feature("put in the future", "doubt", "only the hypothesis puts {h} in the future")
STRONGER = Feature("modal unsupported", "against", "nothing in the text supports {h0}")
FEATURES = (POSSIBLE, CONDITIONAL, BELIEVED, REPORTED, NEARLY, FUTURE, PAST, COMMAND, NOT_FUTURE, STRONGER)

_FEATURES = {
    "possibility": POSSIBLE,
    "duty": POSSIBLE,
    "condition": CONDITIONAL,
    "supposition": CONDITIONAL,
    "question": BELIEVED,
    "belief": BELIEVED,
    "report": REPORTED,
    "almost": NEARLY,
    "past": PAST,
    "command": COMMAND,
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
    if not other.hedges or other.tag == "name":
        return []
    if other.tag != "verb" and word.tag != "verb" and not (other.head and other.head.tag == "verb"):
        return []  # "They may climb the high peak" grants that it is high.
    covered = {kind for hedge in word.hedges for kind in _COVERS.get(hedge.kind, (hedge.kind,))}
    if word.tag == "verb" and word.ending in ("s", "ing"):
        covered.add("future")  # "The shop opens in May."
    if word.ending == "ed" or any(it.form in ("was", "were", "did") for it in pair.hypothesis):
        covered.add("past")
    if word.tag != "verb":
        covered.update(
            it.kind for _, verb in word.dependents for it in verb.hedges
        )  # "There are some who will"
    hedges = (it for it in other.hedges if it.kind not in covered)
    return [it for it in hedges if it.trigger not in pair.used or it.kind == "command"]


def _is_be(verb: Word | None, *forms: str) -> bool:
    return verb is not None and verb.form in forms


def examine(pair: Comparison) -> None:
    for word, other in predicates(pair):
        for hedge in open_hedges(pair, word, other):
            if hedge.kind in _FEATURES and hedge.trigger not in pair.weighed:
                pair.weighed.add(hedge.trigger)
                pair.note(_FEATURES[hedge.kind], word, (hedge.trigger, other))
        if _is_be(word.head, "is", "are", "am") and other.head and _is_be(other.head, "was", "were"):
            if word.tag in ("noun", "adjective") and word.role == other.role == "object" and not other.hedges:
                pair.note(PAST, word, (other.head, other))
        theirs = {hedge.kind for hedge in other.hedges}
        for kind, trigger in word.hedges:
            if trigger in pair.weighed or kind in theirs:
                continue
            pair.weighed.add(trigger)
            if kind == "duty":
                pair.note(STRONGER, (trigger, word))
            elif kind == "future" and not theirs:
                pair.note(NOT_FUTURE, word, other)
            elif kind == "possibility":
                pair.settled.add(trigger)  # What is so is also possibly so.
