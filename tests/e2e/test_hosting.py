"""Second visits, new deployments, plain servers, and browsers that cannot run Follows."""

import re
import struct
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

import follows
from follows.resources.disk import default_pack
from tools.site.build import build

PAIR = "#t=The+shop+is+not+open.&h=The+shop+is+open."
HEADLINE = "[data-method=features][data-live]"


def expect_score(page, method, text, hypothesis):
    page.fill("#text", text)
    page.fill("#hypothesis-0", hypothesis)
    score = page.get_attribute(f"[data-method={method}][data-live]", "data-score")
    assert float(score) == pytest.approx(follows.judge(text, hypothesis, method=method).score, abs=1e-3)


@pytest.fixture(scope="session")
def bare_site(tmp_path_factory):
    """Another deployment, built with neither the neural model nor the downloaded data sets in reach."""
    out = tmp_path_factory.mktemp("bare")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOLLOWS_DATA", str(tmp_path_factory.mktemp("empty")))
        build(out, default_pack(), neural=False, address="https://example.org/follows")
    return out


def test_a_second_visit_only_checks_for_an_update_and_a_third_works_offline(
    context, host, resources, all_kept
):
    page = context.new_page()
    page.goto(host.url + PAIR)
    all_kept(page)
    page.close()
    host.requests.clear()
    page = context.new_page()
    page.goto(host.url + PAIR)
    page.wait_for_selector(HEADLINE, state="attached")
    page.wait_for_selector(".loading", state="detached")
    assert set(host.requests) <= {"", "service-worker.js"}
    page.close()

    host.faults[""] = lambda request, file: setattr(request, "close_connection", True)
    page = context.new_page()
    page.goto(host.url + PAIR)
    expect_score(page, "alignment", f"They saw the {resources.vectors.words[-1]} there.", "They saw a thing.")
    page.get_by_role("link", name="Gallery", exact=True).first.click()
    page.wait_for_selector("text=Dickson")


def test_a_first_visit_goes_on_offline_and_retry_loses_no_text(page, host):
    host.faults["bundles/lexicon"] = lambda request, file: setattr(request, "close_connection", True)
    page.goto(host.url + PAIR)
    page.wait_for_selector("[data-method=alignment][data-live]")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.faults[""] = host.faults["bundles/lexicon"]
    for view, ready in (("Gallery", "[data-gallery]"), ("Judge", "#text")):
        page.get_by_role("navigation").get_by_role("link", name=view).click()
        page.wait_for_selector(ready)
    expect_score(page, "alignment", "The man has a house.", "The man has a home.")
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    expect(page.locator("#text")).to_have_value("The man has a house.")
    host.faults.clear()
    page.get_by_role("button", name="Retry").click()
    expect_score(page, "features", "The man has a house.", "The man has a home.")
    page.reload()  # the first that the service worker answers
    expect(page.locator("#text")).to_have_value("The man has a house.")


def test_a_returning_visitor_gets_a_new_deployment_whole(context, host, bare_site, all_kept):
    page = context.new_page()
    page.goto(host.url + PAIR)
    all_kept(page)
    page.close()
    host.folder = bare_site
    host.requests.clear()
    page = context.new_page()
    page.goto(host.url + PAIR)
    page.wait_for_selector(HEADLINE, state="attached")
    assert page.get_attribute("script[type=module]", "src") in (bare_site / "index.html").read_text("utf-8")
    assert all((bare_site / path).exists() for path in host.requests)
    assert not [path for path in host.requests if re.match("bundles/(interpreter|numpy|vectors)", path)]
    kept = """async () => {
        const name = (await caches.keys()).find(name => name.startsWith("follows-bundles"));
        return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").at(-1));
    }"""
    for _ in range(300):
        if all((bare_site / "bundles" / name).exists() for name in page.evaluate(kept)):
            return
        page.wait_for_timeout(100)
    pytest.fail("the earlier deployment's bundles were never dropped")


def test_a_deployment_during_loading_is_announced_and_loses_no_text(page, host, bare_site):
    typed = threading.Event()

    def deploy(request, file):
        typed.wait(60)
        host.folder, host.faults = bare_site, {}
        request.send_error(404)

    host.faults["bundles/follows"] = deploy
    page.goto(host.url)
    page.fill("#text", "The shop is not open.")
    typed.set()
    expect(page.get_by_role("alert")).to_contain_text("has been updated")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    expect(page.locator("#text")).to_have_value("The shop is not open.")
    page.wait_for_selector(HEADLINE)


def test_a_site_without_the_optional_parts_says_so_from_pythons_own_server(page, bare_site):
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "-d", bare_site.parent]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            port = re.search(r"port (\d+)", server.stdout.readline())[1]
            page.goto(f"http://127.0.0.1:{port}/{bare_site.name}{PAIR}")
            expect(page.locator(HEADLINE)).to_have_attribute("data-verdict", "contradiction")
            page.locator("[data-method=neural]").click()
            expect(page.locator("body")).to_contain_text("Hugging Face hub in reach")
            page.evaluate("location.hash = '#view=evaluate&data=fracas'")
            expect(page.locator("body")).to_contain_text("FOLLOWS_DATA")
        finally:
            server.terminate()


def test_a_shared_link_has_a_preview_card(bare_site):
    page = (bare_site / "index.html").read_text("utf-8")
    assert 'property="og:image" content="https://example.org/follows/preview.png"' in page
    assert 'property="og:title"' in page
    assert struct.unpack(">II", (bare_site / "preview.png").read_bytes()[16:24]) == (1200, 630)


def test_a_page_opened_from_a_file_explains_itself(page, site):
    page.goto((site / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("python -m http.server")


def test_a_browser_without_javascript_is_told(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    assert "needs JavaScript" in page.inner_text("body")


def test_a_browser_without_webassembly_is_told_and_still_has_the_examples(page, host, axe):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_role("alert").first).to_contain_text("needs WebAssembly")
    page.wait_for_selector("[data-method=alignment][data-verdict]")
    assert not [path for path in host.requests if path.startswith("bundles/")]
    axe(page)
