"""The rows about opening the page."""

import time
from collections.abc import Iterator
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import Error, Page

from follows.files import read_pairs
from follows.resources.disk import open_resources
from tools.bench.host import Host
from tools.bench.measure import Row, duration, share_of_time, within
from tools.bench.stage import Stage, wait_for
from tools.site.cache import CHECKOUT

_SLOW_LINE = 20e6
_VISITS = 3
_QUIET_SECONDS = 1
_STOCK = "stock recipe to `import numpy`"


def link(text: str, hypothesis: str) -> str:
    return "#" + urlencode({"t": text, "h": hypothesis})


def landing(stage: Stage) -> Iterator[Row]:
    with Host(stage.site, withheld=("/bundles/",)) as host, stage.visitor() as page:
        page.goto(host.url)
        page.wait_for_selector("[data-method=alignment][data-verdict]", state="attached")
        page.get_by_role("navigation").get_by_role("link", name="Gallery").click()
        page.wait_for_selector("main a[href*='example=']")
        page.wait_for_load_state("networkidle")
        sent = sum(each.size for each in host.sent) / 1000
        plain = sum((stage.site / path).stat().st_size for path in {each.path for each in host.sent}) / 1000
    what = "Landing example and gallery without Pyodide, fonts included"
    yield within(what, sent, 150, "KB")._replace(result=f"{plain:.0f} KB if the host does not compress")


def cold(stage: Stage) -> Iterator[Row]:
    verdict, _, _, stock, _ = _cold_visits(stage, 0)
    yield share_of_time("Cold link to a live `alignment` verdict", verdict, _STOCK, stock, 0.5)


def slow(stage: Stage) -> Iterator[Row]:
    verdict, headline, fetched, stock, stock_fetched = _cold_visits(stage, _SLOW_LINE)
    yield share_of_time("At 20 Mbit/s: cold link to a live `alignment` verdict", verdict, _STOCK, stock, 0.7)
    theirs = f"{_STOCK}: {stock_fetched:.1f} MB"
    yield within("At 20 Mbit/s: fetched by then", fetched, 10, "MB", 1)._replace(baseline=theirs)
    yield within("At 20 Mbit/s: the headline after that", headline, 1.5, "s", 2)


def _cold_visits(stage: Stage, bits_a_second: float) -> list[float]:
    """Medians over everyday pairs, taken at even steps. On a slow line the stock recipe hardly varies."""
    everyday = list(read_pairs(CHECKOUT / "tests" / "data" / "everyday.tsv"))
    ours: list[tuple[float, ...]] = []
    stock: list[tuple[float, ...]] = []
    for pair in everyday[:: len(everyday) // _VISITS][:_VISITS]:
        with Host(stage.site, bits_a_second) as host, stage.visitor() as page:
            page.goto(host.url + link(pair.text, pair.hypothesis), wait_until="commit")
            verdict = wait_for(page, "window.watched?.live.alignment") / 1000
            headline = wait_for(page, "watched.live.features") / 1000 - verdict
            then = page.evaluate("performance.timeOrigin") / 1000 + verdict
            ours.append((verdict, headline, sum(each.size for each in host.sent if each.time <= then) / 1e6))
        if not (bits_a_second and stock):
            with Host(stage.stock, bits_a_second) as host, stage.visitor() as page:
                stock.append((stage.import_numpy(page, host.url), sum(each.size for each in host.sent) / 1e6))
    return [median(values) for visits in (ours, stock) for values in zip(*visits, strict=True)]


def settle(page: Page, host: Host) -> None:
    """Wait until the page has fetched all that it fetches unasked."""
    wait_for(page, "window.watched?.live.features")
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    page.wait_for_timeout(_QUIET_SECONDS * 1000)
    while host.sent and time.time() - host.sent[-1].time < _QUIET_SECONDS:
        page.wait_for_timeout(200)


def second(stage: Stage) -> Iterator[Row]:
    with stage.visitor() as page:
        with Host(stage.site) as host:
            page.goto(host.url)
            settle(page, host)
            first = sum(each.size for each in host.sent) / 1e6
            host.sent.clear()
            page.goto("about:blank")
            page.goto(host.url)
            settle(page, host)
            again = sorted({each.path for each in host.sent})
            host.withheld = ("/",)  # a connection that was kept alive would outlast the server
        page.context.set_offline(True)
        page.goto("about:blank")
        try:
            page.goto(host.url + link(f"It is {open_resources().vectors.words[-1]}.", "It is rare."))
            offline = wait_for(page, "window.watched?.live.alignment") / 1000
        except (Error, TimeoutError):
            offline = None
    yield Row(
        "Second visit: downloads",
        ", ".join(f"`{path}`" for path in again) or "none",
        f"first visit, in all: {first:.0f} MB",
        "",
        "only the check for an update",
        set(again) <= {"service-worker.js", "index.html"},
    )
    took = duration(offline) if offline else "never"
    yield Row(
        "Offline: a live verdict on the pack's rarest word",
        took,
        "",
        "",
        "works",
        bool(offline),
        offline or 0,
    )
