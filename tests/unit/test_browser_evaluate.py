import csv
import io
import json
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import follows
from follows import files
from follows.browser import evaluate, evaluate_export, evaluate_file, evaluate_pairs
from follows.datasets import fetch
from follows.evaluation import bins
from follows.resources import Resources

METHODS = ["alignment", "bag-of-words"]
FILE = """text,hypothesis,label,kind
The shop is open.,The shop is open.,entailment,plain
The shop is not open.,The shop is open.,contradiction,negation
=1+1 The train leaves at noon.,Penguins eat fish.,neutral,plain
A dog runs.,,neutral,plain
A dog runs.,???,neutral,plain
A dog runs.,It’s a dog.,,plain
"""


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


@pytest.fixture(scope="module")
def worker(resources):
    """Resources as the worker has them, with the data sets among their files."""

    def read(name):
        kind, _, path = name.partition("/")
        return fetch(path).read_bytes() if kind == "datasets" else resources.read(name)

    return Resources(read)


def opened(worker, content, predictions=None, **choices):
    return finish(evaluate_file.read(worker, "mine.csv", content.encode(), choices, predictions))


def selection(worker, data, cut=None):
    for method in METHODS:
        finish(evaluate.run(worker, data, method))
    return {"data": data, "methods": METHODS, "focus": "alignment", "cut": cut}


def listed(worker, chosen, *filters, search="", sort="", number=1):
    return evaluate_pairs.page(worker, **chosen, filters=filters, search=search, sort=sort, number=number)


def test_a_cancelled_run_carries_on_and_agrees_with_the_library(worker):
    steps = evaluate.run(worker, "rte1-test", "alignment")
    assert 0 < next(steps)["done"] < 800
    steps.close()
    exported = evaluate_export.figures(worker, **selection(worker, "rte1-test"), kind="json")
    expected = follows.evaluate("rte1-test", METHODS)["alignment"]
    assert json.loads(exported)["results"][0]["confusion"] == expected.confusion


@pytest.mark.parametrize("cut", [None, 0.7])
def test_every_number_lists_as_many_pairs_as_it_counts(worker, cut):
    chosen = selection(worker, "rte1-test", cut)
    figures = evaluate.figures(worker, **chosen)
    report = figures["report"]
    result, comparison = asdict(report["results"][0]), asdict(report["comparisons"][0])

    def total(*filters):
        return listed(worker, chosen, *filters)["total"]

    assert (
        total("right.alignment") == 800 - total("wrong.alignment") == round(800 * result["accuracy"]["value"])
    )
    assert total("right.alignment", "wrong.bag-of-words") == comparison["only_first"]
    for gold, cells in result["confusion"].items():
        assert {said: total(f"gold.{gold}", f"says.{said}") for said in cells} == cells
    for row in figures["histogram"]["rows"]:
        assert [total(f"gold.{row['gold']}", f"bin.{at}") for at in range(len(row["counts"]))] == row[
            "counts"
        ]
        assert total(f"gold.{row['gold']}", "says.other") == row["rejected"]
    for group in report["slices"][0]["groups"]:
        assert total(f"slice.0.{group['number']}") == group["pairs"]
    assert ("moved-threshold:0.7" in result["signature"]) == (cut is not None)


def test_a_moved_threshold_gives_what_the_library_gives_at_it(worker):
    result = evaluate.figures(worker, **selection(worker, "rte1-test", 0.62))["report"]["results"][0]
    assert (
        result.confusion == follows.evaluate("rte1-test", "alignment", threshold=0.62)["alignment"].confusion
    )


@given(st.lists(st.floats(-1, 1), max_size=20), st.sampled_from([1, 7, 1e6]))
def test_bins_cover_every_score(scores, scale):
    scores = [score * scale for score in scores]
    edges = bins.bin_edges(np.array(scores))
    assert 1 < len(edges) <= 29
    for score, place in zip(scores, bins.bins(np.array(scores), edges), strict=True):
        assert edges[place] - 1e-5 <= score <= edges[place + 1] + 1e-5


def test_search_sort_and_pages(worker):
    opened(worker, FILE)
    chosen = selection(worker, "file")

    def ids(**options):
        return [row["id"] for row in listed(worker, chosen, **options)["rows"]]

    assert ids(search="OPEN not") == ["2"]
    assert ids(search="it's") == ["6"]
    assert ids(sort="alignment")[0] == "3"
    assert ids(sort="alignment")[-1] == ids(sort="-alignment")[-1] == "5"
    assert ids(sort="-lexical") == ids()
    assert ids(sort="hypothesis")[:3] == ["5", "6", "3"]
    last = listed(worker, selection(worker, "rte1-test"), number=999)
    assert (last["number"], last["rows"][-1]["place"]) == (40, 799)


@pytest.mark.parametrize(
    "spelled", ["", "gold.maybe", "bin.99", "bin.-1", "slice.0.999", "slice.x.y", "right.neural"]
)
def test_a_filter_from_a_damaged_link_gets_a_message(worker, spelled):
    with pytest.raises(follows.FollowsError, match="no pairs of the kind"):
        listed(worker, selection(worker, "rte1-test"), spelled)


def test_exports_keep_every_pair_and_carry_the_signature(worker):
    opened(worker, FILE)
    chosen = selection(worker, "file")
    listing = {**chosen, "filters": [], "search": "", "sort": ""}

    def table(data):
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))

    rows = table(finish(evaluate_export.pairs(worker, **listing, kind="csv")))
    assert [row["kind"] for row in rows] == ["plain", "negation", "plain", "plain", "plain"]
    assert rows[2]["text"].startswith("'=1+1")
    assert (rows[3]["alignment verdict"], bool(rows[3]["alignment message"])) == ("", True)
    assert rows[0]["alignment signature"] == follows.judge("A dog.", "A dog.", "alignment").signature
    exported = json.loads(finish(evaluate_export.pairs(worker, **listing, kind="json")))
    assert exported["pairs"][0]["results"][0]["score"] == float(rows[0]["alignment score"])
    assert "line 5" in exported["notes"][0]
    figures = table(evaluate_export.figures(worker, **chosen, kind="csv"))
    accuracy = next(row for row in figures if row["measure"] == "accuracy")
    assert (accuracy["value"], accuracy["baseline"], accuracy["pairs"]) == ("0.5", "0.75", "4")
    assert accuracy["signature"] == rows[0]["alignment signature"]
    values = {(row["method"], row["measure"], row["category"], row["group"]): row["value"] for row in figures}
    assert values["alignment", "confusion", "contradiction", "entailment"] == "1"
    assert values["alignment", "mcnemar_p", "against", "bag-of-words"] == "1.0"
    assert float(values["alignment", "balanced_accuracy", "", ""]) == pytest.approx(2 / 3)


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_exported_pairs_open_again_whole(worker, kind):
    opened(worker, FILE)
    listing = {**selection(worker, "file"), "filters": [], "search": "", "sort": ""}
    exported, report = finish(evaluate_export.pairs(worker, **listing, kind=kind)), files.Report()
    pairs = list(files.read_pairs(exported, report=report))
    assert ([pair.id for pair in pairs], report.skipped) == (list("12356"), {})
    assert (pairs[1].label, pairs[1].categories["kind"]) == ("contradiction", "negation")


def test_a_column_of_verdicts_has_no_threshold_and_is_exported_by_its_heading(worker):
    opened(
        worker,
        FILE.replace("kind", "bert").replace("plain", "neutral").replace("negation", "c"),
        {"column-4": 4},
    )
    chosen = {"data": "file", "methods": ["column-4"], "focus": "column-4", "cut": 0.5}
    figures = evaluate.figures(worker, **chosen)
    assert (figures["histogram"], figures["cut"]) == (None, None)
    assert figures["report"]["results"][0].three_way_accuracy.value == 0.75
    assert listed(worker, chosen, "wrong.column-4")["conditions"] == ["bert is wrong"]
    assert (
        json.loads(evaluate_export.figures(worker, **chosen, kind="json"))["results"][0]["method"] == "bert"
    )


def test_a_verdict_that_a_moved_threshold_changed_says_what_it_was(worker):
    opened(worker, FILE)
    rows = listed(worker, selection(worker, "file", cut=-1))["rows"]
    assert [row["answers"][0]["unmoved"] for row in rows[:4]] == [None, None, "not_entailment", None]


def test_columns_and_then_labels_are_asked_for(worker):
    content = "left,right,mark\nA dog runs.,A dog runs.,1\nA dog runs.,Rain fell.,0\n"
    assert opened(worker, content)["columns"]["names"] == ["left", "right", "mark"]
    columns = {"text": 1, "hypothesis": 2, "label": 3, "header": True}
    assert [label["value"] for label in opened(worker, content, **columns)["labels"]] == ["0", "1"]
    assert opened(worker, content, **columns, labels={"0": "neutral", "1": "entailment"})["question"] is None
    assert evaluate.figures(worker, **selection(worker, "file"))["report"]["gold"] == {
        "entailment": 1,
        "neutral": 1,
    }


def test_a_label_column_of_free_text_leads_back_to_the_columns(worker):
    content = "text,hypothesis,answer\n" + "".join(f"A dog.,A cat.,remark {at}\n" for at in range(30))
    reading = opened(worker, content)
    assert (reading["question"], reading["columns"]["names"]) == ("columns", ["text", "hypothesis", "answer"])
    assert opened(worker, content, label="")["question"] is None
    figures = evaluate.figures(worker, **selection(worker, "file"))
    assert figures["report"] is None
    assert sum(figures["verdicts"]["alignment"].values()) == 30
