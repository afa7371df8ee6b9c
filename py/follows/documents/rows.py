"""The (sources, answer) rows of a pipeline's file, under the names that such files use."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from follows.documents.sources import Source
from follows.errors import FollowsError
from follows.files import Choices, Report, read_records
from follows.files.choices import AnyOf, Column
from follows.files.columns import places_of
from follows.files.records import MISSING, PREVIEW, cell_text, quoted

# The likeliest first: beside "contexts", "source" is a name; beside "response", "answer" is the gold one.
_SOURCES = """
    retrieved_contexts retrieval_context contexts context retrieved_context source_documents documents docs
    passages chunks source_text document doc article evidence knowledge sources source passage premise text
""".split()  # noqa: SIM905
_ANSWERS = """
    response actual_output generated_answer model_answer prediction generation completion output answer result
    summary claims claim hypothesis
""".split()  # noqa: SIM905
_IDS = AnyOf(["id", "row_id", "question_id", "query_id", "uid"])
_TEXT_KEYS = (
    "page_content",
    "text",
    "content",
    "passage",
    "chunk",
    "body",
    "snippet",
    "pageContent",
    "claim",
)
_NAME_KEYS = ("name", "title", "source", "url", "id")
_WRITTEN_LIST = re.compile(r"""\s*\[\s*(?:["'{].*)?\]\s*""", re.S)
_PRINTED_STRING = re.compile(r"""'(?>(?:[^'\\]++|\\.)*)'|"(?>(?:[^"\\]++|\\.)*)\"""")
_PAGE_CONTENT = re.compile(f"page_content=({_PRINTED_STRING.pattern})")


class Row(NamedTuple):
    id: str
    sources: list[Source]
    answer: str
    message: str | None = None
    """Why it cannot be checked."""


def read_rows(file: BinaryIO, choices: Choices, report: Report) -> Iterator[Row]:
    """A row with no id is named by its place, counted from 1."""
    choices = choices._replace(
        text=choices.text or AnyOf(_SOURCES), hypothesis=choices.hypothesis or AnyOf(_ANSWERS)
    )
    records = (record for _, record in read_records(file, choices, report))
    first = list(islice(records, 1))
    if not first:
        raise FollowsError(" ".join(["The file has no rows.", *report.notes(5)]))
    rows = (_row(record, number, choices) for number, record in enumerate(chain(first, records), 1))
    unusable: list[Row] = []
    for row in islice(rows, PREVIEW):
        if not row.message:
            yield from chain(unusable, [row], rows)
            return
        unusable.append(row)
    raise FollowsError(
        f"{unusable[0].message} The columns are {', '.join(map(quoted, list(first[0])[:20]))}; "
        "name the source's with --text and the answer's with --hypothesis."
    )


def _row(record: Mapping[str, object], number: int, choices: Choices) -> Row:
    id_ = cell_text(_cell(record, choices.id or _IDS)).strip() or str(number)
    contexts, answer = _cell(record, choices.text), _cell(record, choices.hypothesis)
    if contexts is None or answer is None:
        return Row(id_, [], "", f"Row {id_} has no {'source' if contexts is None else 'answer'}.")
    try:
        sentences = [_source(item).text for item in _items(answer)]
        return Row(id_, list(map(_source, _items(contexts))), "\n\n".join(sentences))
    except FollowsError as error:
        return Row(id_, [], "", str(error))


def _cell(record: Mapping[str, object], column: Column | AnyOf | None) -> object:
    places = places_of(column or "", list(record))
    return list(record.values())[places[0]] if places else None


def _items(cell: object) -> list[object]:
    """A table holds a list as JSON, or as Python prints it, or as NumPy does: without commas."""
    if isinstance(cell, str) and cell.startswith("[Document("):
        cell = f"[{','.join(_PAGE_CONTENT.findall(cell))}]"  # as LangChain prints them
    if isinstance(cell, str) and _WRITTEN_LIST.fullmatch(cell):
        if not _PRINTED_STRING.sub("", cell).strip("[] \n"):
            cell = f"[{','.join(_PRINTED_STRING.findall(cell))}]"
        for read in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return list(read(cell))
    return cell if isinstance(cell, list) else [] if cell in MISSING else [cell]


def _source(item: object) -> Source:
    if not isinstance(item, dict):
        return Source(cell_text(item))
    metadata = item.get("metadata")
    about = (metadata if isinstance(metadata, dict) else {}) | item
    if (key := next((key for key in _TEXT_KEYS if key in item), None)) is None:
        raise FollowsError(f"An object in a list has no text under any of {', '.join(_TEXT_KEYS)}.")
    name = next((about[key] for key in _NAME_KEYS if key in about), "")
    return Source(cell_text(item[key]), cell_text(name))
