"""Pairs that a program gives: tuples, `Pair`s, dictionaries and data frames."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, get_args

from follows.errors import FollowsError
from follows.files.choices import Choices, ColumnsUnclear, LabelsUnclear
from follows.files.columns import candidates
from follows.files.pairing import pairs_of
from follows.files.records import Record, cell_text, keyed_record
from follows.files.report import Report
from follows.results import Pair, Verdict

Rows = Iterable[Any]
"""Tuples, `Pair`s or dictionaries; a data frame of pandas or Polars; or a dictionary of columns."""


def given_pairs(
    given: Rows, choices: Choices | None = None, report: Report | None = None, *, gold: bool = True
) -> Iterator[Pair]:
    """Whatever has named columns is read as a file is; see `read_pairs`."""
    records: Iterator[Record]
    if hasattr(given, "itertuples"):
        if not len(given):  # type: ignore[arg-type]
            return
        records = _frame_records(given)
    else:
        rows = enumerate(_rows(given), 1)
        first = list(islice(rows, 1))
        if not first or not isinstance(first[0][1], Mapping):
            yield from (_pair(row, number, gold) for number, row in chain(first, rows))
            return
        records = (keyed_record(number, row) for number, row in chain(first, rows))
    account = report or Report()
    account.unit = "row"
    try:
        yield from pairs_of(records, choices or Choices(), account, gold)
    except (ColumnsUnclear, LabelsUnclear) as question:
        example = (
            'labels={"0": "entailment"}'
            if isinstance(question, LabelsUnclear)
            else 'text="a", hypothesis="b"'
        )
        question.add_note(f"Answer with choices=follows.files.Choices({example}).")
        raise
    if report is None:
        account.warn()


def _rows(given: Rows) -> Iterable[object]:
    if hasattr(given, "iter_rows"):
        return map(dict, given.iter_rows(named=True))
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise FollowsError(
            f"{given!r:.60} is no list of pairs; give tuples, dictionaries, a data frame or "
            "follows.files.read_pairs(path)."
        )
    if not isinstance(given, Mapping):
        return given
    lengths = {len(cells) if hasattr(cells, "__len__") else None for cells in given.values()}
    if len(lengths) > 1 or None in lengths or any(isinstance(cells, str) for cells in given.values()):
        raise FollowsError("Give a list of dictionaries, or one dictionary of columns of the same length.")
    return (dict(zip(given, cells, strict=True)) for cells in zip(*given.values(), strict=True))


def _frame_records(frame: Any) -> Iterator[Record]:
    """The index names the pairs, unless a column does, so that results can be joined to the frame."""
    names = tuple(map(str, frame.columns))
    indexed = not candidates(names, Choices())["id"]
    for number, cells in enumerate(frame.itertuples(indexed, name=None), 1):
        yield number, names + ("index",) * indexed, list(map(cell_text, cells[indexed:] + cells[:indexed]))


def _pair(given: object, number: int, gold: bool) -> Pair:
    if not isinstance(given, Pair):
        row = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else ()
        if len(row) != 3 and (gold or len(row) != 2):
            shape = "(text, hypothesis, label)" if gold else "(text, hypothesis)"
            raise FollowsError(f"Pair {number} is {given!r:.60}; give a {shape} or a follows.Pair.")
        given = Pair(row[0], row[1], "", *row[2:])
    for side in given[:2]:
        if not isinstance(side, str):
            raise FollowsError(f"Pair {number} has {side!r:.60} for a text or hypothesis; give a string.")
    if given.label is not None and not (isinstance(given.label, str) and given.label in get_args(Verdict)):
        labels = ", ".join(get_args(Verdict))
        raise FollowsError(f"Pair {number} has the label {given.label!r:.40}; give {labels} or None.")
    return given if given.id else given._replace(id=str(number))
