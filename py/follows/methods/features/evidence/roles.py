"""Who does what to whom. The parser has already turned passives round and shared out subjects."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.exchanges import MUTUAL
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.opposites import are_opposed
from follows.methods.features.evidence.paths import STRUCTURAL, mentions, roles_in
from follows.methods.features.evidence.places import is_one_place
from follows.methods.features.evidence.ties import (
    AGREES,
    LOOSE,
    compare_prepositions,
    is_quoted,
    note_distance,
)
from follows.syntax.people import GIVEN_NAMES
from follows.syntax.word import Word, word_set

SWAPPED = Feature("roles swapped", "against", "in the text {t1} has another role in {t0}")
OTHER_DOER = Feature("done by another", "against", "in the text {t0} is said of {t1}, not of {h1}")
DISPLACED = Feature("role filled by another", "against", "in the text {t0} goes with {t1}, not with {h1}")
MISPLACED = Feature("time or place of another", "clash", DISPLACED.wording)
ALONE = Feature("done only together", "against", "in the text {t} takes two, so it is not said of {h1} alone")
FEATURES = (SWAPPED, OTHER_DOER, DISPLACED, MISPLACED, ALONE)

_HAVING = word_set("""have be own possess buy get receive keep hold carry wear contain include win earn employ
    gain acquire adopt use bring inherit suffer enjoy finish feature offer""")
_OBLIQUE = word_set("for about from near")
"""Paying for a dog is not paying the dog."""
_CORE = ("subject", "object")


def examine(pair: Comparison) -> None:
    for verb in pair.claimed:
        if verb.tag != "verb":
            continue
        arguments = pair.arguments(verb)
        if verb in pair.match and verb.lemma not in ("be", "have"):
            for role, word in arguments:
                _examine_argument(pair, verb, role, word)
            continue
        for subject in (word for role, word in arguments if role == verb.subject_role):
            for role, word in arguments:
                if role != verb.subject_role and not (verb.lemma == "be" and role == "object"):
                    _examine_fellows(pair, verb, subject, role, word)


def _examine_argument(pair: Comparison, verb: Word, role: str, word: Word) -> None:
    fillers = pair.referents(word)
    hosts = [host for host in pair.options[verb] if role in roles_in(host, fillers)]
    if hosts and len(verb.filling(role)) == 1:
        pair.narrow(verb, hosts)
    host, filler = pair.match[verb], pair.match[word]
    if pair.kind[verb] == "antonym" and role == "subject" and roles_in(host, fillers) & {"to", "from"}:
        pair.kind[verb], hosts = "synonym", [host]  # Whoever was sold a thing bought it.
    if hosts and role == "subject" and _needs_company(verb, host):
        pair.note(ALONE, (verb, word), host)
    elif hosts or (role != verb.subject_role and _stands_alone(filler) and is_quoted(pair, verb, word)):
        pair.note(AGREES, (verb, word), (host, filler))
    elif host.tag != "verb":
        _examine_nominal(pair, verb, role, word, fillers)
    elif theirs := [it for other in pair.options[verb] for it in sorted(roles_in(other, fillers))]:
        _examine_other_role(pair, verb, role, word, theirs[0])
    elif not _is_understood(pair, host, role, fillers):
        _examine_absence(pair, verb, role, word, fillers)


def _stands_alone(word: Word) -> bool:
    """False for "dog" in "bought a dog collar" and in "believed the dog bit him"."""
    return word.phrase in (word, None) and not (
        word.role == "subject" and word.head and word.head.index > word.index
    )


def _needs_company(verb: Word, host: Word) -> bool:
    """That Jake and Jill met does not give "Jake met"."""
    if verb.lemma not in MUTUAL or verb.lemma in ("play", "fight"):
        return False
    subjects = verb.filling("subject")
    alone = (
        len(subjects) == 1
        and subjects[0].ending != "s"
        and not (verb.filling("object") or verb.filling("with"))
    )
    return alone and len(host.filling("subject")) > 1 and not host.filling("object")


def _is_understood(pair: Comparison, host: Word, role: str, fillers: set[Word]) -> bool:
    """In "drivers pay a toll, but cyclists do not pay", the toll is understood."""
    if role != "object" or host.passive or host.filling(role):
        return False
    twins = (it for it in pair.stated if it.lemma == host.lemma and it.sentence == host.sentence)
    return any(role in roles_in(it, fillers) for it in twins)


def _examine_nominal(pair: Comparison, verb: Word, role: str, word: Word, fillers: set[Word]) -> None:
    """The text has the event as a noun or an adjective: "Elsa's arrival", "the owner of the shop"."""
    host = pair.match[verb]
    owners = [it for it in host.filling("owner") if it.tag != "possessive" or it.aliases]
    spare = [it for it in owners if pair.used.isdisjoint(mentions([it]))]
    intransitive = role == "subject" and len(verb.dependents) == 1
    if intransitive and spare and fillers.isdisjoint(mentions([host])):
        pair.note(DISPLACED, (verb, word), (host, spare[0]))
    else:
        note_distance(pair, verb, word, 2)


def _examine_other_role(pair: Comparison, verb: Word, role: str, word: Word, theirs: str) -> None:
    """The word belongs to the verb in the text too, but not in this role."""
    host, filler = pair.match[verb], pair.match[word]
    holders, same_verb = host.filling(role), pair.kind[verb] == "same"
    # What was broken broke, and whoever retired is retired.
    one_party = not (verb.filling("subject") and verb.filling("object"))
    harmless = one_party and (role == "subject" or not host.filling("object"))
    if (
        role in _CORE
        and theirs in _CORE
        and same_verb
        and not harmless
        and (host.finite or host.filling("subject"))
    ):
        pair.note(SWAPPED, (verb, word), (host, filler))
    elif role not in _CORE and theirs not in _CORE and theirs not in STRUCTURAL:
        compare_prepositions(pair, word, filler)
    elif role == "subject" and theirs != "object" and same_verb and holders:
        _examine_absence(pair, verb, role, word, pair.referents(word))
    else:
        loose = (holders and role != "subject") or (
            same_verb and not host.passive and {role, theirs} & _OBLIQUE and "object" in (role, theirs)
        )
        pair.note(LOOSE if loose else AGREES, (verb, word), (host, filler))


def _examine_absence(pair: Comparison, verb: Word, role: str, word: Word, fillers: set[Word]) -> None:
    """The text has the verb and the word, but something else or nothing in this role."""
    host, filler = pair.match[verb], pair.match[word]
    holders, own_verb = [it for it in host.filling(role) if it.tag != "there"], filler.head
    same_verb = pair.kind[verb] == "same"
    doer = role == verb.subject_role and same_verb and host.finite
    if role == "object" and same_verb and own_verb and own_verb.finite and own_verb in host.filling("clause"):
        pair.note(SWAPPED, (verb, word), (host, filler))  # Believing that he lied is not believing him.
    elif not (holders and pair.kind[verb] in ("same", "synonym") and _is_other(pair, holders, fillers, role)):
        if role not in _CORE:
            compare_prepositions(pair, word, filler)
        note_distance(pair, verb, word, {"subject": 1, "object": 2}.get(role, 3))
    elif doer and own_verb and own_verb.tag == "verb" and are_opposed(pair, verb, own_verb):
        pair.pair(verb, own_verb, "antonym")
    elif holders[0].tag == word.tag and (word.tag in ("number", "date") or is_one_place(word)):
        pair.note(MISPLACED, (verb, word), (host, holders[0]))
    else:
        pair.note(OTHER_DOER if doer else DISPLACED, (verb, word), (host, holders[0]))


def _is_other(pair: Comparison, holders: list[Word], fillers: set[Word], role: str) -> bool:
    """Whether a role's holders are plainly not the thing in question, nor a wrapping of it."""
    for holder in holders:
        unresolved = not holder.aliases or holder.lemma == "they"
        if holder.tag == "pronoun" and unresolved and holder.lemma not in ("i", "we", "you"):
            return False
        for its_role, it in holder.dependents:
            if (
                it in fillers
                and its_role != "and"
                and (role not in _CORE or _wraps(pair, holder, its_role, it))
            ):
                return False
    return role in _CORE or any(it.tag == other.tag for it in holders for other in fillers)


def _wraps(pair: Comparison, holder: Word, role: str, word: Word) -> bool:
    """A pack of rice is rice and Israel's army acts for Israel, but a picture of a horse is no horse."""
    if role not in ("owner", "modifier") or holder.tag == "name" or pair.lexicon.is_a(holder.lemma, "person"):
        return False
    if word.tag == "name":
        return word.form not in GIVEN_NAMES and not pair.lexicon.is_a(holder.lemma, "organism")
    kinds = ("container", "measure", "group", "part")
    return bool(word.marker) and any(pair.lexicon.is_a(holder.lemma, kind, senses=3) for kind in kinds)


def _examine_fellows(pair: Comparison, verb: Word, subject: Word, role: str, word: Word) -> None:
    """Two words that the hypothesis joins by "be", "have" or a verb that the text lacks."""
    subjects, filler = pair.referents(subject), pair.match[word]
    host = filler.head
    if host and host.lemma == verb.lemma and filler.role == role and len(pair.options[word]) == 1:
        holders = [it for it in host.filling("subject") if it.tag != "there"]
        tied = roles_in(host, subjects).intersection(_CORE) or any(
            it in subjects for _, it in filler.governors
        )
        if holders and not tied and _is_other(pair, holders, subjects, "subject"):
            pair.note(OTHER_DOER, (word, subject), (filler, holders[0]))
            return
    if role not in _CORE:
        compare_prepositions(pair, word, filler)
    # Whoever sleeps on a sofa is on it, but whoever sees a dog does not have one.
    if verb.lemma == "have" and role == "object":
        through_verb = host is not None and (
            host.lemma in _HAVING or host.tag != "verb" or (filler.marker is not None and host.lemma == "be")
        )
    else:
        through_verb = (
            verb.lemma != "be" or filler.role != "object" or filler.head is None or filler.head.lemma == "be"
        )
    note_distance(pair, subject, word, 2 if through_verb else 1)
