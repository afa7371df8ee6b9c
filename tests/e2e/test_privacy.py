"""Nothing that is typed reaches any server, not even as a pattern of requests."""

from playwright.sync_api import expect

EVERYDAY = ("The shop is open.", "The shop is closed.")
RARE = ("Zoë's zygotes oxidise 🧫 near Ouagadougou — 三千 times. " * 20, "Aardvarks gallivant, ne c'est pas?")


def requests_of_a_visit(context, host, all_kept, text, hypothesis):
    """The server's log up to the neural model, which comes last; and all that the browser asked for."""
    host.requests.clear()
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    page = context.new_page()
    page.goto(host.url)
    page.fill("#text", text)
    page.fill("#hypothesis-0", hypothesis)
    page.wait_for_selector("[data-method=features][data-live]", state="attached")
    all_kept(page)
    context.close()
    return list(host.requests), asked


def test_the_requests_stay_on_the_site_and_are_the_same_whatever_is_typed(new_context, host, all_kept):
    (first, asked), (second, also_asked) = (
        requests_of_a_visit(new_context(), host, all_kept, *pair) for pair in (EVERYDAY, RARE)
    )
    # The browser itself orders the page's own files, which the service worker fetches beside the bundles.
    assert set(first) == set(second)
    bundles = [path for path in first if path.startswith("bundles/")]
    assert bundles == [path for path in second if path.startswith("bundles/")]
    assert len(bundles) == len(set(bundles)) > 10
    assert not [path for path in bundles if "openpyxl" in path or "charset" in path]
    origin = host.url.removesuffix("/some/where/")
    assert all(url.startswith((host.url, f"blob:{origin}/")) for url in asked + also_asked)


def test_the_policy_binds_the_page_and_the_worker(booted, host):
    # `host` is another origin than the shared page's. Code that a test runs may eval, but not from a timer.
    attempt = """url => new Promise(done => setTimeout(() => {
        const refused = new Set();
        self.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
            if (refused.add(effectiveDirective).size === 2) done([...refused].sort());
        });
        try { new Function("1")(); } catch {}
        const request = new XMLHttpRequest();
        request.open("GET", url);
        request.send();
    }))"""
    for place in (booted, booted.workers[0]):
        assert place.evaluate(attempt, host.url) == ["connect-src", "script-src"]
    assert not host.requests
    policy = booted.locator("meta[http-equiv=Content-Security-Policy]")
    assert "'unsafe-" not in policy.get_attribute("content")
    expect(policy).to_have_count(1)
