"""CSV that a spreadsheet opens without running any of it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

# Spreadsheets trim spaces before they look for a formula, and some read the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")
# Where the separator is a semicolon, a spreadsheet starts a cell after each, even inside our quotes.
_FORMULA_WITHIN = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*(?:=|[+\-@][\w.]*[(|]))""")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?")


class _Echo:
    def write(self, line: str) -> str:
        return line


def _as_text(cell: str) -> str:
    cell = _FORMULA_WITHIN.sub("'", cell) if ";" in cell or not cell.isprintable() else cell
    return f"'{cell}" if _FORMULA.match(cell) else cell


def kept_cell(cell: str) -> str | Decimal:
    """A cell of a user's file. A negative number must not be taken for a formula."""
    return Decimal(cell) if _NEGATIVE.fullmatch(cell) else cell


def beside(ours: Sequence[str], theirs: Iterable[str]) -> list[str]:
    """Headings for a file's own columns, which differ from ours and from each other."""
    headings = list(ours)
    for name in theirs:
        while name in headings:
            name += " (file)"
        headings.append(name)
    return headings[len(ours) :]


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """A line of CSV for each row. Text that looks like a formula gets an apostrophe; numbers do not."""
    # The writer quotes only the line breaks that its own ending has.
    writer = csv.writer(_Echo(), lineterminator="\r\n")
    for row in rows:
        yield writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])[:-2] + "\n"
