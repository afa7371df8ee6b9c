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
_MANY = 20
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


def strength(word: Word) -> str:
    """How many of its kind a word speaks of. "Not all came" is read as "some did not come"."""
    quantifier = _quantifier(word)
    return "" if quantifier is None else "some" if quantifier.contradicted else _STRENGTHS[quantifier.form]


def _is_denied(word: Word) -> bool:
    return bool(word.negator or (word.head and word.head.negator))


def _compare(pair: Comparison, word: Word, other: Word) -> None:
    ours, theirs = _quantifier(word), _quantifier(other)
    claimed, stated = strength(word), strength(other)
    if word.form in ("anyone", "anybody") and word.role == "subject":
        ours, claimed = word, "all"
    if not stated and other.ending == "s" and other.determiner and other.determiner.form == "the":
        stated = (
            "all" if not any(it.amount for it in other.filling("modifier")) and other.role == "object" else ""
        )
    if ours:
        pair.settled.add(ours)
        if theirs and ours.tag == "adverb":
            pair.pair(ours, theirs, "same")
    if _is_denied(word) != _is_denied(other):
        return  # That is for the unit of negation.
    if word.denial and word.role == "subject" and not other.negator:
        if stated not in ("all", "") or (not stated and other.ending != "s"):
            pair.note(STRONGER, word.denial, theirs or other)
    elif claimed == stated or word.denial or other.denial:
        return
    elif theirs and stated in ("many", "most") and other.downward and other.role == "object":
        pair.note(WIDENED, word, (other.downward, theirs))  # Not much time is still some.
    elif word.downward and word.role == "object" and claimed == "many":
        return
    elif ours and theirs and "few" in (claimed, stated) and max(_ORDER[claimed], _ORDER[stated]) > 1:
        pair.note(OPPOSED, ours, theirs)
    elif ours and (_ORDER[claimed] > _ORDER[stated] or claimed == "few"):
        figure = next((it for it in other.filling("modifier") if it.amount), None)
        amount = figure.amount if figure else None
        if figure and amount and amount.unit == "%" and claimed in ("most", "all"):
            enough = amount.low > 50 if claimed == "most" else amount.low >= 100
            pair.note(WEAKER if enough else OPPOSED, ours, figure)
        elif not (claimed == "many" and amount and amount.value > _MANY):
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
            if (
                it.tag not in ("possessive", "pronoun", "there")
                and it.lemma != "single"
                and (it.lemma != "be" or any(below not in pair.used for _, below in it.dependents))
                and not it.denial
                and it is not trigger
            ):
                pair.note(WIDENED, word, (trigger, it))
                break
    if trigger.form == "most":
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
