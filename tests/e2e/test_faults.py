"""What goes wrong between a host and a browser, and what the visitor sees of it."""

import re
import threading

import pytest
from playwright.sync_api import expect

import follows

TEXT, HYPOTHESIS = "A man is riding a horse.", "A person rides an animal."
LIVE = "[data-method=alignment][data-live]"


def missing(request, file):
    request.send_error(404)


def answer(request, body, length):
    request.send_response(200)
    request.send_header("Content-Type", request.guess_type(request.path))
    request.send_header("Content-Length", str(length))
    request.send_header("Cache-Control", "max-age=3600")
    request.end_headers()
    request.wfile.write(body)


def cut_off(request, file):
    answer(request, file.read_bytes()[:1000], file.stat().st_size)


def corrupt(request, file):
    body = bytearray(file.read_bytes())
    body[len(body) // 2] ^= 1
    answer(request, body, len(body))


def sign_in_page(request, file):
    answer(request, b"<h1>Wi-Fi</h1>" * 100_000, 1_400_000)


def dropped(request, file):
    request.close_connection = True


def type_pair(page, text=TEXT):
    page.fill("#text", text)
    page.fill("#hypothesis-0", HYPOTHESIS)


def expect_verdict(page, text=TEXT):
    score = follows.judge(text, HYPOTHESIS, method="alignment").score
    page.wait_for_function(
        "([live, score]) => Math.abs(document.querySelector(live)?.dataset.score - score) < 1e-4",
        arg=[LIVE, score],
    )
    expect(page.locator("#text")).to_have_value(text)


def retry(page):
    page.get_by_role("button", name="Retry").click()


def test_each_bad_download_is_named_and_a_retry_mends_it(page, host):
    faults = {
        "worker": (missing, "is missing: the server answered 404"),
        "interpreter": (cut_off, "was cut off"),
        "numpy": (corrupt, "arrived damaged"),
        "follows": (sign_in_page, "arrived damaged"),
        "words": (dropped, "could not be fetched"),
        "lexicon": (corrupt, "arrived damaged"),
    }
    host.faults = {f"bundles/{name}": fault for name, (fault, _) in faults.items()}
    page.goto(host.url)
    type_pair(page)
    while faults:
        shown = page.get_by_role("alert").filter(has_text=re.compile("|".join(faults))).inner_text()
        name = re.search(r"\((\w+)\)", shown)[1]
        assert faults.pop(name)[1] in shown
        del host.faults[f"bundles/{name}"]
        retry(page)
    expect_verdict(page)
    page.wait_for_selector("[data-method=features][data-live]")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_stalled_download_is_named_and_a_retry_mends_it(page, host):
    started, over = threading.Event(), threading.Event()

    def stalled(request, file):
        cut_off(request, file)
        started.set()
        over.wait()

    host.faults["bundles/numpy"] = stalled
    page.clock.install()
    page.goto(host.url)
    type_pair(page)
    assert started.wait(30)
    page.wait_for_selector("text=Loading Python")
    page.clock.fast_forward(9000)
    expect(page.get_by_role("alert")).to_contain_text("(numpy) has stalled")
    host.faults.clear()
    retry(page)
    expect_verdict(page)
    over.set()


@pytest.mark.parametrize("fault", [missing, corrupt])
def test_a_page_script_that_fails_is_explained(page, host, fault):
    host.faults = {"assets/index-": fault}
    page.goto(f"{host.url}#t=Kept&h=Also")
    expect(page.get_by_role("alert")).to_contain_text("could not load its page")
    host.faults = {"bundles/": missing}
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#text")).to_have_value("Kept")


def test_a_view_that_fails_to_load_comes_back_on_retry_with_the_text_kept(page, host):
    host.faults = {"assets/AboutView": cut_off, "bundles/": lambda *_: threading.Event().wait(5)}
    page.goto(host.url)
    type_pair(page)
    page.get_by_role("link", name="How it works").click()
    expect(page.get_by_role("alert").first).to_contain_text("could not be loaded")
    del host.faults["assets/AboutView"]
    with page.expect_navigation():
        retry(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text("How it works")
    page.go_back()
    expect(page.locator("#text")).to_have_value(TEXT)


def test_a_dead_or_hung_worker_restarts(page, host):
    page.goto(host.url)
    type_pair(page)
    expect_verdict(page)
    deaths = {
        "A woman is riding a horse.": "() => void setTimeout(() => self.close())",
        "A child is feeding a dog.": "() => void setTimeout(() => { throw new Error('broken'); })",
        "A farmer is selling a cow.": "() => void setTimeout(() => { for (;;); })",
    }
    for text, death in deaths.items():
        with page.expect_worker():
            page.workers[0].evaluate(death)
            for typed in (text[:-1], text):  # a hang shows when a cancelled call does not end
                page.fill("#text", typed)
                page.wait_for_timeout(200)
        expect_verdict(page, text)


@pytest.mark.parametrize(
    "spoil",
    [
        "Cache.prototype.put = async () => { throw new DOMException('full', 'QuotaExceededError'); }",
        """for (const [owner, name] of [[window, "caches"], [window, "indexedDB"], [window, "localStorage"],
                [window, "sessionStorage"], [navigator, "serviceWorker"]])
            Object.defineProperty(owner, name, { get() { throw new DOMException("", "SecurityError") } })""",
    ],
    ids=["full", "forbidden"],
)
def test_storage_trouble_changes_nothing(page, host, spoil):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(spoil)
    page.goto(host.url)
    type_pair(page)
    expect_verdict(page)
    page.wait_for_selector(".loading", state="detached")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not errors
