"""follows score"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import BinaryIO

from follows.cli import inputs, options, tell
from follows.cli.progress import progress_bar
from follows.datasets import DATASETS, load
from follows.engine import batches, judge_pairs
from follows.files import Choices, Report, beside, csv_lines, kept_cell, read_pairs
from follows.render.printable import printable
from follows.resources.disk import open_resources
from follows.results import Judgement, Pair
from follows.settings import Settings

_COLUMNS = ("id", "method", "verdict", "score", "text", "hypothesis", "message", "signature")


def run(arguments: Namespace) -> None:
    methods, settings = options.methods(arguments), Settings(**options.settings(arguments))
    resources = open_resources(arguments.vectors, arguments.model)
    choices, report = inputs.choices(arguments), Report()
    with ExitStack() as stack:
        stack.enter_context(inputs.questions_as_flags())
        pairs: Iterable[Pair]
        if arguments.file in DATASETS:
            pairs = known = load(arguments.file, report=report)
            advance = stack.enter_context(progress_bar(lambda: len(known)))
        else:
            file = stack.enter_context(inputs.opened(arguments.file))
            advance = stack.enter_context(progress_bar(lambda: _count(file, choices)))
            pairs = read_pairs(file, choices, report, gold=bool(choices.labels))
        done, table = 0, _Table(report)
        for batch in batches(pairs, methods):
            by_method = [judge_pairs(batch, name, resources, settings) for name in methods]
            results = [judgement for judgements in zip(*by_method, strict=True) for judgement in judgements]
            done += len(batch)
            advance(done, "".join(_json(results, report) if arguments.json else table.lines(results)))
    sys.stdout.flush()
    for note in report.notes(most=1000):
        tell(note)
    if table.left_out:
        tell(f"Only --json keeps the columns that first appear late: {', '.join(table.left_out)}.")


def _count(file: BinaryIO, choices: Choices) -> int | None:
    """Reading takes a small part of the time that judging does, so a bar is worth a second reading."""
    if not file.seekable():
        return None
    start = file.tell()
    count = sum(1 for _ in read_pairs(file, choices, Report(), gold=False))
    file.seek(start)
    return count


def _kept(pair: Pair, report: Report) -> tuple[str | None, dict[str, str]]:
    """The gold label, as the file spells it unless it was read, and the file's other columns."""
    others = dict(pair.categories or {})
    return others.pop(report.columns.get("label", ""), None) or pair.label, others


def _json(judgements: Iterable[Judgement], report: Report) -> Iterator[str]:
    for judgement in judgements:
        kept = zip(("label", "categories"), _kept(judgement.pair, report), strict=True)
        yield json.dumps(judgement.to_dict() | {key: value for key, value in kept if value}) + "\n"


class _Table:
    """CSV, whose header has to be written when only the first batch is known."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._others: list[str] | None = None
        self._labelled = False
        self.left_out: dict[str, None] = {}

    def lines(self, judgements: list[Judgement]) -> Iterator[str]:
        kept = [_kept(each.pair, self._report) for each in judgements]
        names = dict.fromkeys(name for _, others in kept for name in others)
        rows: list[Sequence[object]] = []
        if self._others is None:
            self._others = list(names)
            self._labelled = "label" in self._report.columns or any(label for label, _ in kept)
            ours = [*_COLUMNS, *["label"] * self._labelled]
            rows.append([*ours, *beside(ours, map(printable, names))])
        self.left_out |= {name: None for name in names if name not in self._others}
        if not self._labelled and "label" in self._report.columns:
            self.left_out[self._report.columns["label"]] = None
        for each, (label, others) in zip(judgements, kept, strict=True):
            text, hypothesis = (printable(side.strip()) for side in each.pair[:2])
            theirs = [label or ""] * self._labelled + [others.get(name, "") for name in self._others]
            # Even piped output usually ends on a terminal.
            answer = printable(each.id), each.method, each.verdict, each.score
            rows.append(
                [
                    *answer,
                    text,
                    hypothesis,
                    each.message,
                    each.signature,
                    *map(kept_cell, map(printable, theirs)),
                ]
            )
        return csv_lines(rows)
