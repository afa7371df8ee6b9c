"""Needleman-Wunsch one step at a time: the table is filled cell by cell, and then the path is walked back."""

from itertools import groupby
from typing import TypedDict, cast

import numpy as np

from follows.errors import FollowsError
from follows.methods.alignment import Choice, Working
from follows.render import sums
from follows.render.words import JudgedWords, Word, keyed
from follows.render.workings import Grid, heat
from follows.results import Judgement

Cell = tuple[int, int]
"""Row and column. The first of each stands for no words."""

_MOST_CELLS = 4000
# The darkest cell must still carry a number.
_DEEPEST_SHADE = 0.4


class Way(TypedDict):
    start: Cell
    action: str
    sum: str
    taken: bool


class Frame(TypedDict):
    text: list[Word]
    hypothesis: list[Word]
    step: int
    last: int
    stage: str
    caption: str
    totals: list[list[str]]
    """Empty where a cell is still to be filled."""
    shades: Grid
    cell: Cell
    ways: list[Way]
    """The ways into `cell`."""
    path: list[Cell]
    """As far as it has been walked, from the last cell back."""


def frame(judgement: Judgement, step: int) -> Frame:
    """Step 0 has only the edges filled, and any step past the last is the last."""
    words = JudgedWords(judgement)
    height, width = len(words.hypothesis), len(words.text)
    if (cells := height * width) > _MOST_CELLS:
        raise FollowsError(
            f"This table has {cells:,} cells, and the limit for stepping through is {_MOST_CELLS:,}. "
            "Try a shorter pair."
        )
    working = cast(Working, judgement.working)
    whole_path = _turns(working)[::-1]
    last = cells + len(whole_path)
    step = min(step, last)
    path = whole_path[: max(0, step - cells)]

    if path:
        cell, stage = path[-1], "Walking back"
    else:
        row, column = divmod(step - 1, width)
        cell, stage = (row + 1, column + 1) if step else (0, 0), "Filling the table"
    if step == 0:
        caption = (
            "Each cell will hold the best total for aligning the words up to it. "
            f"The edges only skip words, and a run of skips costs {working.gap:g}, however long it is."
        )
    elif step == last:
        caption = "Back at the start. The diagonal moves of the path are the aligned words."
    elif path:
        caption = "The path goes back by the choice that gave this cell its total."
    else:
        caption = "This cell takes the best of three choices."

    filled = np.ones((height + 1, width + 1), np.bool_)
    filled[1:, 1:] = np.arange(cells).reshape(height, width) < step
    best = np.array(working.best)
    return {
        "text": keyed("t", words.text),
        "hypothesis": keyed("h", words.hypothesis),
        "step": step,
        "last": last,
        "stage": stage,
        "caption": caption,
        "totals": [
            [sums.written(total, 2) if shown else "" for total, shown in zip(*row, strict=True)]
            for row in zip(working.best, filled.tolist(), strict=True)
        ],
        "shades": heat(best * filled * _DEEPEST_SHADE / max(best.max(), 1)),
        "cell": cell,
        "ways": _ways(
            working, words, cell, whole_path[len(path)] if 0 < len(path) < len(whole_path) else None
        ),
        "path": path,
    }


def _turns(working: Working) -> list[Cell]:
    """The cells of the path, where a run of gaps is one move."""
    cells = [(0, 0)]
    moves = ((step.hypothesis is not None, step.text is not None) for step in working.steps)
    for (down, across), run in groupby(moves):
        count, (i, j) = len(list(run)), cells[-1]
        lengths = range(1, count + 1) if down and across else [count]
        cells += [(i + down * length, j + across * length) for length in lengths]
    return cells


def _ways(working: Working, words: JudgedWords, cell: Cell, came_from: Cell | None) -> list[Way]:
    """While the table is filled, every best choice is taken; on the way back, only that of the path."""
    i, j = cell
    choices = working.choices(i, j)
    if came_from:
        # Of two starts that tie, the path may have taken the other.
        choices = [
            choice._replace(start=came_from)
            if _move(choice.start, cell) == _move(came_from, cell)
            else choice
            for choice in choices
        ]
    parts = [(working.best[a][b], change, total) for (a, b), change, total in choices]
    places = sums.places_of_sums(parts, 2)
    return [
        {
            "start": choice.start,
            "action": _action(words, choice, cell),
            "sum": f"{sums.written(before, places)} {sums.added(change, places)} "
            f"= {sums.written(total, places)}",
            "taken": choice.start == came_from if came_from else total == max(part[2] for part in parts),
        }
        for choice, (before, change, total) in zip(choices, parts, strict=True)
    ]


def _move(start: Cell, end: Cell) -> tuple[bool, bool]:
    return start[0] < end[0], start[1] < end[1]


def _action(words: JudgedWords, choice: Choice, cell: Cell) -> str:
    below, above = words.hypothesis[choice.start[0] : cell[0]], words.text[choice.start[1] : cell[1]]
    if above and below:
        return f"Pair “{below[0].text}” with “{above[0].text}”"
    skipped = [word.text for word in above or below]
    run = " ".join(skipped) if len(skipped) < 4 else f"{skipped[0]} … {skipped[-1]}"
    return f"Skip “{run}” in the {'text' if above else 'hypothesis'}"
