import csv
import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

import follows
from follows.datasets import DatasetUnavailable, load
from follows.evaluation.presets import PRESETS
from follows.methods import METHODS, default_methods
from follows.render.reports import percent

RTE = "#view=evaluate&data=rte3-test&m=bag-of-words&m=alignment"
ACCURACY = "[data-result=alignment] [data-measure=accuracy] button"
AWKWARD = """left;right;mark;topic
The shop is open.;The shop is open.;0;<img src=x onerror=alert(1)>
The café is not open.;The café is open.;1;negation
A dog runs.;;1;plain
=1+1 The train leaves at noon.;Penguins eat fish.;1;plain
""".encode("cp1252")


def settled(page):
    expect(page.locator(".ev-pairs[aria-busy=false]")).to_be_visible()
    expect(page.locator("#ev-results")).to_have_attribute("aria-busy", "false")
    return page


def choose(page, name, content):
    page.locator(".ev input[type=file]").first.set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_text("utf-8-sig")


def test_one_click_repeats_the_paper_or_says_what_is_missing(booted, visit, axe):
    page = visit(booted, "#view=evaluate")
    page.get_by_role("link", name="Repeat the paper’s experiments").click()
    for name, preset in PRESETS.items():
        try:
            accuracy = follows.evaluate(name)["alignment"].accuracy
        except DatasetUnavailable:
            expect(page.locator(".ev-missing")).to_contain_text("FOLLOWS_DATA")
            continue
        cells = page.locator(f"[data-experiment={name}] td.number")
        expect(cells.nth(0)).to_have_text(f"{100 * preset.paper:.0f}")
        expect(cells.nth(1).locator("a")).to_have_text(percent(accuracy.value))
        expect(cells.nth(3)).to_have_text(percent(accuracy.baseline))
    axe(page)


def test_figures_are_the_librarys_and_follow_the_threshold(booted, visit, axe):
    page = settled(visit(booted, RTE))
    expected = follows.evaluate("rte3-test", "alignment")["alignment"]
    exported = json.loads(downloaded(page, "Figures as JSON"))["results"][1]
    assert (exported["signature"], exported["confusion"]) == (expected.signature, expected.confusion)
    axe(page)

    slider = page.get_by_role("slider", name="Threshold")
    slider.locator("span").hover()
    plot, handle = page.locator(".ev-histogram").bounding_box(), slider.bounding_box()
    page.mouse.down()
    page.mouse.move(plot["x"] + 0.7 * plot["width"], handle["y"] + 10, steps=4)
    page.mouse.up()
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuenow", "0.71")
    moved = follows.evaluate("rte3-test", "alignment", threshold=0.71)["alignment"]
    expect(page.locator(ACCURACY)).to_have_text(percent(moved.accuracy.value))
    expect(page.locator("[data-result=alignment]")).to_contain_text("threshold moved to 0.71")
    assert "cut=0.71" in page.url


def test_from_a_cell_to_a_pair_and_back_to_the_same_place(booted, visit):
    page = settled(visit(booted, RTE))
    cell = page.locator("[data-cell='not_entailment entailment']")
    size = cell.locator("strong").inner_text()
    cell.click()
    expect(page.locator("#ev-pairs")).to_have_text(f"{size} pairs")
    expect(page.locator("#ev-pairs")).to_be_in_viewport()
    page.get_by_label("Search the pairs").fill("was")
    page.get_by_label("Sort by").select_option("-alignment")
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".ev-pages")).to_contain_text("Page 2")
    row = settled(page).locator(".ev-list > li").nth(7)
    score, words = row.locator(".ev-in-focus .number").inner_text(), row.inner_text()
    row.locator("button").scroll_into_view_if_needed()
    address, scrolled = page.url, page.evaluate("scrollY")
    assert "was" not in address

    row.locator("button").click()
    shown = page.locator("[data-method=alignment][data-live]").first.get_attribute("data-score")
    assert float(shown) == pytest.approx(float(score), abs=0.0051)
    page.go_back()
    expect(row.locator("button")).to_be_focused()
    assert (page.url, row.inner_text()) == (address, words)
    assert page.evaluate("scrollY") == pytest.approx(scrolled, abs=2)


def test_a_link_of_the_first_release_opens_the_same_list(booted, visit):
    keys = "&focus=bag-of-words&cut=0.8&by=1&list=gold.entailment&list=slice.0.2&sort=-alignment&page=2"
    page = settled(visit(booted, RTE.replace("test", "dev") + keys))
    expect(page.locator(".ev-chip")).to_have_text(["Gold: entailment", "task: IR"])
    expect(page.locator(".ev-pages")).to_contain_text("Page 2")
    expect(page.get_by_role("heading", name="Accuracy by length")).to_be_visible()
    expect(page.locator("[data-result=bag-of-words] .ev-caveat")).to_have_text(
        ["fitted on these pairs", "threshold moved to 0.8"]
    )


def test_unticking_the_sorted_method_restores_the_files_order(booted, visit):
    page = visit(booted, RTE)
    first = page.locator(".ev-pair").first
    in_file_order = load("rte3-test")[0].hypothesis
    expect(first).to_contain_text(in_file_order)
    page.get_by_label("Sort by").select_option("-bag-of-words")
    expect(first).not_to_contain_text(in_file_order)
    page.get_by_role("checkbox", name="Bag of words").uncheck()
    expect(page.get_by_label("Sort by")).to_have_value("")
    expect(first).to_contain_text(in_file_order)


def test_a_file_dropped_on_another_view_is_asked_about_and_stays_out_of_the_address(booted, visit, axe):
    page = visit(booted, "#view=about")
    page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "private.csv"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        list(AWKWARD),
    )
    page.get_by_label("Names of columns").check()
    for role, column in {"Text": "left", "Hypothesis": "right", "Gold label": "mark"}.items():
        page.get_by_label(role, exact=True).select_option(label=column)
    axe(page)
    page.get_by_role("button", name="Use these columns").click()
    page.get_by_label("“0” means").select_option("entailment")
    page.get_by_label("“1” means").select_option("not_entailment")
    page.get_by_role("button", name="Use these meanings").click()
    expect(settled(page).locator("#ev-results")).to_contain_text("empty text or hypothesis: line 4")
    expect(page.locator(ACCURACY)).to_have_text("66.7")

    rows = list(csv.DictReader(downloaded(page, "Pairs as CSV").splitlines()))
    assert [row["text"][:8] for row in rows] == ["The shop", "The café", "'=1+1 Th"]
    page.get_by_role("button", name="<img src=x onerror=alert(1)>").click()
    expect(page.locator("#ev-pairs")).to_have_text("1 pair")
    assert page.url.endswith("#view=evaluate&data=file&list=slice.0.1")


def test_a_workbooks_sheet_labels_and_predictions_can_be_chosen(booted, visit, axe):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    for title, size in (("dev", 1), ("test", 3)):
        sheet = book.create_sheet(title)
        sheet.append(["premise", "hypothesis", "label", "secret model"])
        for label, said in [("yes", "yes"), ("no", "yes"), ("unknown", "no")][:size]:
            sheet.append(["A dog runs.", "A dog moves.", label, said])
    book.save(file := io.BytesIO())
    page = visit(booted, "#view=evaluate")
    choose(page, "book.xlsx", file.getvalue())
    page.get_by_label("Sheet").select_option("test")
    expect(page.locator("#ev-results")).to_contain_text("1 entailment, 1 neutral, 1 contradiction")
    page.get_by_role("button", name="Change the labels").click()
    page.get_by_label("“no” means").select_option("not_entailment")
    page.get_by_role("button", name="Use these meanings").click()
    expect(page.locator("#ev-results")).to_contain_text("1 entailment, 1 neutral, 1 not entailment")
    page.get_by_role("button", name="Evaluate a column of predictions").click()
    page.get_by_label("secret model").check()
    page.get_by_role("button", name="Use these columns").click()
    figure = settled(page).locator("[data-result=column-4] [data-measure=accuracy] button")
    expect(figure).to_have_text("66.7")
    expect(page.get_by_role("slider")).to_have_count(0)
    figure.click()
    expect(page.locator(".ev-chip")).to_have_text("secret model is wrong")
    assert "secret" not in page.url
    axe(page)

    # The filter belongs to the workbook, and so does the history entry that has it.
    choose(page, "next.csv", b"text,hypothesis\nA cat sleeps.,A cat rests.\n")
    expect(settled(page).locator(".ev-list")).to_contain_text("A cat sleeps.")
    expect(page.locator(".ev-chip")).to_have_count(0)
    page.go_back()
    expect(page.locator("#ev-results h2")).to_have_text("book.xlsx")
    expect(page.locator(".ev-chip")).to_have_text("secret model is wrong")


def test_a_list_waits_for_the_method_that_it_is_about(booted, visit):
    booted.evaluate(
        """() => {
            const main = document.querySelector("main");
            window.said = "";
            window.listener = new MutationObserver(() => { said += main.textContent });
            listener.observe(main, { subtree: true, childList: true });
        }"""
    )
    keys = "data=rte2-dev&m=alignment&m=lexical&list=right.alignment&list=wrong.lexical"
    page = visit(booted, f"#view=evaluate&{keys}")
    expect(page.locator(".ev-chip")).to_have_text(["Alignment is right", "Lexical matching is wrong"])
    assert "waits until Lexical matching has judged" in page.evaluate("listener.disconnect() ?? said")


def test_a_long_run_can_be_cancelled_and_carried_on(booted, visit):
    page = visit(booted, "#view=evaluate")
    rows = "".join(f"A dog ran {number} miles.,A dog ran.\n" for number in range(20_000))
    choose(page, "unlabelled.csv", f"text,hypothesis\n{rows}".encode())
    expect(page.locator(".ev-job")).to_contain_text("of 20,000 pairs")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#ev-results .notice")).to_contain_text("Cancelled")
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator(".ev-job")).to_be_visible()
    for method in set(default_methods()) - {"alignment"}:
        page.get_by_role("checkbox", name=METHODS[method].title).uncheck()
    expect(settled(page).locator("#ev-results")).to_contain_text("20,000 pairs with no gold labels")
    page.get_by_label("Search the pairs").fill("19999 miles")
    expect(page.locator("#ev-pairs")).to_have_text("2 pairs")


def test_files_that_cannot_be_read_are_refused_with_the_cause(booted, visit, tmp_path):
    page = visit(booted, "#view=evaluate")
    choose(page, "paper.pdf", b"%PDF-1.7")
    expect(page.locator("#ev-results [role=alert]")).to_contain_text("This file is a PDF")
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(60_000_000)
    page.locator(".ev input[type=file]").first.set_input_files(file.name)
    expect(page.locator("#ev-results [role=alert]")).to_contain_text(
        "has 60 MB and the page takes up to 50 MB"
    )


def test_a_dark_phone(booted, visit, axe):
    size = booted.viewport_size
    booted.set_viewport_size({"width": 360, "height": 740})
    booted.emulate_media(color_scheme="dark")
    try:
        page = settled(visit(booted, RTE + "&list=bin.19"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        axe(page)
    finally:
        booted.set_viewport_size(size)
        booted.emulate_media(color_scheme="light")
