"""Quantifiers and monotonicity: "all" gives "some", and under "no" or "every" detail may be added, not dropped."""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.syntax.word import Word, word_table

WEAKER = Feature("weaker quantifier", "for", "{t} in the text covers {h}")
STRONGER = Feature("stronger quantifier", "against", "the text does not go as far as {h}")
OPPOSED = Feature("opposed quantifier", "clash", "the text says {t}, the hypothesis {h}")
WIDENED = Feature("restriction dropped", "against", "{t0} in the text holds only with {t1}")
NARROWED = Feature("restriction added", "for", "what the text says with {t} holds with {h} too")
FEATURES = (WEAKER, STRONGER, OPPOSED, WIDENED, NARROWED)

_STRENGTHS = word_table(
    all="all every each both everyone everybody everything always everywhere",
    most="most the_majority_of a_majority_of usually mostly",
    many="many much numerous a_lot_of lots_of plenty_of often frequently",
    some="""some several a_few a_couple_of a_number_of a_handful_of a_little someone somebody something sometimes
        occasionally somewhere""",
    few="few rarely seldom",
)
_ORDER = {"few": 0, "": 1, "some": 1, "many": 2, "most": 3, "all": 4}


def _quantifier(word: Word) -> Word | None:
    if word.form in _STRENGTHS:
        return word
    options = [word.determiner] if word.determiner else word.filling("modifier") if word.tag == "verb" else []
    return next((it for it in options if it.form in _STRENGTHS), None)


def examine(pair: Comparison) -> None:
    for word, other in list(pair.match.items()):
        if word.tag != "adverb":
            _compare(pair, word, other)
        if other.downward and word.downward:
            _examine_restrictions(pair, word, other)


def _compare(pair: Comparison, word: Word, other: Word) -> None:
    ours, theirs = _quantifier(word), _quantifier(other)
    if not (ours or theirs):
        return
    claimed, stated = (_STRENGTHS[it.form] if it else "" for it in (ours, theirs))
    if ours:
        pair.settled.add(ours)
        if theirs and ours.tag == "adverb":
            pair.pair(ours, theirs, "same")
    denied, was_denied = (bool(it and it.denial and it.tag == "determiner") for it in (ours, theirs))
    if ours and theirs and denied != was_denied and claimed == stated:
        pair.note(OPPOSED, ours.denial or ours, theirs.denial or theirs)
    elif theirs and was_denied and not denied:
        if not word.negator and not (word.head and word.head.negator):
            pair.note(STRONGER, ours or word, theirs)
    elif claimed == stated or word.denial or other.denial:
        return
    elif ours and theirs and "few" in (claimed, stated) and max(_ORDER[claimed], _ORDER[stated]) > 1:
        pair.note(OPPOSED, ours, theirs)
    elif ours and (_ORDER[claimed] > _ORDER[stated] or claimed == "few"):
        counted = any(it.amount and it.amount.value > 20 for it in other.filling("modifier"))
        if not (claimed == "many" and counted):
            pair.note(STRONGER, ours, theirs or other)
    elif ours and theirs and stated != "few":
        pair.note(WEAKER, ours, theirs)


def _examine_restrictions(pair: Comparison, word: Word, other: Word) -> None:
    trigger = other.downward
    if trigger is None:
        return
    definite = word.tag == "name" or (word.determiner is not None and word.determiner.form == "the")
    for role, it in other.dependents:
        restricts = (
            it.head is other and it.downward is trigger and role not in ("subject", "and", "same", "when")
        )
        if restricts and it not in pair.used and not definite and not it.either and it.form not in _STRENGTHS:
            if it.tag not in ("possessive", "pronoun", "there") and it.lemma != "be" and not it.denial:
                pair.note(WIDENED, word, (trigger, it))
                break
    if trigger.form in ("most", "few"):
        return
    for role, it in word.dependents:
        if (
            it.head is word
            and it.downward is word.downward
            and it not in pair.match
            and role not in ("subject", "and")
        ):
            if not definite and not pair.rival(it) and it not in pair.settled:
                pair.note(NARROWED, it, trigger)
                pair.settled.update(below for below in pair.claimed if _is_under(below, it))


def _is_under(word: Word | None, head: Word) -> bool:
    while word is not None and word is not head:
        word = word.head
    return word is head
