"""Taking turns at being timed, and the rows that come of it."""

import gc
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None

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
    row = Row(what, duration(ours), f"{peer}: {duration(theirs)}", f"{theirs / ours:.2f}× as fast")
    return row if least is None else row._replace(target=f"≥ {least:g}×", met=theirs / ours >= least)


def share_of_time(what: str, ours: float, peer: str, theirs: float, most: float | None = None) -> Row:
    row = Row(what, duration(ours), f"{peer}: {duration(theirs)}", f"{ours / theirs:.2f}× the time")
    return row if most is None else row._replace(target=f"≤ {most:g}×", met=ours / theirs <= most)
