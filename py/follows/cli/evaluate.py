"""follows evaluate"""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from follows.cli import inputs, options
from follows.cli.progress import progress_bar
from follows.errors import FollowsError
from follows.evaluation import PaperReport, Report, evaluate, list_pairs, repeat_paper
from follows.evaluation.export import pair_csv_lines, pair_json_lines
from follows.render.printable import printable

Outcome = TypeVar("Outcome")


def run(arguments: Namespace) -> None:
    listed = arguments.list is not None or arguments.search or arguments.sort
    if arguments.source == "paper":
        other_method = arguments.method not in (None, ["alignment"]) or arguments.predictions
        if listed or other_method or options.settings(arguments) or any(inputs.choices(arguments)):
            raise FollowsError(
                "'paper' keeps the paper's method and settings; vary them on one, such as paper-rte3."
            )
        _print(repeat_paper(arguments.vectors), arguments)
    elif listed:
        chosen = partial(
            list_pairs, filters=arguments.list or (), search=arguments.search, sort=arguments.sort
        )
        for line in (pair_json_lines if arguments.json else pair_csv_lines)(_run(chosen, arguments)):
            print(printable(line, keep="\n"), end="")
    else:
        _print(_run(evaluate, arguments), arguments)


def _print(report: Report | PaperReport, arguments: Namespace) -> None:
    print(json.dumps(report.to_dict()) if arguments.json else report)


def _run(function: Callable[..., Outcome], arguments: Namespace) -> Outcome:
    with ExitStack() as stack:
        stack.enter_context(inputs.questions_as_flags())
        source = stack.enter_context(inputs.opened("-")) if arguments.source == "-" else arguments.source
        advance = stack.enter_context(progress_bar(lambda: None))
        return function(
            source,
            arguments.method,
            predictions=arguments.predictions or (),
            choices=inputs.choices(arguments),
            progress=lambda done: advance(done, ""),
            vectors=arguments.vectors,
            model=arguments.model,
            **options.settings(arguments),
        )
