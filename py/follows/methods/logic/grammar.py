"""Builds clauses: agreement, tense and negation for the sentences that rules make."""

from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase, word

_OBJECT_FORMS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
# By tense: singular, plural.
_FORMS = {
    "be": {"present": ("is", "are"), "past": ("was", "were")},
    "have": {"present": ("has", "have"), "past": ("had", "had")},
    "do": {"present": ("does", "do"), "past": ("did", "did")},
}


def as_role(noun: Phrase, relation: str, preposition: str = "") -> Phrase:
    """A noun phrase in a new place, where "we" may have to become "us"."""
    noun = noun.bare(relation)
    if noun.tag in ("PRP", "PRP$") and noun.lemma in _OBJECT_FORMS:
        form = noun.lemma if relation == "nsubj" else _OBJECT_FORMS[noun.lemma]
        noun = noun.but(text="I" if form == "i" else form, form=form, tag="PRP")
    return noun.plus([word(preposition, "ADP", "IN", "case")]) if preposition else noun


def inflected(verb: Phrase, tag: str, know: Knowledge) -> Phrase:
    form = (
        {"VBN": "been", "VBG": "being"}.get(tag, "be")
        if verb.lemma == "be"
        else know.inflect(verb.lemma, tag)
    )
    return verb.but(text=form, form=form, tag=tag)


def _finite(verb: Phrase, tense: str, subject: Phrase, know: Knowledge) -> Phrase:
    plural = subject.plural or (subject.lemma == "i" and verb.lemma != "be")
    tag = "VBD" if tense == "past" else "VBP" if plural else "VBZ"
    if verb.lemma not in _FORMS:
        return inflected(verb, tag, know)
    form = _FORMS[verb.lemma][tense][plural]
    form = "am" if (form, subject.lemma) == ("is", "i") else form
    return verb.but(text=form, form=form, tag=tag)


def clause(subject: Phrase, predicate: Phrase, know: Knowledge, tense: str = "") -> Phrase:
    """The predicate with this subject in the place of any that it has, and agreeing with it."""
    tense = tense or predicate.tense
    subject = as_role(subject, "nsubj")
    predicate = predicate.without(*predicate.all("mark", "cc", "expl"))
    old = predicate.subject
    if tense in ("past", "present"):
        verb = (predicate.auxiliaries or [predicate])[0]
        predicate = predicate.swap(verb, _finite(verb, tense, subject, know))
    elif tense and not predicate.tense:
        predicate = predicate.plus([word(tense, "AUX", "MD", "aux")])
    whole = (
        predicate.swap(old, subject)
        if old in predicate.left and old
        else predicate.without(old).plus([subject])
    )
    return whole.but(relation="root")


def with_be(subject: Phrase, predicate: Phrase, know: Knowledge, tense: str) -> Phrase:
    """ "A man" and "playing", "tall" or "in a park" make "a man is …"."""
    relation = "cop" if predicate.upos != "VERB" else "aux" if predicate.tag == "VBG" else "aux:pass"
    if predicate.upos == "VERB" and predicate.auxiliaries:
        relation = "aux"
    be = word("be", "AUX", "VB", relation)
    return clause(subject, predicate.without(*predicate.all("cc")).plus([be]), know, tense or "present")


def negated(sentence: Phrase, know: Knowledge) -> Phrase:
    negation, subject = word("not", "PART", "RB", "advmod"), sentence.subject
    if sentence.auxiliaries:
        first = sentence.auxiliaries[0]
        return sentence.swap(first, first, negation)
    assert subject
    do = _finite(word("do", "AUX", "VB", "aux"), sentence.tense, subject, know)
    return inflected(sentence, "VB", know).swap(subject, subject, do, negation)


def affirmed(sentence: Phrase, negation: Phrase, know: Knowledge) -> Phrase:
    """Without its "not", the "do" that came with it, and words such as "ever" that need it."""
    tense = sentence.tense
    needless = [
        it
        for it in sentence.left + sentence.right
        if it.lemma in know["negative_polarity"] or (it.lemma == "do" and it.role == "aux")
    ]
    plain = sentence.without(negation, *needless)
    for it in plain.words():
        if it.form == "any":
            plain = plain.swap(
                next(w for w in plain.words() if w.form == "any"), word("some", "DET", "DT", it.relation)
            )
    subject = plain.subject
    return clause(subject, plain, know, tense) if subject and not plain.first("expl") else plain
