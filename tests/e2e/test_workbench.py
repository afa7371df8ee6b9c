"""The workbench as a student uses it."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import follows
from follows.evaluation.metrics import percent
from follows.starters.overlap import overlap

LENGTH = (
    "def length(text, hypothesis):\n    print('saw', len(text.words))\n    return -len(hypothesis.words)\n"
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def write(page, code):
    page.get_by_label("Python code").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


@pytest.fixture(scope="module")
def page(booted, visit):
    yield visit(booted, "#view=workbench")
    visit(booted, "#")


def test_a_starter_and_then_an_edit_are_measured_beside_the_built_in_methods(page, axe):
    button(page, "Run").click()
    report = follows.evaluate("rte3-dev", [overlap, "alignment"])
    for shown, method in (("yours", "overlap"), ("alignment", "alignment")):
        accuracy = page.locator(f"[data-result={shown}] [data-measure=accuracy] button")
        expect(accuracy).to_have_text(percent(report[method].accuracy.value))
    expect(page.locator(".wb-examples td.number").first).to_have_text("1.000")

    write(page, LENGTH)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".note[data-line='2']").first).to_have_text("saw 8")
    (edit,) = follows.evaluate(
        "rte3-dev", [lambda _, hypothesis: -len(hypothesis.words), overlap]
    ).comparisons
    button(page, f"lost {edit.only_second} pairs").click()
    expect(page.locator("#ev-pairs")).to_have_text(f"{edit.only_second} pairs")
    axe(page)


def test_an_error_stands_under_its_line_as_text(page):
    write(page, "def broken(text, hypothesis):\n    x = 1\n    raise ValueError('<b>no</b>')\n")
    button(page, "Run").click()
    expect(page.locator(".note.failure[data-line='3']")).to_contain_text("ValueError: <b>no</b>")


def test_stop_ends_an_endless_loop_while_the_page_stays_alive(page):
    write(page, "while True:\n    print('again')\n")
    button(page, "Run").click()
    expect(page.locator(".note").first).to_have_text("again")
    with page.expect_download() as saved:  # which asks the page's own Python
        button(page, "Download .py").click()
    assert saved.value.path().read_text().startswith("while True")
    button(page, "Stop").click()
    expect(page.locator(".wb-status")).to_have_text("Stopped.")
    write(page, LENGTH)
    button(page, "Run").click()
    expect(page.locator(".wb-status")).to_contain_text("% right")


def test_code_survives_a_reload_and_a_link_and_travels_only_in_a_copied_link(new_context, site_url, visit):
    page = new_context(viewport={"width": 360, "height": 700}).new_page()
    page.goto(f"{site_url}#view=workbench")
    write(page, LENGTH)
    assert "length" not in page.url
    page.reload()
    editor = page.get_by_label("Python code")
    expect(editor).to_contain_text("def length")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    button(page, "Copy link").click()
    assert page.get_by_label("Link", exact=True).input_value().endswith(urlencode({"code": LENGTH}))

    visit(page, "#view=workbench&code=theirs")
    expect(editor).to_have_text("theirs")
    page.get_by_role("button", name=re.compile("Return to")).click()
    expect(editor).to_contain_text("def length")
