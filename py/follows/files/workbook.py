"""Excel workbooks (.xlsx)."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import islice
from typing import Any, BinaryIO

import defusedxml  # noqa: F401  openpyxl guards against entities only if this is installed
import openpyxl
from openpyxl.utils.escape import unescape

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.header import filled_width, named_header, table_records
from follows.files.records import MOST_COLUMNS, PREVIEW, Record, Row, cell_text, quoted
from follows.files.report import Report

_MOST_ROWS = 1_048_576  # Excel's own limit
_MOST_UNPACKED = 500_000_000
# Real workbooks shrink ten or twenty times; a file that is made to exhaust memory, a thousand times.
_MOST_SHRINKING = 100
_ALWAYS_SAFE = 5_000_000
# openpyxl knows only the usual names of what Strict Open XML calls otherwise.
_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL = {
    _STRICT + b"spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    _STRICT + b"officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
}
_ERRORS = frozenset(("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"))


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except FollowsError:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib or its parser raises.
        raise FollowsError("The workbook is damaged or declares XML entities; save it again.") from error


def _check_archive(file: BinaryIO) -> None:
    parts = zipfile.ZipFile(file).infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise FollowsError("This is a zip archive but no Excel workbook; unpack it, or save as .xlsx or CSV.")
    unpacked, packed = sum(part.file_size for part in parts), file.seek(0, 2)
    if unpacked > min(_MOST_UNPACKED, max(_ALWAYS_SAFE, _MOST_SHRINKING * packed)):
        raise FollowsError(f"The workbook would unpack to {unpacked / 1e6:,.0f} MB; save it as CSV.")


def _not_strict(file: BinaryIO) -> BinaryIO:
    archive = zipfile.ZipFile(file)
    if not any(_STRICT in archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml")):
        return file
    with zipfile.ZipFile(usual := io.BytesIO(), "w") as copy:
        for name in archive.namelist():
            copy.writestr(
                name, reduce(lambda part, names: part.replace(*names), _USUAL.items(), archive.read(name))
            )
    return usual


def _rows(sheet: Any) -> Iterator[Row]:
    # Some programs record a wrong size, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _damage_explained():
            some = list(islice(rows, PREVIEW))
        if not some:
            return
        for number, values in some:
            if number > _MOST_ROWS:
                raise FollowsError(f"The sheet has over {_MOST_ROWS:,} rows; save it as CSV.")
            if values.count(None) == len(values):
                continue
            if len(values) > MOST_COLUMNS and any(values[MOST_COLUMNS:]):
                raise FollowsError(f"Row {number} has over {MOST_COLUMNS:,} columns; remove some.")
            cells = [
                "" if value in _ERRORS else unescape(cell_text(value)) for value in values[:MOST_COLUMNS]
            ]
            yield number, cells[: filled_width(cells)]


def records(file: BinaryIO, choices: Choices, report: Report) -> Iterator[Record]:
    report.format, report.unit = "Excel workbook", "row"
    with _damage_explained():
        _check_archive(file)
        book = openpyxl.load_workbook(_not_strict(file), read_only=True, data_only=True, keep_links=False)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    previews = {sheet.title: rows for sheet in sheets if (rows := list(islice(_rows(sheet), PREVIEW)))}
    if not previews:
        return
    if choices.sheet is None:
        with_pairs = (title for title, rows in previews.items() if named_header(rows, choices) is not None)
        title = next(with_pairs, None) or max(previews, key=lambda title: len(previews[title]))
    elif not (title := next((name for name in previews if name.lower() == choices.sheet.lower()), "")):
        known = ", ".join(map(quoted, previews))
        raise FollowsError(f"There is no sheet {quoted(choices.sheet)} with rows; choose from {known}.")
    report.sheets = sorted(previews, key=lambda other: other != title)
    if others := ", ".join(quoted(other) for other in previews if other != title):
        report.remarks.append(f"Read the sheet {quoted(title)}, and not {others}.")
    yield from table_records(_rows(book[title]), choices, report, ragged=True)
