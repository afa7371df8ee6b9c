import os
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from follows.resources.disk import default_pack
from tools.browsers import chromium_options
from tools.site.build import build
from tools.site.cache import CHECKOUT
from tools.site.serve import SiteHandler

SUB_PATH = "/some/where/"
PATIENCE_MS = 40_000

expect.set_options(timeout=PATIENCE_MS)


class Handler(SiteHandler):
    def do_GET(self):
        host = self.server
        if not self.path.startswith(SUB_PATH):
            host.requests.append(self.path)
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self.directory = str(host.folder)
        host.requests.append(self.path[1:])
        for start, answer in list(host.faults.items()):
            if self.path[1:].startswith(start):
                return answer(self, Path(self.translate_path(self.path)))
        return super().do_GET()


class Host(ThreadingHTTPServer):
    """A static host with a site under a sub-path. `faults` maps the start of a path to a wrong answer."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.requests, self.faults = folder, [], {}
        self.url = f"http://localhost:{self.server_port}{SUB_PATH}"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. FOLLOWS_SITE names one that is built already."""
    if built := os.environ.get("FOLLOWS_SITE"):
        return Path(built).absolute()
    out = tmp_path_factory.mktemp("site")
    build(out, default_pack())
    return out


@pytest.fixture(scope="session")
def site_url(site):
    with Host(site) as host:
        yield host.url


@pytest.fixture
def host(site):
    """A server of the test's own."""
    with Host(site) as own:
        yield own


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | chromium_options()


@pytest.fixture
def new_context(new_context):
    def patient(**options):
        context = new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        return context

    return patient


@pytest.fixture(scope="session")
def booted(browser, site_url):
    """One page for many tests, with Python running. Move about in it with `visit`."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.goto(site_url)
    page.wait_for_selector("[data-method=alignment][data-live]", state="attached")
    yield page
    context.close()


@pytest.fixture(scope="session")
def visit():
    """`visit(page, "#t=...")` follows a link without loading the page again."""

    def follow(page, fragment):
        page.evaluate(
            """fragment => new Promise(done => {
                location.hash = fragment;
                setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 30);
            })""",
            fragment,
        )
        return page

    return follow


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails if axe finds any violation on the page as it stands."""
    source = (CHECKOUT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")

    def check(page):
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("async () => (await axe.run({preload: false})).violations")
        assert not found, "\n".join(
            f"{rule['id']}: {node['target']}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"][:3]
        )

    return check
