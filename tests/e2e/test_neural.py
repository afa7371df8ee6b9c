"""The neural model in the page. These tests share one visit, and the first sees its beginning."""

import csv
import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import follows
from follows.datasets import load
from follows.gallery import DOCUMENT, LECTURE
from follows.resources.network.install import model_folder

LIVE = "[data-method=neural][data-live]"
SOURCE = "Rain fell all week. The museum opened in 1990. The café is not open on Sundays."


def link(**keys):
    return "#" + urlencode(keys)


def expect_the_librarys_score(page, visit, text, hypothesis):
    visit(page, link(t=text, h=hypothesis))
    expect(page.locator("#text")).to_have_value(text)
    expected = follows.judge(text, hypothesis, method="neural").score
    assert float(page.get_attribute(LIVE, "data-score")) == pytest.approx(expected, abs=0.02)


@pytest.fixture(scope="module")
def page(desktop):
    page, host = desktop
    page.goto(host.url)
    return page


def test_no_example_costs_the_download_and_a_typed_pair_keeps_to_its_budget(page, desktop, visit, all_kept):
    _, host = desktop
    expect(page.locator("[data-headline=neural]")).to_be_visible()
    visit(page, "#view=gallery").get_by_role("link", name="Paris is in France").click()
    expect(page.locator("[data-headline=neural]")).to_contain_text("John lives in France")
    visit(page, "#view=check&example=document").wait_for_selector("[data-check=done]")
    shown = page.locator(".check-finding").evaluate_all("all => all.map(one => one.dataset.status)")
    assert shown == [finding.status for finding in follows.check(DOCUMENT.source, DOCUMENT.claims, "neural")]
    all_kept(page)
    assert not [path for path in host.requests if "neural" in path]

    manifest = json.loads((model_folder() / "manifest.json").read_bytes())
    later = [entry["file"].removesuffix(".bin") for entry in manifest["files"][manifest["first_files"] :]]
    released = host.hold(*(f"bundles/neural-{name}" for name in later))
    expect_the_librarys_score(page, visit, "A dog ran across the road.", "An animal crossed the road.")
    sizes = {f"bundles/{file.name}": file.stat().st_size for file in host.folder.glob("bundles/neural-*")}
    assert sum(sizes.get(path, 0) for path in host.requests if not path.startswith((*host.faults,))) <= 70e6
    assert sum(sizes.values()) <= 95e6

    released.set()
    # Whatever is typed, every row of the table of words is fetched.
    for _ in range(600):
        if sizes.keys() <= set(host.requests):
            return
        page.wait_for_timeout(100)
    pytest.fail("the rarer rows were never fetched")


def test_the_page_and_the_library_agree(page, visit):
    for pair in load("rte3-dev")[::300]:
        expect_the_librarys_score(page, visit, pair.text, pair.hypothesis)


def test_it_takes_the_headline_and_says_when_that_changes_the_verdict(page, visit):
    pairs = ((example.text, example.hypotheses[0]) for example in LECTURE)
    judged = ([follows.judge(*pair, method=method) for method in ("features", "neural")] for pair in pairs)
    features, neural = next(both for both in judged if both[0].verdict != both[1].verdict)
    headline = visit(page, link(t=neural.pair.text, h=neural.pair.hypothesis)).locator(
        "[data-headline=neural]"
    )
    expect(headline.locator("h2")).to_have_text(neural.summary)
    expect(headline).to_contain_text(f"Neural changed the verdict. Features said “{features.summary}”")
    expect(headline).not_to_contain_text("What weighed most")


def test_cancelling_a_check_keeps_the_verdicts_on_screen_and_in_the_export(page, visit):
    claims = " ".join(f"The museum opened in {year}." for year in range(1990, 2050))
    visit(page, link(view="check", t=SOURCE, claims=claims, method="features"))
    page.wait_for_selector("[data-check=done]")
    last = page.locator(".check-finding").last
    before = last.get_attribute("data-status")
    page.get_by_label("Checked with").select_option("neural")
    page.wait_for_selector("[data-check=running] ~ * [data-status]")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#check-headline")).to_contain_text("Stopped after")
    expect(last).to_have_attribute("data-status", before)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export as CSV").click()
    rows = list(csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 60
    assert [re.match(r"\w+", rows[at]["signature"])[0] for at in (0, -1)] == ["neural", "features"]
    assert (rows[0]["status"], rows[-1]["status"]) == ("supported", before)
    assert rows[-1]["likelihood"] in last.inner_text() and rows[-1]["evidence"] in last.inner_text()


def test_a_cancelled_evaluation_stays_cancelled_and_a_later_visit_needs_no_network(page, desktop, visit):
    _, host = desktop
    visit(page, "#view=evaluate&data=rte3-test&m=bag-of-words&m=alignment")
    expect(page.locator("[data-result=alignment]")).to_be_visible()
    host.faults[""] = lambda request, _: setattr(request, "close_connection", True)
    page.get_by_role("checkbox", name="Neural").check()
    page.get_by_role("button", name="Cancel", exact=True).click()
    for change in (
        page.get_by_role("checkbox", name="Bag of words").uncheck,
        lambda: page.get_by_label("Data", exact=True).select_option("rte2-dev"),
        page.go_back,
        page.reload,
    ):
        change()
        expect(page.locator("#ev-results .notice")).to_contain_text("Neural has not finished")
    expect_the_librarys_score(page, visit, "Zygotes oxidise near Ouagadougou.", "Something oxidises.")
