"""Factive and implicative verbs: does "tried to" or "knew that" commit the text to its clause?

Verbs that deny their clause, such as "failed to", count as negation.
"""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.modality import open_hedges
from follows.methods.features.evidence.negation import predicates
from follows.syntax.verb_classes import ATTITUDES

IMPLIED = Feature("implied by its verb", "for", "{t0} in the text commits it to {t1}")
INTENDED = Feature("only intended", "against", "the text says {t0}, which leaves {h} open")
PURPOSE = Feature("only a purpose", "doubt", "the text gives {h} only as the aim of {t0}")
FEATURES = (IMPLIED, INTENDED, PURPOSE)


def examine(pair: Comparison) -> None:
    for word, other in predicates(pair):
        hedges = {hedge.kind: hedge.trigger for hedge in open_hedges(pair, word, other)}
        if trigger := hedges.get("intention"):
            pair.note(INTENDED, word, (trigger, other))
        elif trigger := hedges.get("purpose"):
            pair.note(PURPOSE, word, (trigger, other))
        elif other.role == "clause" and other.head and other.head not in pair.used:
            asserted = not (other.hedges or other.negator)
            if asserted and ATTITUDES.get(other.head.lemma) in ("factive", "implicative"):
                pair.note(IMPLIED, word, (other.head, other))
        if (
            word.role == "clause"
            and word.head
            and word.head.lemma in ("manage", "happen", "succeed", "able", "use")
        ):
            pair.settled.add(word.head)
