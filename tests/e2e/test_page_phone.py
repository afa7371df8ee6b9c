"""Nothing is cut off on a phone of 360 pixels."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from follows.gallery import EXAMPLES
from follows.methods import default_methods
from follows.text import tokens

LONGEST = sorted(EXAMPLES, key=lambda example: len(example.text))[-3:]
CLIPPED = """() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    return new Promise(done => requestAnimationFrame(() => setTimeout(() => {
        const wide = one => one.scrollWidth > one.clientWidth + 1;
        const tall = one => one.scrollHeight > one.clientHeight + 1;
        const all = selector => [...document.querySelectorAll(selector)];
        done([
            ...all("html, nav, .steps, .heat-frame, .heat-rows .word, .method, .proof, .arrows").filter(wide),
            ...all(".steps, .heat-frame, .heat-columns .word").filter(tall),
            // A word that is broken over two lines.
            ...all(".steps .word").filter(word => word.offsetHeight > 30),
        ].map(one => `${one.tagName}.${one.className}: ${one.textContent.slice(0, 30)}`));
    })));
}"""


@pytest.fixture
def phone(new_context, site_url):
    """The examples need no Python."""
    context = new_context(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    page = context.new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    return page


def labels(page):
    return sorted(page.locator(".heat .word").all_text_contents())


def test_no_gallery_example_is_clipped(phone, visit):
    for example in EXAMPLES:
        for pick, hypothesis in enumerate(example.hypotheses, 1):
            visit(phone, f"#example={example.id}&pick={pick}&show=alignment")
            expect(phone.locator(".headline .language").first).to_have_text(hypothesis)
            assert phone.evaluate(CLIPPED) == [], example.id
            assert labels(phone) == sorted(tokens.words(example.text) + tokens.words(hypothesis)), example.id
        for method in default_methods() if example in LONGEST else [example.method]:
            phone.locator(f"[data-method={method}] button").dispatch_event("click")
            assert phone.evaluate(CLIPPED) == [], (example.id, method)


def test_a_tap_gives_a_cells_value(phone, visit):
    visit(phone, "#example=japanese").get_by_text("The working").tap()
    phone.locator(".heat-cells").tap(position={"x": 3, "y": 3})
    expect(phone.locator(".heat-reading")).to_have_text("The and An: 0.59")


def test_the_other_views_fit(phone, visit):
    for view, ready in (("gallery", "[data-gallery]"), ("about", ".about")):
        visit(phone, f"#view={view}").wait_for_selector(ready)
        assert phone.evaluate(CLIPPED) == [], view


def test_the_gallery_jumps_to_a_group(phone, visit):
    visit(phone, "#view=gallery").get_by_role("button", name="From the lecture").tap()
    expect(phone.get_by_role("heading", name="From the lecture")).to_be_in_viewport()


def test_the_heat_map_of_a_long_sentence_keeps_its_words(booted, visit):
    text, hypothesis = " ".join(["The committee met on Tuesday and talked"] * 5), "They talked."
    visit(booted, "#" + urlencode({"t": text, "h": hypothesis}))
    expect(booted.locator(".heat .word")).to_have_count(35 + 2)
    assert labels(booted) == sorted(tokens.words(text) + tokens.words(hypothesis))
