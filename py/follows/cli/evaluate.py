"""follows evaluate"""

import json
from argparse import Namespace
from contextlib import ExitStack

from follows.cli import inputs, options
from follows.cli.progress import progress_bar
from follows.errors import FollowsError
from follows.evaluation import PaperReport, Report, evaluate, repeat_paper


def run(arguments: Namespace) -> None:
    report = _paper(arguments) if arguments.source == "paper" else _report(arguments)
    print(json.dumps(report.to_dict()) if arguments.json else report)


def _paper(arguments: Namespace) -> PaperReport:
    other_method = arguments.method not in (None, ["alignment"])
    if other_method or options.settings(arguments) or any(inputs.choices(arguments)):
        raise FollowsError(
            "'paper' keeps the paper's method and settings; vary them on one, such as paper-rte3."
        )
    return repeat_paper(arguments.vectors)


def _report(arguments: Namespace) -> Report:
    with ExitStack() as stack:
        stack.enter_context(inputs.questions_as_flags())
        source = stack.enter_context(inputs.opened("-")) if arguments.source == "-" else arguments.source
        advance = stack.enter_context(progress_bar(lambda: None))
        return evaluate(
            source,
            arguments.method,
            choices=inputs.choices(arguments),
            progress=lambda done: advance(done, ""),
            vectors=arguments.vectors,
            model=arguments.model,
            **options.settings(arguments),
        )
