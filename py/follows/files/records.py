"""What every format turns a file into."""

from collections.abc import Sequence
from datetime import datetime, time

Record = tuple[int, tuple[str, ...], Sequence[str]]
"""The line that a record starts on, the names of its cells, and the cells."""

Row = tuple[int, list[str]]
"""A table's row and its line, before the header is known."""

PREVIEW = 100
"""How many rows are searched for the names of the columns."""

MOST_COLUMNS = 1_000

LONGEST_RECORD = 5_000_000
"""In characters; many times the longest pair that a method takes."""


class Sentences(str):
    """A list of sentences, joined. Several premises make one text; several hypotheses make no pair."""


def cell_text(value: object) -> str:
    """A JSON or spreadsheet value as a person would type it."""
    if isinstance(value, str):
        return value
    if value is None or value != value or isinstance(value, dict):
        return ""
    if isinstance(value, list):
        items = [cell_text(item) for item in value]
        are_words = all(" " not in item for item in items)
        return (str if are_words or len(items) < 2 else Sentences)(" ".join(items))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def quoted(value: str, longest: int = 40) -> str:
    """A piece of a user's file, fit for a one-line message."""
    return repr(value if len(value) <= longest else value[: longest - 1] + "…")
