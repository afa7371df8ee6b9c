"""Dates and times: is each part that the hypothesis gives borne out by the text?"""

from itertools import pairwise

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.numbers import choose
from follows.methods.features.evidence.paths import verb_above
from follows.syntax.word import Moment, Word, word_set

AGREES = Feature("date agrees", "for", "{t} in the text agrees with {h}")
CLASHES = Feature("date clashes", "clash", "the text says {t}, the hypothesis {h}")
LOOSER = Feature("date not settled", "against", "the text says {t}, which does not settle {h}")
MOVED = Feature("date moved", "clash", "the text has {t0} for this, and {t1} for something else")
MISSING = Feature("date missing", "against", "nothing in the text gives the date {h}")
FEATURES = (AGREES, CLASHES, LOOSER, MOVED, MISSING)

_PERIODS = {
    "morning": ("minute", [(0, 719)]),
    "afternoon": ("minute", [(720, 1080)]),
    "evening": ("minute", [(1020, 1439)]),
    "night": ("minute", [(1140, 1439), (0, 300)]),
    # The seasons of the northern hemisphere; a month outside them is therefore no clash.
    "spring": ("month", [(3, 5)]),
    "summer": ("month", [(6, 8)]),
    "autumn": ("month", [(9, 11)]),
    "winter": ("month", [(12, 12), (1, 2)]),
}
_MAKING = word_set("write discover make develop publish build")
_FAR = 10_000
_HALF_DAY = 720


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        if word.form in _PERIODS and pair.kind.get(word) != "same":
            _examine_period(pair, word)
        if word.tag != "date":
            continue
        pair.settled.add(word)
        verdicts = {
            other: verdict
            for other in pair.stated
            if (other.tag == "date" or other.form == word.form) and (verdict := _compare(other, word))
        }
        for first, last in pairwise(verdicts):
            if _spans_over(first, last, word):
                verdicts[first] = verdicts[last] = AGREES
        agreeing, placed = choose(pair, word, list(verdicts), lambda it: verdicts[it] is AGREES)  # noqa: B023
        if agreeing and placed and verdicts[placed] is CLASHES:
            pair.note(MOVED, word, (placed, agreeing))
        elif other := agreeing or placed:
            verdict = verdicts[other]
            if verdict is CLASHES and (word.negator or other.negator or _can_recur(word, other)):
                verdict = LOOSER
            elif verdict is LOOSER and _parts_are_all_given(pair, word):
                verdict = AGREES
            pair.note(verdict, _with_bound(word), _with_bound(other))
            pair.pair(word, other, "same" if verdict is AGREES else "other")
        else:
            pair.note(MISSING, word)


def _can_recur(word: Word, other: Word) -> bool:
    """A firm is founded once, but one may write a novel, or live in Leeds, in two different years."""
    verb = verb_above(word)
    if word.form.endswith("days") or (other.marker is not None and other.marker.form == "since"):
        return True
    if verb is None or not (word.moment and word.moment.year):
        return False
    indefinite = any(it.determiner and it.determiner.form in ("a", "an") for it in verb.filling("object"))
    return verb.lemma in ("live", "work") or verb.ending == "ing" or (indefinite and verb.lemma in _MAKING)


def _examine_period(pair: Comparison, word: Word) -> None:
    """Check "in the morning" against a time of day, and "in spring" against a month."""
    field, periods = _PERIODS[word.form]
    for other in pair.stated:
        if other.moment and (part := getattr(other.moment, field)):
            agrees = any(first <= part[0] <= last for first, last in periods)
            pair.note(AGREES if agrees else CLASHES if field == "minute" else LOOSER, word, other)
            pair.pair(word, other, "same" if agrees else "other")
            pair.settled.add(word)
            return


def _spans_over(first: Word, last: Word, word: Word) -> bool:
    """Whether "from 1981 to 1989" takes in the year or hour that the hypothesis gives."""
    parts = [it.moment.year or it.moment.minute for it in (first, word, last) if it.moment]
    years = [part for part in parts if part]
    ranged = (
        first.marker is not None
        and first.marker.form in ("from", "between")
        and last.index == first.index + 2
    )
    return ranged and len(years) == 3 and years[0] < years[1] < years[2] and not _bound(word)


def _bound(word: Word) -> str:
    form = word.marker.form if word.marker else ""
    return "before" if form == "prior to" else form if form in ("before", "after") else ""


def _with_bound(word: Word) -> tuple[Word, ...]:
    return (word.marker, word) if word.marker and _bound(word) else (word,)


def _compare(theirs: Word, ours: Word) -> Feature | None:
    """None for two dates that have no part in common, such as a weekday and a year."""
    if theirs.moment is None or ours.moment is None:
        if theirs.form == ours.form:
            return AGREES
        alike = theirs.form.split()[1:] == ours.form.split()[1:]  # "last week" and "next week"
        return (CLASHES if alike else LOOSER) if theirs.moment is ours.moment else None
    shared = [(a, b) for a, b in zip(theirs.moment, ours.moment, strict=True) if a and b]
    if not shared:
        return None
    state = verb_above(theirs)
    if (
        (
            theirs.marker
            and theirs.marker.form == "since"
            and state
            and state.lemma in ("be", "live", "work", "own", "have")
        )
        and shared[0][0] < shared[0][1]
        and ours.marker
        and ours.marker.form == "in"
    ):
        return AGREES  # What has been so since 1992 was so in 1993.
    if _bound(theirs) or _bound(ours):
        return _compare_bounded(shared, _bound(theirs), _bound(ours))
    clocks = [it.minute[0] % _HALF_DAY for it in (theirs.moment, ours.moment) if it.minute]
    if len(clocks) == 2 and clocks[0] == clocks[1] and ("m" in theirs.form) != ("m" in ours.form):
        return AGREES  # Only one of them says "am" or "pm".
    if any(a[1] < b[0] or a[0] > b[1] for a, b in shared):
        return CLASHES
    complete = len(shared) == sum(part is not None for part in ours.moment)
    return AGREES if complete and all(b[0] <= a[0] and a[1] <= b[1] for a, b in shared) else LOOSER


def _compare_bounded(
    shared: list[tuple[tuple[int, int], tuple[int, int]]], theirs: str, ours: str
) -> Feature:
    def allowed(parts: list[tuple[int, int]], bound: str) -> tuple[list[float], list[float]]:
        first, last = ([float(part[end]) for part in parts] for end in (0, 1))
        if bound == "before":
            return [-_FAR], [*first[:-1], first[-1] - 0.5]
        return ([*last[:-1], last[-1] + 0.5], [_FAR]) if bound else (first, last)

    their_first, their_last = allowed([a for a, _ in shared], theirs)
    our_first, our_last = allowed([b for _, b in shared], ours)
    if our_first <= their_first and their_last <= our_last:
        return AGREES
    return CLASHES if their_last < our_first or their_first > our_last else LOOSER


def _parts_are_all_given(pair: Comparison, word: Word) -> bool:
    """Whether the text gives the date in pieces, as in "In 1921 ... on 4 May"."""
    given = [other.moment for other in pair.stated if other.moment]
    return (
        len(given) == 2
        and not _bound(word)
        and Moment(*(a or b for a, b in zip(*given, strict=True))) == word.moment
    )
