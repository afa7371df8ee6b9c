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


def go(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def type_fast(page, typed):
    text_of(page).fill("")
    page.evaluate(
        "async typed => { for (const key of typed) await document.execCommand('insertText', false, key) }",
        typed,
    )


def copy_link(page):
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".copied")).to_contain_text("Link copied.")
    return page.evaluate("navigator.clipboard.readText()")


def test_typed_text_stays_out_of_the_address_and_survives_the_history(page):
    text_of(page).fill(SECRET)
    assert fragment(page) == ""
    go(page, "Gallery")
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
    go(page, "How it works")
    page.reload()
    go(page, "Judge")
    expect(text_of(page)).to_have_value(SECRET)


def test_an_edit_of_an_example_survives_going_back(page):
    go(page, "Gallery")
    page.get_by_role("link", name="Paris is in France").click()
    expect(text_of(page)).to_have_value("John lives in Paris")
    type_fast(page, SECRET)
    page.go_back()
    page.reload()
    go(page, "Judge")
    expect(text_of(page)).to_have_value(SECRET)

    go(page, "Gallery")
    page.get_by_role("link", name="Paris is in France").click()
    page.get_by_role("button", name="Return to what you typed").click()
    expect(text_of(page)).to_have_value(SECRET)
    expect(page.get_by_role("button", name="Return to what you typed")).to_have_count(0)


def test_the_last_characters_survive_leaving_at_once(page):
    go(page, "Gallery")
    go(page, "Judge")
    type_fast(page, "word " * 50)
    page.reload()
    expect(text_of(page)).to_have_value("word " * 50)
    type_fast(page, "other " * 50)
    page.go_back()
    page.reload()
    page.go_forward()
    expect(text_of(page)).to_have_value("other " * 50)


def test_a_history_that_refuses_writes_loses_nothing(page):
    page.evaluate(
        """() => {
            history.pushState = history.replaceState = () => { throw new DOMException("", "SecurityError") };
        }"""
    )
    type_fast(page, SECRET)
    go(page, "Gallery")
    expect(page.locator("[data-gallery]")).to_be_visible()
    page.evaluate("() => { delete history.pushState; delete history.replaceState }")
    page.wait_for_url("**/#view=gallery")
    page.reload()
    page.go_back()
    expect(text_of(page)).to_have_value(SECRET)


def test_the_click_itself_writes_a_compressed_link_as_safari_demands(page):
    text_of(page).fill(SECRET * 200)
    written_in_time = page.get_by_role("button", name="Copy link").evaluate(
        """button => {
            let written = false;
            navigator.clipboard.write = async () => { written = true };
            button.click();
            return written;
        }"""
    )
    assert written_in_time


def test_the_link_of_an_untouched_example_is_the_example(page, visit):
    expect(text_of(visit(page, "#example=japanese"))).to_have_value(
        "The Japanese surrendered on May 25, 1945"
    )
    link = copy_link(page)
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".judge-intro")).to_contain_text("Japanese is Asian")
    expect(page.locator(".reported")).to_contain_text("0.54")


def test_the_word_on_a_damaged_link_goes_with_the_link(page, visit):
    for link in ("#t=a&h=b&gap=lots", "#example=nowhere", "#t=a%2"):
        expect(visit(page, link).locator("main").get_by_role("alert")).to_contain_text("damaged")
        text_of(page).fill(SECRET)
        expect(page.locator("main").get_by_role("alert")).to_have_count(0)
        assert fragment(page) == ""


def test_the_theme_is_remembered(page):
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.get_by_role("button", name="Switch light and dark").click()
    page.reload()
    expect(text_of(page)).to_be_visible()
    assert page.evaluate(background) != light


def test_removing_another_hypothesis_keeps_the_selection(page, visit):
    visit(page, "#t=x&h=a&h=b&h=c&h=d&pick=3")
    for number in (1, 3, 1):
        page.get_by_role("button", name=f"Remove number {number}").click()
        expect(page.locator(".headline .language")).to_have_text("c")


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
    expect(page.locator(".copied")).to_contain_text("It contains the text")
    assert next(iter(parse_qs(urlsplit(link).fragment))) == key
    page.goto("about:blank")
    page.goto(link)
    expect(text_of(page)).to_have_value(text)
    expect(page.get_by_label("Hypothesis 2")).to_have_value("שלום")
    expect(page.get_by_label("Show result 2")).to_be_checked()
    expect(page.get_by_label("Gap cost")).to_have_value("0.25")


def test_a_compressed_link_of_the_first_release_opens_whole(page, visit):
    keys = urlencode({"view": "check", "t": SECRET * 100, "claims": SECRET, "method": "features", "edit": 1})
    visit(page, "#z=1." + base64.urlsafe_b64encode(zlib.compress(keys.encode())).decode().rstrip("="))
    expect(page.get_by_role("textbox", name="Source")).to_have_value(SECRET * 100)
    expect(page.get_by_role("textbox", name="Claims")).to_have_value(SECRET)


def test_a_link_records_whose_headline_the_sender_saw(page, visit):
    shown = page.locator("[data-headline]").get_attribute("data-headline")
    assert parse_qs(urlsplit(copy_link(page)).fragment)["headline"] == [shown]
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
