"""The workbench's calls to the page's own worker. A user's code never runs here: see workbench_sandbox.py."""

import ast
import math
from collections import deque
from collections.abc import Sequence
from typing import TypedDict

from follows.browser.shelf import sheet_of
from follows.browser.workbench_sandbox import Sets, method_in
from follows.choosing import DEVELOPMENT, fit_threshold, fitting_note
from follows.datasets import get_dataset
from follows.errors import FollowsError
from follows.evaluation.sheet import Sheet
from follows.methods.own import scoring_method
from follows.resources import Resources
from follows.results import Pair, Verdict

YOURS, PREVIOUS = "yours", "previous"
EXAMPLES = [
    Pair("A brown dog is running in the park.", "A dog is running.", "1", "entailment"),
    Pair("The firm purchased a huge building.", "The company bought a large property.", "2", "entailment"),
    Pair("The dog chased the cat.", "The cat chased the dog.", "3", "not_entailment"),
    Pair("The shop is not open today.", "The shop is open today.", "4", "not_entailment"),
    Pair("A brown dog is running in the park.", "Taxes fell last year.", "5", "not_entailment"),
]

_TITLES = {YOURS: "Your method", PREVIOUS: "Your previous run"}
_ENDING = """

if __name__ == "__main__":
    import follows

    print(follows.evaluate("{data}", [{name}, "bag-of-words", "alignment"]))
"""


class Scores(TypedDict):
    """What the sandbox gave for RTE-3 dev and for the chosen data set. A pair that was refused has None."""

    development: list[float | None]
    chosen: list[float | None]


class Recorded(TypedDict):
    titles: dict[str, str]
    threshold: float
    note: str


class ShownPair(TypedDict):
    text: str
    hypothesis: str
    gold: Verdict | None


def examples(resources: Resources) -> list[ShownPair]:
    return [{"text": pair.text, "hypothesis": pair.hypothesis, "gold": pair.label} for pair in EXAMPLES]


def sets(resources: Resources, data: str) -> Sets:
    """All that the sandbox is told besides the code: public pairs, without their labels."""

    def unlabelled(pairs: Sequence[Pair]) -> list[tuple[str, str, str]]:
        return [pair[:3] for pair in pairs]

    chosen = None if data == DEVELOPMENT else sheet_of(resources, get_dataset(data).name).pairs
    return {
        "examples": unlabelled(EXAMPLES),
        "development": unlabelled(sheet_of(resources, DEVELOPMENT).pairs),
        "chosen": unlabelled(chosen) if chosen else None,
    }


def record(resources: Resources, data: str, yours: Scores, previous: Scores | None) -> Recorded:
    """Makes two runs' scores into methods of the data set's sheet, which Evaluate's calls then measure."""
    sheet, development = sheet_of(resources, data), sheet_of(resources, DEVELOPMENT).pairs
    if previous:
        _add(sheet, PREVIOUS, previous, development)
    threshold = _add(sheet, YOURS, yours, development)
    return {"titles": _TITLES, "threshold": threshold, "note": fitting_note("your method", threshold)}


def _add(sheet: Sheet, name: str, scores: Scores, development: Sequence[Pair]) -> float:
    unfit = FollowsError("The code did not give one finite number for each pair.")
    for numbers, pairs in ((scores["development"], development), (scores["chosen"], sheet.pairs)):
        if len(numbers) != len(pairs) or not all(map(_is_score, numbers)):
            raise unfit
    threshold = fit_threshold(scores["development"], development)
    if threshold is None:
        raise unfit
    known = {pair[:2]: score for pair, score in zip(sheet.pairs, scores["chosen"], strict=True)}

    def score_of(pair: Pair) -> float:
        if (score := known[pair[:2]]) is None:
            raise unfit
        return score

    method = scoring_method(name, lambda batch: list(map(score_of, batch.pairs)), threshold, (DEVELOPMENT,))
    sheet.use(method._replace(title=_TITLES[name]))
    deque(sheet.judge(name), maxlen=0)
    return threshold


def _is_score(value: object) -> bool:
    return value is None or (isinstance(value, int | float) and math.isfinite(value))


def script(resources: Resources, code: str, data: str) -> str:
    """The code as a file that evaluates its method when it is run. Unfinished code is kept as it is."""
    try:
        name = method_in(ast.parse(code)).name
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return code
    return code if "__main__" in code else f"{code.rstrip()}\n{_ENDING.format(data=data, name=name)}"
