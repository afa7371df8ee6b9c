"""The main view, used with a pointer, a keyboard, a phone and a printer."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import follows

FILLER = "The committee met on Tuesday and talked about the weather for an hour. "


@pytest.fixture
def show(booted, visit):
    def open_link(link="", /, **keys):
        visit(booted, link or "#" + urlencode(keys, doseq=True))
        for method in ("alignment", "features"):
            booted.wait_for_selector(f"[data-method={method}][data-live]", state="attached")
        return booted

    return open_link


@contextmanager
def sized(page, width, height):
    before = page.viewport_size
    page.set_viewport_size({"width": width, "height": height})
    try:
        yield
    finally:
        page.set_viewport_size(before)


def test_the_headline_overrules_the_paper_and_says_why(show):
    page = show(t="The shop is open.", h="The shop is open.")
    expect(page.locator(".headline h2")).to_have_text("Follows from the text")
    page.get_by_label("Text", exact=True).fill("The shop is not open.")
    expect(page.locator("[data-method=features][data-live]")).to_have_attribute(
        "data-verdict", "contradiction"
    )
    expect(page.locator("[data-method=alignment]")).to_have_attribute("data-verdict", "entailment")
    expect(page.locator(".methods-note")).to_contain_text("Alignment")
    expect(page.locator("#announcer")).to_contain_text("Contradicts the text")
    page.locator(".headline .reasons li").first.hover()
    expect(page.locator(".ribbons .word.lit").first).to_be_visible()


def test_hypotheses_are_added_ranked_swapped_and_removed(show):
    page = show(t="A poodle slept.", h="Prices fell sharply.")
    page.get_by_role("button", name="Add hypothesis").click()
    page.keyboard.type("A dog slept.")
    expect(page.locator(".ranking .language")).to_have_text(["A dog slept.", "Prices fell sharply."])
    page.get_by_role("button", name="Swap").click()
    expect(page.get_by_label("Text", exact=True)).to_have_value("A dog slept.")
    page.get_by_role("button", name="Remove number 1").click()
    expect(page.get_by_label("Hypothesis 1")).to_have_value("A poodle slept.")


def test_a_word_lights_in_every_view_and_shows_its_neighbours_by_keyboard(show):
    page = show("#example=japanese")
    page.locator(".text-row .word").first.focus()
    page.keyboard.press("ArrowRight")
    for view in (".ribbons", ".steps", ".heat"):
        expect(page.locator(f"{view} .word.lit")).to_have_text("Japanese")
    expect(page.locator(".sum .lit")).to_have_text("+ 0.53")
    page.keyboard.press("Enter")
    expect(page.locator(".nearest li").first).to_contain_text("Japan")
    page.keyboard.press("Escape")
    expect(page.locator(".nearest")).to_have_count(0)


def test_the_threshold_turns_the_verdict_and_enters_the_address(show):
    page = show("#example=japanese")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Threshold of Alignment").fill("0.6")
    card = page.locator("[data-method=alignment][data-live]")
    expect(card).to_have_attribute("data-verdict", "not_entailment")
    page.wait_for_url(lambda url: url.endswith("#example=japanese&threshold=0.6"))
    page.get_by_role("button", name="Reset settings").click()
    expect(card).to_have_attribute("data-verdict", "entailment")
    page.locator(".controls summary").click()


def test_a_space_typed_into_an_example_changes_no_score(show):
    page = show("#example=koog")
    card = page.locator("[data-method=bag-of-words][data-live]")
    score = card.get_attribute("data-score")
    page.get_by_label("Text", exact=True).press("End")
    page.keyboard.press("Space")
    page.wait_for_url(lambda url: "example" not in url)
    expect(card).to_have_attribute("data-score", score)
    assert float(score) == pytest.approx(0.513, abs=1e-3)


def test_a_control_with_no_effect_is_disabled(show):
    rivals = ["A dog ran.", "Prices fell."]
    for keys, threshold, decide in (
        ({"h": rivals}, False, True),
        ({"h": rivals, "decide": "threshold"}, True, True),
        ({"h": rivals[0]}, True, False),
    ):
        page = show(t="A poodle ran.", **keys)
        expect(page.get_by_label("Threshold of Bag of words")).to_be_enabled(enabled=threshold)
        expect(page.get_by_label("Decide")).to_be_enabled(enabled=decide)


def test_a_pair_from_evaluate_says_which_threshold_it_was_listed_by(show):
    page = show(t="A poodle ran.", h="A dog ran.", **{"features.threshold": 1})
    expect(page.locator(".headline .notice")).to_contain_text("Features had to score above 1.00")
    page.get_by_label("Hypothesis 1").fill("A dog moved.")
    expect(page.locator(".headline .notice")).to_have_count(0)


def test_a_cell_gives_its_value_to_the_keyboard_and_to_a_click(show):
    page = show("#example=japanese")
    page.locator(".heat-frame").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".heat-reading")).to_have_text("Japanese and Asian: 0.53")
    page.locator(".heat-cells").click(position={"x": 3, "y": 3})
    expect(page.locator(".heat-reading")).to_have_text("The and An: 0.59")


def test_the_alignment_is_stepped_through_and_linked_to(show):
    page = show("#example=japanese")
    page.get_by_role("button", name="Step through").click()
    filled = page.locator(".stepper-totals span:not(:empty)")
    expect(filled).to_have_count(15)
    page.get_by_role("button", name="Step", exact=True).press("Enter")
    page.locator(".heat-frame").focus()
    expect(page.locator(".stepper-cell .taken")).to_contain_text("Pair “An” with “The”")
    page.keyboard.press("ArrowDown")
    expect(filled).to_have_count(15 + 8)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".stepper-cell .taken")).to_contain_text("0.59 + 0.53 = 1.12")
    page.wait_for_url(lambda url: url.endswith("#example=japanese&step=9"))
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".stepper-cell")).to_contain_text("step 10 ")
    page.get_by_role("button", name="Reset", exact=True).click()
    expect(filled).to_have_count(15)

    with sized(page, 360, 740):
        show("#example=japanese&step=end")
        expect(page.locator(".stepper-controls")).to_be_in_viewport()
        expect(page.locator(".on-path")).to_have_count(9)
        expect(filled.last).to_have_text(page.locator(".steps td").last.inner_text())


def test_a_proof_is_drawn_with_its_arrows_and_trees(show):
    page = show(t="No dogs bark.", h="No poodles bark.", show="logic")
    steps = follows.judge("No dogs bark.", "No poodles bark.", method="logic").working.steps
    expect(page.locator(".proof li .language")).to_have_text([step.sentence for step in steps])
    expect(page.locator(".proof li .hint")).to_have_text([step.rule for step in steps])
    expect(page.locator(".arrows .goes-down").first).to_contain_text("dogs")
    expect(page.locator(".tree-root")).to_have_text(["bark", "bark"])


def test_each_method_has_its_own_picture(show):
    page = show(t="John lives in Paris", h="John lives in France")
    for method, words in {
        "bag-of-words": "°",
        "lexical": "part of France",
        "features": "Probabilities",
    }.items():
        page.locator(f"[data-method={method}] button").click()
        expect(page.locator(".picture")).to_contain_text(words)


def test_an_export_that_has_to_wait_says_so_and_saves_once(page, host):
    released, saved = host.hold("bundles/worker"), []
    page.on("download", lambda download: saved.append(download))
    page.goto(host.url)
    button = page.get_by_role("button", name="SVG")
    button.click(click_count=3)
    expect(button).to_contain_text("waiting for Python")
    released.set()
    expect(button).to_have_text("SVG")
    with page.expect_download(lambda download: download.suggested_filename.endswith(".tex")):
        page.get_by_role("button", name="LaTeX").click()
    assert [one.suggested_filename for one in saved] == ["alignment.svg", "alignment.tex"]


def test_a_failed_download_is_told_in_the_result_and_stays_in_sight(page, site_url):
    page.set_viewport_size({"width": 360, "height": 600})
    page.route("**/bundles/**", lambda route: route.abort())
    page.goto(site_url + "#t=A+dog+ran.&h=An+animal+ran.")
    expect(page.locator(".headline h2")).to_have_text("Could not load")
    page.locator(".picture").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Retry")).to_be_in_viewport()


def test_an_alignment_is_saved_as_svg_and_latex(show):
    page = show("#example=japanese")
    saved = {}
    for name in ("SVG", "LaTeX"):
        with page.expect_download() as download:
            page.get_by_role("button", name=name).click()
        saved[name] = Path(download.value.path()).read_text("utf-8")
    assert "Japanese" in ElementTree.fromstring(saved["SVG"]).itertext()
    assert "Japanese & Asian & $0.53$" in saved["LaTeX"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"t": "", "h": "A dog ran."}, "has no words"),
        ({"t": "Der Hund schläft nicht in dem großen Garten.", "h": "A dog ran."}, "English"),
        ({"t": "A dog ran.", "h": "dog " * 501}, "limit is 500"),
        ({"t": "A dog ran.", "h": ["A dog."] * 201}, "limit is 200"),
    ],
    ids=["empty", "German", "long hypothesis", "many hypotheses"],
)
def test_what_cannot_be_judged_gets_a_message(show, keys, words):
    page = show(**keys)
    expect(page.locator(".headline")).to_contain_text(words)
    assert page.locator("[data-verdict]").count() == 0


def test_a_long_text_shows_the_passage_that_decided(show):
    page = show(t=FILLER * 100 + "Anna sold her car in Paris. " + FILLER * 60, h="Anna sold a car.")
    expect(page.locator(".headline mark")).to_contain_text("Anna sold her car in Paris.")
    expect(page.get_by_role("img", name="Heat map of the whole text")).to_be_visible()


def test_the_papers_alignment_is_in_view_on_arrival(show):
    page = show("#example=welcome")
    with sized(page, 1366, 768):
        expect(page.locator(".ribbons svg")).to_be_in_viewport(ratio=1)


def test_a_phone_shows_a_hundred_words_without_shrinking_and_folds_the_rest(show):
    page = show(t=FILLER * 8, h="The committee talked about rain on Tuesday.")
    with sized(page, 360, 740):
        expect(page.locator(".steps")).to_be_hidden()
        expect(page.locator(".headline h2")).to_be_visible()
        page.wait_for_function("() => document.querySelector('.ribbons svg').viewBox.baseVal.width < 360")
        boxes = page.locator(".ribbons .word text").evaluate_all(
            "all => all.map(w => w.getBoundingClientRect())"
        )
        assert len(boxes) == 8 * 13 + 7
        assert all(box["left"] >= 0 and box["right"] <= 360 and box["height"] >= 15 for box in boxes)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_print_has_the_pair_and_the_result_without_controls(show):
    page = show("#example=japanese")
    page.emulate_media(media="print")
    try:
        printed = page.locator("body").inner_text()
    finally:
        page.emulate_media(media="null")
    assert all(
        words in printed for words in ("The Japanese surrendered on May 25, 1945", "The sum", "Features")
    )
    assert not any(words in printed for words in ("Copy link", "Settings", "Gallery"))
