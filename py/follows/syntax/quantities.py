"""Numbers in digits or words, with their signs, units and bounds, read exactly."""

import re
from fractions import Fraction
from math import inf
from typing import NamedTuple

from follows.syntax.measures import CURRENCIES, UNITS
from follows.syntax.tree import Amount, Bound, Token

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANKS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

CARDINALS = {name: value for value, name in enumerate(_SMALL.split())}
CARDINALS |= {name: 10 * value for value, name in enumerate(_TENS.split(), 2)}
ORDINALS = {name: value for value, name in enumerate(_RANKS.split(), 1)} | {"thirtieth": 30}
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "bn": 10**9, "b": 10**9}
_PARTS = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fifth": 5, "fifths": 5}
_DIGITS = re.compile(
    r"([-+]?(?=\.?\d)(?:\d{1,3}(?:[, ]\d{3}){1,9}|[1-9]\d{0,29}|0)?(?:\.\d{1,30})?)(?:/([1-9]\d?))?([a-zμ]*)"
)
_BOUND_WORDS: dict[Bound, str] = {
    "over": "more than, greater than, higher than, longer than, in excess of, over, above, >",
    "under": "less than, fewer than, lower than, shorter than, under, below, <",
    "least": "at least, no less than, no fewer than, not less than, a minimum of, ≥, >=",
    "most": "at most, up to, no more than, not more than, a maximum of, ≤, <=",
    "about": "about, around, roughly, approximately, some, an estimated, close to, circa, ~, ≈",
    "nearly": "nearly, almost, just under",
    "exactly": "exactly, precisely, only, just, a total of",
}
_BOUNDS = {words: bound for bound, listed in _BOUND_WORDS.items() for words in listed.split(", ")}
_LATE_BOUNDS: dict[str, Bound] = {"or more": "least", "+": "least", "or less": "most", "or fewer": "most"}
_FIRST_WORDS = {*CARDINALS, *ORDINALS, *_SCALES, *CURRENCIES, "a", "an", "half", "twice", "minus", "between"}
_MONEY_WORDS = {
    "cost",
    "pay",
    "price",
    "worth",
    "earn",
    "spend",
    "owe",
    "fine",
    "fee",
    "charge",
    "sell",
    "buy",
}
_LEEWAY = Fraction(1, 10)


_Found = tuple[int, int, Amount]
"""Where an amount starts and ends."""


class _Number(NamedTuple):
    value: Fraction
    unit: str
    """As it is spelt."""
    end: int
    scale: int = 1


def find_amounts(tokens: list[Token]) -> list[_Found]:
    """The tokens are parsed, and their dates are already joined."""
    # Empty forms after the last token let the readers look ahead, and behind the first, without a test.
    forms = ["" if token.date else token.form.replace("–", "-") for token in tokens] + [""] * 5
    found: list[_Found] = []
    end = 0
    for place, form in enumerate(forms[: len(tokens)]):
        may_start = place >= end and (form in _FIRST_WORDS or not form.isalpha())
        if may_start and (read := _range(tokens, forms, place) or _amount(tokens, forms, place, end)):
            found.append(read)
            end = read[1]
    return found


def _range(tokens: list[Token], forms: list[str], place: int) -> _Found | None:
    """Such as "between 5 and 10" and "5 to 10", but not "from 5 to 10", which may be a change."""
    between = forms[place] == "between"
    lower = _measured(forms, place + between)
    if not lower or forms[lower.end] not in (("and",) if between else ("-", "to")):
        return None
    upper = _measured(forms, lower.end + 1)
    if not upper or forms[place - 1] in ("from", "by") or len({lower.unit, upper.unit} - {""}) > 1:
        return None
    # In "5 to 10 million euros", the first number borrows the second's scale and unit.
    scale = upper.scale if lower.scale == 1 and lower.value * upper.scale < upper.value else 1
    unit, size = _unit(upper.unit or lower.unit, tokens)
    amount = Amount(lower.value * scale * size, upper.value * size, "between", unit)
    return (place, upper.end, amount) if amount.low < amount.high else None


def _amount(tokens: list[Token], forms: list[str], place: int, free: int) -> _Found | None:
    token = tokens[place]
    if token.form in ORDINALS and token.upos == "ADJ" and forms[place + 1] != "of":
        return place, place + 1, Amount(ORDINALS[token.form], ORDINALS[token.form], unit="rank")
    number = _measured(forms, place)
    if not number or (token.form == "one" and token.upos != "NUM"):
        return None
    unit, size = _unit(number.unit, tokens)
    start, bound = _bound(tokens, forms, place, free, number)
    if token.form in ("a", "an") and number.value == 1 and not bound and forms[place - 1] != "for":
        return None  # "twice a day" and "a foot" measure nothing.
    end, link = number.end, forms[number.end]
    for words in (link, f"{link} {forms[end + 1]}"):
        if not bound and words in _LATE_BOUNDS and (link != "+" or tokens[end].start == tokens[end - 1].end):
            bound, end = _LATE_BOUNDS[words], end + len(words.split())
    value = number.value * size
    leeway = abs(value) * _LEEWAY
    low = -inf if bound in ("under", "most") else value - leeway if bound in ("about", "nearly") else value
    high = inf if bound in ("over", "least") else value + leeway if bound == "about" else value
    return start, end, Amount(low, high, bound, unit)


def _unit(spelt: str, tokens: list[Token]) -> tuple[str, Fraction]:
    if spelt in ("pound", "pounds"):
        lemmas = {token.lemma for token in tokens}
        spelt = "lb" if lemmas & {"weigh", "weight"} else "£" if lemmas & _MONEY_WORDS else spelt
    return UNITS.get(spelt, (spelt, Fraction(1)))


def _bound(
    tokens: list[Token], forms: list[str], place: int, free: int, number: _Number
) -> tuple[int, Bound]:
    for start in range(max(free, place - 3), place):
        if (bound := _BOUNDS.get(" ".join(forms[start:place]))) and number.unit != "rank":
            # The word is only a preposition in "jumped over three fences" and "grew over three years".
            counts = not number.unit and tokens[number.end - 1].relation == "nummod"
            lasts = forms[start] == "over" and UNITS.get(number.unit, ("",))[0] == "duration"
            if start < place - 1 or tokens[start].relation != "case" or not (counts or lasts):
                return start, bound
    return place, ""


def _measured(forms: list[str], place: int) -> _Number | None:
    """The number that starts here, with its sign and its unit."""
    sign = -1 if forms[place] == "minus" else 1
    place += sign < 0
    currency = forms[place].lstrip("-+") if forms[place].lstrip("-+") in CURRENCIES else ""
    if currency and forms[place][0] == "-":
        sign = -1
    number = _number(forms, place + bool(currency))
    if not number:
        return None
    value, suffix, end, scale = number
    if not suffix and currency and forms[end] in _SHORT_SCALES:
        suffix, end = forms[end], end + 1
    if suffix in _SHORT_SCALES and (currency or suffix in ("k", "bn")):
        value, suffix, scale = value * _SHORT_SCALES[suffix], "", _SHORT_SCALES[suffix]
    if suffix in ("st", "nd", "rd", "th"):
        return _Number(value, "rank", end)
    if suffix and suffix not in UNITS:
        return None
    unit, after = currency or suffix, end + (forms[end] == "-")
    for size in (2, 1):
        if not unit and (words := " ".join(forms[after : after + size])) in UNITS:
            unit, end = words, after + size
    # Without a unit, 3.10 is a version, which is not 3.1; and 1.000 may well be a thousand.
    written = forms[number.end - 1]
    if "." in written and (written.endswith(".000") or (written[-1] == "0" and not unit)):
        return None
    return _Number(sign * value, unit, end, scale) if unit or written not in ("a", "an") else None


def _number(forms: list[str], place: int) -> _Number | None:
    """The number that starts here, with any letters stuck to it as its unit."""
    total, part, end, scale = Fraction(0), Fraction(0), place, 1
    first, second = forms[place : place + 2]
    if digits := _DIGITS.fullmatch(first):
        part, end = Fraction(re.sub("[, ]", "", digits[1])) / int(digits[2] or 1), place + 1
        if digits[3]:
            return _Number(part, digits[3], end)
    elif first == "twice":
        return _Number(Fraction(2), "times", place + 1)
    elif first == "half":
        if second in ("a", "an") and (forms[place + 2] in UNITS or forms[place + 2] in _SCALES):
            part, end = Fraction(1, 2), place + 2
        elif second in ("of", "the") and forms[place - 1] not in (*ORDINALS, "the", "other"):
            return _Number(Fraction(50), "%", place + 1)
    elif first in ("a", "an") and (second in _SCALES or second in UNITS or second in _PARTS):
        part, end = Fraction(1), place + 1
    while True:
        last = forms[end - 1] if end > place else ""
        at = end + ((bool(last) and forms[end] == "-") or (last in _SCALES and forms[end] == "and"))
        form, tens = forms[at], last in CARDINALS and last.endswith("ty")
        if form in CARDINALS and (not last or last in _SCALES or (tens and CARDINALS[form] < 10)):
            part += CARDINALS[form]
        elif form in _SCALES:
            part, scale = (part or Fraction(1)) * _SCALES[form], _SCALES[form]
            if scale > 100:
                total, part = total + part, Fraction(0)
        elif last and forms[end : end + 3] == ["and", "a", "half"]:
            part, at = part + Fraction(1, 2), end + 2
        elif last.isalpha() and form in _PARTS and forms[at + 1] == "of":
            return _Number(100 * part / _PARTS[form], "%", at + 1)
        elif tens and form in ORDINALS and at > end:
            return _Number(total + part + ORDINALS[form], "th", at + 1)
        else:
            return _Number(total + part, "", end, scale) if last else None
        end = at + 1
