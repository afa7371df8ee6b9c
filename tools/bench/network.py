"""The network in 8 bits beside the same network with float weights. Each runs on one thread."""

import gzip
import json
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from playwright.sync_api import Page

from follows.datasets import load
from follows.methods.neural.reader import Reader
from follows.resources.disk import open_resources
from follows.resources.network import install
from follows.resources.network.published import read_published
from follows.resources.network.reduce import reduced_files
from follows.resources.network.session import Session
from follows.resources.network.store import GRAPH, PRELUDE, Inputs, Store, rows_file
from tools.bench.host import Host
from tools.bench.measure import Row, faster, interleaved, timed
from tools.bench.stage import Stage
from tools.site.cache import cached

_FLOAT = "float weights"
_SOURCE = Path(install.__file__).parent


def speed(stage: Stage) -> Iterator[Row]:
    """The mean over RTE-3 test's three pairs at the quartiles of length."""
    reader = open_resources().shared(Reader)
    by_length = sorted(map(reader.encode, load("rte3-test")), key=len)
    inputs = [reader.store.inputs(by_length[len(by_length) * quartile // 4]) for quartile in (1, 2, 3)]
    places = range(len(inputs))

    def each(*sides: Callable[[int], float]) -> list[float]:
        medians = (interleaved(*(partial(side, at) for side in sides), rounds=3) for at in places)
        return [mean(times) for times in zip(*medians, strict=True)]

    stores = {"bytes": reader.store, "floats": _with_float_layers()}
    with patch.dict(os.environ, OMP_NUM_THREADS="1"):
        sessions = [Session(store) for store in stores.values()]
    ours, floats = each(*(partial(_natively, session, inputs) for session in sessions))
    yield faster("The network on an RTE-3 pair, natively", ours, _FLOAT, floats, 2)

    folder = stage.folder()
    for name in ("worker", "runtime"):
        shutil.copy(next(stage.site.glob(f"bundles/neural-{name}-*")), folder / name)
    for name, source in (("bytes", install.model_folder()), ("floats", _float_layers())):
        (folder / name).mkdir()
        for file in (PRELUDE, GRAPH, *reader.store.weight_files):
            (folder / name / file).write_bytes(gzip.compress((source / file).read_bytes(), 0))
    (folder / "index.html").touch()
    with Host(folder) as host, stage.visitor() as page, stage.python() as python:
        page.goto(host.url)
        page.add_script_tag(path=Path(__file__).with_suffix(".js"))
        sides = [_in_the_browser(page, folder / name, inputs) for name in stores]
        small = "tokens => pyodide.pyimport('tools.bench.small_network').seconds(tokens)"
        ours, floats, in_numpy = each(*sides, lambda at: python.evaluate(small, len(inputs[at].embeddings)))
    shutil.rmtree(folder / "floats")
    what = "The network on an RTE-3 pair, in the browser"
    yield faster(what, ours, _FLOAT, floats, 2)
    yield faster(f"{what}, beside a smaller one", ours, "DeBERTa-v3-xsmall's products in NumPy", in_numpy, 1)


def _natively(session: Session, inputs: Sequence[Inputs], at: int) -> float:
    return timed(partial(session.logits, inputs[at]))()


def _in_the_browser(page: Page, weights: Path, inputs: Sequence[Inputs]) -> Callable[[int], float]:
    given = {
        "files": [f"{weights.name}/{file.name}" for file in weights.iterdir()],
        "inputs": [
            {name: json.dumps(array.ravel().tolist()) for name, array in one._asdict().items()}
            for one in inputs
        ],
    }
    read = page.evaluate_handle("given => openNetwork(given)", given)
    return lambda at: float(read.evaluate("(read, at) => read(at)", at))


def _float_layers() -> Path:
    def fill(folder: Path) -> None:
        files = reduced_files(read_published(install.download()), exact=True)
        for name, content in takewhile(lambda file: file[0] != rows_file(0), files):
            (folder / name).write_bytes(content)

    return cached("float-layers", [_SOURCE], fill)


def _with_float_layers() -> Store:
    floats, usual = _float_layers(), install.model_folder()
    return Store(lambda name: ((floats if (floats / name).exists() else usual) / name).read_bytes())


def rounding() -> Iterator[Row]:
    """This takes minutes and never varies, so it is worked out only when the network's code has changed."""
    pairs, reader = load("rte3-test"), open_resources().shared(Reader)

    def accuracy(store: Store) -> float:
        session = Session(store)
        said = (session.logits(store.inputs(reader.encode(pair))).argmax() == 0 for pair in pairs)
        right = (follows == (pair.label == "entailment") for follows, pair in zip(said, pairs, strict=True))
        return 100 * sum(map(int, right)) / len(pairs)

    def fill(folder: Path) -> None:
        exact = dict(reduced_files(read_published(install.download()), exact=True))
        (folder / "both.json").write_text(
            json.dumps([accuracy(reader.store), accuracy(Store(exact.__getitem__))])
        )

    ours, floats = json.loads((cached("rounding", [_SOURCE], fill) / "both.json").read_text())
    what = "The network alone: two-way accuracy on RTE-3 test"
    lost = floats - ours
    yield Row(what, f"{ours:.1f}", f"{_FLOAT}: {floats:.1f}", f"{-lost:+.1f}", "within 1 point", lost <= 1)
