"""The network with 8-bit weights beside the published one, uncorrected: `python -m tools.network_figures`."""

from functools import cache

import numpy as np

from follows import datasets
from follows.methods.neural.reader import Reader
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.resources.network.install import download
from follows.resources.network.published import read_published
from follows.resources.network.reduce import reduced_files
from follows.results import THREE_WAY
from tools.fit.readings import kept_on_disk


@cache
def float_network() -> Resources:
    """The same graph with the weights as they are published, and nothing rounded."""
    files = dict(reduced_files(read_published(download()), exact=True))
    return Resources(lambda name: files[name.removeprefix("neural/")])


def main() -> None:
    pairs = datasets.load("rte3-test-3way")
    gold = np.array([pair.label for pair in pairs])
    verdicts = []
    for name, resources in (("float", float_network()), ("8-bit", open_resources())):
        with kept_on_disk(resources):
            said = np.array(THREE_WAY)[resources.shared(Reader).logits(pairs).argmax(axis=1)]
        two_way = (said == "entailment") == (gold == "entailment")
        print(f"RTE-3 test, {name}: {two_way.mean():.1%} two-way, {(said == gold).mean():.1%} three-way")
        verdicts.append(said)
    print(f"They agree on {np.equal(*verdicts).mean():.1%} of pairs.")


if __name__ == "__main__":
    main()
