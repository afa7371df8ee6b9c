"""The rows that need no browser."""

import random
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from follows.datasets import load
from follows.methods import default_methods
from follows.resources.disk import open_resources
from follows.results import Pair
from follows.text import tokens
from tools.bench import ours, peers
from tools.bench.measure import Row, faster, interleaved, share_of_time, timed

_MOST_GROWTH = 12


def throughput() -> Iterator[Row]:
    pairs = load("rte3-test")
    model = peers.as_gensim(open_resources().vectors)

    def from_disk(peer: peers.Peer, saved: Path) -> None:
        peer(peers.reopened(saved), pairs)

    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "vectors.kv")
        model.save(str(saved))
        for method, name, peer in (
            ("alignment", "NumPy with Biopython", peers.numpy_with_biopython),
            ("bag-of-words", "gensim's `n_similarity`", peers.n_similarity),
        ):
            warm, their_warm, cold, their_cold = interleaved(
                partial(ours.seconds, method, pairs),
                timed(partial(peer, model, pairs)),
                partial(ours.seconds, method, pairs, from_disk=True),
                timed(partial(from_disk, peer, saved)),
                rounds=7,
            )
            yield faster(f"`{method}` over RTE-3 test, natively, warm", warm, name, their_warm, 2)
            yield faster(f"`{method}` over RTE-3 test, natively, from disk", cold, name, their_cold, 1)


def process() -> Iterator[Row]:
    def python(*arguments: str) -> None:
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)

    pair = "The woman bought a bike on Monday.", "Someone purchased a bicycle."
    judge, numpy = interleaved(
        timed(partial(python, "-m", "follows", "judge", *pair, "--method", "alignment")),
        timed(partial(python, "-c", "import numpy")),
        rounds=9,
    )
    yield share_of_time(
        "`follows judge --method alignment`, whole process", judge, "`import numpy`", numpy, 2
    )


def article(pairs: Sequence[Pair], words: int) -> str:
    """The pairs' texts run together, cut to this many words."""
    text = " ".join(dict.fromkeys(pair.text for pair in pairs))
    return text[: tokens.spans(text)[words - 1][1]]


def scaling() -> Iterator[Row]:
    pairs = [pair for name in ("rte1-test", "rte2-test", "rte3-test") for pair in load(name)]
    random.Random(0).shuffle(pairs)
    short, long = ([Pair(article(pairs, words), pairs[0].hypothesis)] for words in (2000, 20_000))
    # Pairs differ in cost, so the large run is set against all ten of its own tenths.
    tenths = [pairs[start : start + 50] for start in range(0, 500, 50)]
    yield from _growth("Ten times the pairs (50, 500)", tenths, pairs[:500])
    yield from _growth("Ten times the text (2,000 words, 20,000)", [short], long)


def _growth(what: str, tenths: Sequence[Sequence[Pair]], large: Sequence[Pair]) -> Iterator[Row]:
    """The method that grows most, in time and in memory."""
    times, peaks = {}, {}
    for method in default_methods():
        ours.seconds(method, large)
        sides = [partial(_mean_seconds, method, runs) for runs in ([large], tenths)]
        times[method] = interleaved(*sides, rounds=3)
        peaks[method] = [_peak_bytes(method, pairs) for pairs in (large, tenths[0])]
    method = max(times, key=lambda name: times[name][0] / times[name][1])
    yield share_of_time(
        f"{what}: time", times[method][0], f"`{method}`, a tenth", times[method][1], _MOST_GROWTH
    )
    method = max(peaks, key=lambda name: peaks[name][0] / peaks[name][1])
    more, less = (peak / 1e6 for peak in peaks[method])
    yield Row(
        f"{what}: memory",
        f"{more:.1f} MB",
        f"`{method}`, a tenth: {less:.1f} MB",
        f"{more / less:.2f}× the memory",
        f"≤ {_MOST_GROWTH}×",
        more / less <= _MOST_GROWTH,
        more / less,
    )


def _mean_seconds(method: str, runs: Sequence[Sequence[Pair]]) -> float:
    return sum(ours.seconds(method, pairs) for pairs in runs) / len(runs)


def _peak_bytes(method: str, pairs: Sequence[Pair]) -> int:
    tracemalloc.start()
    try:
        ours.seconds(method, pairs)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
