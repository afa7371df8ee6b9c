"""Who does what to whom. The parser has already turned passives round and shared out subjects."""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.opposites import are_opposed
from follows.evidence.paraphrases import CONVERSES
from follows.evidence.paths import mentions
from follows.evidence.places import is_one_place
from follows.evidence.ties import AGREES, LOOSE, NEAR, compare_prepositions, is_quoted, note_distance, opposed
from follows.syntax.word import Word, word_set

SWAPPED = Feature("roles swapped", "against", "in the text {t1} has another role in {t0}")
CROSSED = Feature("roles exchanged", "against", "the text has {h1} and {h2} the other way round, with {t0}")
REVERSED = Feature("one-way roles exchanged", "clash", CROSSED.wording)
OTHER_DOER = Feature("done by another", "against", "in the text {t0} is said of {t1}, not of {h1}")
DISPLACED = Feature("role filled by another", "against", "in the text {t0} goes with {t1}, not with {h1}")
MISPLACED = Feature("time or place of another", "clash", DISPLACED.wording)
ALONE = Feature("done only together", "against", "in the text {t} takes two, so it is not said of {h1} alone")
FEATURES = (ALONE, MISPLACED, SWAPPED, CROSSED, REVERSED, OTHER_DOER, DISPLACED)

CORE = ("subject", "object")
_STRUCTURAL = frozenset({"modifier", "owner", "same", "relative", "and", "when", "clause"})
_MUTUAL = word_set("meet marry resemble match join date fight play merge border equal divorce")
_ONE_WAY = word_set("""beat defeat outscore outnumber precede succeed replace overtake exceed acquire buy own
    win lose outlive contain invent found before after above below under beneath behind in_front_of on_top_of
    inside on in""")


def examine(pair: Comparison) -> None:
    for verb in pair.claimed:
        if verb.tag != "verb":
            continue
        arguments = [
            (role, word)
            for role, word in verb.dependents
            if role not in _STRUCTURAL and word in pair.match and word not in pair.placed
        ]
        if _examine_exchange(pair, verb, arguments):
            continue
        if verb in pair.match and verb.lemma not in ("be", "have"):
            for role, word in sorted(arguments, key=lambda it: it[0] != verb.subject_role):  # noqa: B023
                _examine_argument(pair, verb, role, word)
            continue
        for subject in (word for role, word in arguments if role == verb.subject_role):
            for role, word in arguments:
                if role != verb.subject_role and not (verb.lemma == "be" and role == "object"):
                    _examine_fellows(pair, verb, subject, role, word)


def _roles_in(host: Word, fillers: set[Word]) -> set[str]:
    roles = {role for role, it in host.dependents if it in fillers}
    if host.tag == "verb":
        return roles
    # "Rome's defeat of Carthage", "the defeat of Carthage by Rome"
    owners = host.filling("owner")
    of = [it for it in owners if it.marker]
    doers = host.filling("by") or [it for it in owners if not it.marker]
    if of and doers:
        return (
            {"object"} if fillers.intersection(of) else {"subject"} if fillers.intersection(doers) else roles
        )
    return roles


def _examine_exchange(pair: Comparison, verb: Word, arguments: list[tuple[str, Word]]) -> bool:
    """Look for two words that have each other's roles in the text. True if that settles the clause."""
    if len(arguments) < 2 or verb not in pair.match:
        return False
    fillers = {word: pair.referents(word) for _, word in arguments}
    arguments = [(role, word) for role, word in arguments if word.tag not in ("date", "number")]
    subjects = [word for role, word in arguments if role == "subject"]
    objects = [word for role, word in arguments if role == "object"]
    for word, (role, second) in (
        (one, other) for one in objects for other in arguments if other[0] not in CORE
    ):
        host = pair.match[verb]
        if _roles_in(host, fillers[word]) == {role} and _roles_in(host, fillers[second]) == {"object"}:
            if verb.lemma not in _MUTUAL:
                pair.note(REVERSED if verb.lemma == "prefer" else CROSSED, (verb, word, second), host)
            return True
    for subject, (role, word) in (
        (one, other) for one in subjects for other in arguments if other[0] != "subject"
    ):
        hosts = [
            (it, _roles_in(it, fillers[subject]), _roles_in(it, fillers[word])) for it in pair.options[verb]
        ]
        if any("subject" in first and second - {"subject"} for _, first, second in hosts):
            continue
        for host, first, second in hosts:
            if "subject" not in second or "subject" in first or not first - _STRUCTURAL:
                continue
            theirs = min(first - _STRUCTURAL)
            converse = (
                pair.kind[verb] == "antonym" or {verb.lemma, host.lemma} in CONVERSES or opposed(role, theirs)
            )
            mutual = (
                verb.lemma in _MUTUAL or (verb.lemma == "be" and role in ("object", *NEAR)) or role == "with"
            )
            if converse and pair.kind[verb] == "antonym":
                pair.kind[verb] = "synonym"  # "Ann bought it from Tom" is "Tom sold it to Ann".
            if converse or mutual:
                pair.note(AGREES, (verb, subject), (host, pair.match[subject]))
            else:
                one_way = role in _ONE_WAY or (verb.lemma in _ONE_WAY and role != "from")
                joint = word.marker if verb.lemma == "be" and word.marker else verb
                pair.note(
                    REVERSED if one_way else CROSSED,
                    (joint, subject, word),
                    pair.match[subject].marker or host if joint is not verb else host,
                )
            return True
    return False


def _examine_argument(pair: Comparison, verb: Word, role: str, word: Word) -> None:
    fillers = pair.referents(word)
    hosts = [host for host in pair.options[verb] if role in _roles_in(host, fillers)]
    if hosts and len(verb.filling(role)) == 1:
        pair.narrow(verb, hosts)
    host, filler = pair.match[verb], pair.match[word]
    if hosts and role == "subject" and verb.lemma in _MUTUAL and _needs_company(verb, host):
        pair.note(ALONE, (verb, word), host)
        return
    if pair.kind[verb] == "antonym" and role == "subject" and _roles_in(host, fillers) & {"to", "from"}:
        pair.kind[verb] = "synonym"  # Whoever was sold a thing bought it.
        hosts = [host]
    if hosts or (role != verb.subject_role and is_quoted(pair, verb, word)):
        pair.note(AGREES, (verb, word), (host, filler))
        return
    if host.tag != "verb":
        _examine_nominal(pair, verb, role, word, fillers)
        return
    theirs = next((it for other in pair.options[verb] for it in sorted(_roles_in(other, fillers))), "")
    if (
        not theirs
        and role != verb.subject_role
        and not host.filling(role)
        and any(
            role in _roles_in(it, fillers)
            for it in pair.stated
            if it.lemma == host.lemma and it.sentence == host.sentence
        )
    ):
        return  # "Drivers pay a toll, but cyclists do not pay."
    if theirs == "subject" and verb.passive and not verb.filling("subject") and not host.filling("object"):
        return  # Whoever retired is retired.
    holders = [it for it in host.filling(role) if it.tag != "there"]
    same_verb = pair.kind[verb] == "same"
    if (
        theirs in CORE
        and role in CORE
        and same_verb
        and (role == "object" or verb.filling("object"))
        and (host.finite or host.filling("subject"))
    ):
        pair.note(SWAPPED, (verb, word), (host, filler))
    elif theirs and theirs not in _STRUCTURAL and role not in CORE and theirs not in CORE:
        compare_prepositions(pair, word, filler)
    elif theirs and not (role == "subject" and same_verb and theirs != "object" and holders):
        pair.note(LOOSE if holders and role != "subject" else AGREES, (verb, word), (host, filler))
    elif (
        role == "object"
        and same_verb
        and filler.head
        and filler.head.head is host
        and filler.head.finite
        and filler.head.role == "clause"
    ):
        pair.note(SWAPPED, (verb, word), (host, filler))  # Believing that he lied is not believing him.
    elif holders and pair.kind[verb] in ("same", "synonym") and _is_other(pair, holders, fillers, role):
        doer = role == verb.subject_role and same_verb and host.finite
        if doer and filler.head and filler.head.tag == "verb" and are_opposed(pair, verb, filler.head):
            pair.pair(verb, filler.head, "antonym")
            return
        if holders[0].tag == word.tag and (word.tag in ("number", "date") or is_one_place(word)):
            pair.note(MISPLACED, (verb, word), (host, holders[0]))
            return
        pair.note(OTHER_DOER if doer else DISPLACED, (verb, word), (host, holders[0]))
    else:
        if role not in CORE:
            compare_prepositions(pair, word, filler)
        note_distance(pair, verb, word, 1 if role == "subject" else 2 if role in CORE else 3)


def _needs_company(verb: Word, host: Word) -> bool:
    """ "Jake and Jill met" does not give "Jake met"."""
    alone = len(verb.filling("subject")) == 1 and verb.filling("subject")[0].ending != "s"
    together = len(host.filling("subject")) > 1 and verb.lemma not in ("play", "fight")
    return (
        alone and together and not (host.filling("object") or verb.filling("object") or verb.filling("with"))
    )


def _examine_nominal(pair: Comparison, verb: Word, role: str, word: Word, fillers: set[Word]) -> None:
    """The text has the event as a noun or an adjective: "Elsa's arrival", "the owner of the shop"."""
    host = pair.match[verb]
    owners = [it for it in host.filling("owner") if it.tag != "possessive" or it.aliases]
    spare = [it for it in owners if pair.used.isdisjoint(mentions([it]))]
    if role == "subject" and spare and not verb.filling("object") and fillers.isdisjoint(mentions([host])):
        pair.note(DISPLACED, (verb, word), (host, spare[0]))
    else:
        note_distance(pair, verb, word, 2)


def _is_other(pair: Comparison, holders: list[Word], fillers: set[Word], role: str) -> bool:
    """Whether a role's holders are plainly not the thing in question, nor a wrapping of it."""
    for it in holders:
        if (
            it.tag == "pronoun"
            and it.lemma not in ("i", "we", "you")
            and (not it.aliases or it.lemma == "they")
        ):
            return False
    if role not in CORE and not any(it.tag == other.tag for it in holders for other in fillers):
        return False
    for holder in holders:
        for its_role, it in holder.dependents:
            if it in fillers and its_role != "and":
                part = its_role in ("owner", "modifier") and holder.tag != "name"
                alive = any(
                    pair.lexicon.is_a(one.lemma, "organism") for one in (holder, it) if one.tag == "noun"
                )
                if role not in CORE or (
                    part and (not alive or (it.marker and not pair.lexicon.is_a(holder.lemma, "person")))
                ):
                    return False
    return True


def _examine_fellows(pair: Comparison, verb: Word, subject: Word, role: str, word: Word) -> None:
    """Two words that the hypothesis joins by "be", "have" or a verb that the text lacks."""
    subjects, filler = pair.referents(subject), pair.match[word]
    host = filler.head
    direct = any(it in subjects for _, it in filler.governors)
    if (
        host
        and host.lemma == verb.lemma
        and filler.role == role
        and len(pair.options[word]) == 1
        and not direct
    ):
        holders = [it for it in host.filling("subject") if it.tag != "there"]
        if holders and subjects.isdisjoint(it for it_role, it in host.dependents if it_role in CORE):
            if _is_other(pair, holders, subjects, "subject"):
                pair.note(OTHER_DOER, (word, subject), (filler, holders[0]))
                return
    if role not in CORE:
        compare_prepositions(pair, word, filler)
    note_distance(pair, subject, word, 2)
