"""From a file of any format to a stream of pairs."""

import io
import re
from collections.abc import Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import titles
from follows.files.decoding import decode, read_blocks
from follows.files.pairing import pairs_of
from follows.files.records import Listed, Record
from follows.files.report import Report
from follows.results import Pair

File = str | PathLike[str] | bytes | BinaryIO

_OTHER_FORMATS = {
    b"\x1f\x8b": "gzipped; unpack it first",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as .xlsx or CSV",
    b"PAR1": "Parquet; save it as JSON Lines or CSV",
    b"%PDF": "a PDF; give a table of pairs as CSV, TSV, JSON, XML or .xlsx",
    b"{\\rtf": "rich text; save it as plain text",
}
_XML = re.compile(rb"<(\?xml|!|[\w:.-]+(\s+[\w:.-]+\s*=[^>]*)?\s*/?>\s*(<|$))")
# An editor that saves XML in another encoding leaves "UTF-8" standing, so only other names are believed.
_OWN_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["'](?!utf)""", re.IGNORECASE)
# JSON may come after comments, or the fence that a chat puts round it.
_JSON = re.compile(
    rb"""(?>(?:(?:```|//|\#)[^\r\n]*+\s*+)*)(?:\{\s*["'}]|\[\s*["'{\[\]]|\[\s*\d+\s*,|[\[{]\s*$)"""
)


def read_pairs(
    source: File,
    choices: Choices | None = None,
    report: Report | None = None,
    *,
    gold: bool = True,
) -> Iterator[Pair]:
    """The pairs of a file, in order. The format is told by the contents, whatever the file is called.

    Rows that give no pair, and pairs without a gold label, are named in `report`; without one they raise a
    warning. `gold=False` asks nothing about labels, and leaves them among the categories as they are spelled.
    A pair without an id gets its number among the file's rows.
    """
    account, choices = report or Report(), choices or Choices()
    yield from pairs_of(_opened(source, choices, account), choices, account, gold)
    if report is None:
        account.warn()


def read_records(
    source: File, choices: Choices | None = None, report: Report | None = None
) -> Iterator[tuple[int, dict[str, str | list[object]]]]:
    """Each record's line and its cells by name, whatever the names are. A JSON list stays a list."""
    account, choices = report or Report(), choices or Choices()
    for line, names, cells in _opened(source, choices._replace(header=choices.header is not False), account):
        values = (cell.value if isinstance(cell, Listed) else cell for cell in cells)
        yield line, dict(zip(titles(names), values, strict=False))
    if report is None:
        account.warn()


def _opened(source: File, choices: Choices, report: Report) -> Iterator[Record]:
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            yield from _records(file, choices, report)
    else:
        yield from _records(io.BytesIO(source) if isinstance(source, bytes) else source, choices, report)


def _records(file: BinaryIO, choices: Choices, report: Report) -> Iterator[Record]:
    rest = read_blocks(file)
    head = next(rest, b"")
    blocks = chain([head], rest)
    for magic, description in _OTHER_FORMATS.items():
        if head.startswith(magic):
            raise FollowsError(f"This file is {description}.")
    if head.startswith(b"PK\x03\x04"):
        from follows.files import workbook

        return workbook.records(io.BytesIO(b"".join(blocks)), choices, report)
    # Without byte-order marks and NULs, the start of a file looks the same in every encoding.
    start = head[:4096].translate(None, b"\0\xef\xbb\xbf\xfe\xff").lstrip()
    if _XML.match(start):
        from follows.files import xml_records

        return xml_records.records(blocks if _OWN_ENCODING.match(start) else decode(blocks, report), report)
    if _JSON.match(start):
        from follows.files import json_records

        return json_records.records(decode(blocks, report), choices, report)
    from follows.files import delimited

    return delimited.records(decode(blocks, report), choices, report)
