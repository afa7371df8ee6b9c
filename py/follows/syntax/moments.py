"""Dates and times of day, each joined into one word."""

import re

from follows.syntax.amounts import CARDINALS, ORDINALS
from follows.syntax.units import CURRENCIES, UNITS
from follows.syntax.word import Moment, Word, join, word_set

_MONTH_NAMES = "january february march april may june july august september october november december"
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = {name[:size]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 9)} | {"sept": 9}
_WEEKDAYS = {name + end: (n, n) for n, name in enumerate(_DAY_NAMES.split()) for end in ("", "s")}
_WEEKDAYS |= {"weekend": (5, 6), "weekends": (5, 6), "weekday": (0, 4), "weekdays": (0, 4)}
_HOURS = {"noon": 720, "midday": 720, "midnight": 0}
_DECADES = "twenties thirties forties fifties sixties seventies eighties nineties"
_DECADE_NAMES = {name: 1900 + 10 * n for n, name in enumerate(_DECADES.split(), 2)}
_CENTURIES = {numeral: n for n, numeral in enumerate(["xv", "xvi", "xvii", "xviii", "xix", "xx", "xxi"], 15)}
_STARTS = {*_MONTHS, *_WEEKDAYS, *_HOURS, *_DECADE_NAMES, *_CENTURIES, *ORDINALS, *CARDINALS}

# A month that is also an ordinary word needs a number beside it or one of these before it.
_ORDINARY = word_set("may march august jan feb mar apr jun jul aug sep oct nov dec")
_BEFORE_DATE = word_set("in since until till by from before after during last next early late mid of to and")
_PERIODS = word_set(
    "night morning afternoon evening week month year quarter season summer winter spring autumn"
)
_DAY = re.compile(r"([0-3]?\d)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_DECADE = re.compile(r"(1\d\d0|20\d0|[2-9]0)s")
_CLOCK = re.compile(r"([012]?\d)(?:[:.]([0-5]\d))?([ap]m)?")
_SLASHED = re.compile(r"(\d\d?)[/.](\d\d?)[/.](\d{4})")

Found = tuple[Moment, int] | None


def read_moments(words: list[Word], source: str) -> list[Word]:
    read: list[Word] = []
    place = 0
    while place < len(words):
        word, size = words[place], 1
        if word.form in _STARTS or word.form[0].isdigit():
            ahead = [
                other.form if other.sentence == word.sentence else "" for other in words[place : place + 4]
            ] + [""] * 3
            before = words[place - 1].form if place else ""
            found = _calendar(ahead, before, word) or _period(ahead, before, word) or _clock(ahead, before)
            if found and not any(mark in CURRENCIES for mark in word.gap):
                size = found[1]
                word = join(words[place : place + size], source)
                word.tag, word.moment = "date", found[0]
        elif word.form in ("last", "next", "this") and _is_relative(words, place):
            word, size = join(words[place : place + 2], source), 2
            word.tag = "date"
        read.append(word)
        place += size
    return read


def _is_relative(words: list[Word], place: int) -> bool:
    """Unlike "the last week", a bare "last week" is a date."""
    period = place + 1 < len(words) and words[place + 1].form in _PERIODS
    return period and not (place and words[place - 1].form in ("the", "his", "her", "their", "my"))


def _day(form: str) -> int:
    digits = _DAY.fullmatch(form)
    day = int(digits[1]) if digits else ORDINALS.get(form, 0)
    return day if day <= 31 else 0


def _exact(year: str, month: int, day: int) -> Moment:
    return Moment((int(year), int(year)) if year else None, (month, month), (day, day) if day else None)


def _calendar(ahead: list[str], before: str, word: Word) -> Found:
    """A date with a month in it: 4 May 1921, the 4th of May, May 4, 1921, May 1921, 1921-05-04."""
    if slashed := _SLASHED.fullmatch(ahead[0]):
        day, month = int(slashed[1]), int(slashed[2])
        if max(day, month) > 12 or day == month:
            return _exact(slashed[3], min(day, month), max(day, month)), 1
        return None  # The order of day and month cannot be told, so it only matches itself.
    if _YEAR.fullmatch(ahead[0]) and all(len(part) == 2 and part.isdecimal() for part in ahead[1:3]):
        return _exact(ahead[0], int(ahead[1]), int(ahead[2])), 3
    day, size = _day(ahead[0]), 0
    if day:
        size = 2 if ahead[1] == "of" else 1
    month = _MONTHS.get(ahead[size], 0)
    if not month:
        return None
    name, size = ahead[size], size + 1
    if not day and (day := _day(ahead[size])):
        size += 1
    size += ahead[size] == "of" and bool(_YEAR.fullmatch(ahead[size + 1]))
    year = ahead[size] if _YEAR.fullmatch(ahead[size]) else ""
    size += bool(year)
    capitalised = len(name) > 3 and bool(before) and word.text.istitle()
    if size == 1 and name in _ORDINARY and before not in _BEFORE_DATE and not capitalised:
        return None
    return _exact(year, month, day), size


def _period(ahead: list[str], before: str, word: Word) -> Found:
    """A day of the week, a year, a decade or a century."""
    form = ahead[0]
    if form in _WEEKDAYS:
        return Moment(weekday=_WEEKDAYS[form]), 1
    rank, size = (21, 2) if ahead[:2] == ["twenty", "first"] else (_CENTURIES.get(form) or _day(form), 1)
    if rank and ahead[size] == "century" and not form.isdigit():
        return Moment((100 * rank - 100, 100 * rank)), size + 1
    possessive = ahead[1] == "'s" and before == "the"
    if (decade := _DECADE.fullmatch(form + "s" * possessive)) or (form in _DECADE_NAMES and before == "the"):
        first = int(decade[1]) if decade else _DECADE_NAMES[form]
        first += 1900 * (first < 100)
        return Moment((first, first + (99 if first % 100 == 0 and first < 2000 else 9))), 1 + possessive
    if _YEAR.fullmatch(form) and ahead[1] not in UNITS:
        counts = ahead[1] == "people" or (len(ahead[1]) > 3 and ahead[1][-1] == "s")
        if before in _BEFORE_DATE or before == "the" or not (counts or before in ("than", "over", "about")):
            return Moment((int(form), int(form))), 1
    return None


def _clock(ahead: list[str], before: str) -> Found:
    if ahead[0] in _HOURS:
        return Moment(minute=(_HOURS[ahead[0]],) * 2), 1
    clock = _CLOCK.fullmatch(str(CARDINALS.get(ahead[0], ahead[0])))
    if not clock:
        return None
    marker = ahead[1].replace(".", "")
    marked = marker in ("am", "pm", "o'clock")
    half = clock[3] or (marker if marked else "")
    if not half and ":" not in ahead[0]:
        return None
    hour = int(clock[1]) % 12 + 12 * (half == "pm") if half in ("am", "pm") else int(clock[1])
    minute = 60 * hour + int(clock[2] or 0)
    return Moment(minute=(minute, minute)), 1 + marked
