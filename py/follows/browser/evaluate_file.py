"""A user's file in the Evaluate view: reading it, and the questions that it may raise."""

import io
from collections.abc import Generator, Sequence
from itertools import islice
from typing import Literal, TypedDict

from follows import files
from follows.browser.shelf import FILE, shelf
from follows.engine import batches
from follows.evaluation.sheet import Sheet
from follows.evaluation.sources import users_source
from follows.resources import Resources

_SAMPLE_ROWS = 4
_SAMPLE_CHARACTERS = 120


class Choices(TypedDict, total=False):
    text: str | int
    hypothesis: str | int
    label: str | int
    header: bool
    labels: dict[str, str]


class ReadSoFar(TypedDict):
    method: None
    done: int
    total: int
    pairs: int


class Columns(TypedDict):
    names: list[str]
    rows: list[list[str]]
    roles: dict[str, str] | None
    """The columns in use. Without them, `names` is just the file's first row, and may be data."""


class UnclearLabel(TypedDict):
    value: str
    pairs: int
    line: int
    text: str
    hypothesis: str


class Reading(TypedDict):
    question: Literal["columns", "labels"] | None
    message: str
    format: str
    columns: Columns
    labels: list[UnclearLabel]


def read(
    resources: Resources, name: str, content: bytes, choices: Choices
) -> Generator[ReadSoFar, None, Reading]:
    """Opens the file as the data "file", unless the result has a `question` to be answered in `choices`."""
    sheets = resources.shared(shelf)
    sheets.pop(FILE, None)
    stream, account, chosen = io.BytesIO(content), files.Report(), files.Choices(**choices)
    sheet = Sheet(
        users_source(name, files.read_pairs(stream, chosen, account), account, resources.read), resources
    )
    question: Literal["columns", "labels"] | None = None
    message, labels = "", []
    columns: Columns | None = None
    try:
        for run in batches(sheet.source.pairs):
            sheet.add(run)
            yield {"method": None, "done": stream.tell(), "total": len(content), "pairs": sheet.size}
        sheets[FILE] = sheet
    except files.ColumnsUnclear as error:
        question, message = "columns", f"{error.doubt}."
        columns = {"names": _samples(error.columns), "rows": list(map(_samples, error.rows)), "roles": None}
    except files.LabelsUnclear as error:
        question, message = "labels", f"{error.doubt}."
        labels = [
            UnclearLabel(value=value, pairs=pairs, line=line, text=text, hypothesis=hypothesis)
            for value, pairs, line, *sides, _ in error.labels
            for text, hypothesis in [_samples(sides)]
        ]
    except files.TooManyLabels as error:
        question, message = "columns", str(error)
    columns = columns or _columns(content, chosen, account)
    return {
        "question": question,
        "message": message,
        "format": account.format,
        "columns": columns,
        "labels": labels,
    }


def _columns(content: bytes, chosen: files.Choices, account: files.Report) -> Columns:
    """The columns as they were understood, so that the user can choose others by name."""
    # With no label or id column, every column but the two sides is a category, as the file spells it.
    plain = chosen._replace(label="", id="")
    pairs = list(islice(files.read_pairs(content, plain, files.Report()), _SAMPLE_ROWS))
    others = list(dict.fromkeys(name for pair in pairs for name in pair.categories or ()))
    rows = [
        _samples([pair.text, pair.hypothesis, *((pair.categories or {}).get(name, "") for name in others)])
        for pair in pairs
    ]
    names = [account.columns["text"], account.columns["hypothesis"], *others]
    return {"names": names, "rows": rows, "roles": account.columns}


def _samples(cells: Sequence[str]) -> list[str]:
    return [cell if len(cell) <= _SAMPLE_CHARACTERS else f"{cell[:_SAMPLE_CHARACTERS]}…" for cell in cells]
