"""Tables that are made with spaces or commas, turned into tables with tabs."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from follows.documents.traced import Traced
from follows.results import Span
from follows.text.lines import LINE

_CELL = re.compile(r"\S(?>(?:[^\s]| (?! )|(?<=[.:]) +)*)")
"""Two spaces end a cell, except where a typist would put them."""
_NUMBER = re.compile(r"\W{0,2}\d")
_RULE = re.compile(r"(?<=\n) *+[-=─]{3,}+ +[-=─][-=─ ]*+\r?\n")
_QUOTED = re.compile(r'"[^"\n]*"')
_COMMA_OR_QUOTED = re.compile(f",|{_QUOTED.pattern}")
_CSV = re.compile(r'"?[^\W\d][^,.\n]*(?>(?:,(?!\d{3}\b)[\w"][^,.\n]*)+)\n.+\n(?s:.+)')
_FEWEST_ROWS = 3
_LONGEST_WORDY_CELL = 30


def with_tabs(text: Traced) -> Traced:
    if _is_csv(text.text):
        return text.sub(_COMMA_OR_QUOTED, lambda found: "\t" if found[0] == "," else found[0][1:-1])
    if "  " not in text.text:
        return text
    text = text.sub(_RULE, "")
    lines = list(LINE.finditer(text.text))
    gaps = table_gaps([line[0] for line in lines])
    return text.edited(
        (lines[at].start() + start, lines[at].start() + end, tabs) for at, start, end, tabs in gaps
    )


def _is_csv(text: str) -> bool:
    widths = (_QUOTED.sub("", line).count(",") for line in text.strip().splitlines())
    return bool(_CSV.fullmatch(text)) and len(set(widths)) == 1


def table_gaps(lines: Sequence[str]) -> Iterator[tuple[int, int, int, str]]:
    """Each gap between two cells: its line, its start and end, and a tab for each column that it passes."""
    cells = [[cell.span() for cell in _CELL.finditer(line)] if "  " in line else [] for line in lines]
    for are_rows, group in groupby(range(len(lines)), lambda at: len(cells[at]) > 1):
        run = list(group) if are_rows else []
        # A running head above or a caption below may have a wide gap too.
        for rows in (run, run[:-1], run[1:], run[1:-1]) if len(run) >= _FEWEST_ROWS else ():
            keeps_header = rows[0] == run[0] or len(cells[run[0]]) < len(cells[rows[0]])
            if keeps_header and (columns := _columns([lines[at] for at in rows], [cells[at] for at in rows])):
                for at, places in zip(rows, columns, strict=True):
                    for (left, right), (one, other) in zip(
                        pairwise(cells[at]), pairwise(places), strict=True
                    ):
                        yield at, left[1], right[0], "\t" * (other - one)
                break


def _columns(lines: list[str], rows: list[list[Span]]) -> list[list[int]] | None:
    """The column of each cell, if these lines are a table."""
    # Justified prose has wide gaps too, but seldom a number after one in every line.
    has_numbers = all(
        any(_NUMBER.match(line, start) for start, _ in row[1:])
        for line, row in zip(lines[1:], rows[1:], strict=True)
    )
    is_terse = len(rows[0]) > 2 and all(
        end - start <= _LONGEST_WORDY_CELL for row in rows for start, end in row
    )
    if len(rows) < _FEWEST_ROWS or not (has_numbers or is_terse):
        return None
    if has_numbers and len(set(map(len, rows))) == 1:
        return [list(range(len(row))) for row in rows]
    return _by_position(rows)


def _by_position(rows: list[list[Span]]) -> list[list[int]] | None:
    """Where blank strips run down between the columns, a cell may be empty."""
    starts: list[int] = []
    edge = -1
    for start, end in sorted(cell for row in rows for cell in row):
        starts += [start] * (start > edge)
        edge = max(edge, end)
    columns = [[bisect_right(starts, start) - 1 for start, _ in row] for row in rows]
    is_headed = columns[0] in (list(range(len(starts))), list(range(1, len(starts))))
    return (
        columns
        if is_headed and all(row[0] == 0 and len(set(row)) == len(row) for row in columns[1:])
        else None
    )
