"""follows score"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import BinaryIO

from follows.cli import inputs, options, tell
from follows.cli.progress import progress_bar
from follows.datasets import DATASETS, load
from follows.engine import batches, judge_pairs
from follows.files import Choices, Report, csv_lines, read_pairs
from follows.render.printable import printable
from follows.resources.disk import open_resources
from follows.results import Judgement, Pair
from follows.settings import Settings

_COLUMNS = ("id", "method", "verdict", "score", "text", "hypothesis", "message", "signature")


def run(arguments: Namespace) -> None:
    methods, settings = options.methods(arguments), Settings(**options.settings(arguments))
    resources = open_resources(arguments.vectors, arguments.model)
    choices, report = inputs.choices(arguments), Report()
    header = "" if arguments.json else "".join(csv_lines([_COLUMNS]))
    with ExitStack() as stack:
        stack.enter_context(inputs.questions_as_flags())
        pairs: Iterable[Pair]
        if arguments.file in DATASETS:
            pairs = known = load(arguments.file, report=report)
            advance = stack.enter_context(progress_bar(lambda: len(known)))
        else:
            file = stack.enter_context(inputs.opened(arguments.file))
            advance = stack.enter_context(progress_bar(lambda: _count(file, choices)))
            pairs = read_pairs(file, choices, report, gold=False)
        done = 0
        for batch in batches(pairs, methods):
            by_method = [judge_pairs(batch, name, resources, settings) for name in methods]
            results = (judgement for judgements in zip(*by_method, strict=True) for judgement in judgements)
            done += len(batch)
            advance(done, header + "".join(_json(results) if arguments.json else _csv(results)))
            header = ""
    sys.stdout.flush()
    for note in report.notes(most=1000):
        tell(note)


def _count(file: BinaryIO, choices: Choices) -> int | None:
    """Reading takes a small part of the time that judging does, so a bar is worth a second reading."""
    if not file.seekable():
        return None
    start = file.tell()
    count = sum(1 for _ in read_pairs(file, choices, Report(), gold=False))
    file.seek(start)
    return count


def _json(judgements: Iterable[Judgement]) -> Iterator[str]:
    return (json.dumps(judgement.to_dict()) + "\n" for judgement in judgements)


def _csv(judgements: Iterable[Judgement]) -> Iterator[str]:
    # Even piped output usually ends on a terminal.
    return csv_lines(
        (
            printable(each.id),
            each.method,
            each.verdict,
            each.score,
            printable(each.pair.text.strip()),
            printable(each.pair.hypothesis.strip()),
            each.message,
            each.signature,
        )
        for each in judgements
    )
