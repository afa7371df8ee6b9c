"""Negation and its scope: is something asserted on one side and denied on the other?"""

from collections.abc import Iterator

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paths import verb_above
from follows.methods.features.evidence.quantifiers import strength
from follows.syntax.word import Word

TEXT_DENIES = Feature("text denies it", "clash", "{t0} in the text denies {t1}, which the hypothesis asserts")
HYPOTHESIS_DENIES = Feature(
    "hypothesis denies it", "clash", "{h0} in the hypothesis denies {h1}, which the text asserts"
)
BOTH_DENY = Feature("both deny it", "for", "text and hypothesis both deny {h1}")
UNMATCHED = Feature("denial unsupported", "clash", "nothing in the text supports the {h0} of the hypothesis")
ELSEWHERE = Feature("denial nearby", "doubt", "the text speaks of {t1} under {t0}")
PARTIAL = Feature("denied of some", "against", "both speak only of some, so {t} leaves the rest open")
FEATURES = (PARTIAL, TEXT_DENIES, HYPOTHESIS_DENIES, BOTH_DENY, UNMATCHED, ELSEWHERE)


def predicates(pair: Comparison) -> Iterator[tuple[Word, Word]]:
    """The words that carry each clause of the hypothesis, with their matches in the text.

    That is the verb, or what follows it where the verb is "be" or "have" or has no match.
    """
    for verb in pair.claimed:
        if verb.tag != "verb":
            continue
        if verb in pair.match and verb.lemma not in ("be", "have"):
            yield verb, pair.match[verb]
            continue
        after = [
            it
            for role, it in verb.dependents
            if it.index > verb.index and it in pair.match and role != "when"
        ]
        before = [it for _, it in verb.dependents if it in pair.match and it.tag != "verb"]
        for word in [it for it in after if it.role == "object"] or after[:1] or before[:1]:
            yield word, pair.match[word]


def examine(pair: Comparison) -> None:
    if not any(word.negator for word in pair.claimed) and not any(word.negator for word in pair.used):
        return
    matches = dict(predicates(pair))
    matches |= {word: other for word, other in pair.match.items() if word.denial or other.denial}
    seen: set[Word] = {word.negator for word in pair.match if pair.kind[word] == "denied" and word.negator}
    seen |= {
        other.negator for word, other in pair.match.items() if pair.kind[word] == "denied" and other.negator
    }
    clashes = []
    for word, other in matches.items():
        ours, theirs = _negator(word), _negator(other)
        if word.tag == "verb" and other.determiner and other.determiner.form == "the":
            theirs = None  # "No good came of the sale" grants that there was a sale.
        if ours and theirs:
            if ours not in seen:
                pair.note(BOTH_DENY, (ours, word), (theirs, other))
            seen |= {ours, theirs}
        elif (ours and any(it.kind == "past" for it in other.hedges)) or (
            theirs and any(it.kind == "past" for it in word.hedges)
        ):
            seen |= {it for it in (ours, theirs) if it}  # What used to be so no longer is.
        elif (ours or theirs) and not (word.lemma in ("be", "have", "do") and word.tag == "verb"):
            clashes.append((word, other, ours, theirs))
    for word, other, ours, theirs in clashes:
        if _are_partial(word, other):
            # "Some birds fly" and "some birds do not" are both true.
            pair.note(PARTIAL, word, other)
            seen |= {it for it in (ours, theirs) if it}
        elif ours and ours not in seen:
            pair.note(HYPOTHESIS_DENIES, (ours, word), other)
            seen.add(ours)
        elif theirs and theirs not in seen:
            pair.note(TEXT_DENIES, word, (theirs, other))
            seen.add(theirs)
    for word in pair.claimed:
        match = pair.match.get(word)
        if word.negator and word.negator not in seen:
            seen.add(word.negator)
            if not (match and match.negator):
                pair.note(UNMATCHED, (word.negator, word))
        elif (
            match and match.negator and match.negator not in seen and not word.negator and match.tag != "name"
        ) and word.lemma not in ("be", "have", "do"):
            seen.add(match.negator)
            pair.note(ELSEWHERE, word, (match.negator, match))
    pair.settled.update(seen)


def _are_partial(*words: Word) -> bool:
    verbs = [word if word.tag == "verb" else verb_above(word) for word in words]
    return all(
        verb
        and any(strength(it) in ("some", "many") for it in verb.filling(verb.subject_role) if it.determiner)
        for verb in verbs
    )


def _negator(word: Word) -> Word | None:
    """Negation reaches into a phrase, but "did not sell the old car" leaves the car old."""
    if word.role == "modifier" and word.head and word.head.tag != "verb" and not word.denial:
        determiner = word.head.determiner
        if determiner and (determiner.form == "the" or determiner.tag == "possessive"):
            return None
    return word.negator
