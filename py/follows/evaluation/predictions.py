"""A column of another system's scores or verdicts, which is evaluated as a method is."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from follows import files
from follows.evaluation.metrics import Scores
from follows.evaluation.outcomes import (
    CODES,
    ENTAILMENT,
    NONE,
    NOT_ENTAILMENT,
    Outcomes,
    has_three_verdicts,
    two_way,
)
from follows.files.columns import places_of, titles
from follows.files.labels import given_meanings, label_key, meanings_of
from follows.files.records import MISSING, quoted
from follows.results import Pair

SOURCE = "column"
"""The `Method.source` of a column."""

_MOST_LABELS = 30


def find_column(column: files.Column, account: files.Report, first: Pair) -> str:
    """The name under which pairs have this column among their categories."""
    names = titles(account.names or list(first.categories or ()))
    if not (places := places_of(column, names)):
        known = (
            f"choose from {', '.join(map(quoted, names[:20]))}" if names else "these pairs have no columns"
        )
        raise files.WrongColumn(f"There is no column {column!r} of predictions; {known}.")
    for role, name in account.columns.items():
        if name == names[places[0]]:
            raise files.WrongColumn(
                f"The column {quoted(name)} holds the {role}, so it cannot hold predictions."
            )
    return names[places[0]]


class Predictions:
    """Stands where a method has a `Tally`. Only the whole column tells whether it has scores or verdicts."""

    def __init__(self, column: str, labels: Mapping[str, str | None] | None, threshold: float | None) -> None:
        self.column, self._meanings, self._threshold = column, given_meanings(labels or {}), threshold
        self._values: dict[str, int] = {}
        self._codes = array("I")

    def __len__(self) -> int:
        return len(self._codes)

    def add(self, pairs: Iterable[Pair]) -> None:
        for pair in pairs:
            cell = (pair.categories or {}).get(self.column, "")
            self._codes.append(self._values.setdefault("" if cell in MISSING else cell, len(self._values)))

    def outcomes(self) -> Outcomes:
        """Numbers are scores, unless the user has said what each means as a label."""
        codes, cells = np.array(self._codes), list(self._values)
        numbers = np.array([_number(cell) for cell in cells])
        words = [cell for cell, number in zip(cells, numbers, strict=True) if cell and math.isnan(number)]
        has_numbers = not np.isnan(numbers).all()
        if len(cells) > _MOST_LABELS and words and has_numbers:
            raise files.WrongColumn(
                f"The column {quoted(self.column)} has {quoted(words[0])} among its scores."
            )
        filled = {label_key(cell) for cell in cells[: _MOST_LABELS + 1] if cell}
        # Up to three small codes are classes, in an order that differs between systems. 0 and 1 are scores.
        are_classes = len(filled) <= 3 and filled <= set("0123") and not filled <= set("01")
        are_labels = words or filled <= self._meanings.keys() or (are_classes and self._threshold is None)
        if not are_labels:
            scores = numbers[codes]
            threshold: float | None = _middle(scores) if self._threshold is None else self._threshold
            verdicts = np.where(
                np.isnan(scores), NONE, np.where(scores > threshold, ENTAILMENT, NOT_ENTAILMENT)
            ).astype(np.int8)
        else:
            verdicts, threshold = self._verdicts(cells, np.bincount(codes).tolist())[codes], None
            scores = np.where(verdicts == NONE, np.nan, verdicts == ENTAILMENT)
        return Outcomes(
            verdicts,
            scores,
            None,
            (f"column:{self.column}" + ("" if threshold is None else f"|threshold:{threshold:g}"),),
            np.zeros(len(codes), np.int8),
            threshold,
            dict.fromkeys(np.flatnonzero(verdicts == NONE).tolist(), "The column has no prediction."),
            three_way=has_three_verdicts(verdicts),
        )

    def _verdicts(self, cells: list[str], counts: list[int]) -> NDArray[np.int8]:
        keys: Counter[str] = Counter()
        for cell, count in zip(cells, counts, strict=True):
            keys[label_key(cell)] += count
        meanings = meanings_of(keys, self._meanings)
        if unclear := [cell for cell in cells if label_key(cell) not in meanings]:
            raise files.LabelsUnclear(
                f"The column {quoted(self.column)} holds neither scores nor usual labels",
                f"say what is meant by {', '.join(map(quoted, unclear[:_MOST_LABELS]))}",
                [
                    files.Label(cell, keys[label_key(cell)], 0, "", "", None)
                    for cell in sorted(unclear[:_MOST_LABELS])
                ],
            )
        verdicts = np.array([CODES[meanings[label_key(cell)]] for cell in cells], np.int8)
        return two_way(verdicts) if NOT_ENTAILMENT in verdicts else verdicts

    def notes(self, outcomes: Outcomes) -> list[str]:
        if self._threshold is not None or outcomes.threshold is None:
            return []
        return [
            f"The column {quoted(self.column)} is read as scores that rise with entailment. "
            f"Its threshold, {outcomes.threshold:g}, is the middle of their scale, and was not fitted."
        ]


def _number(cell: str) -> float:
    """As a spreadsheet may write it: 0.75, 0,75 or 75%."""
    try:
        number = float(cell.removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan
    return number / (100 if cell.endswith("%") else 1) if math.isfinite(number) else math.nan


def _middle(scores: Scores) -> float:
    """Of probabilities, of log-odds, of log-probabilities, or else of a scale such as 1 to 5."""
    low, high = float(np.nanmin(scores)), float(np.nanmax(scores))
    if low >= 0 and high <= 1:
        return 0.5
    if low < 0:
        return 0.0 if high > 0 else round(math.log(0.5), 3)
    return float(f"{low / 2 + high / 2:.2g}")
