"""The tab's memory with the neural model. A driver would have it keep every download, so none is used."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from follows.datasets import load
from tools.bench.host import Host
from tools.bench.measure import Row, within
from tools.bench.native import article
from tools.bench.stage import Stage
from tools.bench.visits import link
from tools.browsers import chromium_options

_PATIENCE_SECONDS = 300


def peak(stage: Stage) -> Iterator[Row]:
    if not Path("/proc/self/status").exists():
        return  # only Linux tells
    pairs = load("rte3-test")
    claims = "\n".join(pair.hypothesis for pair in pairs[:3])
    site, profile = shutil.copytree(stage.site, stage.folder() / "site"), stage.folder()
    shutil.copy(Path(__file__).with_suffix(".js"), site)
    (site / "document.txt").write_text(
        urlencode({"view": "check", "t": article(pairs, 2000), "claims": claims})
    )
    (site / "done.txt").write_text("done")
    with (site / "index.html").open("a") as page:
        page.write('<script type="module" src="memory.js"></script>')

    options, most, end = chromium_options(), 0.0, time.monotonic() + _PATIENCE_SECONDS
    command = [options["executable_path"], *options["args"], "--headless", "--no-sandbox", "--no-first-run"]
    # Without a pointer that hovers, the page would take this for a phone.
    command += ["--blink-settings=primaryHoverType=2", "--disable-background-networking"]
    command += [f"--user-data-dir={profile}"]
    with Host(site) as host:
        address = host.url + link(pairs[0].text, pairs[0].hypothesis)
        with subprocess.Popen([*command, address], stderr=subprocess.DEVNULL) as browser:
            try:
                while not any(sent.path == "done.txt" for sent in host.sent):
                    if time.monotonic() > end:
                        raise TimeoutError("The page never checked the document with the neural model.")
                    most = max([most, *_renderers_mb(browser.pid)])
                    time.sleep(0.05)
            finally:
                browser.terminate()
    yield within(
        "The tab's peak memory: a first visit, `neural` on a pair and on 2,000 words", most, 700, "MB"
    )


def _renderers_mb(process: int) -> Iterator[float]:
    """The private memory of each renderer among its descendants."""
    folder = Path(f"/proc/{process}")
    with suppress(OSError):  # it has ended
        if b"--type=renderer" in (folder / "cmdline").read_bytes():
            sizes = re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", (folder / "status").read_text())
            yield sum(map(int, sizes)) * 1024 / 1e6
        else:
            for children in folder.glob("task/*/children"):
                for child in children.read_text().split():
                    yield from _renderers_mb(int(child))
