"""How clauses bear on one another: which is the cause, and which came first."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.word import Word, word_set

UNSUPPORTED = Feature(
    "connective unsupported", "against", "the text has both events but nothing that supports {h}"
)
REVERSED = Feature("cause reversed", "against", "the text has {t} the other way round")
OUT_OF_ORDER = Feature("order reversed", "clash", "the text has the two events in the other order, with {t}")
FEATURES = (UNSUPPORTED, REVERSED, OUT_OF_ORDER)

_CAUSAL = word_set(
    "because because_of due_to since as so therefore thus after thanks_to cause reason result by"
)


def _joined(first: Word, second: Word) -> Word | None:
    """The conjunction by which the second clause hangs on the first."""
    return second.marker if second.head is first and second.role == "when" else None


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        marker = word.marker
        if word.role != "when" or not marker or marker.form not in ("because", "before", "after"):
            continue
        main, clause = pair.match.get(word.head) if word.head else None, pair.match.get(word)
        if not (main and clause):
            continue
        same, turned = _joined(main, clause), _joined(clause, main)
        if marker.form == "because":
            if turned and turned.form in _CAUSAL:
                pair.note(REVERSED, marker, turned)
            elif not any(it.lemma in _CAUSAL for it in pair.text):
                pair.note(UNSUPPORTED, marker)
        elif (theirs := same or turned) and theirs.form in ("before", "after"):
            in_order = (theirs.form == marker.form) == bool(same)
            if not in_order:
                pair.note(OUT_OF_ORDER, marker, theirs)
