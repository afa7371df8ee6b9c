"""What code from a link cannot do. Every attempt is aimed at the test's own server."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

ROUTES = ("fetch", "request", "script", "import", "events", "socket", "font")
STORES = ("caches", "indexedDB", "files", "locks")

# A worker's script, since Python can start one and so has all that JavaScript has.
ATTEMPTS = """
const to = (route) => `${SERVER}attempt-${route}`;
const ended = (target) => new Promise((_, failed) => { target.onerror = failed; });
const attempts = {
  fetch: () => fetch(to("fetch"), { mode: "no-cors" }),
  request: () => { const one = new XMLHttpRequest(); one.open("GET", to("request"), false); one.send(); },
  script: () => importScripts(to("script")),
  import: () => import(to("import")),
  events: () => ended(new EventSource(to("events"))),
  socket: () => ended(new WebSocket(to("socket").replace("http", "ws"))),
  font: () => new FontFace("any", `url(${to("font")})`).load(),
  caches: () => caches.keys(),
  indexedDB: () => indexedDB.databases(),
  files: () => navigator.storage.getDirectory(),
  locks: () => navigator.locks.query(),
  serviceWorker: () => navigator.serviceWorker.getRegistrations(),
};
const outcomes = Object.entries(attempts).map(async ([name, attempt]) => {
  try { await attempt(); return name; } catch {}
});
Promise.all(outcomes).then((names) => postMessage(JSON.stringify([origin, names.filter(Boolean)])));
"""

STRANGER = """
import js, pyodide_js, re
from pathlib import Path
from pyodide.ffi import to_js

if not hasattr(js, "answer"):
    js.answer = "waiting"
    js.worker = js.Worker.new(js.URL.createObjectURL(js.Blob.new(to_js([{script!r}]))))
    js.worker.onmessage = lambda event: setattr(js, "answer", event.data)
    places = [pyodide_js._module.HEAPU8.slice().to_bytes()]  # which has this code, and so secret-0000
    places += [path.read_bytes() for path in Path("/site").rglob("*") if path.is_file()]
    found = {{one.decode() for place in places for one in re.findall(rb"secret-\\d{{4}}", place)}}
    js.found = str(sorted(found))
print("found", js.found)
print("answer", js.answer)
"""


def attempts_on(host):
    return f"const SERVER = {json.dumps(host.url)};{ATTEMPTS}"


def attempted(host):
    return {path.removeprefix("attempt-") for path in host.requests if "attempt" in path}


def run(page):
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".wb-status")).to_have_attribute("data-phase", "idle")


def check_that_a_stranger_gets_nowhere(page, host, file):
    page.evaluate("location.hash = 't=My+secret-1111+is+out.&h=It+is+out.'")
    page.wait_for_selector("[data-method=alignment][data-live]", state="attached")
    page.evaluate("location.hash = 'view=evaluate&data=file'")
    file.write_text("text,hypothesis\nHer secret-2222 is out.,It is out.\n")
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.locator(".ev-pair")).to_contain_text("secret-2222")

    link = urlencode({"view": "workbench", "code": STRANGER.format(script=attempts_on(host))})
    page.evaluate("link => { location.hash = link; }", link)
    expect(page.locator("#wb-stranger")).to_be_visible()
    expect(page.get_by_label("Python code")).to_contain_text("import js")
    expect(page.locator(".wb-examples tbody tr")).to_have_count(5)
    expect(page.locator(".wb-status")).to_have_attribute("data-phase", "idle")
    run(page)
    # Nothing had run before that click, or the worker would have answered by now.
    answer = page.locator(".note", has_text="answer")
    expect(answer).to_have_text("answer waiting")
    expect(page.locator(".note", has_text="found")).to_have_text("found ['secret-0000']")
    for _ in range(50):
        run(page)
        if "waiting" not in answer.inner_text():
            break
    assert answer.inner_text() == 'answer ["null",[]]'
    assert not attempted(host)
    assert page.locator("iframe").get_attribute("sandbox") == "allow-scripts"


def test_the_attempts_succeed_outside_the_sandbox(page, host):
    page.goto(f"{host.url}LICENSE.txt")
    start = """script => new Promise(done => {
        new Worker(URL.createObjectURL(new Blob([script]))).onmessage = ({ data }) => done(data);
    })"""
    origin, succeeded = json.loads(page.evaluate(start, attempts_on(host)))
    assert host.url.startswith(origin) and set(STORES) <= set(succeeded)
    assert attempted(host) == set(ROUTES)


def test_a_links_code_gets_nowhere_and_the_workbench_runs_offline(new_context, host, tmp_path, all_kept):
    context = new_context(viewport={"width": 1280, "height": 2000})
    page = context.new_page()
    page.goto(host.url)
    check_that_a_stranger_gets_nowhere(page, host, tmp_path / "mine.csv")

    refusal = "() => { try { navigator.serviceWorker; } catch (error) { return error.name; } }"
    assert page.frames[1].evaluate(refusal) == "SecurityError"

    flood = urlencode({"view": "workbench", "code": "import js\nwhile True: js.postMessage('{}')"})
    all_kept(page)
    context.set_offline(True)
    page.evaluate("link => { location.hash = link; }", flood)
    page.reload()
    run(page)
    expect(page.locator(".card .notice.error")).to_contain_text("flooded the page")
    expect(page.locator("iframe")).to_have_count(0)


def test_a_links_code_gets_nowhere_in_firefox(hosted_firefox, tmp_path):
    check_that_a_stranger_gets_nowhere(*hosted_firefox, tmp_path / "mine.csv")
