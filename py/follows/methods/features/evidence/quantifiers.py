"""Quantifiers and monotonicity: "all" gives "some", and under "no" detail may be added but not dropped."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.word import Word, word_table

WEAKER = Feature("weaker quantifier", "for", "{t} in the text covers {h}")
STRONGER = Feature("stronger quantifier", "against", "the text does not go as far as {h}")
OPPOSED = Feature("opposed quantifier", "clash", "the text says {t}, the hypothesis {h}")
WIDENED = Feature("restriction dropped", "against", "{t0} in the text holds only with {t1}")
NARROWED = Feature("restriction added", "for", "what the text says with {t} holds with {h} too")
PART_ONLY = Feature("only a part", "against", "the text says only {t}, the hypothesis all of {h}")
FEATURES = (PART_ONLY, WEAKER, STRONGER, OPPOSED, WIDENED, NARROWED)

_STRENGTHS = word_table(
    all="all every each both everyone everybody everything always everywhere",
    most="most the_majority_of a_majority_of usually mostly",
    many="many much numerous a_lot_of lots_of plenty_of often frequently",
    some="""some several a_few a_couple_of a_number_of a_handful_of a_little someone somebody something
        sometimes occasionally somewhere""",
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
    elif theirs and not ours and _is_only_part(pair, word, theirs):
        pair.note(PART_ONLY, word, theirs)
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


def _is_only_part(pair: Comparison, word: Word, quantifier: Word) -> bool:
    """Neither "few students" nor "some of the students" gives "the students"."""
    partitive = any(it.form == "of" for it in pair.text[quantifier.index + 1 : quantifier.index + 2])
    partial = _STRENGTHS[quantifier.form] == "few" or (partitive and _STRENGTHS[quantifier.form] != "all")
    return partial and word.determiner is not None and word.determiner.form == "the"


def _examine_restrictions(pair: Comparison, word: Word, other: Word) -> None:
    trigger = other.downward
    definite = word.tag == "name" or (word.determiner is not None and word.determiner.form == "the")
    if trigger is None or definite:
        return
    for it in _restrictions(other):
        empty = it.lemma == "single" or (
            it.lemma == "be" and all(below in pair.used for _, below in it.dependents)
        )
        if it not in pair.used and it.role not in ("same", "when") and not empty:
            pair.note(WIDENED, word, (trigger, it))
            break
    for it in _restrictions(word) if trigger.form != "most" else ():
        if it not in pair.match and it not in pair.settled and not pair.rival(it):
            pair.note(NARROWED, it, trigger)
            pair.settled.update(below for below in pair.claimed if _is_under(below, it))


def _restrictions(word: Word) -> list[Word]:
    """The dependents that narrow a word under "no" or "every"."""
    return [
        it
        for role, it in word.dependents
        if it.head is word and it.downward is word.downward and it is not word.downward
        if role not in ("subject", "and") and it.tag not in ("possessive", "pronoun", "there")
        if not (it.either or it.denial or it.form in _STRENGTHS)
    ]


def _is_under(word: Word | None, head: Word) -> bool:
    while word is not None and word is not head:
        word = word.head
    return word is head
