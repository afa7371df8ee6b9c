"""Modals, conditionals and reported speech: does the hypothesis assert what the text only entertains?"""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.negation import predicates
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
AVERTED = Feature("averted", "clash", "the text says {t0}, which rules out {h}")
FEATURES = (
    AVERTED,
    POSSIBLE,
    CONDITIONAL,
    BELIEVED,
    REPORTED,
    NEARLY,
    FUTURE,
    PAST,
    COMMAND,
    NOT_FUTURE,
    STRONGER,
)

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
    "averted": AVERTED,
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
    head = other.head
    if not other.hedges or (other.tag == "name" and not (head and head.lemma == "be")):
        return []
    direct = head is not None and (head.tag == "verb" or head is other.hedges[-1].trigger)
    if other.tag != "verb" and word.tag != "verb" and not direct:
        return []  # "They may climb the high peak" grants that it is high.
    covered = {kind for hedge in word.hedges for kind in _COVERS.get(hedge.kind, (hedge.kind,))}
    if word.tag == "verb" and word.ending in ("s", "ing"):
        covered.add("future")  # "The shop opens in May."
    if word.ending == "ed" or any(it.form in ("was", "were", "did", "had") for it in pair.hypothesis):
        covered.add("past")
    if word.tag != "verb":
        covered.update(
            it.kind for _, verb in word.dependents for it in verb.hedges
        )  # "There are some who will"
    hedges = (it for it in other.hedges if it.kind not in covered)
    return [it for it in hedges if it.trigger not in pair.used or it.kind == "command"]


def _is_said_with(word: Word, *forms: str) -> bool:
    complement = word.tag in ("noun", "adjective") and word.role == "object" and not word.hedges
    return complement and word.head is not None and word.head.form in forms


def examine(pair: Comparison) -> None:
    for word, other in predicates(pair):
        for hedge in open_hedges(pair, word, other):
            if hedge.kind in _FEATURES and hedge.trigger not in pair.weighed:
                pair.weighed.add(hedge.trigger)
                pair.note(_FEATURES[hedge.kind], word, (hedge.trigger, other))
        if other.head and _is_said_with(word, "is", "are", "am") and _is_said_with(other, "was", "were"):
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
