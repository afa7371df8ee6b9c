"""CSV and TSV, with any of the usual separators.

Half the world's TSV files quote cells as CSV does; in the rest, GLUE's among them, a quotation mark is an
ordinary character. Read the first way, one such mark swallows the rows after it. So a row is read as
quoted only if that is well-formed, and its lines do not make whole rows as they stand.
"""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import find_layout
from follows.files.decoding import split_lines
from follows.files.header import named_header, table_records
from follows.files.labels import is_usual
from follows.files.records import LONGEST_RECORD, PREVIEW, Record, Row
from follows.files.report import BROKEN_QUOTES, SPLIT_SENTENCE, Report

_FORMATS = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars", ",": "CSV", " ": "R table"}
_R_HEADER = re.compile(r'"[^"]*"( "[^"]*")+')
_MOST_LINES_IN_A_ROW = 5_000
_MOST_LOOKED_AHEAD = 600_000


def records(texts: Iterable[str], choices: Choices, report: Report) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_RECORD))
    lines = split_lines(texts)
    preview = list(islice(lines, 10 * PREVIEW))
    marks = " " if preview and _R_HEADER.fullmatch(preview[0]) else "\t;|,"
    separator, width = max((_fit(preview, mark, choices) for mark in marks), key=lambda fit: fit[0])[1:]
    report.format = _FORMATS[separator]
    rows = _rows(chain(preview, lines), separator, width, _quotes_cells(preview), report)
    table = table_records(rows, choices, report, ragged=False)
    return _unshifted(table, choices, report) if separator in ",;" else table


def _unshifted(table: Iterator[Record], choices: Choices, report: Report) -> Iterator[Record]:
    """A row that lacks its last cell has room for a comma that is not quoted: In May, Ann left.,Ann left."""
    preview = list(islice(table, PREVIEW))
    names = preview[0][1] if preview else ()
    layout = find_layout(names, choices, gold=False)
    sides = layout[:2] if layout and max(layout[:2]) + 1 < len(names) else ()
    # Some people type a space after every separator.
    tight = [
        at
        for at in sides
        if sum(cells[at + 1][:1] == " " for *_, cells in preview) < max(2, len(preview) / 2)
    ]
    for record in chain(preview, table):
        line, _, cells = record
        is_split = any(cells[at + 1][:1] == " " and cells[at][-1:].isalnum() for at in tight)
        if is_split and (following := cells[max(sides) + 1]).strip() and not is_usual(following):
            report.skip(line, SPLIT_SENTENCE)
        else:
            yield record


def _fit(lines: list[str], separator: str, choices: Choices) -> tuple[float, str, int]:
    """How well a separator suits these lines, with the width of the table that it gives."""
    filled = (row for row in _rows(lines, separator, 0, True, Report()) if any(row[1]))
    rows = list(islice(filled, PREVIEW))
    header = named_header(rows, choices)
    if header is not None and len(rows[header][1]) > 1:
        return 2 + 1 / rows[header][0], separator, len(rows[header][1])
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    # Prose is full of commas, and has no tabs.
    return count / max(len(rows), 1) * (1.5 if separator == "\t" else 1), separator, width


def _quotes_cells(lines: list[str]) -> bool:
    """Whether "Stop." in a TSV means Stop. It does unless other cells have marks that are not doubled."""
    cells = (cell for line in lines if '"' in line for cell in line.replace('""', "").split("\t"))
    return not any('"' in cell.strip()[1:-1] for cell in cells)


def _rows(lines: Iterable[str], separator: str, width: int, quoting: bool, report: Report) -> Iterator[Row]:
    lines = iter(lines)
    ahead: deque[str] = deque()
    number = looked_ahead = 0
    while (line := ahead.popleft() if ahead else next(lines, None)) is not None:
        number += 1
        if not line:
            continue
        bare = line.split(separator)
        if '"' not in line or not any(cell.lstrip().startswith('"') for cell in bare):
            yield number, bare
            continue
        cells, more = _quoted_row(line, ahead, lines, separator)
        looked_ahead += more
        if looked_ahead > _MOST_LOOKED_AHEAD + 20 * number:
            raise FollowsError(f"Row after row leaves a quotation mark open, as line {number} does.")
        if cells is None:
            cells, more = _mended(line, separator, width), 0
        elif separator == "\t":
            if _stands_as_typed(line, list(islice(ahead, more)), cells, width, quoting):
                cells, more = bare, 0
        elif more and all(_is_a_row(each, separator, width) for each in (line, ahead[more - 1])):
            report.remarks.append(
                f"Read lines {number}-{number + more} as rows of their own, though a quotation mark opens "
                "on the first and closes on the last."
            )
            cells, more = bare, 0
        if cells is None:
            report.skip(number, BROKEN_QUOTES)
            continue
        yield number, cells
        number += more
        for _ in range(more):
            ahead.popleft()


def _stands_as_typed(line: str, later: list[str], cells: list[str], width: int, quoting: bool) -> bool:
    """Whether the marks in a TSV's row only happen to look like the quoting that gave `cells`."""
    if later:
        return "\t" in line and all(each.count("\t") + 1 == width for each in later if each)
    return line.count("\t") + 1 == width and (len(cells) != width or not (quoting or '""' in line))


def _is_a_row(line: str, separator: str, width: int) -> bool:
    """Whether a line has two sentences and all its cells, counting no comma that reads as part of prose."""
    cells = re.split(rf"(?<=[.!?])[{separator}]|[{separator}](?! |\d{{3}}\b)", line)
    return len(cells) == width == line.count(separator) + 1 and sum(" " in cell.strip() for cell in cells) > 1


def _mended(line: str, separator: str, width: int) -> list[str] | None:
    """The cells of a line that breaks the rules of CSV, where there is no doubt about them."""
    bare = line.split(separator)
    # R writes \" for a quotation mark.
    if '\\"' in line and (cells := _quoted_row(line.replace('\\"', '""'), deque(), iter(()), separator)[0]):
        return cells
    if separator == "\t":
        return bare
    unpadded = re.sub(rf'" +(?=[{separator}]|$)', '"', line)
    cells, _ = _quoted_row(unpadded, deque(), iter(()), separator)
    # A comma after an open mark may as well be part of the sentence.
    closed = not any(cell.count('"') % 2 for cell in bare)
    return cells or (bare if closed or (separator != "," and len(bare) == width) else None)


def _quoted_row(
    line: str, ahead: deque[str], lines: Iterator[str], separator: str
) -> tuple[list[str] | None, int]:
    """The row by the rules of CSV, if it keeps them, and how many more lines it takes from `ahead`."""

    def look_ahead() -> Iterator[str]:
        yield line + "\n"
        for at in range(_MOST_LINES_IN_A_ROW):
            if at == len(ahead):
                ahead.extend(islice(lines, 1))
            if at == len(ahead):
                return
            yield ahead[at] + "\n"

    reader = csv.reader(look_ahead(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num - 1
    except csv.Error:
        return None, reader.line_num - 1
