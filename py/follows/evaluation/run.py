"""Evaluation as the library and the command line run it, on a stream of pairs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Unpack

from follows.api import Options
from follows.disk import open_resources
from follows.engine import batches, judge_pairs
from follows.evaluation import presets
from follows.evaluation.outcomes import Gold, Tally
from follows.evaluation.report import Report, make_report
from follows.evaluation.sources import Given, open_source
from follows.files import Choices
from follows.methods import default_methods, get_method
from follows.results import Judgement

_SLOW_BATCH = 32


def evaluate(
    source: Given,
    method: str | Sequence[str] | None = None,
    *,
    choices: Choices | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Unpack[Options],
) -> Report:
    """Measure methods on a data set, one of the paper's experiments, a file, or (text, hypothesis, label)s.

    Without `method`, every method that needs no download runs; on the paper's experiments, its own does.
    `choices` says how to read a file, and `progress` hears how many pairs are done.
    """
    asked = [method] if isinstance(method, str) else list(method or ())
    slow = [name for name in asked if get_method(name).needs_download]
    opened = open_source(source, choices)
    resources = open_resources(options.pop("vectors", None), options.pop("model", None))
    settings = replace(opened.settings, **options)  # type: ignore[misc]  # the folders are gone by now
    tallies = {name: Tally() for name in asked or ([presets.METHOD] if opened.preset else default_methods())}
    gold, done = Gold(), 0
    for run in batches(opened.pairs, _SLOW_BATCH) if slow else batches(opened.pairs):
        gold.extend(run)
        for name, tally in tallies.items():
            # A file without labels is refused below, and should not take an hour to get there.
            if any(pair.label for pair in run):
                tally.extend(judge_pairs(run, name, resources, settings))
            else:
                tally.extend([Judgement(pair, name, None, None, name) for pair in run])
        done += len(run)
        if progress:
            progress(done)
    return make_report(opened, gold, {name: tally.outcomes() for name, tally in tallies.items()})
