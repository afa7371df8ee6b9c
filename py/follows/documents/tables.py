"""A table as one statement for each cell."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from follows.documents.traced import Traced, joined
from follows.documents.typesetting import SPACES
from follows.results import Span
from follows.text.lines import LINE, is_finished

GAP = re.compile(r"(?<=[^\s.:]) {2,}(?=\S)")
_GAP_AND_NUMBER = re.compile(r"\S {2,}\W{0,2}\d")
# A tab that only indents, or follows a list's bullet, makes no row; one before a header's first word does.
_ROW = r"(?![ \t]*(?:[^\w\s]|\(?\w{1,3}[.)])\t[^\t\n]*$)[ \t]*+\S[^\t\n]*+\t[^\n]*+"
_TABLE = re.compile(rf"^(?:\t[^\t\n.]{{1,40}}|{_ROW})(?:\n{_ROW})+", re.M)
_CELL = re.compile(r"(?:^|(?<=\t))[^\t]*")
_COUNT = re.compile(r"(?:about |over |~)?\d[\d,.]*(?: (?:thousand|million|billion))?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_CAPITAL = re.compile(r"^[A-Z](?=[a-z])")
_PLURAL = re.compile(r"[a-z ]*[^sui ]s")
_ADJECTIVE = re.compile(r"^(?:\w+(?:[ai]ble|[^e]ed|ive)|open|free|in \w+)\b")
_YES, _NO = ("has", "is"), ("does not have", "is not")
_ANSWERS = dict.fromkeys(["yes", "true"], _YES) | dict.fromkeys(["no", "false"], _NO)
_MARKS = {"✓": "yes", "✔": "yes", "✔️": "yes", "✅": "yes", "✗": "no", "✘": "no", "❌": "no"}


def aligned(lines: Sequence[str]) -> Iterator[int]:
    """The lines that make a table with spaces: a header and two rows or more, with as many wide gaps each."""
    gaps = [len(GAP.findall(line)) for line in lines]

    def is_row(at: int) -> bool:
        # Justified prose has wide gaps too, but seldom a number after one in every line.
        return gaps[at] == gaps[at - 1] > 0 and bool(_GAP_AND_NUMBER.search(lines[at]))

    for are_rows, run in groupby(range(1, len(lines)), is_row):
        rows = list(run)
        if are_rows and len(rows) > 1:
            yield from (rows[0] - 1, *rows)


def with_tabs(text: Traced) -> Traced:
    """The text with a tab for each gap of a table that is made with spaces."""
    lines = list(LINE.finditer(text.text)) if "  " in text.text else []
    rows = (lines[at] for at in aligned([line[0] for line in lines]))
    return text.edited((*gap.span(), "\t") for row in rows for gap in GAP.finditer(text.text, *row.span()))


def table_spans(text: str) -> Iterator[Span]:
    """Runs of two lines or more with tabs between their words."""
    return (table.span() for table in _TABLE.finditer(text)) if "\t" in text else iter(())


def cells(table: Traced) -> Iterator[tuple[Traced, Traced]]:
    """Each cell of lines with tabs in them: its own words, and its statement."""
    lines = [table[slice(*line.span())] for line in LINE.finditer(table.text)]
    rows = [[_words(line[slice(*cell.span())]) for cell in _CELL.finditer(line.text)] for line in lines]
    width = max(map(len, rows))
    nothing = joined()
    if width == 2 and not _has_header(rows):
        rows.insert(0, [nothing, nothing])
    # Copying a table often loses its empty corner.
    headers = [nothing] * (len(rows[0]) == width - 1) + rows[0] + [nothing] * width
    above = nothing
    for row in rows[1:]:
        above = row[0] or above
        keys = _keys(rows, headers, row)
        name = _row_name([above, *row[1:keys]], headers)
        values = [
            (header, cell)
            for header, cell in zip(headers[keys:], row[keys:], strict=False)
            if _says_something(cell)
        ]
        for header, cell in values:
            yield cell, _statement(name, header, cell)
        if not values and _says_something(name):
            yield row[0] or name, name


def _words(cell: Traced) -> Traced:
    cell = cell.strip().sub(SPACES, " ")
    return cell.edited([(0, len(cell), _MARKS.get(cell.text, cell.text))])


def _says_something(cell: Traced) -> bool:
    return any(map(str.isalnum, cell.text))


def _has_digit(cell: Traced) -> bool:
    return any(map(str.isdigit, cell.text))


def _has_header(rows: list[list[Traced]]) -> bool:
    """Two columns may be fields and their values instead, which are of mixed kinds."""
    first, *rest = (row[-1] for row in rows)
    if _YEAR.fullmatch(first.text):
        return all(_has_digit(cell) and not _YEAR.fullmatch(cell.text) for cell in rest)
    return not _has_digit(first) and len(set(map(_has_digit, rest))) == 1


def _keys(rows: list[list[Traced]], headers: list[Traced], row: list[Traced]) -> int:
    """How many cells name the row: two where the first is only a rank, or is shared with a neighbour."""
    firsts = [each[0].text for each in rows[1:20]]
    ranks = [first.rstrip(".") for first in firsts] == [str(rank) for rank in range(1, len(firsts) + 1)]
    return 2 if len(row) > 2 and (ranks or len(set(firsts)) < len(firsts) or "" in firsts) else 1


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
    if _YEAR.fullmatch(header.text):
        name, header = header, name
    if is_finished(cell.text):
        return joined(name, ", ", header, ": ", cell)
    if _YEAR.fullmatch(name.text):
        return joined("In ", name, ", ", header, " was ", cell)
    header = header.sub(_CAPITAL, lambda capital: capital[0].lower())
    if cell.text.lower() in _ANSWERS:
        verb = _ANSWERS[cell.text.lower()][bool(_ADJECTIVE.search(header.text))]
        return joined(name, " ", Traced.standing_for(verb, cell.extent), " ", header.strip("?"))
    if _COUNT.fullmatch(cell.text) and _PLURAL.fullmatch(header.text):
        return joined(name, " has ", cell, " ", header)
    return joined(name, "'s ", header, " is ", cell)
