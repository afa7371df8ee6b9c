"""The page shows what the library computes, before Python has started and after."""

import gzip
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import follows
from follows.gallery import EXAMPLES
from follows.methods import default_methods

METHODS = default_methods()
SHOWN = """async methods => {
    const seen = [];
    const radios = [...document.querySelectorAll("[name=selected]")];
    const cards = () => methods.map(name => document.querySelector(`[data-method=${name}]`).dataset);
    const pause = () => new Promise(done => setTimeout(done, 2));
    for (const radio of radios.length ? radios : [null]) {
        radio?.click();
        do await pause(); while (!cards().every(card => card.verdict && (card.live || window.noPython)));
        seen.push({
            cards: cards().map(card => [card.verdict, Number(card.score)]),
            picture: document.querySelector(".picture").textContent,
            reasons: document.querySelector(".headline .reasons")?.textContent,
        });
    }
    return seen;
}"""


@pytest.fixture
def without_python(page, site_url):
    page.add_init_script("delete window.WebAssembly; window.noPython = true")
    page.goto(site_url)
    return page


def open_example(page, visit, example):
    visit(page, f"#example={example.id}")
    page.wait_for_function("text => document.querySelector('#text')?.value === text", arg=example.text)
    return page.evaluate(SHOWN, METHODS)


def test_built_and_live_results_equal_the_librarys_on_every_example(booted, without_python, visit):
    for example in EXAMPLES:
        built, live = (open_example(page, visit, example) for page in (without_python, booted))
        for before, after in zip(built, live, strict=True):
            assert (before["picture"], before["reasons"]) == (after["picture"], after["reasons"])
        for column, method in enumerate(METHODS):
            judgements = follows.judge(example.text, example.hypotheses, method=method, estimated=False)
            expected = [[one.verdict, pytest.approx(one.score, abs=1e-4)] for one in judgements]
            for shown in (built, live):
                assert [one["cards"][column] for one in shown] == expected, (example.id, method)
    assert without_python.locator("[data-live]").count() == 0


def test_the_gallery_is_the_same_built_and_live(booted, without_python, visit):
    built = visit(without_python, "#view=gallery").locator("[data-gallery=built]")
    live = visit(booted, "#view=gallery").locator("[data-gallery=live]")
    assert built.text_content() == live.text_content()
    assert built.get_by_role("link").count() == len(EXAMPLES)
    expect(built.locator(".example", has_text="Robinson was born")).to_contain_text("Paper0.54")


def test_the_landing_example_and_the_gallery_fit_in_150_kb(page, host, visit):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.locator("[data-headline]")).to_be_visible()
    expect(page.locator(".ribbon").first).to_be_visible()
    landing = [name for name in host.requests if not name.endswith(".woff2")]
    visit(page, "#view=gallery").locator("[data-gallery]").wait_for()
    files = {name: (host.folder / (name or "index.html")).read_bytes() for name in host.requests}
    assert sum(len(gzip.compress(data)) for data in files.values()) < 150_000
    # On a host that compresses nothing, the landing example does not wait for the fonts.
    assert sum(len(files[name]) for name in landing) < 150_000


def test_settings_in_a_link_give_the_librarys_results(booted, visit):
    text, hypotheses = (
        "A man rode his bike to the old market.",
        ["A man cycled.", "The market is old.", "It rains."],
    )
    keys = {"t": text, "h": hypotheses, "gap": 0.4, "threshold": 0.3, "decide": "n-best", "n": 2}
    shown = visit(booted, "#" + urlencode(keys, doseq=True)).evaluate(SHOWN, ["alignment", "bag-of-words"])
    expected = zip(
        follows.judge(text, hypotheses, method="alignment", gap=0.4, threshold=0.3),
        follows.judge(text, hypotheses, method="bag-of-words", decide="n-best", n=2),
        strict=True,
    )
    assert [one["cards"] for one in shown] == [
        [[one.verdict, pytest.approx(one.score, abs=1e-4)] for one in both] for both in expected
    ]


def test_an_edited_example_loses_its_verdict_while_python_is_away(without_python):
    without_python.get_by_label("Text", exact=True).fill("Nobody surrendered.")
    expect(without_python.locator("[data-verdict]")).to_have_count(0)
    expect(without_python.locator(".ribbon")).to_have_count(0)
    expect(without_python.locator(".headline h2")).not_to_contain_text("ollow")
