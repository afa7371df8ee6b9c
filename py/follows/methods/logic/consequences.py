"""What a sentence commits itself to besides: the lecture's transformations, which hold in one direction."""

from follows.methods.logic.equivalences import RELATIVE_PRONOUNS, Rewrites, Rule, apply_frame, replaced
from follows.methods.logic.grammar import affirmed, as_role, clause, inflected, negated, with_be
from follows.methods.logic.phrase import Phrase, quoted, word
from follows.methods.logic.polarity import UP, Marked, is_non_intersective


def _negation(sentence: Marked, verb: Phrase) -> Phrase | None:
    return next((it for it in verb.left + verb.right if it.lemma in ("not", "never")), None)


def _is_there(sentence: Marked, noun: Phrase) -> bool:
    """Whether the sentence takes it that what the noun stands for exists."""
    if noun.tense or sentence.quantifier(noun) == "unknown":
        return False
    if noun.upos == "PROPN":
        return True
    if sentence.refers(noun):
        return not any(op.effect == "suspends" for op in sentence.over(noun, sentence.stretch[noun]))
    return sentence.is_plain(noun) and sentence.asserts(noun) and sentence.around(noun) == UP


def _tense(sentence: Marked, it: Phrase) -> str:
    while it in sentence.head and not it.tense:
        it = sentence.head[it]
    return "past" if it.tense == "past" else "present"


def _alone(noun: Phrase, *gone: Phrase) -> Phrase:
    return noun.without(*gone, *noun.all("conj", "parataxis")).bare()


def subordinate(sentence: Marked, it: Phrase) -> Rewrites:
    """A clause of its own, under "know", "because" or "and"."""
    head = sentence.head.get(it)
    if not head or not it.tense or it.role not in ("ccomp", "csubj", "advcl", "conj"):
        return
    if not sentence.asserts(it) or sentence.around(it) != UP:
        presupposed = (
            head.lemma in ("know", "realize", "realise", "regret")
            and it.marker == "that"
            and head is sentence.root
        )
        if not presupposed or any(op.effect == "suspends" for op in sentence.over(it)):
            return
    if it.role == "conj":
        subject = it.subject or head.subject
        if (
            subject
            and (it.subject or sentence.is_plain(subject))
            and sentence.clause(head) is head
            and head.role != "acl"
        ):
            made = it.bare() if it.subject else clause(subject, it, sentence.know)
            yield made, "Each part of a conjunction holds."
            if head is sentence.root and it.subject:
                yield head.without(*head.all("conj")), "Each part of a conjunction holds."
    elif it.subject and (it.marker or it.role == "ccomp" or it.left[0].tag == "WRB"):
        openers = [w for w in it.left[:1] if w.tag == "WRB"]
        if it.role == "advcl":
            yield it.without(*openers).bare(), f"A clause with {quoted(it.words()[:1])} is stated as a fact."
        elif not openers:
            yield it.bare(), f"{quoted([head])} takes its clause to be true."


def implicative(sentence: Marked, verb: Phrase) -> Rewrites:
    """ "Managed to sign" gives "signed", "failed to sign" gives "did not sign"."""
    know, inner = sentence.know, verb.first("xcomp", "ccomp", "csubj", "advcl")
    if (
        not inner
        or verb.tense not in ("past", "present")
        or sentence.around(verb) != UP
        or not sentence.asserts(verb)
    ):
        return
    negation = _negation(sentence, verb)
    seen = (
        verb.lemma in know["perceiving"]
        and inner.tag in ("VB", "VBG")
        and not inner.marker
        and not inner.tense
    )
    sign = ("+o" if seen else know.signatures.get(verb.lemma, "oo"))[bool(negation)]
    others = [
        op
        for op in sentence.over(verb)
        if op.trigger is not negation and (op.sign != UP or op.effect == "suspends")
    ]
    if sign == "o" or others or verb.progressive or verb.first("conj"):
        return
    rule = f"{quoted([*filter(None, [negation]), verb])} implies that what follows {'is' if sign == '+' else 'is not'} so."
    if inner.tense:
        if (
            verb.upos == "ADJ"
            and inner.subject
            and sentence.refers(inner.subject)
            and not _negation(sentence, inner)
        ):
            yield inner.bare() if sign == "+" else negated(inner.bare(), know), rule
        return
    doer = inner.subject or verb.first("obj", "iobj") or verb.subject
    if (
        not doer
        or (inner.role == "advcl" and inner.marker != "from")
        or not (inner.upos == "VERB" or inner.auxiliaries)
    ):
        return
    if (sign == "-" and not sentence.refers(doer)) or (
        verb.lemma in ("begin", "start") and inner.first("obj")
    ):
        return
    tense = "past" if any(it.lemma == "have" for it in verb.auxiliaries) else verb.tense
    inner = inner.plus(right=[it for it in verb.all("obl") if it.marker != "by"])
    made = clause(doer, inner, know, tense)
    yield made if sign == "+" else negated(made, know), rule


def relative(sentence: Marked, it: Phrase) -> Rewrites:
    """What is said of a noun in passing: in a relative clause, a participle, or a phrase such as "in a park"."""
    know, noun = sentence.know, sentence.head.get(it)
    if not noun or it.role not in ("acl", "nmod", "amod") or not _is_there(sentence, noun):
        return
    subject = _alone(noun, it)
    if it.relation == "acl:relcl":
        pronoun = next((w for w in it.left if w.lemma in RELATIVE_PRONOUNS and not w.left), None)
        rule = "A relative clause states something of its noun."
        if pronoun and pronoun is it.subject and it.tense:
            yield clause(subject, it, know), rule
        elif (it.subject and it.upos == "VERB" and not it.first("obj", "ccomp", "xcomp", "aux:pass")) or (
            pronoun and pronoun.role == "obj"
        ):
            if (
                it.left[0] is (pronoun or it.subject)
                and sentence.is_plain(it.subject or it)
                and not _negation(sentence, it)
            ):
                rest = it.without(pronoun).bare()
                yield rest.but(right=(as_role(subject, "obj"), *rest.right)), rule
    elif it.role == "acl" and it.tag in ("VBG", "VBN") and not it.marker and not it.subject:
        tense = (
            "past"
            if it.tag == "VBN" and not it.progressive and not sentence.is_scene(noun)
            else _tense(sentence, noun)
        )
        yield with_be(subject, it, know, tense), "A participle states something of its noun."
    elif (
        it.role == "nmod"
        and it.marker in ("in", "on", "at", "near", "from")
        and know.is_concrete(noun.lemma)
        and not it.date
    ):
        yield with_be(subject, it, know, _tense(sentence, noun)), "The phrase says where its noun is."
    elif it.role == "amod" and it.tag == "JJ" and subject.first("det") and _intersects(sentence, noun):
        yield with_be(subject, it, know, _tense(sentence, noun)), "An adjective states something of its noun."


def _intersects(sentence: Marked, noun: Phrase) -> bool:
    return not any(is_non_intersective(it, sentence.know) for it in noun.all("amod", "compound"))


def predicate_adjective(sentence: Marked, noun: Phrase) -> Rewrites:
    """ "Is a grey animal" gives "is grey", but "is a good thief" does not give "is good"."""
    if (
        noun.first("cop")
        and noun.subject
        and not noun.marker
        and sentence.direction(noun, sentence.own_words(noun)) == UP
    ):
        for it in noun.all("amod")[:1]:
            general = noun.lemma in ("person", "thing") or it.lemma not in sentence.know["relative"]
            if (
                general
                and it.tag == "JJ"
                and not is_non_intersective(it, sentence.know)
                and len(noun.auxiliaries) == 1
            ):
                made = with_be(noun.subject, it, sentence.know, noun.tense)
                yield replaced(sentence, noun, made), "An adjective states something of its noun."


def apposition(sentence: Marked, it: Phrase) -> Rewrites:
    noun, rule = sentence.head.get(it), "An apposition describes the same thing again."
    if (
        not noun
        or it.role != "appos"
        or it.upos not in ("NOUN", "PROPN")
        or it.all("advmod", "cc", "case")
        or it.date
    ):
        return
    # "Paris, France" is an address, and "apples, pears and plums" a list.
    if (
        (noun.upos == "PROPN") == (it.upos == "PROPN")
        or (it.first("conj") and it.upos == "PROPN")
        or not _is_there(sentence, noun)
    ):
        return
    name, description = (
        (_alone(noun, it), it.bare()) if noun.upos == "PROPN" else (it.bare(), _alone(noun, it))
    )
    for tense in dict.fromkeys(("present", _tense(sentence, noun))):
        yield with_be(name, description, sentence.know, tense), rule
    if sentence.around(noun) == UP and sentence.asserts(noun):
        yield sentence.root.put(noun, it), rule


def possession(sentence: Marked, noun: Phrase) -> Rewrites:
    owner, know = noun.first("nmod:poss"), sentence.know
    if (
        owner
        and (owner.possessive or owner.lemma != "it")
        and know.category(noun.lemma) in ("artifact", "animal", "person")
        and _is_there(sentence, noun)
    ):
        owned = _alone(noun, owner).plus([] if noun.plural else [word("a", "DET", "DT", "det")])
        have = word("have", "VERB", "VB", "root").plus(right=[owned.but(relation="obj")])
        if owner.possessive:
            yield clause(owner, have, know, _tense(sentence, noun)), "“X’s Y” implies that X has a Y."


def nominalisation(sentence: Marked, noun: Phrase) -> Rewrites:
    """ "After Rome's destruction of Carthage" gives "Rome destroyed Carthage"."""
    know = sentence.know
    thing = next((it for it in noun.all("nmod") if it.marker == "of"), None)
    if not thing or noun.upos != "NOUN" or not _intersects(sentence, noun) or not sentence.refers(noun):
        return
    if noun.first("cop"):
        doer = (
            noun.subject
            if sentence.direction(noun, sentence.own_words(noun)) == UP
            and sentence.asserts(noun)
            and len(noun.auxiliaries) == 1
            and not any(op.effect == "suspends" for op in sentence.over(noun))
            else None
        )
        verbs = [know.agents[noun.lemma]] if noun.lemma in know.agents else []
    else:
        doer = noun.first("nmod:poss") or next(
            (it for it in noun.right + thing.right if it.marker == "by"), None
        )
        above = sentence.clause(noun)
        happened = (
            above.tense == "past"
            and _is_there(sentence, noun)
            and (
                noun.marker in know["occurring"]
                or above.lemma in know["occurring"]
                or (above.lemma in know["affecting"] and noun.role == "nsubj")
            )
        )
        is_event = happened and know.category(noun.lemma) in ("act", "event", "process")
        verbs = sorted(it for it in know.lexicon.derivations(noun.lemma) if is_event and know.senses(it, "v"))
    for verb in verbs if doer else ():
        assert doer
        made = word(verb, "VERB", "VB", "root").plus(right=[as_role(thing.without(doer), "obj")])
        yield clause(doer, made, know, "past"), f"{quoted([noun])} is the noun for “{verb}”."


def instance(sentence: Marked, noun: Phrase) -> Rewrites:
    """ "All the old men left" gives "some old men left", in which the noun is upward."""
    quantifier, stretch = sentence.determiners.get(noun, (None, None))
    if (
        quantifier
        and stretch
        and quantifier.noun != "up"
        and "one" in quantifier.implies
        and quantifier.name != "exactly"
    ) or (quantifier and quantifier.name == "those"):
        first = sentence.words[stretch.start] if stretch else noun
        if first in noun.left and first.form != "any" and sentence.around(noun) == UP and not noun.tense:
            yield (
                sentence.root.swap(first, word("some", "DET", "DT", "det")),
                f"{quoted([first])} is enough for “some”.",
            )


def result(sentence: Marked, verb: Phrase) -> Rewrites:
    for old, new in sentence.know.frames:
        if (
            old.verb == verb.lemma
            and sentence.direction(verb) == UP
            and sentence.asserts(verb)
            and (made := apply_frame(sentence, verb, old, new))
        ):
            yield made, f"“{old.verb.capitalize()}” implies “{new.verb}”."


def habit(sentence: Marked, verb: Phrase) -> Rewrites:
    """ "Is running in a park" gives "runs in a park" and "is in a park"."""
    know, subject, auxiliaries = sentence.know, verb.subject, verb.auxiliaries
    if (
        verb is not sentence.root
        or verb.tag != "VBG"
        or not subject
        or len(auxiliaries) != 1
        or sentence.direction(verb) != UP
    ):
        return
    if (verb.tense == "present" and sentence.determiners.get(subject, (None, None))[1]) or (
        subject.upos != "NOUN" and verb.tense == "present"
    ):
        yield (
            clause(subject, inflected(verb.without(*auxiliaries), "VB", know), know, "present"),
            "What goes on now may be told in the simple present.",
        )
    for it in verb.all("obl", "advmod") if not verb.first("obj") else ():
        if (it.marker in ("in", "on", "near", "under") and know.is_concrete(it.lemma)) or it.lemma in (
            "outside",
            "outdoors",
            "inside",
            "indoors",
        ):
            yield (
                with_be(subject, it, know, verb.tense),
                "Whoever does something in a place is in that place.",
            )


CONSEQUENCES: tuple[Rule, ...] = (
    subordinate,
    implicative,
    relative,
    predicate_adjective,
    apposition,
    possession,
    nominalisation,
    instance,
    result,
    habit,
)


def denials(sentence: Marked) -> Rewrites:
    """What a negative sentence rules out: "no dog barks" and "a dog barks" cannot both be true."""
    know, root = sentence.know, sentence.root
    negations = {op.trigger for op in sentence.over(root) if op.effect == "negates"}
    if len(negations) != 1 or any(
        op.effect == "suspends" and op.trigger.lemma not in ("can", "could", "must", "would", "should")
        for op in sentence.over(root)
    ):
        return
    (negation,) = negations
    subject = root.subject
    if negation.role == "det":
        noun = sentence.head[negation]
        name = sentence.quantifier(noun)
        fixed = noun is subject or noun is root or (subject and sentence.refers(subject))
        if fixed and name in ("no", "neither", "not_all"):
            opposite = word("all" if name == "not_all" else "some", "DET", "DT", "det")
            yield (
                affirmed(root.swap(negation, opposite), negation, know),
                f"{quoted([negation])} rules out “{opposite.text}”.",
            )
    elif negation.lemma in know["full_negation"] and negation in root.left + root.right and subject:
        varies = any(it.lemma in ("sometimes", "often", "occasionally") for it in root.left + root.right)
        if not varies and (
            root.first("expl")
            or (
                not sentence.is_plain(subject)
                and sentence.quantifier(subject) in ("every", "generic", "definition", "most", "both")
            )
            or sentence.refers(subject)
        ):
            yield affirmed(root, negation, know), f"{quoted([negation])} rules out the same without it."
