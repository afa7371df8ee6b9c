"""Taking turns at being timed, and the rows that come of it."""

import gc
import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None
    cost: float = 0
    """Orders the runs of one row: the highest is the worst."""

    def markdown(self) -> str:
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join([*self[:5], met])} |"


def timed(work: Callable[[], object]) -> Callable[[], float]:
    def seconds() -> float:
        gc.collect()
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return seconds


def interleaved(*sides: Callable[[], float], rounds: int) -> list[float]:
    """The median of each side. They take turns, so that a busy moment of the machine hits all alike."""
    return [median(times) for times in zip(*([side() for side in sides] for _ in range(rounds)), strict=True)]


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def faster(what: str, ours: float, peer: str, theirs: float, least: float | None = None) -> Row:
    ratio = theirs / ours
    row = Row(what, duration(ours), f"{peer}: {duration(theirs)}", f"{ratio:.2f}× as fast", cost=-ratio)
    return row if least is None else row._replace(target=f"≥ {least:g}×", met=ratio >= least)


def share_of_time(what: str, ours: float, peer: str, theirs: float, most: float | None = None) -> Row:
    ratio = ours / theirs
    row = Row(what, duration(ours), f"{peer}: {duration(theirs)}", f"{ratio:.2f}× the time", cost=ratio)
    return row if most is None else row._replace(target=f"≤ {most:g}×", met=ratio <= most)


def within(what: str, ours: float, most: float | None, unit: str, decimals: int = 0) -> Row:
    row = Row(what, f"{ours:.{decimals}f} {unit}", cost=ours)
    return row if most is None else row._replace(target=f"≤ {most:g} {unit}", met=ours <= most)


def worst(rows: Iterable[Row]) -> list[Row]:
    """Of each row's runs the worst, so that a target counts as met only if every run meets it."""
    runs: dict[str, list[Row]] = {}
    for row in rows:
        runs.setdefault(row.what, []).append(row)
    return [max(same, key=lambda row: (row.met is False, row.cost)) for same in runs.values()]
