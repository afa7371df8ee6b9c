"""Every view, light and dark, under axe."""

import pytest

VIEWS = {
    "#example=welcome": "[data-method=features][data-live]",
    "#example=civil-war&threshold=oops": ".angle",
    "#example=paris&show=lexical": ".sum",
    "#example=blake&show=features": ".chances",
    "#example=japanese&step=20": ".stepper-cell .taken",
    "#t=No+dogs+bark.&h=No+poodles+bark.&show=logic": ".tree",
    "#t=&h=": ".picture-empty",
    "#view=gallery": "[data-gallery]",
    "#view=about": ".about",
    "#view=check": "main textarea",
    "#view=evaluate": "main .card",
}


@pytest.fixture(params=["light", "dark"])
def themed(request, booted):
    booted.emulate_media(color_scheme=request.param, reduced_motion="reduce")
    yield booted
    booted.emulate_media(color_scheme="null", reduced_motion="null")


def test_axe_finds_nothing_in_any_view(themed, visit, axe):
    for link, ready in VIEWS.items():
        visit(themed, link).wait_for_selector(ready)
        axe(themed)


def test_axe_finds_nothing_on_a_phone_with_everything_open(themed, visit, axe):
    before = themed.viewport_size
    themed.set_viewport_size({"width": 360, "height": 740})
    try:
        visit(themed, "#example=fox").wait_for_selector("[data-method=features][data-live]", state="attached")
        themed.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")
        themed.get_by_role("button", name="Copy link").click()
        themed.locator(".hypothesis-row .word").last.click()
        themed.wait_for_selector(".nearest li")
        axe(themed)
        assert themed.evaluate("document.documentElement.scrollWidth") <= 360
    finally:
        themed.locator("details").evaluate_all("all => all.forEach(one => { one.open = false })")
        themed.set_viewport_size(before)


def test_reduced_motion_stops_transitions(themed, visit):
    card = visit(themed, "#view=gallery").locator(".example").first
    assert card.evaluate("one => getComputedStyle(one).transitionDuration") == "0s"
