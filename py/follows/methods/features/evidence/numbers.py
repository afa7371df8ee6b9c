"""Numbers, units and bounds: does the range that the text allows lie within the hypothesis's?"""

from collections.abc import Callable

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paths import steps_between, verb_above
from follows.syntax.word import Amount, Word

AGREES = Feature("number agrees", "for", "{t} in the text agrees with {h}")
CLASHES = Feature("number clashes", "clash", "the text says {t}, the hypothesis {h}")
LOOSER = Feature("number not settled", "against", "the text says {t}, which does not settle {h}")
ROUNDED = Feature("number rounded", "doubt", "the text says {t}, which is only roughly {h}")
MOVED = Feature("number moved", "clash", "the text has {t0} for this, and {t1} for something else")
MISSING = Feature("number missing", "against", "nothing in the text gives the number {h}")
MISCOUNTED = Feature("number of something else", "against", "in the text {t0} counts {t1}")
FEATURES = (MISCOUNTED, AGREES, CLASHES, LOOSER, ROUNDED, MOVED, MISSING)

_CONVERSION_ERROR = 0.005


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        if word.amount is None or (
            word.form == "one" and word.role == "modifier" and word.head and word.head.ending
        ):
            pair.settled.update([word] if word.amount else [])  # "one of the houses" counts nothing.
            continue
        ours = word.amount
        pair.settled.add(word)
        verdicts = {
            other: _compare(theirs, ours)
            for other in pair.stated
            if (theirs := other.amount or _year_as_amount(other, ours)) and _comparable(theirs, ours)
        }
        agreeing, placed = choose(pair, word, list(verdicts), lambda it: verdicts[it] in (AGREES, ROUNDED))  # noqa: B023
        if agreeing and placed:
            pair.note(MOVED, word, (placed, agreeing))
        elif other := agreeing or placed:
            verdict = verdicts[other]
            labels = word.head is not None and word.head.tag != "verb" and word.head.index == word.index - 1
            if verdict is CLASHES and (word.negator or other.negator or labels):
                verdict = LOOSER
            elif verdict is AGREES and (counted := _counts_other(pair, word, other)):
                pair.note(MISCOUNTED, word, (other, counted))
                continue
            pair.note(verdict, word, other)
            pair.pair(word, other, "same" if agreeing else "other")
            _bind_counted(pair, word, other)
        elif not _is_implied(pair, word, ours):
            pair.note(MISSING, word)


def _counts_other(pair: Comparison, word: Word, other: Word) -> Word | None:
    """What the text's number counts, if the hypothesis counts something else that the text also has."""
    ours, theirs = word.head, other.head
    if not (ours and theirs and word.role == other.role == "modifier" and ours.tag == theirs.tag == "noun"):
        return None
    if pair.kind.get(ours) != "same" or steps_between(pair.referents(ours), {theirs}, 1) <= 1:
        return None
    return theirs


def _bind_counted(pair: Comparison, word: Word, other: Word) -> None:
    """Once "12 people" is found, the rest of the hypothesis is about those people."""
    if word.head and word.head.tag == "noun" and other.head in pair.options.get(word.head, ()) and other.head:
        pair.narrow(word.head, [other.head])


def choose(
    pair: Comparison, word: Word, others: list[Word], agrees: Callable[[Word], bool]
) -> tuple[Word | None, Word | None]:
    """The best placed figure that agrees, and one that does not but is better placed still."""
    places = {other: _place(pair, word, other) for other in others}
    agreeing = max(filter(agrees, others), key=places.__getitem__, default=None)
    rivals = [other for other in others if not agrees(other) and not _is_claimed(pair, other, word)]
    placed = max(rivals, key=places.__getitem__, default=None)
    if placed and places[placed] < (max(places[agreeing] + 1.5, 2) if agreeing else 1):
        placed = None
    return agreeing, placed


def _is_claimed(pair: Comparison, other: Word, word: Word) -> bool:
    """Whether the hypothesis has that figure too, in its proper place."""
    return any(
        it.form == other.form and _place(pair, it, other) >= _place(pair, word, other)
        for it in pair.claimed
        if it is not word
    )


def _place(pair: Comparison, word: Word, other: Word) -> float:
    """How much two figures share of what they count and of the event that they belong to."""

    def shared(ours: Word | None, theirs: Word | None) -> bool:
        return ours is not None and theirs in pair.options.get(ours, ())

    score = 0.0
    if word.head and word.head.tag != "verb":
        score += 2 * (shared(word.head, other.head) or shared(word.head, other.phrase))
    ours, theirs = verb_above(word), verb_above(other)
    if ours and theirs:
        score += 2.5 * (shared(ours, theirs) and ours.lemma != "be")
        fellows = [it for _, it in theirs.dependents]
        score += 0.5 * sum(any(shared(it, fellow) for fellow in fellows) for _, it in ours.dependents)
    if word.marker and other.marker:
        score += (
            1.5
            * (word.marker.form == other.marker.form)
            * (word.marker.form in ("from", "to", "by", "until"))
        )
    forms = {it.form for it in pair.claimed}
    score += 2 * any(
        (it in pair.used or it.form in forms) and it.marker is not None for _, it in other.dependents
    )
    neighbours = pair.text[max(0, other.index - 2) : other.index + 3]
    for it in pair.hypothesis[max(0, word.index - 2) : word.index + 3]:
        score += 0.5 * (pair.match.get(it) in neighbours)
    return score + 0.5 * (word.amount is not None and other.amount is not None and bool(word.amount.unit))


def _year_as_amount(word: Word, ours: Amount) -> Amount | None:
    return Amount(ours.value, ours.value, ours.value) if word.form == f"{ours.value:.0f}" else None


def _comparable(theirs: Amount, ours: Amount) -> bool:
    if "rank" in (theirs.unit, ours.unit):
        return theirs.unit == ours.unit
    same_figure = theirs.value == ours.value
    currencies = len(theirs.unit) == len(ours.unit) == 1
    return (
        theirs.unit == ours.unit
        or same_figure
        or currencies
        or _is_age(theirs, ours)
        or _is_age(ours, theirs)
    )


def _is_age(years: Amount, bare: Amount) -> bool:
    return years.unit == "duration" and not bare.unit and years.value >= _YEAR and bare.value < 125


_YEAR = 31557600


def _in_years(amount: Amount) -> Amount:
    return Amount(amount.value / _YEAR, amount.low / _YEAR, amount.high / _YEAR, amount.bound)


def _compare(theirs: Amount, ours: Amount) -> Feature:
    if _is_age(theirs, ours):
        theirs = _in_years(theirs)
    elif _is_age(ours, theirs):
        ours = _in_years(ours)
    if theirs.unit and ours.unit and theirs.unit != ours.unit:
        return CLASHES if theirs.value == ours.value else LOOSER
    converted = len(ours.unit) > 1 and ours.unit not in ("rank", "duration") and not ours.bound
    slack = abs(ours.value) * (_CONVERSION_ERROR if converted and ours.value % 1 + theirs.value % 1 else 1e-9)
    if theirs.low >= ours.low - slack and theirs.high <= ours.high + slack:
        return AGREES
    if theirs.value == ours.value and ours.bound in ("", "about") and theirs.bound != "between":
        return ROUNDED
    if theirs.bound == "about" and ours.low <= theirs.value <= ours.high:
        return ROUNDED
    return CLASHES if theirs.low > ours.high or theirs.high < ours.low else LOOSER


def _is_implied(pair: Comparison, word: Word, amount: Amount) -> bool:
    """One of a thing needs no number, and nor do things that the text lists: "a man and a boy"."""
    if amount.unit or amount.bound in ("exactly", "under", "about"):
        return False
    counted = pair.match.get(word.head) if word.head else None
    if amount.low <= 1 <= amount.high:
        return True
    listed = 0
    while counted and (earlier := [it for role, it in counted.governors if role == "and"]):
        counted = earlier[0]
    while counted is not None and counted.ending != "s":
        listed, counted = listed + 1, next(iter(counted.filling("and")), None)
    return listed == amount.value
