"""A table as one statement for each cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from follows.documents.leads import IN_DOUBT
from follows.documents.traced import Traced, joined
from follows.documents.typesetting import SPACES
from follows.results import Span
from follows.text.lines import LINE, is_finished

# A tab that only indents, or follows a list's bullet, makes no row; one before a header's first word does.
_ROW = r"(?![ \t]*(?:[^\w\s]|\(?\w{1,3}[.)])\t[^\t\n]*$)[ \t]*+\S[^\t\n]*+\t[^\n]*+"
_TABLE = re.compile(rf"^(?:\t[^\t\n.]{{1,40}}|{_ROW})(?:\n{_ROW})+", re.M)
_CELL = re.compile(r"(?:^|(?<=\t))[^\t]*")
_COUNT = re.compile(r"(?:about |over |~)?\d[\d,.]*(?: (?:thousand|million|billion))?")
_AMOUNT = re.compile(r"[$£€] ?\d[\d,.]*(?: \w+)?|\d+[,.]\d{2,}")
_YEAR = re.compile(r"(?:19|20)\d\d")
_CAPITAL = re.compile(r"^[A-Z](?=[a-z])")
_PLURAL = re.compile(r"[a-z ]*[^sui ]s")
_ADJECTIVE = re.compile(r"^(?:\w+(?:[ai]ble|[^e]ed|ive)|open|free|in \w+)\b")
_CLAIMED = re.compile(r"(?:claim|statement|rumou?r|allegation)s?", re.I)
_LISTS = re.compile(rf"{_CLAIMED.pattern}|myths?|do(?:['’]?s)?|pros|advantages|strengths|included", re.I)
"""As the first header, these say that a row's first cell does not name the row."""
_ASPECTS = re.compile(r"(?:feature|metric|spec(?:ification)?|attribute|propert(?:y|ie)|aspect)s?", re.I)
"""And these say that the headers name the things, and the rows what is said of them."""
_YES, _NO = ("has", "is"), ("does not have", "is not")
_ANSWERS = dict.fromkeys(["yes", "true"], _YES) | dict.fromkeys(["no", "false"], _NO)
_MARKS = {"✓": "yes", "✔": "yes", "✔️": "yes", "✅": "yes", "✗": "no", "✘": "no", "❌": "no"}


def table_spans(text: str) -> Iterator[Span]:
    """Runs of two lines or more with tabs between their words."""
    return (table.span() for table in _TABLE.finditer(text)) if "\t" in text else iter(())


class Cell(NamedTuple):
    own: Traced
    """What the cell itself says."""
    words: Traced
    """Its statement, with the name of its row and its header."""
    leads: tuple[Traced, ...] = ()


def cells(table: Traced) -> Iterator[Cell]:
    """Those of lines with tabs in them."""
    lines = [table[slice(*line.span())] for line in LINE.finditer(table.text)]
    rows = [[_words(line[slice(*cell.span())]) for cell in _CELL.finditer(line.text)] for line in lines]
    width = max(map(len, rows))
    nothing = joined()
    if not _has_header(rows):
        rows.insert(0, [nothing] * width)
    # Copying a table often loses its empty corner.
    headers = [nothing] * (len(rows[0]) == width - 1) + rows[0] + [nothing] * width
    has_two_keys = _need_a_second_key([each[0].text for each in rows[1:20]])
    above = nothing
    for row in rows[1:]:
        if _LISTS.fullmatch(headers[0].text):
            yield from _listed(headers, row)
            continue
        above = row[0] or above
        keys = 2 if len(row) > 2 and has_two_keys else 1
        name = _row_name([above, *row[1:keys]], headers)
        values = list(zip(headers, row, strict=False))[keys:]
        values = [(header, cell) for header, cell in values if _says_something(cell)]
        for header, cell in values:
            is_turned = _YEAR.fullmatch(header.text) or (width > 2 and _ASPECTS.fullmatch(headers[0].text))
            yield Cell(cell, _statement(header, name, cell) if is_turned else _statement(name, header, cell))
        if not values and _says_something(name):
            yield Cell(row[0] or name, name)


def _listed(headers: list[Traced], row: list[Traced]) -> Iterator[Cell]:
    """Each column is a list under its header. A claim is read with the verdict beside it."""
    verdict = next((cell for cell in row[1:] if cell.text.lower().rstrip(".") in _ANSWERS), None)
    for header, cell in zip(headers, row, strict=False):
        leads: tuple[Traced, ...] = (header,) if header else ()
        if cell is row[0] and _CLAIMED.fullmatch(header.text):
            said = verdict and _ANSWERS[verdict.text.lower().rstrip(".")]
            lead = Traced.standing_for("False" if said == _NO else IN_DOUBT, (verdict or header).extent)
            leads = () if said == _YES else (lead,)
        if _says_something(cell) and cell is not verdict:
            yield Cell(cell, cell, leads)


def _words(cell: Traced) -> Traced:
    cell = cell.strip().sub(SPACES, " ")
    return cell.edited([(0, len(cell), _MARKS.get(cell.text, cell.text))])


def _says_something(cell: Traced) -> bool:
    return any(map(str.isalnum, cell.text))


def _has_digit(cell: Traced) -> bool:
    return any(map(str.isdigit, cell.text))


def _is_sentence(cell: Traced) -> bool:
    return cell.text.endswith(".") and cell.text.count(" ") > 1


def _has_header(rows: list[list[Traced]]) -> bool:
    """Two columns may be fields and their values instead, which are of mixed kinds."""
    if max(map(len, rows)) > 2:
        return not any(_AMOUNT.fullmatch(cell.text) for cell in rows[0][1:])
    first, *rest = (row[-1] for row in rows)
    if _YEAR.fullmatch(first.text):
        return all(_has_digit(cell) and not _YEAR.fullmatch(cell.text) for cell in rest)
    return not (_has_digit(first) or _is_sentence(first)) and len(set(map(_has_digit, rest))) == 1


def _need_a_second_key(firsts: list[str]) -> bool:
    """Whether the first cells of the rows are only ranks, or are shared between neighbours."""
    ranks = [first.rstrip(".") for first in firsts] == [str(rank) for rank in range(1, len(firsts) + 1)]
    return ranks or len(set(firsts)) < len(firsts) or "" in firsts


def _row_name(keys: list[Traced], headers: list[Traced]) -> Traced:
    """A name or a year says what it is, but another number needs its header: "Room 12"."""
    named = [
        joined(header, " ", key).strip() if key.text[:1].isdigit() and not _YEAR.fullmatch(key.text) else key
        for header, key in zip(headers, keys, strict=False)
        if key
    ]
    return joined(*[piece for key in named for piece in (", ", key)][1:])


def _statement(name: Traced, header: Traced, cell: Traced) -> Traced:
    """A sentence where one can be made, since that is what the methods have learnt to read."""
    if not header or not name:
        return joined(name or header, ": ", cell).strip(": ")
    if is_finished(cell.text) or _is_sentence(name):
        return joined(name.strip("."), ", ", header, ": ", cell)
    if _YEAR.fullmatch(name.text):
        return joined("In ", name, ", ", header, " was ", cell)
    header = header.sub(_CAPITAL, lambda capital: capital[0].lower())
    if cell.text.lower() in _ANSWERS:
        verb = _ANSWERS[cell.text.lower()][bool(_ADJECTIVE.search(header.text))]
        return joined(name, " ", Traced.standing_for(verb, cell.extent), " ", header.strip("?"))
    if _COUNT.fullmatch(cell.text) and _PLURAL.fullmatch(header.text):
        return joined(name, " has ", cell, " ", header)
    return joined(name, "'s ", header, " is ", cell)
