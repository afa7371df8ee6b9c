"""The main path of every view, in Firefox."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import follows
from follows.gallery import DOCUMENT
from follows.methods import default_methods
from follows.render.reports import percent
from follows.starters.overlap import overlap

TEXT, HYPOTHESIS = "Zoë bought a red bicycle in 1998.", "Zoë bought a bike."


@pytest.fixture
def firefox(hosted_firefox):
    page, _ = hosted_firefox
    errors = []

    def note(error):
        errors.append(error)

    page.on("pageerror", note)
    yield page
    page.remove_listener("pageerror", note)
    # Firefox reports as errors what the policy blocks, such as Pyodide's probe of its kind of worker.
    assert not [error for error in errors if "settings blocked" not in error.message]


def go(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def test_a_gallery_example_is_opened_and_stepped_through(firefox):
    go(firefox, "How it works")
    expect(firefox.get_by_role("heading", name="Monotonicity")).to_be_visible()
    go(firefox, "Gallery")
    firefox.get_by_role("link", name="Japanese is Asian").click()
    firefox.get_by_role("button", name="Step through").click()
    firefox.get_by_role("button", name="Step", exact=True).click()
    expect(firefox.locator(".stepper-cell .taken")).to_contain_text("0.00 + 0.59 = 0.59")


def test_a_document_is_checked(firefox, visit):
    keys = {"view": "check", "t": DOCUMENT.source, "claims": DOCUMENT.claims, "method": "features"}
    visit(firefox, "#" + urlencode(keys)).wait_for_selector("[data-check=done]")
    shown = firefox.locator(".check-finding").evaluate_all("all => all.map(one => one.dataset.status)")
    assert shown == [one.status for one in follows.check(DOCUMENT.source, DOCUMENT.claims, method="features")]


def test_a_data_set_is_evaluated(firefox, visit):
    visit(firefox, "#view=evaluate&data=rte3-test&m=alignment")
    accuracy = follows.evaluate("rte3-test", "alignment")["alignment"].accuracy.value
    expect(firefox.locator("[data-result=alignment] [data-measure=accuracy]")).to_contain_text(
        percent(accuracy)
    )


def test_a_starter_is_run_in_the_workbench(firefox, visit):
    visit(firefox, "#view=workbench&starter=overlap").get_by_role("button", name="Run", exact=True).click()
    accuracy = follows.evaluate("rte3-dev", overlap)["overlap"].accuracy.value
    expect(firefox.locator("[data-result=yours] [data-measure=accuracy]")).to_contain_text(percent(accuracy))


def test_typed_text_is_judged_linked_to_and_kept(firefox, visit):
    visit(firefox, "#t=&h=").get_by_label("Text", exact=True).fill(TEXT)
    firefox.get_by_label("Hypothesis 1").fill(HYPOTHESIS)
    for method in default_methods():
        expected = follows.judge(TEXT, HYPOTHESIS, method=method)
        card = firefox.locator(f"[data-method={method}][data-live]")
        expect(card).to_have_attribute("data-verdict", expected.verdict)
        assert float(card.get_attribute("data-score")) == pytest.approx(expected.score, abs=1e-4)
    firefox.get_by_role("button", name="Copy link").click()
    expect(firefox.locator(".copied")).to_contain_text("Link copied.")
    go(firefox, "Gallery")
    firefox.evaluate("history.back()")
    expect(firefox.get_by_label("Text", exact=True)).to_have_value(TEXT)


def test_the_neural_model_gives_the_librarys_score(firefox, visit, site):
    if not any(site.glob("bundles/neural-*")):
        pytest.skip("the site was built without the neural model")
    visit(firefox, "#" + urlencode({"t": HYPOTHESIS, "h": TEXT}))
    firefox.get_by_role("button", name="neural model").click()
    shown = float(firefox.get_attribute("[data-method=neural][data-live]", "data-score"))
    assert shown == pytest.approx(follows.judge(HYPOTHESIS, TEXT, method="neural").score, abs=0.02)
