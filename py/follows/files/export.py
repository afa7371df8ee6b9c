"""CSV that a spreadsheet opens without running any of it."""

import csv
import re
from collections.abc import Iterable, Iterator

# Spreadsheets trim spaces before they look for a formula, and some read the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")
# Where the separator is a semicolon, a spreadsheet starts a cell after each, even inside our quotes.
_FORMULA_WITHIN = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*(?:=|[+\-@][\w.]*[(|]))""")


class _Echo:
    def write(self, line: str) -> str:
        return line


def _as_text(cell: str) -> str:
    cell = _FORMULA_WITHIN.sub("'", cell) if ";" in cell or not cell.isprintable() else cell
    return f"'{cell}" if _FORMULA.match(cell) else cell


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """A line of CSV for each row. Text that looks like a formula gets an apostrophe; numbers do not."""
    # The writer quotes only the line breaks that its own ending has.
    writer = csv.writer(_Echo(), lineterminator="\r\n")
    for row in rows:
        yield writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])[:-2] + "\n"
