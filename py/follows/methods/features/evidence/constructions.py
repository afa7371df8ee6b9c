"""Appositions, relative clauses, conjunctions, genitives and modifiers: what is said of which thing."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.opposites import are_opposed
from follows.methods.features.evidence.paths import themes
from follows.methods.features.evidence.ties import (
    AGREES,
    LOOSE,
    compare_prepositions,
    is_quoted,
    note_distance,
)
from follows.syntax.word import Word, word_set

IDENTIFIED = Feature("apposition", "for", "the text identifies {t0} with {t1}")
MISIDENTIFIED = Feature("said of another", "against", "the text says {t0} of {t1}, not of {h1}")
OWNED = Feature("genitive", "for", "the text also ties {t0} to {t1}")
OTHER_OWNER = Feature("other owner", "against", "in the text {t0} belongs with {t1}, not with {h1}")
RELATIVE = Feature("relative clause", "for", "a clause of the text says {t0} of {t1}")
EITHER = Feature("only one of two", "against", "the text says {t0}, which leaves {h} open")
QUALIFIED = Feature("qualifier dropped", "clash", "the text says {t0} {t1}, not simply {h}")
OUT_OF_STEP = Feature("other member of a list", "against", "the text does not pair {h0} with {h1}")
FEATURES = (OUT_OF_STEP, IDENTIFIED, MISIDENTIFIED, OWNED, OTHER_OWNER, RELATIVE, EITHER, QUALIFIED)

_NOT_QUITE = word_set("""fake former ex alleged suspected false counterfeit toy half less imitation would
    supposed possible potential future proposed imaginary fictional mock pretend artificial deputy vice
    aspiring planned""")


def examine(pair: Comparison) -> None:
    for head in pair.claimed:
        if head.tag == "verb" and any(it.form == "respectively" for it in pair.stated):
            _examine_respective(pair, head)
        if head.tag == "verb" and head.lemma == "be":
            for subject in head.filling("subject"):
                for complement in head.filling("object"):
                    _examine_description(pair, subject, complement)
        other = pair.match.get(head)
        if other is None or (head in pair.placed and head.tag == "noun" and not head.marker):
            continue
        _examine_alternatives(pair, head, other)
        _examine_qualifiers(pair, head, other)
        if head.tag == "verb":
            if (
                other.role == "relative"
                and other.finite
                and other.head in pair.used
                and head.role != "relative"
            ):
                pair.note(RELATIVE, head, (other, other.head))
            continue
        for role, word in head.dependents:
            if word not in pair.match or word.tag in ("number", "date", "verb") or role == "and":
                continue
            if role == "owner":
                _examine_owner(pair, head, word)
            elif role == "same" or (role == "modifier" and word.tag == "adjective"):
                _examine_description(pair, head, word)
            elif role == "modifier" and not (word.tag == head.tag == "name"):
                note_distance(pair, head, word, 2)
            elif role == "modifier":
                _examine_name(pair, head, word)
            elif word.head is head:
                compare_prepositions(pair, word, pair.match[word])
                note_distance(pair, head, word, 2)


def _examine_qualifiers(pair: Comparison, word: Word, other: Word) -> None:
    """A former mayor is no mayor, though she was one."""
    for it in other.filling("modifier") if other.tag != "verb" and len(pair.options[word]) == 1 else ():
        if (
            it.form in _NOT_QUITE
            and it not in pair.used
            and not it.amount
            and not (
                it.form in ("former", "ex") and any(verb.form in ("was", "were") for verb in pair.claimed)
            )
        ):
            pair.note(QUALIFIED, word, (it, other))


def _described(word: Word) -> list[Word]:
    """What the text applies this adjective or noun to."""
    if word.tag != "adjective":
        return [it for it in word.aliases if it.tag != "pronoun" and it.lemma != word.lemma]
    return [*themes(word), *(word.head.filling("object") if word.head and word.role == "modifier" else ())]


def _examine_description(pair: Comparison, thing: Word, word: Word) -> None:
    if (
        thing not in pair.match
        or word not in pair.match
        or word in pair.placed
        or word.tag in ("number", "date")
    ):
        return
    things = pair.referents(thing)
    things |= {it.phrase for it in things if it.phrase}
    for other in pair.options[word]:
        describes = (
            other.tag != "noun" or word.role == "modifier" or (other.phrase and other.phrase.tag == "name")
        )
        if (
            other in things
            or (describes and other.phrase in things)
            or things.intersection(_described(other))
        ):
            pair.note(
                IDENTIFIED if word.tag != "adjective" else AGREES, (word, thing), (other, pair.match[thing])
            )
            pair.narrow(word, [other])
            return
    other = pair.match[word]
    if word.head is thing and is_quoted(pair, thing, word):
        return
    for own in (it for it in pair.stated if it.tag == "adjective" and not things.isdisjoint(themes(it))):
        if own not in pair.used and are_opposed(pair, word, own):
            pair.pair(word, own, "antonym")
            return
    if rivals := [
        it
        for it in _described(other)
        if it is not other and it.tag not in ("possessive", "number") and (it.tag != "pronoun" or it.aliases)
    ]:
        pair.note(MISIDENTIFIED, (word, thing), (other, rivals[0]))
    elif other.marker and other.marker.form in ("like", "as if", "than") and not word.marker:
        pair.note(LOOSE, (thing, word), (pair.match[thing], other))
    elif other.tag == "verb":
        note_distance(pair, thing, word, 1)
    else:
        note_distance(pair, thing, word, 0 if word.tag != "adjective" else 1)


def _examine_name(pair: Comparison, head: Word, part: Word) -> None:
    """Both halves of "Ann Cole" may be in the text, but in the names of two people."""
    if not any(a.phrase is b.phrase or a is b for a in pair.options[head] for b in pair.options[part]):
        note_distance(pair, head, part, 1)


def _examine_owner(pair: Comparison, head: Word, owner: Word) -> None:
    owners = pair.referents(owner)
    for host in (*pair.options[head], *pair.match[head].aliases):
        if any(it in owners and role != "and" for role, it in host.dependents):
            pair.note(OWNED, (head, owner), (host, pair.match[owner]))
            return
    host = pair.match[head]
    rivals = [it for it in host.filling("owner") if it.tag != "possessive" or it.aliases]
    if rivals and not any(
        it in owners and role != "and" for rival in rivals for role, it in rival.dependents
    ):
        pair.note(OTHER_OWNER, (head, owner), (host, rivals[0]))
    else:
        note_distance(pair, head, owner, 2)


def _examine_respective(pair: Comparison, verb: Word) -> None:
    """With "respectively", the first of one list goes only with the first of the other."""
    listed = [(it, _place_in_list(pair.match[it])) for _, it in pair.arguments(verb)]
    listed = [(it, place) for it, place in listed if place is not None and _place_in_list(it) is None]
    if len({place for _, place in listed}) > 1:
        pair.note(OUT_OF_STEP, (listed[0][0], listed[1][0]))


def _place_in_list(word: Word) -> int | None:
    earlier = next((it for role, it in word.governors if role == "and"), None)
    if earlier:
        return 1 + (_place_in_list(earlier) or 0)
    return 0 if word.filling("and") else None


def _examine_alternatives(pair: Comparison, word: Word, other: Word) -> None:
    if (
        other.either
        and not word.either
        and not other.downward
        and not (word.downward and word.hedges)
        and len(pair.options[word]) == 1
    ) and not (other.hedges and other.hedges[0].trigger.form in ("can", "may")):
        pair.note(EITHER, word, (other.either, other))
