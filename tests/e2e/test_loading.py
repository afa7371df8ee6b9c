"""What is fetched when, and that no result depends on it."""

import gzip

import pytest
from playwright.sync_api import expect

import follows

LIVE = "[data-method=alignment][data-live]"


def bytes_served(host, wanted):
    """By a host that compresses the page's own files, as the benchmark's does."""
    files = [host.folder / (path or "index.html") for path in host.requests if wanted(path)]
    return sum(
        file.stat().st_size if file.suffix == ".bin" else len(gzip.compress(file.read_bytes()))
        for file in files
    )


def test_a_verdict_waits_for_the_rows_that_it_needs_and_for_no_others(page, host, resources):
    late = [f"bundles/vectors-{index:02}" for index in range(5, len(resources.vectors.manifest["chunks"]))]
    lexicon, rest = host.hold("bundles/headline", "bundles/lexicon"), host.hold(*late, "bundles/library")
    page.goto(f"{host.url}#t=The+children+are+playing+in+the+garden.&h=Some+kids+play+outside.")
    page.wait_for_selector(LIVE)
    assert bytes_served(host, lambda path: not path.startswith(tuple(host.faults))) <= 10_000_000
    assert page.locator("[data-method=features][data-live]").count() == 0
    lexicon.set()
    page.wait_for_selector("[data-method=features][data-live]")

    hypothesis = f"Some {resources.vectors.words[-1]} play outside."
    page.fill("#hypothesis-0", hypothesis)
    page.wait_for_timeout(500)
    assert page.locator(LIVE).count() == 0
    rest.set()
    expected = follows.judge(page.input_value("#text"), hypothesis, method="alignment").score
    assert float(page.get_attribute(LIVE, "data-score")) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("visitor", ["phone", "save-data"])
def test_the_neural_model_waits_for_a_button_where_data_is_precious(new_context, playwright, host, visitor):
    if not list(host.folder.glob("bundles/neural-*")):
        pytest.skip("the site was built without the neural model")
    options = {"save_data": False, **playwright.devices["Pixel 7"]} if visitor == "phone" else {}
    page = new_context(**options).new_page()
    page.goto(f"{host.url}#t=A+dog+ran.&h=An+animal+ran.")
    button = page.get_by_role("button", name="neural model").first
    expect(button).to_contain_text("MB")
    if visitor == "phone":
        page.wait_for_selector(LIVE)
        page.wait_for_selector(".loading", state="detached")
        assert not [path for path in host.requests if "neural" in path]
        with page.expect_request("**/bundles/neural-*"):
            button.click()
