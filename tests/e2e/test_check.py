import csv
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

import follows
from follows.gallery import DOCUMENT

DATA = Path(__file__).parents[1] / "data"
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
        page.get_by_role("button", name="Open a file as the source").click()
    choosing.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": SOURCE.encode("utf-16")})
    page.get_by_role("textbox", name="Claims").fill(CLAIMS)
    expect(page.get_by_role("textbox", name="Source")).to_have_value(SOURCE)
    axe(page)
    page.get_by_role("button", name="Check the claims").click()
    assert statuses(page) == ["supported", "contradicted"]
    assert "museum" not in page.url

    marked = page.locator("#check-source mark")
    expect(marked).to_have_text("The museum opened in 1990.")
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
    assert statuses(page) == [
        finding.status for finding in follows.check(DOCUMENT.source, DOCUMENT.claims, "features")
    ]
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


def test_a_pdf_and_a_word_file_are_named_in_the_findings_and_a_phone_finds_its_way_back(booted, visit, axe):
    page = visit(booted, "#view=check&method=features&edit=1")
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Open a file as the source").click()
    choosing.value.set_files([DATA / "report.pdf", DATA / "report.docx"])
    expect(page.get_by_role("textbox", name="Source 2")).to_be_visible()
    claims = "Sure!\n\n- The pier is made of **oak**.\n- The firm did not cut jobs in 2023."
    page.get_by_role("textbox", name="Claims").fill(claims)
    page.get_by_role("button", name="Check the claims").click()
    assert statuses(page)[1:] == ["supported"]
    assert "report" not in page.url
    expect(page.locator("#check-headline")).to_have_text("The sources support 1 of 2 claims")
    expect(page.locator(".check-quote cite")).to_have_text(["(report.pdf, page 2)", "(report.docx)"])
    expect(page.locator(".check-claim mark")).to_have_text("oak")
    expect(page.locator("#check-source mark")).to_have_text(["The new", "pier is made of steel."])
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 600})
    try:
        axe(page)
        page.get_by_role("button", name="Show in the source").first.click()
        expect(page.locator("#check-source mark").first).to_be_in_viewport()
        back = page.get_by_role("button", name="Back to claim 1")
        expect(back).to_be_in_viewport()
        back.click()
        expect(page.locator(".check-claim").first).to_be_in_viewport()
    finally:
        page.set_viewport_size(size)


def test_too_many_claims_are_refused_and_kept(booted, visit):
    claims = "It rained. " * 201
    page = visit(booted, link(SOURCE, claims))
    expect(page.get_by_role("alert")).to_contain_text("201 claims")
    expect(page.get_by_role("textbox", name="Claims")).to_have_value(claims)
