"""From a file of any format to a stream of pairs."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import ask_for_columns, find_layout, lacks_a_choice
from follows.files.decoding import decode, read_blocks
from follows.files.labels import Unlabelled, with_labels
from follows.files.records import PREVIEW, Record, Sentences
from follows.files.report import EMPTY_SIDE, SEVERAL_HYPOTHESES, Report
from follows.results import Pair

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
    source: str | PathLike[str] | bytes | BinaryIO,
    choices: Choices | None = None,
    report: Report | None = None,
    *,
    gold: bool = True,
) -> Iterator[Pair]:
    """The pairs of a file, in order. The format is told by the contents, whatever the file is called.

    Rows that give no pair, and pairs without a gold label, are named in `report`; without one they raise a
    warning. `gold=False` leaves labels and categories unread, and so asks nothing about them. A pair
    without an id gets its number among the file's rows.
    """
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            yield from read_pairs(file, choices, report, gold=gold)
        return
    account = Report() if report is None else report
    choices = choices or Choices()
    choices = choices if gold else choices._replace(label="")
    records = _records(io.BytesIO(source) if isinstance(source, bytes) else source, choices, account)
    rows = _rows(records, choices, account, gold)
    for line, pair in with_labels(rows, choices.labels) if gold else (row[:2] for row in rows):
        account.pairs += 1
        if gold and pair.label is None:
            account.unlabelled.append(line)
        yield pair
    if "label" not in account.columns:
        account.unlabelled.clear()
    if not account.pairs:
        raise FollowsError(" ".join(["The file has no pairs.", *account.notes(5)]))
    if report is None and (account.skipped or account.unlabelled):
        import warnings

        warnings.warn(" ".join(account.notes()), stacklevel=2)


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


def _rows(records: Iterator[Record], choices: Choices, report: Report, gold: bool) -> Iterator[Unlabelled]:
    # In JSON and XML each record has names of its own.
    layout_of = lru_cache(maxsize=256)(partial(find_layout, choices=choices))
    preview = list(islice(records, PREVIEW))
    if preview and not any(
        layout_of(names) and not lacks_a_choice(names, choices) for _, names, _ in preview
    ):
        names = max((names for _, names, _ in preview), key=len)
        raise ask_for_columns(names, [cells for _, own, cells in preview if own == names], choices)
    names, layout = (), None
    for number, (line, own_names, cells) in enumerate(chain(preview, records), 1):
        if own_names != names:
            names, layout = own_names, layout_of(own_names)
            for role, at in zip(("text", "hypothesis", "label", "id"), layout or (), strict=False):
                if isinstance(at, int):
                    report.columns.setdefault(role, names[at])
        # Leading spaces stay, since spans count the characters of a cell as it was given.
        if not layout or not (text := cells[layout.text].rstrip()) or not cells[layout.hypothesis].strip():
            report.skip(line, EMPTY_SIDE)
            continue
        if isinstance(cells[layout.hypothesis], Sentences):
            report.skip(line, SEVERAL_HYPOTHESES)
            continue
        id_ = "" if layout.id is None else cells[layout.id].strip()
        categories = {names[at]: cells[at].strip() for at in layout.categories} if gold else None
        pair = Pair(text, cells[layout.hypothesis].rstrip(), id_ or str(number), None, categories or None)
        yield line, pair, "" if layout.label is None else cells[layout.label]
