"""The rows of a table, from a text file or a workbook, as records."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import ask_for_columns, candidates, names_a_pair
from follows.files.records import MOST_COLUMNS, PREVIEW, Record, Row
from follows.files.report import EXTRA_CELLS, REPEATED_HEADER, Report

# A row of nothing else is empty, or is one of Markdown's rules and fences.
_CONTENT = re.compile(r"[^\s:`-]")
_ROW_NAME = re.compile(r"[\w-]+(\.\w+)*")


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
    start = _header_place(preview, choices, ragged)
    report.headed = start is not None
    if start is None:
        header = None
        width = Counter(len(cells) for _, cells in preview).most_common(1)[0][0]
        names = ("",) * width
    else:
        (line, header), preview = preview[start], preview[start + 1 :]
        if start:
            report.remarks.append(f"The header is on {report.unit} {line}; what is above it was not read.")
        names = _names(header, [cells for _, cells in preview])
        if not preview and not names_a_pair(names, choices):
            raise ask_for_columns(names, [], choices)
    width = len(names := names[:MOST_COLUMNS])
    for line, cells in chain(preview, rows):
        if cells == header:
            report.skip(line, REPEATED_HEADER)
        elif len(cells) <= width or (filled := filled_width(cells)) <= width:
            yield line, names, cells + [""] * (width - len(cells))
        elif ragged:
            yield line, (names + ("",) * (filled - width))[:MOST_COLUMNS], cells
        else:
            report.skip(line, EXTRA_CELLS)


def _header_place(rows: Sequence[Row], choices: Choices, ragged: bool) -> int | None:
    """Failing known names, the first row that is more than a title. Numbered columns need no header."""
    if choices.header is False:
        return None
    if (named := named_header(rows, choices)) is not None:
        return named
    if isinstance(choices.text, int) and isinstance(choices.hypothesis, int) and not choices.header:
        return None
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    usual = Counter(filled).most_common(1)[0][0]
    # A header may leave names empty, but only R's, above numbered rows, is short of separators.
    least = 0 if ragged else usual - all(cells[0].isdecimal() for _, cells in rows[1:])
    return next(at for at, count in enumerate(filled) if 2 * count > usual and len(rows[at][1]) >= least)


def _is_shifted(names: Sequence[str], rows: list[list[str]]) -> bool:
    """Whether rows with a cell too many have it in front, so that the text is one place to the right."""
    text = next(iter(candidates(names, Choices())["text"]), 0)
    under_its_name, next_to_it = (sum(cells[at].count(" ") for cells in rows) for at in (text, text + 1))
    return any(cells[-1].strip() for cells in rows) and next_to_it > 2 * under_its_name


def _names(header: list[str], rows: list[list[str]]) -> tuple[str, ...]:
    if filled_width(header) > MOST_COLUMNS:
        raise FollowsError(f"The table has over {MOST_COLUMNS:,} columns; remove some.")
    names = tuple(name.strip() for name in header)
    # pandas leaves the name of its index empty, and R leaves it out.
    firsts = {cells[0].strip() for cells in rows}
    if rows and len(firsts) == len(rows) and all(map(_ROW_NAME.fullmatch, firsts)):
        if not names[0]:
            names = ("index", *names[1:])
        elif all(len(cells) == len(names) + 1 for cells in rows) and _is_shifted(names, rows):
            names = ("index", *names)
    # A longer row than the header has a separator too many, which an empty name must not hide.
    return names if all(len(cells) <= len(names) for cells in rows) else names[: filled_width(names)]
