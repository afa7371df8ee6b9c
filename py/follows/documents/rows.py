"""The (sources, answer) rows of a pipeline's file, under the names that such files use."""

import ast
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import BinaryIO, NamedTuple

from follows.documents.sources import Source
from follows.errors import FollowsError
from follows.files import Choices, Report, read_records
from follows.files.records import cell_text, quoted

# The likeliest first: beside "contexts", "source" is a name; beside "response", "answer" is the gold one.
_SOURCES = """
    retrieved_contexts retrieval_context contexts context retrieved_context source_documents documents docs
    passages chunks source_text document doc article evidence knowledge sources source passage premise text
""".split()  # noqa: SIM905
_ANSWERS = """
    response actual_output generated_answer model_answer prediction generation completion output answer result
    summary claims claim hypothesis
""".split()  # noqa: SIM905
_IDS = ("id", "row_id", "question_id", "query_id", "uid")
_TEXT_KEYS = ("page_content", "text", "content", "passage", "chunk", "body")
_NAME_KEYS = ("name", "title", "source", "url", "id")
_WRITTEN_LIST = re.compile(r"""\s*\[\s*(?:["'{].*)?\]\s*""", re.S)
_NO_COLUMNS = "no source or no answer"


class Row(NamedTuple):
    id: str
    sources: list[Source]
    answer: str


def read_rows(file: BinaryIO, choices: Choices, report: Report) -> Iterator[Row]:
    """A row with no id is named by its place, counted from 1."""
    names: list[str] = []
    found = False
    for number, (line, record) in enumerate(read_records(file, choices, report), 1):
        names = names or list(record)
        sources, answer = _cell(record, choices.text, _SOURCES), _cell(record, choices.hypothesis, _ANSWERS)
        if sources is None or answer is None:
            report.skip(line, _NO_COLUMNS)
            continue
        found = True
        sentences = answer if isinstance(answer, list) else [answer]
        id_ = cell_text(_cell(record, choices.id, _IDS)).strip()
        yield Row(id_ or str(number), _sources(sources), "\n\n".join(map(cell_text, sentences)))
    if not found and names:
        raise FollowsError(
            f"No row has both a source and an answer; the columns are {', '.join(map(quoted, names[:20]))}. "
            "Name the source's with --text and the answer's with --hypothesis."
        )
    if not found:
        raise FollowsError(" ".join(["The file has no rows.", *report.notes(5)]))


def _cell(record: Mapping[str, object], chosen: str | int | None, usual: Sequence[str]) -> object:
    if isinstance(chosen, int):
        return dict(enumerate(record.values(), 1)).get(chosen)
    # Of a nested key such as "outputs.answer", the last part will do.
    by_name = {_plain(part): cell for name, cell in record.items() for part in (name.rpartition(".")[2],)}
    by_name |= {_plain(name): cell for name, cell in record.items()}
    return next(
        (by_name[name] for name in map(_plain, [chosen] if chosen else usual) if name in by_name), None
    )


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _sources(cell: object) -> list[Source]:
    if isinstance(cell, str) and _WRITTEN_LIST.fullmatch(cell):
        cell = _written_list(cell)
    return list(map(_source, cell if isinstance(cell, list) else [cell]))


def _written_list(cell: str) -> object:
    """A table holds a list as JSON, or as Python prints it."""
    for read in (json.loads, ast.literal_eval):
        try:
            return read(cell)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return cell


def _source(item: object) -> Source:
    if not isinstance(item, dict):
        return Source(cell_text(item))
    metadata = item.get("metadata")
    about = (metadata if isinstance(metadata, dict) else {}) | item
    text = next((item[key] for key in _TEXT_KEYS if key in item), "")
    return Source(cell_text(text), cell_text(next((about[key] for key in _NAME_KEYS if key in about), "")))
