"""The text has what the hypothesis states only in a question, a condition, a wish or someone's words.

`logic` marks every word that is not certainly asserted. That is right for a proof, but in a long sentence
most such marks are false alarms, so here they are sorted by how far they can be trusted.
"""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Word
from follows.methods.logic.polarity import DOWN, Operator

_UNDER = "only the text has {t[0]} under {t[1]}"
_FORCES = {"quotation": "reported", "command": "embedded"}
_POSSIBLE = {"may", "might", "can", "could"}


def _is_directly_under(word: Word, op: Operator) -> bool:
    """With no other clause between them, so that little depends on the parse."""
    heads, phrase = word.sentence.head, word.phrase
    while phrase.role in ("xcomp", "conj") and op.trigger not in (heads[phrase], *phrase.left):
        phrase = heads[phrase]
    host = heads.get(op.trigger)
    # "If" hangs from its own clause, but also reaches the one above that.
    above = heads.get(host) if host and op.trigger.role == "mark" else None
    return word.is_predicate and (heads.get(phrase) is op.trigger or phrase in (host, above, op.trigger))


def _doubt(word: Word, op: Operator, hedged: bool) -> str | None:
    """A hypothesis that is `hedged` itself may only have put the text's doubt in other words."""
    trigger, know, heads = op.trigger, word.sentence.know, word.sentence.head
    # "Myth: vaccines cause autism", and "was charged with killing".
    above = heads.get(heads[trigger] if trigger.role == "mark" else trigger)
    is_imputed = above and above.lemma in know["doubtful"] | know["imputing"]
    if is_imputed and trigger.role in ("mark", "parataxis", "appos"):
        return "not_asserted"
    if trigger.lemma in know["circumstantial"] or word.is_granted(op):
        return None
    if trigger.lemma in know["reporting"] or trigger.marker.startswith("accord"):
        return "reported"
    if trigger.role in ("parataxis", "dep", "appos") and not trigger.first("ccomp", "xcomp"):
        return "reported" if trigger.upos == "VERB" and not trigger.first("obj", "obl") else None
    if trigger.lemma in know["often_true"] or (hedged and trigger.role != "mark"):
        return "embedded"
    # A clause under a noun that tells of no words or thoughts is more often a misparsed description.
    is_told = know.is_abstract(trigger.lemma) or word.phrase.marker == "that"
    if trigger.pos == "n" and not is_told:
        return "embedded"
    return "not_asserted" if _is_directly_under(word, op) else "embedded"


def assertion(pair: Comparison) -> Iterator[Finding]:
    echoed = {it.phrase for it in pair.claims}
    for word, (other, *_) in pair.matches.items():
        if not word.is_predicate and not (word.phrase.role == "nsubj" and word.sentence.root.lemma == "be"):
            continue
        if other.force == "withdrawn" != word.force:
            yield finding("withdrawn", "the text takes back what it says with {t[0]}", [other], [word])
        elif other.force not in ("statement", word.force):
            wording = f"the text has {{t[0]}} in what was read as a {other.force}"
            yield finding(_FORCES.get(other.force, "not_asserted"), wording, [other], [word])
        if other.sign == DOWN != word.sign and other.phrase.role == "acl" and not other.denied:
            # "Everyone who has a ticket may enter" gives nobody a ticket.
            yield finding(
                "embedded",
                _UNDER,
                [other, next(op.trigger for op in other.operators if op.sign == DOWN)],
                [word],
            )
        ours = {op.trigger.lemma for op in word.suspensions}
        for op in other.suspensions:
            if (
                op.trigger.lemma in ours
                or op.trigger in echoed
                or (op.trigger.upos == "AUX" and ours & _POSSIBLE)
            ):
                continue
            if doubt := _doubt(other, op, bool(ours) or word.phrase.tense == "will"):
                yield finding(doubt, _UNDER, [other, op.trigger], [word])
                if doubt == "not_asserted":
                    break
