"""What a user may have to tell us about a file, and the errors that ask for it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from follows.errors import FollowsError

Column = str | int
"""A column's name, in any letter case, or its number, counted from 1."""


class AnyOf(tuple[str, ...]):
    """Names for a column, the likeliest first, in place of those that are usual for pairs."""


class Choices(NamedTuple):
    """Whatever is left as None is worked out from the file."""

    text: Column | AnyOf | None = None
    hypothesis: Column | AnyOf | None = None
    label: Column | None = None
    """An empty name says that no column holds labels."""
    id: Column | None = None
    header: bool | None = None
    """Whether a table starts with names. Columns chosen by number lose no row unless this says so."""
    labels: Mapping[str, str | None] | None = None
    """What the file's labels mean: {"0": "entailment"}. None or "none" stands for no gold label."""
    sheet: str | None = None


class Question(FollowsError):
    """Something about a file that only its user can tell. `doubt` is the message without the advice."""

    def __init__(self, doubt: str, advice: str) -> None:
        super().__init__(f"{doubt}; {advice}.")
        self.doubt, self.advice = doubt, advice


class ColumnsUnclear(Question):
    """Asks which columns hold the pairs. `columns` is the file's first row, and `rows` the next few."""

    def __init__(
        self, doubt: str, advice: str, columns: Sequence[str], rows: Sequence[Sequence[str]]
    ) -> None:
        super().__init__(doubt, advice)
        self.columns = list(columns)
        self.rows = [list(row) for row in rows]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.doubt, self.advice, self.columns, self.rows)


class WrongColumn(FollowsError):
    """What was read makes no sense, and another column or sheet may."""


class TooManyLabels(WrongColumn):
    """The column taken for the labels holds something else. The answer goes in `Choices.label`."""


class Label(NamedTuple):
    """A label as a file spells it, with the first pair that has it."""

    value: str
    pairs: int
    line: int
    text: str
    hypothesis: str
    meaning: str | None
    """A verdict or "none"; None while it is unclear."""


class LabelsUnclear(Question):
    """Asks what some labels mean. The answer goes in `Choices.labels`."""

    def __init__(self, doubt: str, advice: str, labels: Sequence[Label]) -> None:
        super().__init__(doubt, advice)
        self.labels = list(labels)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.doubt, self.advice, self.labels)
