"""Evaluation as the library and the command line run it, on a stream of pairs."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Unpack

from follows.choosing import Methods, choose
from follows.engine import batches
from follows.engine.options import Options
from follows.errors import FollowsError
from follows.evaluation import presets
from follows.evaluation.listing import Listing, listing
from follows.evaluation.predictions import find_column
from follows.evaluation.report import Report
from follows.evaluation.sheet import Sheet
from follows.evaluation.sources import Given, open_source
from follows.files import Choices, Column, beside
from follows.methods import default_methods

Columns = Column | Sequence[Column]
Progress = Callable[[int], object] | None


def evaluate(
    source: Given,
    method: Methods = None,
    *,
    predictions: Columns = (),
    choices: Choices | None = None,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Report:
    """Measure methods on a data set, one of the paper's experiments, a file, a frame or pairs.

    Without `method`, every method that needs no download runs; on the paper's experiments, its own does.
    `predictions` names columns of another system's answers, which then run alone unless `method` is given.
    `choices` says how to read a file, and `progress` hears how many pairs are done.
    """
    sheet, methods = _filled(source, method, predictions, choices, progress, options, keep_pairs=False)
    return sheet.report(methods)


def list_pairs(
    source: Given,
    method: Methods = None,
    *,
    filters: Sequence[str] = (),
    search: str = "",
    sort: str = "",
    predictions: Columns = (),
    choices: Choices | None = None,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Listing:
    """The pairs behind a figure, with their verdicts. Filters that name no method are about the first."""
    sheet, methods = _filled(source, method, predictions, choices, progress, options, keep_pairs=True)
    if sort and sort.removeprefix("-") not in (keys := [*methods, "gold", "hypothesis"]):
        raise FollowsError(f"Cannot sort by {sort!r:.40}; choose from {', '.join(keys)}.")
    return listing(sheet, methods, methods[0], None, filters, search, sort)


def _filled(
    source: Given,
    method: Methods,
    predictions: Columns,
    choices: Choices | None,
    progress: Progress,
    options: Options,
    keep_pairs: bool,
) -> tuple[Sheet, list[str]]:
    given, labels = open_source(source, choices), choices.labels if choices else None
    columns = [predictions] if isinstance(predictions, str | int) else list(predictions)
    if not all(isinstance(column, str | int) for column in columns):
        raise FollowsError(
            "predictions takes the names of columns; put the answers in a column beside the pairs."
        )
    usual = [] if columns else [presets.METHOD] if given.preset else default_methods()
    chosen = choose(method, options, given.settings, usual)
    sheet, methods = Sheet(given, chosen.resources, chosen.settings), [one.name for one in chosen.methods]
    sheet.notes += chosen.notes
    for one in chosen.methods:
        sheet.use(one)
    predicted: list[str] = []
    for run in batches(given.pairs, chosen.methods):
        if not sheet.size:
            found = list(dict.fromkeys(find_column(column, given.account, run[0]) for column in columns))
            predicted = beside(methods, found)
            for name, column in zip(predicted, found, strict=True):
                sheet.use_column(name, column, labels, options.get("threshold"))
        sheet.add(run)
        for name in methods:
            # A file without labels has no report, and should not take an hour to say so.
            if keep_pairs or any(pair.label for pair in run):
                deque(sheet.judge(name), maxlen=0)
            else:
                sheet.skip(name)
        if not keep_pairs:
            sheet.forget_pairs()
        if progress:
            progress(sheet.size)
    return sheet, predicted + methods
