"""The rows about a page whose Python is running."""

import time
from collections.abc import Iterator
from functools import partial

import numpy as np
from playwright.sync_api import Page

from follows.datasets import load
from follows.resources.disk import open_resources
from tools.bench import peers
from tools.bench.host import Host
from tools.bench.measure import Row, duration, faster, interleaved, share_of_time, timed, within
from tools.bench.native import article
from tools.bench.stage import Stage, wait_for
from tools.bench.visits import link, settle

_MOST_MS = 50
_PAPER = "the paper's stack, natively"

_INSTALL = """async (pairs) => {
    const { Pair } = pyodide.pyimport("follows.results");
    const { seconds } = pyodide.pyimport("tools.bench.ours");
    const given = pyodide.toPy(pairs.map(([text, hypothesis]) => Pair(text, hypothesis)));
    window.seconds = (method) => seconds(method, given);
}"""


def keystrokes(stage: Stage) -> Iterator[Row]:
    pairs = load("rte3-test")
    by_length = sorted(pairs, key=lambda pair: len(pair.text))
    with Host(stage.site) as host, stage.visitor() as page:
        page.goto(host.url + link(pairs[0].text, pairs[0].hypothesis))
        wait_for(page, "window.watched?.live.neural")
        settle(page, host)
        page.evaluate("watched.longTasks.length = 0")
        for quartile in (1, 2, 3):
            pair = by_length[len(pairs) * quartile // 4]
            _type(page, pair.text, pair.hypothesis)
        for name, most in (("picture", _MOST_MS), ("headline", None)):
            middle, slow = np.percentile(page.evaluate(f"watched.keystrokes.{name}"), [50, 95]).tolist()
            row = within(f"Keystroke to new {name}, 95th percentile", slow, most, "ms")
            yield row._replace(result=f"median {middle:.0f} ms")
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
        before = page.evaluate("watched.keystrokes.headline.length")
        page.keyboard.type(key)
        page.wait_for_timeout(100)
        wait_for(page, f"watched.keystrokes.headline.length > {before}")


def _long_tasks(page: Page, what: str) -> Row:
    tasks = page.evaluate("watched.longTasks.splice(0)")
    found = f"{len(tasks)}, the longest {duration(max(tasks) / 1000)}" if tasks else "none"
    return Row(what, found, "", "", "none", not tasks, max(tasks, default=0))


def workbench(stage: Stage) -> Iterator[Row]:
    with Host(stage.site) as host, stage.visitor() as page:
        page.goto(f"{host.url}#view=workbench&starter=overlap")
        times = []
        for run in range(1, 5):
            page.get_by_role("button", name="Run", exact=True).click()
            start = time.perf_counter()
            wait_for(page, f"""!!document.querySelector('[data-run="{run}"] [data-result=yours]')""")
            times.append(time.perf_counter() - start)
            if run == 1:  # the built-in methods run only once for a data set, and are not what is timed
                page.get_by_role("button", name="Cancel").click()
    what = "Workbench: Run to the word-overlap starter's accuracy on RTE-3 dev, warm"
    yield within(what, float(np.median(times[1:])), 1, "s", 2)


def throughput(stage: Stage) -> Iterator[Row]:
    pairs = load("rte3-test")
    model = peers.as_gensim(open_resources().vectors)
    with stage.python() as page:
        page.evaluate(_INSTALL, [list(pair[:2]) for pair in pairs])

        def seconds(method: str) -> float:
            return float(page.evaluate("method => seconds(method)", method))

        sides = [partial(seconds, method) for method in ("alignment", "features")]
        paper = timed(partial(peers.paper_stack, model, pairs))
        # The median leaves out the first round, which is not yet warm.
        alignment, features, theirs = interleaved(*sides, paper, rounds=3)
    what = "over RTE-3 test, in the browser, warm"
    yield faster(f"`alignment` {what}", alignment, _PAPER, theirs, 8)
    yield share_of_time(f"`features` {what}", features, _PAPER, theirs, 5)
