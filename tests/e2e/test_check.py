import csv
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import follows
from follows.gallery import DOCUMENT

SOURCE = "Rain 🌧️🌧️ fell all week. The <b>museum</b> opened in 1990. The café is not open on Sundays."
CLAIMS = "The museum opened in 1990.\nThe café is open on Sundays."


def link(source, claims, method="features"):
    return "#" + urlencode({"view": "check", "t": source, "claims": claims, "method": method})


def statuses(page):
    page.wait_for_selector("[data-check=done]")
    return page.locator(".check-finding").evaluate_all("items => items.map(item => item.dataset.status)")


def exported(page):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export as CSV").click()
    with saving.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_from_pasting_to_a_pair_and_back(booted, visit, axe):
    page = visit(booted, "#view=check&method=features")
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Open a text file as the source").click()
    choosing.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": SOURCE.encode("utf-16")})
    page.get_by_role("textbox", name="Claims").fill(CLAIMS)
    expect(page.get_by_role("textbox", name="Source")).to_have_value(SOURCE)
    axe(page)
    page.get_by_role("button", name="Check the claims").click()
    assert statuses(page) == ["supported", "contradicted"]
    assert "museum" not in page.url

    marked = page.locator("#check-source mark")
    expect(marked).to_have_text("The <b>museum</b> opened in 1990.")
    page.get_by_role("button", name="Open this pair").last.click()
    expect(page.locator("#text")).to_have_value("The café is not open on Sundays.")
    expect(page.locator("[data-method=features][data-live]")).to_have_attribute(
        "data-verdict", "contradiction"
    )
    assert "Sundays" not in page.url

    page.go_back()
    expect(marked).to_have_text("The café is not open on Sundays.")
    assert [row["status"] for row in exported(page)] == ["supported", "contradicted"]
    page.go_back()
    expect(page.get_by_role("textbox", name="Claims")).to_have_value(CLAIMS)


def test_the_example_agrees_with_the_library_and_passes_axe_light_and_dark(booted, visit, axe):
    page = visit(booted, "#view=check&example=document&method=features")
    assert statuses(page) == [finding.status for finding in follows.check(DOCUMENT.source, DOCUMENT.claims)]
    axe(page)
    size = page.viewport_size
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 700})
    try:
        axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    finally:
        page.emulate_media(color_scheme="light")
        page.set_viewport_size(size)


def test_too_many_claims_are_refused_and_kept(booted, visit):
    claims = "It rained. " * 201
    page = visit(booted, link(SOURCE, claims))
    expect(page.get_by_role("alert")).to_contain_text("201 claims")
    expect(page.get_by_role("textbox", name="Claims")).to_have_value(claims)


def test_neural_takes_over_once_loaded_and_can_be_cancelled(booted, visit, site):
    if not any(site.glob("bundles/neural*")):
        pytest.skip("the site was built without the neural model")
    claims = " ".join(f"The museum opened in {year}." for year in range(1990, 2140))
    page = visit(booted, link(SOURCE, claims, method=""))
    expect(page.get_by_label("Checked with")).to_have_value("neural")
    page.wait_for_selector("[data-status]")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#check-headline")).to_contain_text("Stopped after")
    rows = exported(page)
    assert len(rows) == 150
    assert "neural" in rows[0]["signature"]
    assert (rows[0]["status"], rows[-1]["status"]) == ("supported", "not checked")
