"""Ways to say the same thing in another shape. They hold in both directions, wherever they are applied.

A rule is given a sentence and one of its phrases. It yields the new sentence and its own name.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from follows.methods.logic.circumstances import is_setting
from follows.methods.logic.grammar import as_role, clause, inflected, negated, with_be
from follows.methods.logic.knowledge import Frame
from follows.methods.logic.modifiers import is_manner
from follows.methods.logic.phrase import Phrase, determiner, quoted, word
from follows.methods.logic.polarity import UP, Marked
from follows.methods.logic.reading import reread

Rewrites = Iterator[tuple[Phrase, str]]
Rule = Callable[[Marked, Phrase], Rewrites]

_PREFIXES, _SCENIC = ("amod", "compound"), ("in", "on", "at", "with")
_ORDER = "The order of these phrases does not matter."
# What a first conjunct may share with the second.
_SHARED = (("det", "nummod"), ("nsubj",), ("aux",))
RELATIVE_PRONOUNS = ("who", "which", "that")


def replaced(sentence: Marked, old: Phrase, new: Phrase) -> Phrase:
    """The sentence with a new clause in the place of an old one."""
    ties = [it for it in old.left if it.role in ("mark", "cc")]
    return sentence.root.swap(old, new.without(*ties).but(relation=old.relation).plus(ties))


def has_relative_subject(it: Phrase) -> bool:
    return it.relation == "acl:relcl" and bool(it.subject and it.subject.lemma in RELATIVE_PRONOUNS)


def _order_is_free(sentence: Marked, verb: Phrase) -> bool:
    """Whether the participants may change places. "Everyone loves someone" changes its meaning if they do."""
    nouns = [it for it in verb.all("nsubj", "obj", "iobj", "obl") if not sentence.refers(it) and not it.date]
    operators = sum(not sentence.is_plain(it) for it in nouns) + bool(verb.part(sentence.know["negation"]))
    return not operators or (operators == 1 and not any(map(sentence.is_plain, nouns)))


def passive(sentence: Marked, verb: Phrase) -> Rewrites:
    know, subject, be = sentence.know, verb.first("nsubj"), (verb.auxiliaries or [verb])[-1]
    if verb.tag != "VBN" or not subject or be.lemma != "be" or be is verb or verb.relation == "acl:relcl":
        return
    agent = None
    for part in verb.right[::-1]:
        for it in part.words() if part.role in ("obl", "advmod") else ():
            kind = know.category(it.lemma)
            acts = kind != "time" and not (it.date or it.amount) and (it is part or kind in know["animate"])
            agent = it if it.marker == "by" and it.upos in ("NOUN", "PROPN", "PRON") and acts else agent
    is_event = verb.episodic and sentence.is_plain(subject) and sentence.direction(verb) == UP
    if not (agent or is_event) or verb.first("xcomp", "ccomp", "obj") or not _order_is_free(sentence, verb):
        return
    yield from _active(sentence, verb, subject, agent, verb.swap(agent) if agent else verb)
    if not agent or agent not in verb.right or not verb.progressive:
        return
    # In "is held by a girl in red", the parser may give the last phrase to the verb, or the other way round.
    if later := [it for it in verb.right[verb.right.index(agent) + 1 :] if it.role == "obl"]:
        whole = agent.plus(right=[it.but(relation="nmod") for it in later])
        yield from _active(sentence, verb, subject, whole, verb.without(agent, *later))
    for last in (it for it in agent.right[-1:] if it.role == "nmod" and it.marker in _SCENIC):
        yield from _active(
            sentence, verb, subject, agent.without(last), verb.swap(agent, last.but(relation="obl"))
        )


def _active(sentence: Marked, verb: Phrase, subject: Phrase, agent: Phrase | None, rest: Phrase) -> Rewrites:
    know, be = sentence.know, verb.auxiliaries[-1]
    active = rest.without(be)
    if len(verb.auxiliaries) > 1:
        active = inflected(active, be.tag, know)
    elif verb.part(("not",)):
        active = inflected(active, "VB", know).swap(subject, subject, word("do", "AUX", "VB", "aux"))
    at = len(active.all("compound:prt"))
    active = active.but(right=(*active.right[:at], as_role(subject, "obj"), *active.right[at:]))
    someone = determiner("some").but(text="someone")
    unnamed = word("or something", "NOUN", "NN", "nsubj", "entity").plus([someone])
    made = clause(agent or unnamed, active, know, verb.tense)
    yield replaced(sentence, verb, made), "Passive and active say the same."


def existential(sentence: Marked, be: Phrase) -> Rewrites:
    """Where the noun ends and what is said of it begins is often misparsed, so each place is tried."""
    noun, words = be.subject, sentence.words
    opens = sentence.lemmas[:2] == ("there", "be") and be is words[1]
    if not opens or not noun or be.part(sentence.know["negation"]):
        return
    some = [] if noun in sentence.determiners and sentence.determiners[noun].stretch else [determiner("some")]
    for at, it in list(enumerate(words))[sentence.place[noun] + 1 :]:
        head, start = sentence.head.get(it, it), at - (words[at - 1].upos == "ADV")
        is_participle = it.tag in ("VBG", "VBN") or (it.form.endswith("ing") and not it.first("det"))
        is_place = it.role == "case" and it.form != "of" and sentence.head.get(head) in (noun, be)
        if it.lemma in RELATIVE_PRONOUNS and has_relative_subject(head) and sentence.head[head] is noun:
            made = [*some, *words[2:at], *words[at + 1 :]]
        elif is_place or (is_participle and not it.auxiliaries and it.role not in (*_PREFIXES, "conj")):
            made = [*some, *words[2:start], words[1], *words[start:]]
        else:
            continue
        yield reread(made, sentence.know), "“There is” only brings its noun forward."


def negative_object(sentence: Marked, verb: Phrase) -> Rewrites:
    thing, subject = verb.first("obj"), verb.subject
    if thing and subject and verb.tense and (no := thing.part(("no",))) and sentence.refers(subject):
        made = negated(verb.swap(no, determiner("any")), sentence.know)
        yield sentence.root.swap(verb, made), "“No” means “not any”."


def reduced_relative(sentence: Marked, it: Phrase) -> Rewrites:
    be, rule = it.first("aux", "cop"), "“Who is” or “which is” may be left out."
    if not be or be.lemma != "be" or not has_relative_subject(it) or it.part(("not",)):
        return
    noun, short = sentence.head[it], it.without(it.subject, be)
    if it.tense not in ("present", sentence.clause(sentence.head.get(noun, noun)).tense):
        return
    is_adjective = it.upos == "ADJ" and not it.first("obl", "xcomp", "ccomp", "advcl")
    if is_adjective or (it.upos == "VERB" and not short.parts):
        at = next((at for at, part in enumerate(noun.left) if part.role in _PREFIXES), len(noun.left))
        also = [
            part.bare("amod") for part in short.all("conj") if short.joints == {"and"} and part.upos == "ADJ"
        ]
        adjectives = (short.without(*short.all("conj")[: len(also)]).but(relation="amod"), *also)
        moved = noun.without(it).but(left=(*noun.left[:at], *adjectives, *noun.left[at:]))
        yield sentence.root.swap(noun, moved), rule
    relation = "nmod" if it.marker else "appos" if it.pos == "n" else "acl"
    yield sentence.root.swap(it, short.but(relation=relation)), rule


def conjoined(sentence: Marked, verb: Phrase) -> Rewrites:
    """In a scene, "a man in a hat is singing" is "a man is wearing a hat and is singing"."""
    know, subject = sentence.know, verb.subject
    if verb is not sentence.root or not subject or not subject.right or verb.left[:1] != (subject,):
        return
    it = subject.right[-1]
    if not verb.progressive or not (sentence.is_plain(subject) or sentence.quantifier(subject) == "no"):
        return
    if has_relative_subject(it) and it.tense == verb.tense and not it.part(know["negation"]):
        first = clause(subject.without(it), it, know)
    elif it.marker == "in" and it.role == "nmod" and know.is_kind(it.lemma, "clothing"):
        wearing = word("wearing", "VERB", "VBG", "acl", "wear").plus(right=[it.bare("obj")])
        first = with_be(subject.without(it), wearing, know, verb.tense)
    elif (it.relation, it.tag, it.marker) == ("acl", "VBG", "") or (
        it.role == "nmod" and it.marker in _SCENIC
    ):
        first = with_be(subject.without(it), it, know, verb.tense)
    else:
        return
    second = verb.without(subject).but(relation="conj").plus([word("and", "CCONJ", "CC", "cc")])
    yield first.plus(right=[second]), "Both things are said of the same subject."


def genitive(sentence: Marked, noun: Phrase) -> Rewrites:
    owner = noun.first("nmod:poss")
    if owner and owner.possessive and not noun.first("det"):
        owned = noun.swap(owner, determiner("the")).but(right=(as_role(owner, "nmod", "of"), *noun.right))
        yield sentence.root.swap(noun, owned), "“X’s Y” is “the Y of X”."


def compound(sentence: Marked, noun: Phrase) -> Rewrites:
    """A wall made of bricks is a brick wall, but a glass of wine is no wine glass."""
    know, at = sentence.know, sentence.place[noun]
    if noun.upos != "NOUN" or not know.is_concrete(noun.lemma) or not sentence.is_scene(noun):
        return
    for size in (2, 3, 4):
        *link, last = sentence.words[at + 1 : at + 1 + size] or [noun]
        said = " ".join(it.form for it in link)
        is_whole = said.startswith("of") and any(
            know.is_kind(noun.lemma, it) for it in ("container", "group")
        )
        ends = last.pos and last.role not in _PREFIXES and not last.first("conj") and len(link) == size - 1
        is_owner = said.startswith("of") and know.category(last.lemma) in know["animate"]
        if ends and said in know["linking"] and not is_whole and not is_owner:
            first = last.but(text=last.lemma, form=last.lemma) if last.tag == "NNS" else last
            start = at - len(noun.all("compound"))
            before, own = sentence.words[:start], sentence.words[start : at + 1]
            words = [*before, first, *own, *sentence.words[at + 1 + size :]]
            yield reread(words, know), f"“Y {said} X” may be said as “X Y”."


def plain_tense(sentence: Marked, verb: Phrase) -> Rewrites:
    """Both "has signed" and "did sign" are "signed"."""
    first, subject = verb.first("aux"), verb.subject
    if first and subject and verb.tense in ("past", "present") and not verb.part(("not", "there")):
        is_perfect = first.lemma == "have" and sentence.direction(verb) == UP
        if is_perfect or first.lemma == "do":
            made = clause(subject, verb.without(first), sentence.know, "past" if is_perfect else verb.tense)
            yield replaced(sentence, verb, made), f"{quoted(first)} adds nothing that matters here."


def apply_frame(sentence: Marked, verb: Phrase, old: Frame, new: Frame) -> Phrase | None:
    for thing in verb.all("obj"):
        # In "lent the book to Sam", the parser may give Sam to the book.
        late = [it for it in thing.right[-1:] if it.marker in old.places and not verb.first("obl")]
        lifted = verb.swap(thing, thing.without(*late), *(it.but(relation="obl") for it in late))
        if late:
            tree = type(sentence)(sentence.root.swap(verb, lifted), sentence.know)
            return apply_frame(tree, lifted, old, new)
    found = {it.marker or it.relation: it for it in verb.all("nsubj", "obj", "obl")}
    parts = {variable: found[place] for place, variable in old.places.items() if place in found}
    if len(parts) < len(old.places) or verb.first("aux:pass", "compound:prt", "conj", "xcomp", "advcl"):
        return None
    know = sentence.know
    beings = know["animate"] if new.verb == "die" else {"person", "Tops", "group"}
    things = [it for it in verb.all("obj") if it.upos == "NOUN" and know.category(it.lemma) not in beings]
    if things and old.verb in know["of_people"]:
        return None
    is_qualified = any(it.tag == "MD" or it.form.endswith("ly") for it in verb.parts)
    if is_qualified or not _order_is_free(sentence, verb):
        return None
    roles = {place: (place,) if place in ("nsubj", "obj") else ("obl", place) for place in new.places}
    subject, *others = (as_role(parts[variable], *roles[place]) for place, variable in new.places.items())
    rest = verb.without(*(it for it in parts.values() if it is not verb.subject))
    rest = inflected(rest.but(lemma=new.verb, right=(*others, *rest.right)), verb.tag, sentence.know)
    return replaced(sentence, verb, clause(subject, rest, sentence.know, verb.tense))


def paraphrase(sentence: Marked, verb: Phrase) -> Rewrites:
    frames = sentence.know.frames if verb.upos == "VERB" else []
    for old, new in frames:
        both_ways = old.verb == verb.lemma and (new, old) in frames
        if both_ways and (made := apply_frame(sentence, verb, old, new)):
            yield made, f"“{old.verb.capitalize()}” and “{new.verb}” tell one event from two sides."


def dative(sentence: Marked, verb: Phrase) -> Rewrites:
    objects = verb.all("iobj", "obj")
    if len(objects) == 2 and verb.lemma in sentence.know["giving"] and _order_is_free(sentence, verb):
        receiver, thing = objects
        moved = verb.without(receiver).swap(thing, thing, as_role(receiver, "obl", "to"))
        yield sentence.root.swap(verb, moved), "The receiver may come first, or last with “to”."


def identity(sentence: Marked, it: Phrase) -> Rewrites:
    be, subject = it.first("cop"), it.subject
    alone = not it.first("aux", "case", "conj", "advmod", "obl", "advcl", "parataxis")
    if be and alone and subject and sentence.refers(subject) and sentence.refers(it):
        made = with_be(it.without(subject, be), subject.bare(), sentence.know, it.tense)
        yield replaced(sentence, it, made), "“A is B” names one thing twice."


def fronted(sentence: Marked, verb: Phrase) -> Rewrites:
    know = sentence.know
    for it in verb.left if verb.tense else ():
        is_how = it.role == "advmod" and it.lemma not in know["focus"] and is_manner(sentence, it)
        is_free = (it.role == "obl" and is_setting(sentence, it)) or (
            is_how and not verb.part(know["negation"])
        )
        is_free = is_free and _order_is_free(sentence, verb)
        if (is_free or it.role == "advcl") and not verb.first("ccomp"):
            later = verb.all("conj", "parataxis")
            moved = verb.without(it, *later).plus(right=[it, *later])
            yield sentence.root.swap(verb, moved), "A circumstance may come first or last."


def reordered(sentence: Marked, it: Phrase) -> Rewrites:
    know = sentence.know
    for one, other in (*pairwise(it.left), *pairwise(it.right)):
        roles, lemmas = {one.role, other.role}, (one.lemma, other.lemma)
        if one in it.left:
            fixed = know["non_intersective"] | know["ranking"] | know.determiners.keys()
            free = one.tag == other.tag == "JJ" and fixed.isdisjoint(lemmas)
        else:
            loose = roles <= {"obl", "advmod"} or roles == {"obj", "compound"}
            free = loose and _order_is_free(sentence, it)
        if free:
            yield sentence.root.swap(it, it.without(one).swap(other, other, one)), _ORDER


def commuted(sentence: Marked, it: Phrase) -> Rewrites:
    """Not in the past tense, where "and" often means "and then"."""
    second = it.first("conj")
    joint = second and second.first("cc")
    if not second or not joint or it.right[-1:] != (second,) or it.tense == "past":
        return
    if it.upos == second.upos == "VERB" and not second.subject:
        first = it.but(left=(joint, *second.all("aux")), right=it.right[:-1], relation="conj")
        if it.tag == second.tag and set(second.left) == set(first.left) and not it.first("advmod"):
            turned = second.but(left=it.left, relation=it.relation)
            yield sentence.root.swap(it, turned.plus(right=[first])), _ORDER
        return
    alike = all(bool(it.first(*kind)) == bool(second.first(*kind)) for kind in _SHARED)
    if alike and not it.first("cop") and "respectively" not in sentence.lemmas:
        first = it.without(second).bare("conj").plus([joint])
        yield sentence.root.put(it, second.plus(right=[first])), _ORDER


EQUIVALENCES: tuple[Rule, ...] = (
    *(passive, existential, negative_object, reduced_relative, conjoined, genitive, compound),
    *(plain_tense, dative, paraphrase, identity, fronted),
)
