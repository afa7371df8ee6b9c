"""What a sentence commits itself to besides: the lecture's transformations, which hold in one direction."""

from follows.methods.logic.equivalences import RELATIVE_PRONOUNS, Rewrites, Rule, apply_frame, replaced
from follows.methods.logic.grammar import affirmed, as_role, clause, inflected, negated, singular, with_be
from follows.methods.logic.idioms import idioms
from follows.methods.logic.phrase import Phrase, determiner, quoted, word
from follows.methods.logic.polarity import UP, Marked, is_non_intersective
from follows.methods.logic.quantifiers import UNIVERSAL
from follows.syntax.people import GIVEN_NAMES

_WITHIN = ("in", "on", "at", "through", "along", "down", "across")
ENDING = ("to", "into", "across")
_OUTDOORS = word("outdoors", "ADV", "RB", "advmod")


def _exists(sentence: Marked, noun: Phrase) -> bool:
    """Whether the sentence takes it that there is such a thing."""
    if noun.tense or noun not in sentence.determiners:
        return False
    # A name with no verb is more likely a sentence whose verb was taken for a noun.
    if sentence.root.upos == "PROPN" and not sentence.root.tense and noun.upos != "PROPN":
        return False
    if sentence.refers(noun):
        operators = sentence.over(noun, sentence.stretch[noun])
        return noun.upos == "PROPN" or all(op.effect != "suspends" for op in operators)
    return sentence.is_plain(noun) and sentence.asserts(noun)


def _tense(sentence: Marked, it: Phrase) -> str:
    if it.tense or it is sentence.root:
        return "past" if it.tense == "past" else "present"
    return _tense(sentence, sentence.head[it])


def _alone(noun: Phrase, *gone: Phrase) -> Phrase:
    return noun.without(*gone, *noun.all("conj", "parataxis")).bare()


def _intersects(sentence: Marked, noun: Phrase) -> bool:
    return not any(is_non_intersective(it, noun, sentence.know) for it in noun.all("amod", "compound"))


def subordinate(sentence: Marked, it: Phrase) -> Rewrites:
    """A clause of its own, under "know", "because" or "and"."""
    head = sentence.head.get(it)
    if sentence.stands_alone(it) and sentence.asserts(it):
        yield it.without(it.part(("so",))).bare(), "This clause is a statement of its own."
    if not head or it.role not in ("ccomp", "csubj", "advcl", "conj") or not it.tense:
        return
    # "Does not know that" takes its clause for granted too.
    granted = head is sentence.root and head.lemma in sentence.know["presupposing"] and it.marker == "that"
    if not sentence.asserts(it) and not (granted and not sentence.under(it, "suspends")):
        return
    asks = next((part for part in it.words()[:1] if part.tag.startswith("W")), None)
    if it.role == "conj":
        subject = it.subject or head.subject
        joined = (
            head.joints and head.joints <= {"and", "but"} and head.role != "acl" and sentence.asserts(head)
        )
        joined = joined and sentence.clause(head) is head
        if subject and joined and (it.subject or sentence.is_plain(subject)):
            made = it.bare() if it.subject else clause(subject, it, sentence.know)
            yield made, "Each part of a conjunction holds."
    elif it.subject and head.subject and it.role == "advcl" and (it.marker or (asks and asks.form == "when")):
        yield it.without(asks).bare(), f"A clause with {quoted(it.words()[0])} is stated as a fact."
    elif it.subject and it.role != "advcl" and not asks:
        yield it.bare(), f"{quoted(head)} takes its clause to be true."


def implicative(sentence: Marked, verb: Phrase) -> Rewrites:
    """From "managed to sign" to "signed", and from "failed to sign" to "did not sign"."""
    know, inner = sentence.know, verb.first("xcomp", "ccomp", "csubj", "advcl")
    if not inner or verb.tense not in ("past", "present") or verb.progressive or verb.first("conj"):
        return
    negation = verb.part(("not", "never"))
    seen = (
        verb.lemma in know["perceiving"] and inner.tag in ("VB", "VBG") and not (inner.marker or inner.tense)
    )
    sign = ("+o" if seen else know.signatures.get(verb.lemma, "oo"))[bool(negation)]
    others = [op for op in sentence.over(verb) if op.sign != UP or op.effect == "suspends"]
    doer = inner.subject or verb.first("obj", "iobj") or verb.subject
    if sign == "o" or not doer or any(op.trigger is not negation for op in others):
        return
    if inner.tense:
        fits = verb.upos == "ADJ" and inner.marker in ("that", "") and not inner.part(know["negation"])
        made = inner.bare()
    else:
        is_clause = bool(inner.upos == "VERB" or inner.auxiliaries)
        fits = is_clause and (inner.role != "advcl" or inner.marker == "from")
        # To start to build a house is not to build one.
        fits &= not (verb.lemma in know["beginning"] and inner.first("obj"))
        circumstances = [it for it in verb.all("obl") if it.marker != "by"]
        made = clause(doer, inner.plus(right=circumstances), know, "past" if verb.episodic else verb.tense)
    if fits and (sign == "+" or (sentence.refers(doer) and made.subject and not made.first("conj"))):
        said = quoted(*filter(None, [negation]), verb)
        rule = f"With {said}, what follows {'is' if sign == '+' else 'is not'} so."
        yield made if sign == "+" else negated(made, know), rule


def relative(sentence: Marked, it: Phrase) -> Rewrites:
    """What is said of a noun in passing: in a relative clause, a participle, or a phrase like "in a park"."""
    know, noun = sentence.know, sentence.head.get(it)
    if not noun or it.role not in ("acl", "nmod", "amod") or not _exists(sentence, noun):
        return
    if it.relation == "acl:relcl":
        pronoun, rule = it.words()[0], "A relative clause states something of its noun."
        is_simple = it.subject and sentence.is_plain(it.subject) and not it.part(know["negation"])
        is_pronoun = pronoun.lemma in RELATIVE_PRONOUNS
        if is_pronoun and pronoun is it.subject and it.tense:
            yield clause(_alone(noun, it), it, know), rule
        elif is_pronoun and pronoun in it.all("obj") and is_simple:
            yield it.without(pronoun).but(right=(as_role(_alone(noun, it), "obj"), *it.right)), rule
        return
    tense = _tense(sentence, noun)
    if it.role == "acl":
        fits = it.tag in ("VBG", "VBN") and not it.marker and not it.subject
        tense = "past" if it.tag == "VBN" and not it.progressive and not sentence.is_scene(noun) else tense
    elif it.role == "nmod":
        fits = (
            it.marker in ("in", "on", "at", "near", "from") and know.is_concrete(noun.lemma) and not it.date
        )
    else:
        fits = it.tag == "JJ" and bool(noun.first("det")) and _intersects(sentence, noun)
        is_thing = know.is_concrete(noun.lemma) and not know.is_person(noun.lemma)
        fits &= is_thing or not know.falls_under(it.lemma, "relative")
    if fits:
        made = with_be(_alone(noun, it), it, know, tense)
        yield made, f"{quoted(*it.words())} states something of its noun."


def predicate_adjective(sentence: Marked, noun: Phrase) -> Rewrites:
    """From "is a grey animal" to "is grey", but not from "is a good thief" to "is good"."""
    know, it, subject = sentence.know, noun.first("amod"), noun.subject
    if it and subject and it.tag == "JJ" and noun.first("cop") and not noun.first("case", "aux", "advmod"):
        general = noun.lemma in ("person", "thing") or not know.falls_under(it.lemma, "relative")
        if general and _intersects(sentence, noun) and sentence.direction(it, sentence.stretch[it]) == UP:
            made = with_be(subject, it, know, noun.tense)
            yield replaced(sentence, noun, made), f"{quoted(*it.words())} states something of its noun."


def apposition(sentence: Marked, it: Phrase) -> Rewrites:
    noun, rule = sentence.head.get(it), "An apposition describes the same thing again."
    if not noun or it.role != "appos" or it.pos != "n" or it.first("advmod", "cc", "case") or it.date:
        return
    # "Paris, France" is an address, and "the mayor, Ann and Bob" a list.
    is_name = it.upos == "PROPN"
    is_list = noun.first("conj") or (is_name and it.first("conj"))
    if (noun.upos == "PROPN") == is_name or is_list or not _exists(sentence, noun):
        return
    name, description = (it.bare(), _alone(noun, it)) if is_name else (_alone(noun, it), it.bare())
    for tense in dict.fromkeys(("present", _tense(sentence, noun))):
        yield with_be(name, description, sentence.know, tense), rule
    if sentence.asserts(noun):
        yield sentence.root.put(noun, it), rule


def surname(sentence: Marked, it: Phrase) -> Rewrites:
    last = it.first("flat")
    if last and it.lemma in GIVEN_NAMES and it.all("flat") == [last]:
        short = last.but(left=it.left, right=it.without(last).right, relation=it.relation)
        yield sentence.root.swap(it, short), "A person may go by the surname."


def possession(sentence: Marked, noun: Phrase) -> Rewrites:
    know, owner = sentence.know, noun.first("nmod:poss")
    if owner and owner.possessive and know.category(noun.lemma) in know["owned"] and _exists(sentence, noun):
        owned = _alone(noun, owner).plus([] if noun.plural else [determiner("a")]).but(relation="obj")
        have = word("have", "VERB", "VB", "root").plus(right=[owned])
        for tense in dict.fromkeys(("present", _tense(sentence, noun))):
            yield clause(owner, have, know, tense), "“X’s Y” implies that X has a Y."


def nominalisation(sentence: Marked, noun: Phrase) -> Rewrites:
    """From "after Rome's destruction of Carthage" to "Rome destroyed Carthage"."""
    know, thing = sentence.know, noun.first("nmod") if noun.upos == "NOUN" else None
    thing = next((it for it in noun.all("nmod") if it.marker == "of"), None) if thing else None
    if not thing or not sentence.refers(noun) or not _intersects(sentence, noun):
        return
    if noun.first("cop"):
        holds = sentence.affirms(noun) and sentence.asserts(noun) and not noun.first("aux")
        doer = noun.subject if holds else None
        verbs = [know.agents[noun.lemma]] if noun.lemma in know.agents else []
    else:
        agents = (it for it in noun.right + thing.right if it.marker == "by")
        doer = noun.first("nmod:poss") or next(agents, None)
        above = sentence.clause(noun)
        affects = above.lemma in know["affecting"] and noun.role == "nsubj"
        occurs = affects or noun.marker in know["occurring"]
        happened = occurs and above.tense == "past" and know.is_event(noun.lemma) and _exists(sentence, noun)
        verbs = sorted(it for it in know.lexicon.derivations(noun.lemma) if happened and know.senses(it, "v"))
    for verb in verbs:
        made = word(verb, "VERB", "VB", "root").plus(right=[as_role(thing.without(doer), "obj")])
        if doer:
            yield clause(doer, made, know, "past"), f"{quoted(noun)} is a noun for “{verb}”."


def instance(sentence: Marked, noun: Phrase) -> Rewrites:
    """From "all the old men left" to "some old men left", in which the noun is upward."""
    first = noun.first("det", "amod")
    if first and first.form in sentence.know.determiners and first.form != "any":
        enough = sentence.quantifier(noun) in ("every", "both", "most", "many", "those") and not noun.tense
        is_upward = sentence.direction(noun, sentence.own_words(noun)) == UP
        if enough and is_upward and noun not in idioms(sentence):
            yield sentence.root.swap(first, determiner("some")), f"{quoted(first)} is enough for “some”."


def result(sentence: Marked, verb: Phrase) -> Rewrites:
    for old, new in sentence.know.frames if verb.upos == "VERB" else ():
        holds = old.verb == verb.lemma and sentence.direction(verb) == UP and sentence.asserts(verb)
        if holds and (made := apply_frame(sentence, verb, old, new)):
            yield made, f"“{old.verb.capitalize()}” implies “{new.verb}”."


def scene(sentence: Marked, verb: Phrase) -> Rewrites:
    """From "is running in a park" to "runs in a park" and "is running outdoors"."""
    know, subject = sentence.know, verb.subject
    if verb.tag != "VBG" or sentence.direction(verb) != UP or not sentence.affirms(verb):
        return
    for it in verb.all("obl"):
        if it.lemma in know["open_air"] and it.marker in _WITHIN:
            yield sentence.root.swap(it, _OUTDOORS), f"What happens {quoted(*it.words())} happens outdoors."
    if verb is not sentence.root or not subject or len(verb.auxiliaries) != 1:
        return
    is_now = verb.tense == "present" and (subject.upos != "NOUN" or sentence.determiners[subject].stretch)
    if is_now or (verb.tense == "past" and has_no_end(sentence, verb)):
        made = clause(subject, inflected(verb.without(*verb.auxiliaries), "VB", know), know, verb.tense)
        yield made, "What goes on with no end to reach may be told in a simple tense."


def has_no_end(sentence: Marked, verb: Phrase) -> bool:
    """Who was playing has played, but who was crossing the road may not have crossed it."""
    know = sentence.know
    if any(it.marker in ENDING for it in verb.all("obl")):
        return False
    has_measure = any(know.category(it.lemma) != "group" for it in verb.all("obj"))
    ends_by_object = verb.lemma in know["object_optional"] | know["going"]
    return verb.lemma in know["activity"] or (ends_by_object and not has_measure)


CONSEQUENCES: tuple[Rule, ...] = (
    *(subordinate, implicative, relative, predicate_adjective, apposition, surname),
    *(possession, nominalisation, instance, result, scene),
)


def denials(sentence: Marked) -> Rewrites:
    """What a negative sentence rules out: "no dog barks" and "a dog barks" cannot both be true."""
    know, root, subject = sentence.know, sentence.root, sentence.root.subject
    negations = sentence.under(root, "negates")
    is_firm = all(it.lemma in know["firm"] for it in sentence.under(root, "suspends"))
    if len(negations) != 1 or not subject or not is_firm:
        return
    negation, name = negations[0], sentence.quantifier(subject)
    # "Did not eat some cookies" leaves room for others that were eaten.
    if negation.role != "det" and any(it.plural and it.part(("some",)) for it in root.all("obj")):
        return
    if negation.role == "det":
        noun = sentence.head[negation]
        kind = sentence.quantifier(noun)
        opposite = (
            "all" if kind == "not_all" else "one or more" if noun.plural and root.first("expl") else "some"
        )
        if kind != "few" and (noun in (subject, root) or sentence.refers(subject)):
            one = noun.swap(negation, determiner(opposite))
            made = root.swap(noun, singular(one) if opposite == "some" and noun is not root else one)
            yield affirmed(made, negation, know), f"{quoted(negation)} rules out “{opposite}”"
    elif (
        negation.lemma in know["full_negation"] and negation in root.parts and not root.part(know["varying"])
    ):
        if root.first("expl") or name in (*UNIVERSAL, "most") or sentence.refers(subject):
            yield affirmed(root, negation, know), "one denies what the other says"
        elif some := subject.part(("some",)):
            yield affirmed(root.swap(some, determiner("all")), negation, know), "“some … not” rules out “all”"
