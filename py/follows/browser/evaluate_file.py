"""A user's file in the Evaluate view: reading it, and the questions that it may raise."""

import io
from collections.abc import Generator, Sequence
from typing import Literal, TypedDict

from follows import files
from follows.browser.shelf import FILE, shelf
from follows.engine import batches
from follows.evaluation.predictions import find_column
from follows.evaluation.sheet import Sheet
from follows.evaluation.sources import users_source
from follows.files.columns import titles
from follows.files.labels import label_key
from follows.resources import Resources

_SAMPLE_CHARACTERS = 120


class Choices(TypedDict, total=False):
    text: str | int
    hypothesis: str | int
    label: str | int
    header: bool
    labels: dict[str, str]
    sheet: str


class ReadSoFar(TypedDict):
    method: None
    done: int
    total: int
    pairs: int


class Columns(TypedDict):
    names: list[str]
    rows: list[list[str]]
    headed: bool | None
    """Whether the names are the first row, and so may be a pair. None where they are keys."""
    roles: dict[str, int]
    """The number of each column in use, counted from 1."""


class Label(TypedDict):
    value: str
    pairs: int
    text: str
    hypothesis: str
    meaning: str | None


class Reading(TypedDict):
    question: Literal["columns", "labels"] | None
    message: str
    sheets: list[str]
    """Starting with the one that was read."""
    columns: Columns
    labels: list[Label]


def read(
    resources: Resources,
    name: str,
    content: bytes,
    choices: Choices,
    predictions: dict[str, int] | None = None,
) -> Generator[ReadSoFar, None, Reading]:
    """Opens the file as the data "file", unless the result has a `question` to be answered in `choices`.

    `predictions` has the number of each column to evaluate, under a name that is fit for the address.
    """
    sheets = resources.shared(shelf)
    sheets.pop(FILE, None)
    stream, account, chosen = io.BytesIO(content), files.Report(), files.Choices(**choices)
    pairs = files.read_pairs(stream, chosen, account)
    sheet = Sheet(users_source(name, pairs, account, resources.read), resources)
    question: Literal["columns", "labels"] | None = None
    message, unclear = "", []
    try:
        for run in batches(sheet.source.pairs):
            for method, column in (predictions or {}).items() if not sheet.size else ():
                sheet.use_column(method, find_column(column, account, run[0]), chosen.labels)
            sheet.add(run)
            yield {"method": None, "done": stream.tell(), "total": len(content), "pairs": sheet.size}
        sheet.outcomes(list(predictions or ()))
        sheets[FILE] = sheet
    except files.ColumnsUnclear as error:
        question, message = "columns", f"{error.doubt}."
        account.names, account.sample = error.columns, error.rows
    except files.LabelsUnclear as error:
        question, message, unclear = "labels", f"{error.doubt}.", error.labels
    except files.WrongColumn as error:
        if not account.names and not account.sheets[1:]:
            raise
        question, message = "columns", str(error)
    # A meaning that was given for a label of the predictions can be changed too.
    answered = [
        files.Label(value, 0, 0, "", "", meaning) for value, meaning in choices.get("labels", {}).items()
    ]
    labels = {label_key(label.value): label for label in (*answered, *unclear, *account.labels)}
    return {
        "question": question,
        "message": message,
        "sheets": account.sheets,
        "columns": {
            "names": _samples(account.names),
            "rows": list(map(_samples, account.sample)),
            "headed": account.headed,
            "roles": {
                role: titles(account.names).index(title) + 1
                for role, title in account.columns.items()
                if title in titles(account.names)
            },
        },
        "labels": [
            Label(value=value, pairs=size, text=text, hypothesis=hypothesis, meaning=meaning)
            for _, (value, size, _line, *sides, meaning) in sorted(labels.items())
            for text, hypothesis in [_samples(sides)]
        ],
    }


def _samples(cells: Sequence[str]) -> list[str]:
    return [cell if len(cell) <= _SAMPLE_CHARACTERS else f"{cell[:_SAMPLE_CHARACTERS]}…" for cell in cells]
