"""The two Python halves of the page's workbench: the one that runs code, and the one that measures it."""

import inspect
import json
import runpy

import pytest

import follows
from follows import FollowsError
from follows.browser import evaluate, evaluate_pairs, workbench, workbench_sandbox
from follows.datasets.sources import fetch
from follows.resources import Resources, disk
from follows.starters import bigrams, overlap

FEW = {
    "examples": [("A dog runs.", "A cat runs.", "1")],
    "development": [("A b.", "Dogs.", "7")],
    "chosen": None,
}


@pytest.fixture(scope="module")
def site(resources):
    def read(name):
        path = name.removeprefix("datasets/")
        return resources.read(name) if path == name else fetch(path).read_bytes()

    return Resources(read)


@pytest.fixture
def run(site, monkeypatch):
    def news_of(code, sets=FEW):
        told = []
        monkeypatch.setattr(
            workbench_sandbox, "_tell", lambda kind, **news: told.append({"kind": kind, **news})
        )
        workbench_sandbox.run(site, code, sets)
        return json.loads(json.dumps(told))

    return news_of


def test_a_run_is_measured_as_the_library_would_and_an_edit_wins_and_loses_pairs(site, run):
    sets = workbench.sets(site, "rte3-test")
    previous, yours = (run(inspect.getsource(starter), sets)[-1] for starter in (overlap, bigrams))
    workbench.record(site, "rte3-test", yours, previous)
    methods = ["yours", "previous"]
    report = evaluate.figures(site, "rte3-test", methods, "yours", None)["report"]
    expected = follows.evaluate("rte3-test", [bigrams.bigram_overlap, overlap.overlap])
    assert [each.accuracy for each in report["results"]] == [
        each.accuracy for each in expected.results.values()
    ]
    won = evaluate_pairs.page(
        site, "rte3-test", methods, "yours", None, ["right.yours", "wrong.previous"], "", "", 1
    )
    assert won["total"] == expected.comparisons[0].only_first > 0


@pytest.mark.parametrize(
    "scores", [[0.5] * 799, ["1"] * 800, [None] * 800, [None] + [0.5] * 799, [[1]] * 800]
)
def test_scores_that_do_not_fit_the_pairs_are_refused(site, scores):
    with pytest.raises(FollowsError, match="one finite number for each pair"):
        workbench.record(site, "rte3-dev", {"development": scores, "chosen": scores}, None)


def test_the_sandbox_is_never_given_the_users_file(site):
    with pytest.raises(FollowsError, match="data set"):
        workbench.sets(site, "file")


def test_prints_come_by_their_line_and_a_flood_is_counted(run):
    code = (
        "print('a', 1)\ndef f(t, h):\n  for n in range(25): print(n)\n  print('x' * 5000, end='')\n  return 1"
    )
    prints = [(news["line"], news["text"]) for news in run(code) if news["kind"] == "print"]
    assert prints[:11] == [(1, "a 1"), *((3, str(n)) for n in range(10))]
    assert prints[11] == (4, "x" * 2000 + "… and 3,000 more characters")
    assert prints[-1] == (3, "… and 40 more")


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("x = 1\ndef f(t, h)\n  return 1", 2, "SyntaxError"),
        ("x = 1\nimport torch_", 2, "ModuleNotFoundError"),
        ("def g(w):\n  return int(w)\ndef f(t, h):\n  return g(t.string)", 2, "f failed on pair 1"),
        ("import json\ndef f(t, h):\n  return json.loads('')", 3, "JSONDecodeError"),
        ("x = 1\ndef f(t, h):\n  return 1 / (len(h.words) - 1)", 3, "pair 7 ('A b.', 'Dogs.')"),
        ("x = 1\ndef f(t, h):\n  pass", 2, "returned None"),
        ("def f(t, h):\n  raise SystemExit", 2, "SystemExit"),
        ("def f(t):\n  return 1", 1, "no function of a text and a hypothesis"),
    ],
)
def test_an_error_comes_by_its_line(run, code, line, words):
    news = run(code)[-1]
    assert (news["kind"], news["line"]) == ("failure", line) and words in news["text"]


def test_a_helper_below_the_method_is_not_taken_for_it(run):
    code = "def f(t, h):\n  return same(t.words[0], h.words[0]) + 1\ndef same(a, b):\n  return a == b"
    assert {"kind": "examples", "scores": [2.0]} in run(code)


def test_the_code_can_call_the_library_on_the_pages_data(site, run, monkeypatch):
    monkeypatch.setattr(disk, "in_the_page", None)
    workbench_sandbox.prepare(site, FEW)
    assert disk.open_resources() is site
    code = "import follows\ndef f(t, h):\n  return follows.judge(t.string, t.string, 'lexical').score"
    assert {"kind": "examples", "scores": [1.0]} in run(code)


def test_the_downloaded_file_evaluates_its_method(site, tmp_path, capsys):
    file = tmp_path / "my_method.py"
    file.write_text(workbench.script(site, inspect.getsource(overlap), "rte3-dev"))
    runpy.run_path(str(file), run_name="__main__")
    assert "The threshold of overlap" in capsys.readouterr().out
    assert workbench.script(site, "def f(", "rte3-dev") == "def f("
