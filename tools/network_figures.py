"""The published network beside the reduced one, uncorrected: `python -m tools.network_figures`."""

import numpy as np
from numpy.typing import NDArray

from follows import datasets
from follows.methods.neural.reader import Reader
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.resources.network.install import download
from follows.resources.network.published import read_published
from follows.resources.network.reduce import reduced_files
from follows.results import THREE_WAY, Pair
from tools.fit.readings import kept_on_disk


def verdicts(resources: Resources, pairs: list[Pair]) -> NDArray[np.str_]:
    reader = resources.shared(Reader)
    with kept_on_disk(resources):
        readings = reader.read([reader.encode(pair) for pair in pairs])
    return np.array([THREE_WAY[reading.logits.argmax()] for reading in readings])


def main() -> None:
    files = dict(reduced_files(read_published(download()), exact=True))
    exact = Resources(lambda name: files[name.removeprefix("neural/")])
    for name in ("rte3-test-3way", "snli-held-out"):
        pairs = datasets.load(name)
        gold = np.array([pair.label for pair in pairs])
        published, reduced = verdicts(exact, pairs), verdicts(open_resources(), pairs)
        two_way = (published == "entailment") == (gold == "entailment")
        print(
            f"{name}: as published {two_way.mean():.1%} two-way and {(published == gold).mean():.1%} "
            f"three-way; reducing leaves {(published == reduced).mean():.1%} of verdicts unchanged"
        )


if __name__ == "__main__":
    main()
