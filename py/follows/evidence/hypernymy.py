"""The direction of hypernymy: "dog" gives "animal", but under "no" or "every" it is the other way round."""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature

SYNONYM = Feature("synonym", "for", "{t} in the text means the same as {h}")
KIND_OF = Feature("wider word", "for", "{t} in the text implies {h}")
PART_OF = Feature("wider place", "for", "{t} is part of {h}")
COVERED = Feature("narrower word under no or all", "for", "what the text says of {t} covers {h}")
TOO_NARROW = Feature("narrower word", "against", "the text says only {t}, which need not be {h}")
TOO_WIDE = Feature(
    "wider word under no or all", "against", "the text speaks only of {t}, the hypothesis of any {h}"
)
FEATURES = (SYNONYM, KIND_OF, PART_OF, COVERED, TOO_NARROW, TOO_WIDE)


def examine(pair: Comparison) -> None:
    for word, other in pair.match.items():
        kind = pair.kind[word]
        if word in pair.settled:
            continue
        if kind == "synonym":
            pair.note(SYNONYM, word, other)
        elif kind in ("wider", "whole"):
            if other.downward and (word.downward or other.negator):
                pair.note(TOO_WIDE, word, other)
            else:
                pair.note(KIND_OF if kind == "wider" else PART_OF, word, other)
        elif kind in ("narrower", "part"):
            universal = other.downward is not None and other.downward.form not in ("most", "few")
            pair.note(COVERED if universal or word.negator else TOO_NARROW, word, other)
