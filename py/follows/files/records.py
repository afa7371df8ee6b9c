"""What every format turns a file into."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time

Record = tuple[int, tuple[str, ...], Sequence[str]]
"""The line that a record starts on, the names of its cells, and the cells."""

Row = tuple[int, list[str]]
"""A table's row and its line, before the header is known."""

PREVIEW = 100
"""How many rows are searched for the names of the columns."""

SAMPLE_ROWS = 5
"""How many of them a user is shown."""

MOST_COLUMNS = 1_000

LONGEST_RECORD = 5_000_000
"""In characters; many times the longest pair that a method takes."""

MISSING = frozenset(("", "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "NULL", "\\N"))
"""What R, pandas, spreadsheets and databases write for an empty cell."""


class Listed(str):
    """A list, joined. Words make a sentence and premises make a text, but several hypotheses make no pair."""

    value: list[object]

    @property
    def has_sentences(self) -> bool:
        return len(self.value) > 1 and any(" " in str(part) for part in self.value)


def keyed_record(line: int, value: object) -> Record:
    """The fields of an object and of the objects in it, such as {"row": {"premise": ...}}."""
    given = value if isinstance(value, Mapping) else {}
    fields = {str(name): cell for name, cell in given.items() if type(cell) is not dict}
    for name, inner in given.items() if len(fields) < len(given) else ():
        if type(inner) is dict:
            fields |= {f"{name}.{key}" if key in fields else str(key): cell for key, cell in inner.items()}
    return line, tuple(fields), [cell if type(cell) is str else cell_text(cell) for cell in fields.values()]


def cell_text(value: object) -> str:
    """A value from JSON, a spreadsheet or a data frame as a person would type it."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        joined = Listed(" ".join(map(cell_text, value)))
        joined.value = list(value)
        return joined
    # NaN differs from itself, and pandas' NA will not say.
    if value is None or isinstance(value, dict) or (value != value) is not False:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def quoted(value: str, longest: int = 40) -> str:
    """A piece of a user's file, fit for a one-line message."""
    return repr(value if len(value) <= longest else value[: longest - 1] + "…")
