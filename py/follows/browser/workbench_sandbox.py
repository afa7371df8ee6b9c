"""Runs a user's code. These calls go only to the sandbox (web/src/workbench/sandbox.ts).

The code can change anything here, so nothing here protects the page, and the page trusts nothing it is told.
"""

import ast
import io
import json
import sys
import traceback
from collections import Counter
from collections.abc import Iterable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from importlib import import_module
from time import perf_counter
from types import FrameType, ModuleType
from typing import TypedDict

from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.methods import Method, own
from follows.resources import Resources, disk
from follows.results import Pair

_MODULE = "my_method"
_FILE = f"{_MODULE}.py"
_PRINTS_A_LINE = 10
_MOST_PRINTS = 200
_MOST_CHARACTERS = 2000
_STEP_PAIRS = 100
_PROGRESS_SECONDS = 0.1

Rows = list[tuple[str, str, str]]
"""Each pair's text, hypothesis and id."""


class Sets(TypedDict):
    examples: Rows
    development: Rows
    chosen: Rows | None
    """None where it is the development set."""


def _tell(kind: str, **news: object) -> None:
    """At once and not between steps, so that what an endless loop prints is seen."""
    import_module("js").postMessage(json.dumps({"kind": kind, **news}))


def _line_among(frames: Iterable[tuple[FrameType, int]]) -> int | None:
    return next((line for frame, line in frames if frame.f_code.co_filename == _FILE), None)


def _shortened(text: str) -> str:
    more = len(text) - _MOST_CHARACTERS
    return f"{text[:_MOST_CHARACTERS]}… and {more:,} more characters" if more > 0 else text


class _Printed(io.TextIOBase):
    """Tells the page the first few things that each line prints, and counts the rest."""

    def __init__(self) -> None:
        self._line, self._pending = 1, ""
        self._shown: Counter[int] = Counter()
        self._hidden: Counter[int] = Counter()

    def write(self, text: str) -> int:
        line = _line_among(traceback.walk_stack(sys._getframe())) or 1
        if line != self._line:
            self.flush()
        self._line = line
        self._pending += text
        if text.endswith("\n") or len(self._pending) > _MOST_CHARACTERS:
            self.flush()
        return len(text)

    def flush(self) -> None:
        text, self._pending = self._pending.removesuffix("\n"), ""
        if not text:
            return
        if self._shown[self._line] < _PRINTS_A_LINE and self._shown.total() < _MOST_PRINTS:
            self._shown[self._line] += 1
            _tell("print", line=self._line, text=_shortened(text))
        else:
            self._hidden[self._line] += 1

    def finish(self) -> None:
        self.flush()
        for line, count in self._hidden.most_common(_MOST_PRINTS):
            _tell("print", line=line, text=f"… and {count:,} more")


def prepare(resources: Resources, sets: Sets) -> None:
    """Does ahead of the first run what every run needs."""
    disk.in_the_page = resources
    _scores(sets["development"], _method(lambda text, hypothesis: 0), resources)


def run(resources: Resources, code: str, sets: Sets) -> None:
    """Ends by telling the page either the "scores" or a "failure"."""
    printed, defined_at = _Printed(), 1
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            tree = ast.parse(code, _FILE)
            module = sys.modules[_MODULE] = ModuleType(_MODULE)
            exec(compile(tree, _FILE, "exec"), vars(module))
            definition = method_in(tree)
            defined_at, method = definition.lineno, _method(getattr(module, definition.name))
            _tell("examples", scores=_scores(sets["examples"], method, resources))
            development = _scores(sets["development"], method, resources)
            chosen = _scores(sets["chosen"], method, resources) if sets["chosen"] else development
    except BaseException as error:  # exit() too must end the run and not the worker
        printed.finish()
        _tell("failure", line=_line_of(error) or defined_at, text=_shortened(_in_words(error)))
    else:
        printed.finish()
        _tell("scores", development=development, chosen=chosen)


def method_in(module: ast.Module) -> ast.FunctionDef:
    """The last function of two arguments, leaving aside the helpers that another such function uses."""
    able = [node for node in module.body if isinstance(node, ast.FunctionDef) and _takes_two(node.args)]
    helpers = {
        node.id
        for function in able
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.id != function.name
    }
    if able:
        return next((function for function in reversed(able) if function.name not in helpers), able[-1])
    raise FollowsError("There is no function of a text and a hypothesis; define one that returns a number.")


def _takes_two(arguments: ast.arguments) -> bool:
    most = len(arguments.posonlyargs + arguments.args)
    return most - len(arguments.defaults) <= 2 <= most


def _method(function: own.Scorer) -> Method:
    return own.scoring_method(own.name_of(function), partial(own.scores, function), 0)


def _scores(rows: Rows, method: Method, resources: Resources) -> list[float | None]:
    scores: list[float | None] = []
    pairs, told = [Pair(*row) for row in rows], perf_counter()
    for start in range(0, len(pairs), _STEP_PAIRS):
        scores += (each.score for each in judge_pairs(pairs[start : start + _STEP_PAIRS], method, resources))
        if perf_counter() - told > _PROGRESS_SECONDS:
            told = perf_counter()
            _tell("progress", done=len(scores), total=len(pairs))
    return scores


def _line_of(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        return error.lineno
    within = _line_of(error.__cause__) if error.__cause__ else None
    return within or _line_among(reversed(list(traceback.walk_tb(error.__traceback__))))


def _in_words(error: BaseException) -> str:
    if isinstance(error, FollowsError):
        return str(error)
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
