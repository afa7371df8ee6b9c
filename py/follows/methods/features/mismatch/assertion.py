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
_CIRCUMSTANCES = ("while", "as", "after", "by", "for", "in", "upon", "with")
_OFTEN_TRUE = ("to", "have", "would", "when", "originally", "initially", "previously", "officially")
_POSSIBLE = {"may", "might", "can", "could"}


def _is_taken_for_granted(word: Word, op: Operator) -> bool:
    """In "he denied meeting Ann, who is a nurse", she is a nurse all the same."""
    sentence, phrase = word.sentence, word.phrase
    while phrase in sentence.head and sentence.place[head := sentence.head[phrase]] in op.stretch:
        describes = phrase.role in ("acl", "amod", "compound", "nmod") and sentence.refers(head)
        if describes or phrase.role == "appos":
            return True
        phrase = head
    return word.kind == "name" and not word.is_predicate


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
    trigger = op.trigger
    if trigger.lemma in _CIRCUMSTANCES or _is_taken_for_granted(word, op):
        return None
    if trigger.lemma in word.sentence.know["reporting"] or trigger.marker.startswith("accord"):
        return "reported"
    if trigger.role in ("parataxis", "dep") and not trigger.first("ccomp", "xcomp"):
        return "reported" if trigger.upos == "VERB" and not trigger.first("obj", "obl") else None
    if trigger.lemma in _OFTEN_TRUE or (hedged and trigger.role != "mark"):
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


def alternatives(pair: Comparison) -> Iterator[Finding]:
    """The text says "Tom or Lisa", and the hypothesis picks one."""
    for other, word in pair.claims.items():
        rivals = [it for it in other.reach(0.3) if "conj" in (it.phrase.role, other.phrase.role)]
        if other.denied or not any(it not in pair.claims for it in rivals) or word.suspensions:
            continue
        for op in other.suspensions:
            if op.trigger.lemma == "or" and not other.is_predicate:
                sentence = other.sentence
                first = sentence.head[other.phrase] if other.phrase.role == "conj" else other.phrase
                name = "not_asserted" if first.role in ("nsubj", "obj", "obl") else "embedded"
                yield finding(name, _UNDER, [other, op.trigger], [word])
