import os
import re
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from follows.resources.disk import default_pack
from tools.browsers import chromium_options, firefox_options
from tools.site.build import build
from tools.site.cache import CHECKOUT
from tools.site.contents import READERS
from tools.site.serve import SiteHandler

SUB_PATH = "/some/where/"
PATIENCE_MS = 60_000
# The neural model then waits for its button, which spares most tests its download and its late verdicts.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"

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

    def hold(self, *starts):
        """Keeps these files back until the returned event is set."""
        released = threading.Event()

        def held(request, file):
            released.wait(120)
            SiteHandler.do_GET(request)

        self.faults |= dict.fromkeys(starts, held)
        return released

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


def prepared(context, save_data=True):
    context.set_default_timeout(PATIENCE_MS)
    if save_data:
        context.add_init_script(SAVE_DATA)
    return context


@pytest.fixture
def new_context(new_context):
    return lambda save_data=True, **options: prepared(new_context(**options), save_data)


@pytest.fixture(scope="session")
def booted(browser, site_url):
    """One page for many tests, with Python running. Move about in it with `visit`."""
    context = prepared(browser.new_context(permissions=["clipboard-read", "clipboard-write"]))
    page = context.new_page()
    page.goto(site_url)
    page.wait_for_selector("[data-method=alignment][data-live]", state="attached")
    yield page
    context.close()


@pytest.fixture(scope="module")
def desktop(browser, site):
    """A page that loads the neural model unasked, and its host."""
    if not any(site.glob("bundles/neural-*")):
        pytest.skip("the site was built without the neural model")
    with Host(site) as host, prepared(browser.new_context(), save_data=False) as context:
        yield context.new_page(), host


@pytest.fixture(scope="session")
def hosted_firefox(playwright, site):
    """One page in Firefox, and its host."""
    options = firefox_options()
    if options is None:
        pytest.skip("there is no Firefox on PATH or in FOLLOWS_FIREFOX")
    with Host(site) as host, playwright.firefox.launch(**options) as browser:
        page = prepared(browser.new_context(viewport={"width": 1280, "height": 2000})).new_page()
        page.goto(host.url)
        yield page, host


@pytest.fixture(scope="session")
def all_kept(site):
    """`all_kept(page)` waits until the page has stored itself and all that it fetches unasked."""
    asked_for = "|".join(["neural", *READERS])
    names = [file.name for file in site.glob("bundles/*") if not re.match(asked_for, file.name)]
    stored = """async names => {
        const has = name => caches.match(`bundles/${name}`);
        return navigator.serviceWorker.controller && (await Promise.all(names.map(has))).every(Boolean);
    }"""

    def wait(page):
        for _ in range(PATIENCE_MS // 200):
            if page.evaluate(stored, names):
                return
            page.wait_for_timeout(200)
        pytest.fail("the page never stored its bundles")

    return wait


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
