"""Follows' side of the throughput rows. The same file runs natively and in the browser."""

from collections.abc import Sequence
from itertools import count

from follows.engine import judge_pairs
from follows.methods import get_method
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.results import Pair
from follows.syntax.parser import Parser
from tools.bench.measure import timed

_passes = count(1)


def unseen(pairs: Sequence[Pair]) -> list[Pair]:
    """The same words in strings that no cache has met, so that a pass cannot look up the last one's work."""
    blanks = f"{next(_passes):b}".replace("0", " ").replace("1", "\t")
    return [Pair(pair.text + blanks, pair.hypothesis + blanks) for pair in pairs]


def seconds(method: str, pairs: Sequence[Pair], from_disk: bool = False) -> float:
    """One pass from strings to verdicts. `from_disk` begins with the pack unread and no word looked up."""
    resources = open_resources()
    if from_disk:
        resources = Resources(resources.read)
    elif get_method(method).three_way:
        # The parser knows a sentence again by its words, whatever blanks follow them.
        resources.shared(Parser)._analyses.clear()
    given = unseen(pairs)
    return timed(lambda: judge_pairs(given, method, resources))()
