"""Ways to say the same thing in another shape. They hold in both directions, wherever they are applied.

A rule is given a sentence and one of its phrases. It yields the new sentence and its own name.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from follows.methods.logic.grammar import as_role, clause, inflected, with_be
from follows.methods.logic.knowledge import Frame
from follows.methods.logic.phrase import Phrase, word
from follows.methods.logic.polarity import UP, Marked

Rewrites = Iterator[tuple[Phrase, str]]
Rule = Callable[[Marked, Phrase], Rewrites]

RELATIVE_PRONOUNS = ("who", "which", "that", "whom")


def replaced(sentence: Marked, old: Phrase, new: Phrase) -> Phrase:
    """The sentence with a new clause in the place of an old one."""
    ties = [it for it in old.left if it.role in ("mark", "cc")]
    return sentence.root.swap(old, new.without(*ties).but(relation=old.relation).plus(ties))


def _order_is_free(sentence: Marked, verb: Phrase) -> bool:
    """Whether the participants may change places. "Everyone loves someone" changes its meaning if they do."""
    nouns = [it for it in verb.all("nsubj", "obj", "iobj", "obl") if not sentence.refers(it) and not it.date]
    operators = sum(not sentence.is_plain(it) for it in nouns) + sum(
        it.lemma in sentence.know["negation"] for it in verb.left
    )
    return not operators or (operators == 1 and not any(map(sentence.is_plain, nouns)))


def passive(sentence: Marked, verb: Phrase) -> Rewrites:
    know, subject, auxiliaries = sentence.know, verb.subject, verb.auxiliaries
    if (
        verb.tag != "VBN"
        or not subject
        or not auxiliaries
        or auxiliaries[-1].lemma != "be"
        or verb.relation == "acl:relcl"
    ):
        return
    if not _order_is_free(sentence, verb) or verb.all("xcomp", "ccomp", "obj") or subject.role != "nsubj":
        return
    agents = [
        it
        for part in verb.right
        if part.role in ("obl", "advmod")
        for it in part.words()
        if it.marker == "by" and it.upos in ("NOUN", "PROPN", "PRON") and not (it.date or it.amount)
        and know.category(it.lemma) != "time" and (it is part or know.category(it.lemma) in ("person", "animal", "Tops"))
    ]  # fmt: skip
    unnamed = word("or something", "NOUN", "NN", "nsubj", "entity").plus(
        [word("someone", "DET", "DT", "det").but(form="some")]
    )
    agent, be = (agents or [unnamed])[0], auxiliaries[-1]
    if not agents and (
        (verb.tense == "present" and len(auxiliaries) == 1)
        or not sentence.is_plain(subject)
        or sentence.direction(verb) != UP
    ):
        return
    active = (verb.swap(agent) if agents else verb).without(be)
    if len(auxiliaries) > 1:
        active = inflected(active, be.tag, know)
    elif any(it.lemma == "not" for it in verb.left):
        active = inflected(active, "VB", know).swap(subject, subject, word("do", "AUX", "VB", "aux"))
    particles = len(active.all("compound:prt"))
    active = active.but(right=(*active.right[:particles], as_role(subject, "obj"), *active.right[particles:]))
    yield (
        replaced(sentence, verb, clause(agent, active, know, verb.tense)),
        "Passive and active say the same.",
    )


def existential(sentence: Marked, be: Phrase) -> Rewrites:
    noun, know = be.subject, sentence.know
    if (
        be.lemma != "be"
        or not be.first("expl")
        or not noun
        or noun not in be.right
        or be.auxiliaries
        or (be.all("advmod") and be.all("advmod")[0] in be.left)
    ):
        return
    beside = be.right[be.right.index(noun) + 1 :]
    conjuncts = [it for it in beside if it.role == "conj" and it.first("expl")]
    whole = noun.plus(right=[it for it in beside if it not in conjuncts])
    if not sentence.determiners.get(noun, (None, True))[1]:
        whole = whole.plus([word("some", "DET", "DT", "det")])
    if any(it.lemma in know["negation"] for it in be.right):
        return
    # Where the noun ends and what is said of it begins is often misparsed, so each late phrase is tried.
    words = whole.words()
    for it in words[words.index(whole) + 1 :]:
        is_clause = it.relation == "acl:relcl" and it.subject and it.subject.lemma in RELATIVE_PRONOUNS
        is_participle = (
            it.tag in ("VBG", "VBN") and not it.subject and it.role != "amod" and it.role != "conj"
        )
        if not (
            is_clause
            or is_participle
            or (it in whole.right and it.marker not in ("", "of") and it.upos != "VERB")
        ):
            continue
        later = [
            part for part in whole.right if words.index(part) > words.index(it) and part not in it.words()
        ]
        subject, predicate = whole.without(*later).swap(it), it.plus(right=[*later, *conjuncts])
        made = clause(subject, predicate, know) if is_clause else with_be(subject, predicate, know, be.tense)
        yield replaced(sentence, be, made), "“There is” only brings its noun forward."


def reduced_relative(sentence: Marked, it: Phrase) -> Rewrites:
    subject, auxiliaries = it.subject, it.auxiliaries
    if it.relation != "acl:relcl" or not subject or subject.lemma not in RELATIVE_PRONOUNS:
        return
    noun, rule = sentence.head[it], "“Who is” or “which is” may be left out."
    if not auxiliaries or auxiliaries[0].lemma != "be" or any(w.lemma == "not" for w in it.left):
        return
    if it.tense != sentence.clause(sentence.head.get(noun, noun)).tense and it.tense != "present":
        return
    short = it.without(subject, auxiliaries[0])
    if it.upos == "ADJ" or (it.tag == "VBN" and not it.right):
        at = next((n for n, w in enumerate(noun.left) if w.role in ("amod", "compound")), len(noun.left))
        if not it.all("obl", "xcomp", "ccomp", "advcl"):
            moved = noun.without(it).but(left=(*noun.left[:at], short.but(relation="amod"), *noun.left[at:]))
            yield sentence.root.swap(noun, moved), rule
    relation = "nmod" if it.marker else "appos" if it.upos in ("NOUN", "PROPN") else "acl"
    yield sentence.root.swap(it, short.but(relation=relation)), rule


def genitive(sentence: Marked, noun: Phrase) -> Rewrites:
    owner = noun.first("nmod:poss")
    if owner and owner.possessive and not noun.first("det"):
        owned = noun.swap(owner, word("the", "DET", "DT", "det"))
        owned = owned.but(right=(as_role(owner, "nmod", "of"), *owned.right))
        yield sentence.root.swap(noun, owned), "“X’s Y” is “the Y of X”."


def plain_tense(sentence: Marked, verb: Phrase) -> Rewrites:
    """ "Has signed" and "did sign" are "signed"."""
    auxiliaries, subject = verb.auxiliaries, verb.subject
    if not subject or not auxiliaries or verb.first("expl") or any(it.lemma == "not" for it in verb.left):
        return
    first = auxiliaries[0]
    if first.lemma == "do" or (
        first.lemma == "have" and verb.tense in ("past", "present") and sentence.direction(verb) == UP
    ):
        made = clause(
            subject, verb.without(first), sentence.know, "past" if first.lemma == "have" else verb.tense
        )
        yield replaced(sentence, verb, made), f"“{first.text}” adds nothing that matters here."


def apply_frame(sentence: Marked, verb: Phrase, old: Frame, new: Frame) -> Phrase | None:
    found = {"subject": verb.subject, "object": verb.first("obj")} | {it.marker: it for it in verb.all("obl")}
    parts = {variable: it for place, variable in old.places.items() if (it := found.get(place))}
    if (
        verb.lemma != old.verb
        or len(parts) < len(old.places)
        or verb.first("aux:pass", "compound:prt", "conj")
        or not _order_is_free(sentence, verb)
    ):
        return None
    if any(it.lemma in sentence.know["modal"] or it.form.endswith("ly") for it in verb.left + verb.right):
        return None
    subject, *others = (
        as_role(parts[variable], *{"subject": ("nsubj",), "object": ("obj",)}.get(place, ("obl", place)))
        for place, variable in new.places.items()
    )
    rest = verb.without(*(it for it in parts.values() if it is not verb.subject))
    rest = inflected(rest.but(lemma=new.verb, right=(*others, *rest.right)), verb.tag, sentence.know)
    return replaced(sentence, verb, clause(subject, rest, sentence.know, verb.tense))


def dative(sentence: Marked, verb: Phrase) -> Rewrites:
    receiver, thing = verb.first("iobj"), verb.first("obj")
    if receiver and thing and verb.lemma in sentence.know["giving"] and _order_is_free(sentence, verb):
        moved = verb.without(receiver).swap(thing, thing, as_role(receiver, "obl", "to"))
        yield (
            sentence.root.swap(verb, moved),
            "The receiver may come before the object, or after it with “to”.",
        )


def converse(sentence: Marked, it: Phrase) -> Rewrites:
    """ "A is taller than B" is "B is shorter than A", "A is the B" is "the B is A", and "before" mirrors "after"."""
    know, subject = sentence.know, it.subject
    if (
        not subject
        or not sentence.refers(subject)
        or it.first("conj")
        or any(w.lemma in know["negation"] for w in it.left)
    ):
        return
    other = it.right[-1] if it.right else None
    if other and other.marker == "than" and it.tag == "JJR" and it.first("cop") and sentence.refers(other):
        for opposite in sorted(know.opposites(it.lemma)):
            text = f"{opposite.removesuffix('e')}er"
            turned = it.put(other, subject).but(text=text, form=text, lemma=opposite)
            yield (
                replaced(sentence, it, clause(other, turned, know)),
                f"“{it.text}” is the converse of “{text}”.",
            )
    elif (
        other and other.marker in ("before", "after") and other.subject and it.tense == other.tense == "past"
    ):
        if not any(w.auxiliaries or w.lemma == "do" for w in (it, other)) and it.lemma == other.lemma:
            marker = word("after" if other.marker == "before" else "before", "SCONJ", "IN", "mark")
            turned = other.bare().plus(right=[it.without(other).bare("advcl").plus([marker])])
            yield replaced(sentence, it, turned), "“Before” is the converse of “after”."
    elif (
        it.first("cop")
        and not it.marker
        and sentence.quantifier(it) in ("the", "name", "own")
        and len(it.auxiliaries) == 1
    ):
        name = it.without(subject, *it.auxiliaries)
        yield (
            replaced(sentence, it, with_be(name, subject.bare(), know, it.tense)),
            "“A is B” names one thing twice.",
        )


def fronted(sentence: Marked, verb: Phrase) -> Rewrites:
    for it in verb.left:
        is_adverb = it.role == "advmod" and it.form.endswith("ly") and it.lemma not in sentence.know["hedge"]
        if (
            (it.role in ("obl", "advcl") or is_adverb)
            and verb.tense
            and (it.role == "advcl" or _order_is_free(sentence, verb))
        ):
            at = next(
                (n for n, w in enumerate(verb.right) if w.role in ("conj", "parataxis", "ccomp")),
                len(verb.right),
            )
            if not any(w.lemma in sentence.know["negation"] for w in verb.left) or not is_adverb:
                moved = verb.without(it).but(right=(*verb.right[:at], it, *verb.right[at:]))
                yield sentence.root.swap(verb, moved), "A circumstance may come first or last."


def reordered(sentence: Marked, it: Phrase) -> Rewrites:
    rule = "The order of these phrases does not matter."
    for one, other in pairwise(it.right):
        roles = {one.role, other.role}
        if (roles <= {"obl", "advmod"} or roles == {"obj", "compound"}) and _order_is_free(sentence, it):
            yield sentence.root.swap(it, it.without(one).swap(other, other, one)), rule
    conjuncts = it.all("conj")
    if len(conjuncts) == 1 and conjuncts[0] is it.right[-1] and (joint := conjuncts[0].first("cc")):
        second = conjuncts[0]
        if any(w.lemma == "respectively" for w in sentence.words) or it.tense == "past":
            return
        if it.upos == second.upos == "VERB" and not second.subject and not second.auxiliaries:
            first = it.but(left=(joint,), right=it.right[:-1], relation="conj")
            turned = second.but(left=(*it.left, *second.without(joint).left), relation=it.relation)
            yield sentence.root.swap(it, turned.plus(right=[first])), rule
        elif (
            not it.first("cop")
            and bool(it.first("det", "nummod")) == bool(second.first("det", "nummod"))
            and bool(it.subject) == bool(second.subject)
        ):
            first = it.without(second).bare("conj").plus([joint])
            yield sentence.root.put(it, second.plus(right=[first])), rule


def paraphrase(sentence: Marked, verb: Phrase) -> Rewrites:
    for old, new in sentence.know.frames:
        both_ways = old.verb == verb.lemma and (new, old) in sentence.know.frames
        if both_ways and (made := apply_frame(sentence, verb, old, new)):
            yield made, f"“{old.verb.capitalize()}” and “{new.verb}” tell one event from two sides."


EQUIVALENCES: tuple[Rule, ...] = (
    passive,
    existential,
    reduced_relative,
    genitive,
    plain_tense,
    dative,
    paraphrase,
    converse,
    fronted,
)
