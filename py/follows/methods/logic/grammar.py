"""Builds clauses: agreement, tense and negation for the sentences that rules make."""

from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase, determiner, word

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
    if noun.tag == "PRP" and noun.lemma in _OBJECT_FORMS:
        form = noun.lemma if relation == "nsubj" else _OBJECT_FORMS[noun.lemma]
        noun = noun.but(text="I" if form == "i" else form, form=form)
    return noun.plus([word(preposition, "ADP", "IN", "case")]) if preposition else noun


def singular(noun: Phrase) -> Phrase:
    return noun.but(tag="NN", text=noun.lemma, form=noun.lemma) if noun.tag == "NNS" else noun


def inflected(verb: Phrase, tag: str, know: Knowledge) -> Phrase:
    form = know.inflect(verb.lemma, tag)
    return verb.but(text=form, form=form, tag=tag)


def _finite(verb: Phrase, tense: str, subject: Phrase, know: Knowledge) -> Phrase:
    plural = subject.plural or (subject.lemma == "i" and verb.lemma != "be")
    tag = "VBD" if tense == "past" else "VBP" if plural else "VBZ"
    form = _FORMS[verb.lemma][tense][plural] if verb.lemma in _FORMS else know.inflect(verb.lemma, tag)
    # "Lied" and "lay" are both of "lie".
    form = verb.form if tense == "past" and verb.form.endswith("ed") else form
    form = "am" if (form, subject.lemma) == ("is", "i") else form
    return verb.but(text=form, form=form, tag=tag)


def clause(subject: Phrase, predicate: Phrase, know: Knowledge, tense: str = "") -> Phrase:
    """The predicate with this subject in the place of any that it has, and agreeing with it."""
    tense, subject = tense or predicate.tense, as_role(subject, "nsubj")
    whole = predicate.without(*predicate.all("mark", "cc", "expl")).but(relation="root")
    if tense in ("past", "present"):
        verb = (whole.auxiliaries or [whole])[0]
        whole = whole.swap(verb, _finite(verb, tense, subject, know))
    elif tense and not whole.tense:
        whole = whole.plus([word(tense, "AUX", "MD", "aux")])
    old = whole.subject
    return whole.swap(old, subject) if old and old in whole.left else whole.without(old).plus([subject])


def with_be(subject: Phrase, predicate: Phrase, know: Knowledge, tense: str) -> Phrase:
    """Makes "a man is …" of "a man" and "playing", "tall" or "in a park"."""
    is_passive = predicate.tag == "VBN" and not predicate.auxiliaries
    be = word("be", "AUX", "VB", "cop" if predicate.upos != "VERB" else "aux:pass" if is_passive else "aux")
    return clause(subject, predicate.without(*predicate.all("cc")).plus([be]), know, tense or "present")


def negated(sentence: Phrase, know: Knowledge) -> Phrase:
    """Of a finite clause with a subject."""
    negation, subject = word("not", "PART", "RB", "advmod"), sentence.subject
    if first := sentence.first("aux", "cop"):
        return sentence.swap(first, first, negation)
    assert subject
    if sentence.lemma == "be":
        return sentence.but(right=(negation, *sentence.right))
    do = _finite(word("do", "AUX", "VB", "aux"), sentence.tense or "present", subject, know)
    return inflected(sentence, "VB", know).swap(subject, subject, do, negation)


def affirmed(sentence: Phrase, negation: Phrase, know: Knowledge) -> Phrase:
    """Without its "not", the "do" that came with it, and words such as "ever" that need it."""
    needless = know["negative_polarity"] | know["filler"] | {"do"}
    plain = sentence.without(negation, *(it for it in sentence.all("aux", "advmod") if it.lemma in needless))
    while it := next((it for it in plain.words() if it.form == "any"), None):
        plain = plain.swap(it, determiner("some"))
    subject = plain.subject
    return clause(subject, plain, know, sentence.tense) if subject and not plain.first("expl") else plain
