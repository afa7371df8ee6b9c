"""Numbers in digits or words, with their bounds and units, each joined into one word."""

import re
from math import inf

from follows.syntax.units import CURRENCIES, UNITS
from follows.syntax.word import Amount, Word, join, word_set, word_table

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

CARDINALS = {name: value for value, name in enumerate(_SMALL.split())}
CARDINALS |= {name: 10 * value for value, name in enumerate(_TENS.split(), 2)}
ORDINALS = {name: value for value, name in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "bn": 1e9, "b": 1e9}
_FRACTIONS = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fifths": 5}
_VAGUE = {f"{name}s": size for name, size in _SCALES.items()}
_STARTS = {*CARDINALS, *ORDINALS, *_SCALES, *_VAGUE, "half", "quarter", "twice"}
_DIGITS = re.compile(r"(-?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})?(?:\.\d+)?)(?:/([1-9]\d?))?([a-z]*)")

_BOUNDS = word_table(
    over="more_than over above greater_than higher_than in_excess_of upwards_of older_than longer_than",
    under="less_than fewer_than under below lower_than younger_than shorter_than",
    least="at_least no_less_than no_fewer_than not_less_than a_minimum_of",
    most="at_most up_to no_more_than not_more_than a_maximum_of",
    about="about around roughly approximately some an_estimated close_to circa",
    nearly="nearly almost just_under",
    exactly="exactly precisely only just a_total_of as_many_as as_much_as",
)
_BOUND_ENDS = frozenset(bound.split()[-1] for bound in _BOUNDS)
_BEFORE_PRONOUN_ONE = word_set("no the this that which any every each another")
_BEFORE_ONE_UNIT = word_set("than over under about nearly almost least for takes took lasts lasted")
_ABOUT = 0.1
_JUST = 1e-6


def read_amounts(words: list[Word], source: str) -> list[Word]:
    read: list[Word] = []
    place = 0
    while place < len(words):
        word = words[place]
        found = None
        if not word.tag and (word.form in _STARTS or word.form[0] in "0123456789-−."):
            found = _amount(words, place, source)
        elif word.form in ("a", "an") and place and words[place - 1].form in _BEFORE_ONE_UNIT:
            unit = UNITS.get(words[place + 1].form if place + 1 < len(words) else "")
            if unit:
                found = Amount(unit[1], unit[1], unit[1], unit=unit[0]), place + 2
        if found is None:
            read.append(word)
            place += 1
            continue
        amount, end = found
        before, amount = _with_bound(read, amount, word)
        first = word.start
        word = join([*read[len(read) - before :], *words[place:end]], source)
        del read[len(read) - before :]
        if word.start == first and source[first - 1 : first] in tuple(CURRENCIES):
            word.start -= 1
        word.end += source[word.end : word.end + 1] in ("%", "°")
        word.text, word.tag, word.amount = source[word.start : word.end], "number", amount
        read.append(word)
        place = end
    return read


def _amount(words: list[Word], place: int, source: str) -> tuple[Amount, int] | None:
    word = words[place]
    before = words[place - 1].form if place else ""
    after = words[place + 1].form if place + 1 < len(words) else ""
    if word.form == "one" and (before in _BEFORE_PRONOUN_ONE or after == "another"):
        return None
    if word.form == "twice":
        return Amount(2, 2, 2, unit="times"), place + 1
    if word.form in _VAGUE:
        size = _VAGUE[word.form]
        return Amount(3 * size, 1.5 * size, 100 * size, "about"), place + 1
    if word.form in _FRACTIONS and (
        after == "of" or (word.form == "half" and after in ("the", "his", "her"))
    ):
        share = 100 / _FRACTIONS[word.form]
        return Amount(share, share, share, unit="%"), place + 1
    if word.form in ORDINALS:
        rank = ORDINALS[word.form]
        return Amount(rank, rank, rank, unit="rank"), place + 1
    value, suffix, end = _value(words, place)
    if value is None:
        return None
    symbol = next((mark for mark in word.gap[-1:] if mark in CURRENCIES), "")
    if suffix in _SHORT_SCALES and (symbol or suffix != "m"):
        value, suffix = value * _SHORT_SCALES[suffix], ""
    if suffix in ("st", "nd", "rd", "th"):
        return Amount(value, value, value, unit="rank"), end
    if suffix and suffix not in UNITS:
        return None
    last = words[end - 1].end
    mark = source[last : last + 2].strip()[:1]
    unit = symbol or suffix or ("" if mark.isalpha() else mark)
    following = [word.form for word in words[end : end + 2] if word.gap in ("", "-")]
    if following[:1] in (["square"], ["sq"]) and UNITS.get(following[-1], ("",))[0] == "length":
        area = value * UNITS[following[-1]][1] ** 2
        return Amount(area, area, area, unit="area"), end + 2
    if unit not in UNITS and following:
        size = 2 if " ".join(following) == "per cent" else 1
        unit = " ".join(following[:size])
        end += size * (unit in UNITS)
    if unit.startswith("pound") and any(
        it.form.startswith("weigh") for it in words[max(0, place - 4) : place]
    ):
        unit = "lb"
    if following[:1] == ["in"] and value == 1 and (total := CARDINALS.get(following[-1])):
        return Amount(100 / total, 100 / total, 100 / total, unit="%"), end + 2  # "one in five"
    measure, scale = UNITS.get(unit, ("", 1))
    return Amount(value * scale, value * scale, value * scale, unit=measure), end


def _value(words: list[Word], place: int) -> tuple[float | None, str, int]:
    """The number that starts here, any letters stuck to it, and where it ends."""
    total = part = 0.0
    end = place
    digits = _DIGITS.fullmatch(words[place].form.replace("−", "-"))
    if digits and digits[1].strip("-"):
        part, end = float(digits[1].replace(",", "")) / int(digits[2] or 1), place + 1
        if digits[3]:
            return part, digits[3], end
    elif [word.form for word in words[place : place + 2]] in (["half", "a"], ["half", "an"]):
        part, end = 0.5, place + 2
    while end < len(words) and (end == place or words[end].gap in ("", "-")):
        form, last = words[end].form, words[end - 1].form if end > place else ""
        ahead = [word.form for word in words[end + 1 : end + 3]]
        if form in CARDINALS and (not last or last in _SCALES or last == "and" or last[-2:] == "ty"):
            part += CARDINALS[form]
        elif form in _SCALES:
            part = (part or 1) * _SCALES[form]
            if _SCALES[form] > 100:
                total, part = total + part, 0
        elif form == "and" and ahead == ["a", "half"]:
            part, end = part + 0.5, end + 2
        elif form in _FRACTIONS and last in CARDINALS and ahead[:1] == ["of"]:
            return 100 * part / _FRACTIONS[form], "%", end + 1
        elif form in ORDINALS and last[-2:] == "ty" and words[end].gap:
            return part + ORDINALS[form], "th", end + 1
        elif not (form == "and" and last in _SCALES and ahead and ahead[0] in CARDINALS):
            break
        end += 1
    return (total + part if end > place else None), "", end


def _with_bound(read: list[Word], amount: Amount, first: Word) -> tuple[int, Amount]:
    """How many of the words before a number belong to it, and the range that they make of it."""
    value = amount.value
    forms = [word.form for word in read[-4:]]
    article = int(
        forms[-1:] == ["a"] and (first.form in _SCALES or amount.unit == "%") and first.form.isalpha()
    )
    forms = forms[: len(forms) - article]
    if amount.unit == "rank" or not forms:
        return article, amount
    ranged = len(forms) > 2 and forms[-3] == "between" and forms[-1] == "and"
    lower = read[-2 - article].amount if ranged else read[-1].amount if first.gap == "-" else None
    if lower and lower.value < value and (ranged or lower.unit in ("", amount.unit)):
        return article + (3 if ranged else 1), Amount(value, lower.value, value, "between", amount.unit)
    if forms[-1] not in _BOUND_ENDS or first.gap.strip(CURRENCIES):
        return article, amount
    for size in range(min(3, len(forms)), 0, -1):
        if bound := _BOUNDS.get(" ".join(forms[-size:])):
            margin, just = abs(value) * _ABOUT, abs(value) * _JUST + _JUST
            low, high, kind = {
                "over": (value + just, inf, "over"),
                "under": (-inf, value - just, "under"),
                "least": (value, inf, "over"),
                "most": (-inf, value, "under"),
                "about": (value - margin, value + margin, "about"),
                "nearly": (value - margin, value - just, "about"),
                "exactly": (value, value, "exactly"),
            }[bound]
            return article + size, Amount(value, low, high, kind, amount.unit)
    return article, amount
