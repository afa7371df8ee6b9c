"""Links, the address bar and the history."""

import base64
import zlib
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

SECRET = "Zoë’s café 🏆 costs 5 € & more\n第二行 #1 + 100%"


@pytest.fixture
def page(page, site_url):
    """None of this needs Python."""
    page.add_init_script("delete window.WebAssembly")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(site_url)
    return page


def text_of(page):
    return page.get_by_label("Text", exact=True)


def fragment(page):
    return page.evaluate("location.hash")


def copy_link(page):
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".copied")).to_contain_text("Link copied. It contains the text")
    return page.evaluate("navigator.clipboard.readText()")


def test_typed_text_stays_out_of_the_address_and_survives_the_history(page):
    text_of(page).fill(SECRET)
    assert fragment(page) == ""
    page.get_by_role("navigation").get_by_text("Gallery").click()
    page.get_by_role("link", name="Paris is in France").click()
    expect(text_of(page)).to_have_value("John lives in Paris")
    assert fragment(page) == "#example=paris"
    text_of(page).fill("John lives in Rome")
    assert "example" not in fragment(page) and "Rome" not in fragment(page)
    page.go_back()
    page.go_back()
    expect(text_of(page)).to_have_value(SECRET)
    page.reload()
    expect(text_of(page)).to_have_value(SECRET)
    page.go_forward()
    page.go_forward()
    expect(text_of(page)).to_have_value("John lives in Rome")


def test_the_navigation_returns_to_what_was_typed(page):
    text_of(page).fill(SECRET)
    page.get_by_role("navigation").get_by_text("How it works").click()
    page.reload()
    page.get_by_role("navigation").get_by_text("Judge").click()
    expect(text_of(page)).to_have_value(SECRET)


def test_typing_faster_than_the_history_allows_loses_nothing(page):
    typed = "word " * 50
    text_of(page).fill("")
    page.evaluate(
        "async typed => { for (const key of typed) await document.execCommand('insertText', false, key) }",
        typed,
    )
    page.reload()
    expect(text_of(page)).to_have_value(typed)


def test_a_link_leaves_the_address_at_the_first_edit_and_its_settings_stay(page, visit):
    visit(page, "#t=A+dog+ran&h=An+animal+ran&gap=0.3")
    assert "dog" in fragment(page)
    page.get_by_label("Hypothesis 1").fill("A cat ran")
    assert fragment(page) == "#gap=0.3"
    expect(text_of(page)).to_have_value("A dog ran")


@pytest.mark.parametrize(("text", "key"), [(SECRET, "t"), (SECRET * 200, "z")], ids=["plain", "compressed"])
def test_a_copied_link_brings_back_the_whole_state(page, text, key):
    text_of(page).fill(text)
    page.get_by_label("Hypothesis 2").fill("שלום")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Gap cost").fill("0.25")
    link = copy_link(page)
    assert next(iter(parse_qs(urlsplit(link).fragment))) == key
    page.goto("about:blank")
    page.goto(link)
    expect(text_of(page)).to_have_value(text)
    expect(page.get_by_label("Hypothesis 2")).to_have_value("שלום")
    expect(page.get_by_label("Show result 2")).to_be_checked()
    expect(page.get_by_label("Gap cost")).to_have_value("0.25")


def test_a_link_records_whose_headline_the_sender_saw(page, visit):
    assert parse_qs(urlsplit(copy_link(page)).fragment)["headline"] == ["features"]
    visit(page, "#t=A+dog+ran&h=An+animal+ran&headline=neural")
    expect(page.locator(".headline")).to_contain_text("The sender’s headline came from Neural")


def test_a_damaged_link_gets_a_message(page, visit):
    bomb = base64.urlsafe_b64encode(zlib.compress(b"t=" + b"a" * 20_000_000)).decode().rstrip("=")
    for link, words in {
        "#z=1.eJwrsY3KVzU2VnV00i7Pz9NW": "damaged",
        "#t=a&h=b&gap=lots": "gap",
        "#example=nowhere": "example",
        "#view=nowhere": "view",
        f"#z=1.{bomb}": "limit",
    }.items():
        expect(visit(page, link).locator("main").get_by_role("alert")).to_contain_text(words)
        expect(text_of(page)).to_be_editable()


def test_markup_in_a_link_is_text(booted, visit):
    markup = "The dog <script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> is in the house"
    visit(booted, "#" + urlencode({"t": markup, "h": [markup, markup]}, doseq=True))
    booted.wait_for_selector("[data-method=features][data-live]")
    expect(booted.locator(".headline")).to_contain_text(markup)
    assert booted.locator("main script, main img").count() == 0
    assert booted.evaluate("window.ran") is None


def test_going_back_undoes_clear_all(page):
    text_of(page).fill(SECRET)
    page.get_by_role("button", name="Clear all").click()
    expect(text_of(page)).to_be_focused()
    assert page.locator("textarea").evaluate_all("all => all.map(one => one.value)") == ["", ""]
    page.go_back()
    expect(text_of(page)).to_have_value(SECRET)
