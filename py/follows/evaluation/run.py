"""Evaluation as the library and the command line run it, on a stream of pairs."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Unpack

from follows.engine import batches
from follows.engine.options import Options, opened
from follows.evaluation import presets
from follows.evaluation.listing import Listing, listing
from follows.evaluation.report import Report
from follows.evaluation.sheet import Sheet
from follows.evaluation.sources import Given, open_source
from follows.files import Choices
from follows.methods import default_methods, get_method

Methods = str | Sequence[str] | None
Progress = Callable[[int], object] | None


def evaluate(
    source: Given,
    method: Methods = None,
    *,
    choices: Choices | None = None,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Report:
    """Measure methods on a data set, one of the paper's experiments, a file, or (text, hypothesis, label)s.

    Without `method`, every method that needs no download runs; on the paper's experiments, its own does.
    `choices` says how to read a file, and `progress` hears how many pairs are done.
    """
    sheet, methods = _filled(source, method, choices, progress, options, keep_pairs=False)
    return sheet.report(methods)


def list_pairs(
    source: Given,
    method: Methods = None,
    *,
    filters: Sequence[str] = (),
    search: str = "",
    sort: str = "",
    choices: Choices | None = None,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Listing:
    """The pairs behind a figure, with their verdicts. Filters that name no method are about the first."""
    sheet, methods = _filled(source, method, choices, progress, options, keep_pairs=True)
    return listing(sheet, methods, methods[0], None, filters, search, sort)


def _filled(
    source: Given,
    method: Methods,
    choices: Choices | None,
    progress: Progress,
    options: Options,
    keep_pairs: bool,
) -> tuple[Sheet, list[str]]:
    asked = [get_method(name).name for name in ([method] if isinstance(method, str) else method or ())]
    given = open_source(source, choices)
    methods = list(dict.fromkeys(asked)) or ([presets.METHOD] if given.preset else default_methods())
    sheet = Sheet(given, *opened(options, given.settings))
    for run in batches(given.pairs, methods):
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
    return sheet, methods
