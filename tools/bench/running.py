"""The rows about a page whose Python is running."""

import zipfile
from collections.abc import Iterator
from functools import partial

import numpy as np
from playwright.sync_api import Page

from follows.datasets import load
from follows.resources.disk import PACKAGE_DATA, default_pack, open_resources
from tools.bench import peers
from tools.bench.host import Host
from tools.bench.measure import Row, duration, faster, interleaved, share_of_time, timed
from tools.bench.native import article
from tools.bench.stage import Stage, wait_for
from tools.bench.visits import link, settle
from tools.site.cache import CHECKOUT

_MOST_MS = 50
_PAPER = "the paper's stack, natively"

_INSTALL = """async (pairs) => {
    pyodide.unpackArchive(await (await fetch("follows.zip")).arrayBuffer(), "zip");
    const { Pair } = pyodide.pyimport("follows.results");
    const { seconds } = pyodide.pyimport("tools.bench.ours");
    const given = pyodide.toPy(pairs.map(([text, hypothesis]) => Pair(text, hypothesis)));
    window.seconds = (method, fromDisk) => seconds(method, given, fromDisk);
}"""


def keystrokes(stage: Stage) -> Iterator[Row]:
    pairs = load("rte3-test")
    by_length = sorted(pairs, key=lambda pair: len(pair.text))
    with Host(stage.site) as host, stage.visitor() as page:
        page.goto(host.url)
        settle(page, host)
        page.evaluate("watched.longTasks.length = 0")
        for quartile in (1, 2, 3):
            pair = by_length[len(pairs) * quartile // 4]
            _type(page, pair.text, pair.hypothesis)
        waits = page.evaluate("watched.keystrokes")
        slow = float(np.percentile(waits, 95))
        ours = f"{slow:.0f} ms (median {np.median(waits):.0f} ms)"
        yield Row(
            "Keystroke to new picture, 95th percentile", ours, "", "", f"≤ {_MOST_MS} ms", slow <= _MOST_MS
        )
        yield _long_tasks(page, "Main-thread tasks over 50 ms: typing those pairs")
        _type(page, article(pairs, 2000), pairs[0].hypothesis[:25])
        yield _long_tasks(page, "Main-thread tasks over 50 ms: opening a 2,000-word text and typing")


def _type(page: Page, text: str, hypothesis: str) -> None:
    """Open the text with the hypothesis's first word, and type the rest."""
    first, space, rest = hypothesis.partition(" ")
    page.evaluate("fragment => { location.hash = fragment }", link(text, first))
    page.wait_for_timeout(500)
    page.wait_for_selector("[data-method=features][data-live]", state="attached")
    page.evaluate("""() => {
        const field = document.getElementById("hypothesis-0");
        field.focus();
        field.selectionStart = field.value.length;
    }""")
    for key in filter(str.isascii, space + rest):
        before = page.evaluate("watched.keystrokes.length")
        page.keyboard.type(key)
        page.wait_for_timeout(100)
        wait_for(page, f"watched.keystrokes.length > {before}")


def _long_tasks(page: Page, what: str) -> Row:
    tasks = page.evaluate("watched.longTasks.splice(0)")
    found = f"{len(tasks)}, the longest {duration(max(tasks) / 1000)}" if tasks else "none"
    return Row(what, found, "", "", "none", not tasks)


def throughput(stage: Stage) -> Iterator[Row]:
    pairs = load("rte3-test")
    model = peers.as_gensim(open_resources().vectors)
    with zipfile.ZipFile(stage.stock / "follows.zip", "w") as archive:
        for inside, folder, pattern in (
            ("follows", CHECKOUT / "py" / "follows", "*.py"),
            ("follows/data", PACKAGE_DATA, "*.*"),
            ("follows/data/vectors", default_pack(), "*.*"),
            ("tools/bench", CHECKOUT / "tools" / "bench", "*.py"),
        ):
            for file in folder.rglob(pattern):
                archive.write(file, f"{inside}/{file.relative_to(folder).as_posix()}")
    with Host(stage.stock) as host, stage.visitor() as page:
        stage.import_numpy(page, host.url)
        page.evaluate(_INSTALL, [list(pair[:2]) for pair in pairs])

        def seconds(method: str, from_disk: bool) -> float:
            return float(page.evaluate("given => seconds(...given)", [method, from_disk]))

        sides = [
            partial(seconds, method, cold) for method in ("alignment", "features") for cold in (False, True)
        ]
        paper = timed(partial(peers.paper_stack, model, pairs))
        alignment, cold_alignment, features, cold_features, theirs = interleaved(*sides, paper, rounds=5)
    what = "over RTE-3 test, in the browser"
    yield faster(f"`alignment` {what}, warm", alignment, _PAPER, theirs, 8)
    yield faster(f"`alignment` {what}, from disk", cold_alignment, f"{_PAPER}, warm", theirs)
    yield share_of_time(f"`features` {what}, warm", features, _PAPER, theirs, 3)
    yield share_of_time(f"`features` {what}, from disk", cold_features, f"{_PAPER}, warm", theirs)
