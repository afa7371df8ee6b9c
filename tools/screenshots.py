"""`python -m tools.screenshots [SITE]` remakes the README's picture and the link preview."""

import sys
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.browsers import chromium_options
from tools.site.cache import CHECKOUT
from tools.site.serve import open_server

_PREVIEW = """
    html { font-size: 22px; overflow: hidden; scrollbar-gutter: auto }
    nav, .theme, .loading, .judge-side, .methods, .headline-reasons, .headline-verdict > p,
    .picture > :not(.ribbons) { display: none !important }
    .masthead { border: 0; padding-top: 1.3rem }
    .brand { font-size: 2.1rem; gap: 0.7rem } .brand svg { width: 2.4rem }
    .masthead-inner::after { content: "Does it follow from the text, and why?"; margin-left: auto;
        color: var(--muted); font-size: 1.3rem }
    .masthead-inner, main { padding-inline: 2.6rem }
    main { padding-top: 1.3rem } .judge { display: block } .colophon { display: none }
    .picture { order: -1; padding-block: 2rem } .headline { min-height: 6.2rem }
"""


def main() -> None:
    site = Path(sys.argv[1]) if len(sys.argv) > 1 else CHECKOUT / "dist"
    with open_server(site.absolute(), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(**chromium_options())
        page = browser.new_page(viewport={"width": 1400, "height": 1010}, bypass_csp=True)
        page.set_default_timeout(180_000)
        page.goto(f"http://localhost:{server.server_port}/")
        page.wait_for_function("() => !document.querySelector('.loading, .mark.tone-none')")
        page.screenshot(path=CHECKOUT / "docs" / "screenshot.png", animations="disabled")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.add_style_tag(content=_PREVIEW)
        page.wait_for_timeout(1000)
        page.screenshot(path=CHECKOUT / "web" / "public" / "preview.png")
        server.shutdown()


if __name__ == "__main__":
    main()
