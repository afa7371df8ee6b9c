"""One side denies what the other affirms. `logic` marks how far each "not" reaches."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Word
from follows.methods.logic.phrase import Phrase
from follows.resources.lexicon.relations import Relation


def _negations(words: list[Word]) -> dict[Phrase, list[Word]]:
    """Each word such as "not", with the words that it denies."""
    found: dict[Phrase, list[Word]] = {}
    for word in words:
        for trigger in word.negations if word.denied else ():
            found.setdefault(trigger, []).append(word)
    return found


def _is_partial(trigger: Phrase, word: Word) -> bool:
    """As "seldom" and "not all" are."""
    sentence = word.sentence
    after = sentence.words[sentence.place[trigger] + 1 :][:1]
    return (
        trigger.lemma in sentence.know["partial_negation"]
        or sentence.know.determiners.get(trigger.form) in ("few", "not_all")
        or any(it.lemma in ("all", "every") for it in after)
    )


def _one_sided(
    words: list[Word], partners: dict[Word, Word]
) -> Iterator[tuple[Phrase, Word, str, list[Word]]]:
    """Each negation whose words the other side affirms, the chief of these, and those that it lacks."""
    for trigger, denied in _negations(words).items():
        shared = [word for word in denied if word in partners]
        if shared and not any(partners[word].denied for word in shared):
            sentence = shared[0].sentence
            head = sentence.head.get(trigger, trigger)
            central = [it for it in shared if it.phrase in (head, sentence.clause(head))]
            # "Had nothing to do with the attack on Rome" denies neither the attack nor Rome.
            granted = (it.is_granted(op) for it in shared for op in it.operators if op.trigger is trigger)
            if not central and all(granted):
                continue
            concerned = denied + [it for one in denied for it in one.fillers("subject")]
            lacking = [it for it in concerned if partners.keys().isdisjoint(it.reach(0.3))]
            yield trigger, (central or shared)[0], "denial" if central else "negated", lacking


def denial(pair: Comparison) -> Iterator[Finding]:
    """The two sides exclude each other if the one affirms all that the other denies."""
    answers = {word: match.word for word, match in pair.matches.items()}
    for trigger, word, name, lacking in _one_sided(pair.text, pair.claims):
        # "No animal" is at odds with "a dog".
        wider = {
            it.word for found in pair.related.values() for it in found if it.relation == Relation.HYPONYM
        }
        excludes = name == "denial" and wider.issuperset(lacking) and not _is_partial(trigger, word)
        yield finding(
            name, "only the text has {t[0]} under {t[1]}", [word, trigger], [pair.claims[word]], excludes
        )
    for trigger, word, name, lacking in _one_sided(pair.hypothesis, answers):
        if not any(it.relation == Relation.ANTONYM for it in pair.matches.values()):
            excludes = name == "denial" and not lacking and not _is_partial(trigger, word)
            yield finding(
                name,
                "only the hypothesis has {h[0]} under {h[1]}",
                [answers[word]],
                [word, trigger],
                excludes,
            )
    for word, other in answers.items():
        if word.denied and other.denied and word.is_predicate:
            ours, theirs = word.negations[0], other.negations[0]
            if _is_partial(theirs, other) and not _is_partial(ours, word):
                yield finding(
                    "overstated", "the text denies {t[0]} only in part", [other, theirs], [word, ours]
                )
