"""Time the network in Pyodide against its bare matrix products: `python -m tools.wasm.network_speed`."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

_SHAPES = [(384, 384)] * 4 + [(1536, 384), (384, 1536)]


async def main() -> None:
    for path in Path("/wheels").glob("*.whl"):
        with ZipFile(path) as wheel:
            wheel.extractall("/packages")
    sys.path += ["/packages", "/checkout/py"]
    _measure()


def _measure() -> None:
    import numpy as np

    from follows import datasets
    from follows.methods.neural.reader import Reader
    from follows.resources import Resources
    from follows.resources.products import products

    clock = import_module("js").process.cpuUsage

    def seconds() -> float:
        return float(clock().user / 1e6)

    reader = Reader(Resources(lambda name: Path("/", name).read_bytes()))
    pairs = datasets.load("rte3-dev")[::50]
    start = seconds()
    reader.read([reader.encode(pairs.pop())])
    print(f"First pair, with decoding: {seconds() - start:.2f} s")

    sequences = [reader.encode(pair) for pair in pairs]
    matrices = [np.ones(shape, np.float32) for shape in _SHAPES]
    ours = bare = 0.0
    for ids in sequences:
        start = seconds()
        reader.read([ids])
        middle = seconds()
        # Eleven whole layers, and the keys and values of the last.
        for weights in matrices * (reader.store.shape.layers - 1) + matrices[:2]:
            products(np.ones((len(ids), weights.shape[1]), np.float32), weights)
        ours, bare = ours + middle - start, bare + seconds() - middle
    tokens = sum(map(len, sequences)) // len(sequences)
    print(f"A pair of {tokens} tokens: {ours / len(sequences):.2f} s, {bare / ours:.0%} of einsum's rate")
    print(f"WebAssembly memory: {import_module('pyodide_js')._module.HEAP8.length / 1e6:.0f} MB")


if __name__ == "__main__":
    from follows.resources.network.install import model_folder
    from tools.site import pyodide

    mounts = {"/wheels": pyodide.wheels()["numpy"].parent, "/neural": model_folder()}
    subprocess.run(pyodide.command("network_speed", mounts=mounts), check=True)
