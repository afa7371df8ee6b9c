"""Dates and times of day."""

import re

from follows.syntax.measures import CURRENCIES, UNITS
from follows.syntax.quantities import CARDINALS, ORDINALS
from follows.syntax.tree import Date, Token

_MONTH_NAMES = "january february march april may june july august september october november december"
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = {name[:size]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 9)} | {"sept": 9}
_WEEKDAYS = {name + end: (n, n) for n, name in enumerate(_DAY_NAMES.split()) for end in ("", "s")}
_WEEKDAYS |= {"weekend": (5, 6), "weekends": (5, 6), "weekday": (0, 4), "weekdays": (0, 4)}
_HOURS = {"noon": 720, "midday": 720, "midnight": 0}
_FIRST_WORDS = {*_MONTHS, *_WEEKDAYS, *_HOURS, *ORDINALS, *CARDINALS}

# A month that is also an ordinary word or a name needs a number beside it, or one of these before it.
_PLAIN_MONTHS = {"january", "february", "july", "september", "october", "november", "december"}
_BEFORE_DATE = {
    "in",
    "since",
    "until",
    "till",
    "by",
    "from",
    "before",
    "after",
    "during",
    "last",
    "next",
    "of",
    "to",
}
_DAY = re.compile(r"([0-3]?\d)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_DECADE = re.compile(r"(1\d\d0|20\d0)s")
_CLOCK = re.compile(r"([012]?\d)(?:[:.]([0-5]\d))?([ap]m)?")
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_SLASHED = re.compile(r"(\d\d?)[/.](\d\d?)[/.](\d{4})")

_Found = tuple[Date, int] | None
"""A date, and how many tokens it takes."""


def find_dates(tokens: list[Token]) -> list[tuple[int, int, Date]]:
    """Where each date starts and ends, among parsed tokens."""
    forms = [token.form.removesuffix(".") for token in tokens] + [""] * 6
    found = []
    end = 0
    for place, token in enumerate(tokens):
        ahead, before = forms[place : place + 6], forms[place - 1]
        if place < end or before in CURRENCIES or not (ahead[0] in _FIRST_WORDS or token.form[:1].isdigit()):
            continue
        if read := _calendar(ahead, before, token) or _period(ahead, before, token) or _clock(ahead):
            end = place + read[1]
            found.append((place, end, read[0]))
    return found


def _day(form: str) -> int:
    digits = _DAY.fullmatch(form)
    day = int(digits[1]) if digits else ORDINALS.get(form, 0)
    return day if day <= 31 else 0


def _exact(year: str, month: int, day: int) -> Date:
    return Date((int(year), int(year)) if year else None, (month, month), (day, day) if day else None)


def _calendar(ahead: list[str], before: str, token: Token) -> _Found:
    """A date with a month in it: 4 May 1921, the 4th of May, May 4, 1921, May 1921, 1921-05-04."""
    if iso := _ISO.fullmatch(ahead[0]):
        return _exact(iso[1], int(iso[2]), int(iso[3])), 1
    if slashed := _SLASHED.fullmatch(ahead[0]):
        month, day = sorted([int(slashed[1]), int(slashed[2])])
        # Where the order of day and month cannot be told, the date only matches itself.
        return (_exact(slashed[3], month, day), 1) if day > 12 or day == month else None
    day = _day(ahead[0])
    size = 0 if not day else 2 if ahead[1] == "of" else 1
    name, size = ahead[size], size + 1
    if name not in _MONTHS:
        return None
    if not day and ahead[size + 1] not in UNITS and (day := _day(ahead[size])):
        size += 1
    gap = ahead[size] in (",", "of")
    year = ahead[size + gap] if _YEAR.fullmatch(ahead[size + gap]) else ""
    size += gap + 1 if year else 0
    named = token.upos == "PROPN" and token.relation in ("conj", "root", "obl", "nmod")
    if size == 1 and name not in _PLAIN_MONTHS and before not in _BEFORE_DATE and not named:
        return None
    return _exact(year, _MONTHS[name], day), size


def _period(ahead: list[str], before: str, token: Token) -> _Found:
    """A day of the week, a year, a decade or a century."""
    form = ahead[0]
    if form in _WEEKDAYS:
        return Date(weekday=_WEEKDAYS[form]), 1
    size = 3 if ahead[1] == "-" else 2
    if (rank := _day(form)) and ahead[size - 1] == "century" and not form.isdigit() and before != "-":
        return Date((100 * rank - 100, 100 * rank)), size
    possessive = ahead[1] == "'s" and before == "the"
    if decade := _DECADE.fullmatch(form + "s" * possessive):
        first = int(decade[1])
        return Date((first, first + (99 if first % 100 == 0 and first < 2000 else 9))), 1 + possessive
    if _YEAR.fullmatch(form) and ahead[1] not in UNITS:
        counts = token.relation == "nummod" and (ahead[1] == "people" or ahead[1].endswith("s"))
        if before in ("in", "the") or not (counts or before in ("than", "over", "about", "least", "most")):
            return Date((int(form), int(form))), 1
    return None


def _clock(ahead: list[str]) -> _Found:
    if ahead[0] in _HOURS:
        return Date(minute=(_HOURS[ahead[0]],) * 2), 1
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
    return Date(minute=(minute, minute)), 1 + marked
