"""The rows of a table, from a text file or a workbook, as records."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import ask_for_columns, names_a_pair
from follows.files.records import MOST_COLUMNS, PREVIEW, Record, Row
from follows.files.report import EXTRA_CELLS, REPEATED_HEADER, Report

# A row of nothing else is empty, or is one of Markdown's rules and fences.
_CONTENT = re.compile(r"[^\s:`-]")


def filled_width(cells: Sequence[str]) -> int:
    """The number of cells, without the empty ones that spreadsheets leave at the end."""
    width = len(cells)
    while width and not cells[width - 1].strip():
        width -= 1
    return width


def named_header(rows: Sequence[Row], choices: Choices) -> int | None:
    """The position of the first row that names a text and a hypothesis."""
    return next((at for at, (_, cells) in enumerate(rows) if names_a_pair(cells, choices)), None)


def table_records(rows: Iterable[Row], choices: Choices, report: Report, ragged: bool) -> Iterator[Record]:
    """`ragged` allows cells beyond the header, where they cannot be the halves of a split sentence."""
    rows = (row for row in rows if any(map(_CONTENT.search, row[1])))
    preview = list(islice(rows, PREVIEW))
    if not preview:
        return
    start = None if choices.header is False else named_header(preview, choices)
    by_number = isinstance(choices.text, int) and isinstance(choices.hypothesis, int)
    if start is None and by_number and not choices.header:
        width = Counter(len(cells) for _, cells in preview).most_common(1)[0][0]
        width = max(len(cells) for _, cells in preview) if ragged else width
        header, names = None, tuple(f"column {number + 1}" for number in range(width))
    else:
        guessed = start is None
        if start is None:
            width = Counter(filled_width(cells) for _, cells in preview).most_common(1)[0][0]
            start = next(at for at, (_, cells) in enumerate(preview) if filled_width(cells) >= width)
        line, header = preview[start]
        if start:
            report.remarks.append(f"The header is on {report.unit} {line}; what is above it was not read.")
        preview = preview[start + 1 :]
        names = tuple(name.strip() for name in header[: None if ragged else filled_width(header)])
        if filled_width(names) > MOST_COLUMNS:
            raise FollowsError(f"The table has over {MOST_COLUMNS:,} columns; remove some.")
        if guessed and not by_number and not choices.header:
            raise ask_for_columns(names, [cells for _, cells in preview], choices)
        if len(header) > len(names) and all(len(cells) <= len(header) for _, cells in preview):
            names += ("",) * (len(header) - len(names))
    names = names[:MOST_COLUMNS]
    width = len(names)
    for line, cells in chain(preview, rows):
        if cells == header:
            report.skip(line, REPEATED_HEADER)
        elif len(cells) > width and not ragged and filled_width(cells) > width:
            report.skip(line, EXTRA_CELLS)
        else:
            yield line, names, cells + [""] * (width - len(cells))
