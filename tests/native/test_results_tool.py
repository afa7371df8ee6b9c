import json
import shutil

import pytest

import follows
from follows.evaluation import Figure
from follows.resources.disk import default_pack
from tools import results

PAGE = "Before\n\n<!-- two-way -->\n\n\nAfter\n"
HEAD = ["Method", "RTE-3"]


def test_a_table_keeps_the_rows_of_methods_that_were_not_measured():
    page = results.with_table(
        PAGE, "two-way", [HEAD, ["`alignment`", "1"], ["`neural`", "2"], ["Baseline", "3"]]
    )
    page = results.with_table(
        page, "two-way", [HEAD, ["`lexical`", "4"], ["`neural`", "5"], ["Baseline", "6"]]
    )
    rows = "| `alignment` | 1 |\n| `lexical` | 4 |\n| `neural` | 5 |\n| Baseline | 6 |\n"
    assert page == f"Before\n\n<!-- two-way -->\n\n| Method | RTE-3 |\n|---|--:|\n{rows}\nAfter\n"
    assert "alignment" not in results.with_table(page, "two-way", [["Method", "SICK"], ["`lexical`", "7"]])


def test_a_method_without_some_figure_keeps_the_headings():
    figure = Figure(0.5, 0.25, 4)
    rows = results._figures({"logic": {}}, lambda _: {"Recall": (figure, False), "Ranking": (None, False)})
    assert rows == [["Method", "Recall", "Ranking"], ["`logic`", "50.0", "-"], ["Baseline", "25.0", "-"]]


def test_accuracy_of_another_pack_is_not_kept(tmp_path):
    for name in ("manifest.json", "words.txt", "estimated.bin"):
        shutil.copy(default_pack() / name, tmp_path)
    (tmp_path / "accuracy.json").write_text(json.dumps({"pack": "other", "methods": {"neural": {}}}))
    results.write_accuracy(tmp_path, results.measure(["alignment"], results.FOR_ANY_PACK, default_pack()))
    assert list(json.loads((tmp_path / "accuracy.json").read_text())["methods"]) == ["alignment"]


@pytest.mark.parametrize("method", ["bag-of-words", "alignment", "lexical", "features"])
def test_the_published_accuracy_is_what_the_method_gets_today(method, resources):
    stale = f"Run python -m tools.results {method}"
    published = json.loads((default_pack() / "accuracy.json").read_text("utf-8"))
    result = follows.evaluate("rte3-test", method)[method]
    assert published["pack"] == resources.vectors.id, stale
    assert published["methods"][method]["signature"] == result.signature, stale
    # Another processor may round a pair across the threshold.
    assert published["methods"][method]["rte3-test"]["value"] == pytest.approx(
        result.accuracy.value, abs=0.003
    ), stale
