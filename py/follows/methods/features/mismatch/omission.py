"""The hypothesis says less than the text, where `logic` does not find that saying less keeps truth."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Word, forms
from follows.methods.logic.edits import locates
from follows.methods.logic.modifiers import optional_runs
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import DOWN, NEITHER, NOWHERE, UP, is_non_intersective
from follows.methods.logic.senses import is_meant
from follows.resources.lexicon.relations import Relation

_TOO_PLAIN = ("compound", "acl", "advcl", "obj")
"""These seldom change what is said, so they may go without a rule. The next may not."""
_QUALIFYING = ("amod", "advmod", "det:predet", "discourse", "dep", "conj", "xcomp", "obl", "nmod")
_CORE = ("nsubj", "obj")
_LEAVES = "the hypothesis leaves out {t[0]}"


def _unsafe(pair: Comparison, word: Word, it: Phrase, change: str, stretch: range) -> Iterator[Finding]:
    """Saying less needs an upward place. A verb that is itself left out is for `assertion` to judge."""
    kept = {one.phrase for one in pair.claims}
    turning = [
        op
        for op in word.sentence.over(it, stretch)
        if op.sign != UP and not (op.effect == "suspends" and word.is_granted(op))
        if op.sign == DOWN or op.effect != "suspends" or op.trigger in kept
    ]
    blocking = [op for op in turning if op.sign == NEITHER]
    if blocking or len(turning) % 2:
        cause, is_noun = (blocking or turning)[0].trigger, it is word.phrase and word.kind == "noun"
        where = "in a statement about a whole kind" if cause.upos == "NOUN" else "under {t[1]}"
        name = "limit_dropped" if blocking and not is_noun else "wrong_direction"
        yield finding(name, f"{change}, which is not safe {where}", [it, cause], [pair.claims[word]])


def widening(pair: Comparison) -> Iterator[Finding]:
    """Another word must have the sense that is meant, and a wider one needs an upward place."""
    if pair.narrowing:
        wording = "{h[0]} only narrows what is denied, supposed or said of all"
        yield finding("right_direction", wording, [], pair.narrowing)
    for other, word in pair.claims.items():
        sentence, it, relation = other.sentence, other.phrase, pair.matches[word].relation
        if relation not in (Relation.SYNONYM, Relation.HYPERNYM, Relation.PART_OF):
            continue
        if relation == Relation.PART_OF and it.marker and not locates(sentence, it):
            yield finding("limit_dropped", "what is said of {t[0]} need not hold for {h[0]}", [other], [word])
        elif other.kind != "name" and other.entry != (idiom := sentence.fixed.get(it, other.entry)):
            yield finding("other_sense", f"“{idiom}” has a meaning of its own", [other], [word])
        elif other.kind != "name" and not is_meant(sentence, it, other.entry, word.entry):
            yield finding("other_sense", "{t[0]} may not mean {h[0]} here", [other], [word])
        elif relation != Relation.SYNONYM and word.sign != UP:
            yield from _unsafe(pair, other, it, "{h[0]} is more general than {t[0]}", NOWHERE)


def left_out(pair: Comparison) -> Iterator[Finding]:
    """Each phrase beside a matched word of which the hypothesis keeps nothing."""
    kept = {it.phrase for it in pair.claims}
    for other, word in pair.claims.items():
        sentence, host = other.sentence, other.phrase
        said = {it.form for it in word.phrase.parts} | sentence.know["negation"]
        for it in host.all(*_TOO_PLAIN, *_QUALIFYING):
            is_title = it.role in ("amod", "compound") and other.kind == "name" and not word.is_predicate
            is_title = is_title and sentence.sign(it, sentence.stretch[it]) != DOWN
            if not is_title and it.form not in said and kept.isdisjoint(it.words()):
                yield from _dropped(pair, other, it, it)
        above = sentence.head.get(host, host)
        if above not in kept and host.role == "conj" and not host.subject:
            yield from _dropped(pair, other, above, host)
        elif (
            above not in kept
            and host.role == "compound"
            and word.kind == "noun"
            and word.phrase.role in _CORE
        ):
            yield finding(
                "displaced", "the text has {t[0]} only as a word about {t[1]}", [host, above], [word]
            )


def _dropped(pair: Comparison, other: Word, it: Phrase, dependent: Phrase) -> Iterator[Finding]:
    """`dependent` is the phrase itself or, if that is a first conjunct, the one that stays."""
    sentence, word, know = other.sentence, pair.claims[other], other.sentence.know
    run = next(optional_runs(sentence, dependent, sentence.fixed), None)
    if not run:
        is_plain = it.role in _TOO_PLAIN and dependent is it and it.relation != "compound:prt"
        is_counted = it.form in know.determiners or (it.amount and it.role == "conj")
        is_known = is_plain or is_counted or it.relation == "nmod:poss" or other.kind == "name"
        if found := it.pos and list(_unsafe(pair, other, it, _LEAVES, sentence.stretch[it])):
            yield from found
        elif pair.matches[word].support == 1 and (not is_known or dependent.part(("but",))):
            yield finding("unexplained", "no rule allows {t[0]} to be left out", [it], [word])
    elif run.obstacle:
        undoes = it.role in ("amod", "compound") and is_non_intersective(it, run.host, know)
        wording = f"{_LEAVES}, which may change what {{h[0]}} means"
        yield finding("meaning_changed" if undoes else "limit_dropped", wording, [it, other], [word])
    elif run.kind == "alternative" and run.direction != DOWN and not word.suspensions:
        name = "not_asserted" if {it.role, other.phrase.role} & {*_CORE} else "embedded"
        yield finding(name, "the text has {t[0]} only as an alternative to {t[1]}", [other, it], [word])
    elif run.kind in ("modifier", "conjunct") and run.direction != UP:
        # An aside between commas narrows nothing.
        is_aside = it.role == "acl" and "," in sentence.words[run.stretch.start].gap[1]
        yield from () if is_aside else _unsafe(pair, other, it, _LEAVES, run.stretch)


def unproved(pair: Comparison) -> Iterator[Finding]:
    """A hypothesis that only leaves words out has a proof, unless something in the text is not understood."""
    theirs, ours = forms(pair.text), forms(pair.hypothesis)
    rest = iter(theirs)
    # `logic` leaves a pronoun open where it could be either of two things.
    beside = {it for word in pair.claims for it in word.neighbours} - pair.claims.keys()
    has_pronoun = any(it.refers_back for it in beside)
    if len(ours) < len(theirs) and all(form in rest for form in ours) and not has_pronoun:
        yield Finding("unproved", "the hypothesis only leaves words out, but no rule was found to allow that")
