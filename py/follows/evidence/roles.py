"""Who does what to whom. The parser has already turned passives round and shared out subjects."""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.paths import mentions, steps_between
from follows.syntax.word import Word, word_set

AGREES = Feature("roles agree", "for", "as in the text, {h1} goes with {h0}")
SWAPPED = Feature("roles swapped", "against", "in the text {t1} has another role in {t0}")
REVERSED = Feature("one-way roles swapped", "clash", "the text has {t0} the other way round for {t1}")
DISPLACED = Feature("role filled by another", "against", "in the text {t0} goes with {t1}, not with {h1}")
OPPOSITE = Feature("opposite preposition", "clash", "the text says {t}, the hypothesis {h}")
OTHER = Feature("other preposition", "doubt", "the text says {t}, the hypothesis {h}")
LOOSE = Feature("loosely tied", "doubt", "the text ties {h0} to {h1} only loosely")
UNTIED = Feature("not tied", "doubt", "the text has {h0} and {h1} but does not tie them together")
APART = Feature("in different sentences", "against", "the text has {h0} and {h1} only in different sentences")
FEATURES = (AGREES, SWAPPED, REVERSED, DISPLACED, OPPOSITE, OTHER, LOOSE, UNTIED, APART)

CORE = ("subject", "object")
_STRUCTURAL = frozenset({"modifier", "owner", "same", "relative", "and", "when", "clause"})
_MUTUAL = word_set("meet marry resemble match join date fight play merge border equal divorce")
_ONE_WAY = word_set("""beat defeat outscore outnumber precede succeed replace overtake exceed acquire buy own win
    lose outlive contain invent found kill murder sell""")
_OPPOSED = [
    (word_set(one), word_set(other))
    for one, other in (
        ("before prior_to", "after"),
        ("above over on on_top_of atop", "below under beneath underneath"),
        ("in inside into within inside_of", "outside out_of outside_of"),
        ("in_front_of ahead_of", "behind"),
        ("for", "against"),
        ("up", "down"),
        ("on onto", "off"),
        ("towards toward", "away_from"),
    )
]
_ONE_WAY_PREPOSITIONS = word_set(
    "before after above below under beneath behind in_front_of on_top_of inside on in"
)
_VAGUE = word_set("in on at of by with for as into onto inside within during upon over through about")
_NEAR = word_set("near by beside next_to close_to at around alongside")


def examine(pair: Comparison) -> None:
    for verb in pair.claimed:
        if verb.tag != "verb":
            continue
        arguments = [
            (role, word)
            for role, word in verb.dependents
            if role not in _STRUCTURAL and word in pair.match and word not in pair.placed
        ]
        if verb in pair.match and verb.lemma not in ("be", "have"):
            for role, word in arguments:
                _examine_argument(pair, verb, role, word)
        else:
            for subject in (word for role, word in arguments if role == CORE[verb.passive]):
                for role, word in arguments:
                    if role != CORE[verb.passive] and not (verb.lemma == "be" and role == "object"):
                        _examine_fellows(pair, verb, subject, role, word)


def note_distance(pair: Comparison, head: Word, word: Word, near: int) -> None:
    """Note how far apart the text keeps two words that the hypothesis joins, if more than `near` steps."""
    heads, words = mentions(pair.options[head]), mentions(pair.options[word])
    steps = steps_between(heads, words, near + 1)
    theirs = pair.match[head], pair.match[word]
    if steps <= near:
        pair.note(AGREES, (head, word), theirs)
    elif {it.sentence for it in heads}.isdisjoint(it.sentence for it in words):
        pair.note(APART, (head, word), theirs)
    else:
        pair.note(LOOSE if steps == near + 1 else UNTIED, (head, word), theirs)


def _examine_argument(pair: Comparison, verb: Word, role: str, word: Word) -> None:
    fillers = mentions(pair.options[word])
    ties = [(host, its, it) for host in pair.options[verb] for its, it in host.dependents if it in fillers]
    host = pair.match[verb]
    exact = next((tie for tie in ties if tie[1] == role), None)
    if exact:
        pair.note(AGREES, (verb, word), (exact[0], exact[2]))
        return
    if host.tag != "verb":
        if role in CORE and (by := host.filling("by")) and (of := host.filling("owner")):
            if fillers.intersection(of if role == "subject" else by):
                pair.note(SWAPPED, (verb, word), (host, pair.match[word]))
                return
        note_distance(pair, verb, word, 2)
        return
    holders = [it for it in host.filling(role) if it not in fillers and it.tag != "there"]
    same_verb = pair.kind[verb] == "same"
    if ties and ties[0][1] not in _STRUCTURAL:
        host, its_role, filler = ties[0]
        crossed = any(pair.match.get(it) in mentions(holders) for _, it in verb.dependents if it is not word)
        if verb.lemma in _MUTUAL or pair.kind[verb] == "antonym" and crossed:
            pair.note(AGREES, (verb, word), (host, filler))
            if crossed and pair.kind[verb] == "antonym":
                pair.kind[verb] = "synonym"  # "Ann bought it from Tom" is "Tom sold it to Ann".
        elif crossed or (
            role in CORE and its_role in CORE and same_verb and (role == "object" or verb.filling("object"))
        ):
            one_way = crossed and (
                verb.lemma in _ONE_WAY or {role, its_role} & _ONE_WAY_PREPOSITIONS - _VAGUE
            )
            pair.note(REVERSED if one_way else SWAPPED, (verb, word), (host, filler))
        elif role not in CORE and its_role not in CORE:
            compare_prepositions(pair, word, filler)
        elif role == "subject" and holders and same_verb and its_role != "object":
            pair.note(DISPLACED, (verb, word), (host, holders[0]))
        else:
            pair.note(AGREES if not holders else LOOSE, (verb, word), (host, filler))
    elif holders and _is_other(pair, holders, fillers, role):
        pair.note(DISPLACED, (verb, word), (host, holders[0]))
    else:
        filler = pair.match[word]
        if word.marker and filler.marker and role not in CORE and word.marker.form != filler.marker.form:
            compare_prepositions(pair, word, filler)
        note_distance(pair, verb, word, 2 if role in CORE else 3)


def _is_other(pair: Comparison, holders: list[Word], fillers: set[Word], role: str) -> bool:
    """Whether a role's holders are plainly not the thing in question, nor a wrapping of it."""
    if any(it.tag == "pronoun" and not it.aliases and it.lemma not in ("i", "we", "you") for it in holders):
        return False
    if role not in CORE and not any(it.tag == other.tag for it in holders for other in fillers):
        return False
    for holder in mentions(holders):
        for its_role, it in holder.dependents:
            wraps = its_role in ("owner", "modifier") and not pair.lexicon.is_a(holder.lemma, "person")
            if it in fillers and (wraps or role != "subject"):
                return False
    return True


def _examine_fellows(pair: Comparison, verb: Word, subject: Word, role: str, word: Word) -> None:
    """Two words that the hypothesis joins by "be", "have" or a verb that the text lacks."""
    subjects, fillers = mentions(pair.options[subject]), mentions(pair.options[word])
    filler = pair.match[word]
    for one in subjects:
        for its_role, host in one.governors:
            if its_role == role and (host in fillers or fillers.intersection(host.filling("subject"))):
                if not any(
                    fillers.intersection(other.filling(role))
                    for it in subjects
                    for other in (it, *(above for _, above in it.governors))
                ):
                    pair.note(
                        REVERSED if role in _ONE_WAY_PREPOSITIONS else SWAPPED,
                        (verb, subject),
                        (one.marker or host, one),
                    )
                    return
    if verb.lemma == "have" and role == "object" and (host := filler.head) and host.lemma == "have":
        holders = [it for it in host.filling("subject") if it not in subjects]
        if holders and len(pair.options[word]) == 1 and subjects.isdisjoint(host.filling("subject")):
            if _is_other(pair, holders, subjects, "subject"):
                pair.note(DISPLACED, (word, subject), (filler, holders[0]))
                return
    if word.marker and filler.marker and role not in CORE:
        compare_prepositions(pair, word, filler)
    note_distance(pair, subject, word, 2)


def compare_prepositions(pair: Comparison, word: Word, other: Word) -> None:
    if not (word.marker and other.marker) or word.tag == "date" or word in pair.placed:
        return
    pair.placed.add(word)
    ours, theirs = word.marker.form, other.marker.form
    if any(it.marker and it.marker.form == ours for it in pair.options[word]) or word.denial or other.denial:
        return
    if any((ours in a and theirs in b) or (ours in b and theirs in a) for a, b in _OPPOSED):
        pair.note(OPPOSITE, word.marker, other.marker)
    elif {ours, theirs} == {"from", "to"}:
        pair.note(SWAPPED, (word.marker, word), (other.head or other.marker, other))
    elif not any(
        {ours, theirs} <= group for group in (_VAGUE, _NEAR, *(side for sides in _OPPOSED for side in sides))
    ):
        pair.note(OTHER, word.marker, other.marker)
