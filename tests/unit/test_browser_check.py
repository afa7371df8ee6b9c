import csv
import json

import follows
from follows.browser import check
from follows.gallery import DOCUMENT


def updates(resources, source, claims):
    return list(check.findings(resources, [{"text": source, "name": ""}], claims, "features"))


def test_the_page_gets_the_claims_first_and_then_the_librarys_findings(resources):
    first, rest = check.example(resources, ["features"])["methods"]["features"].values()
    expected = follows.check(DOCUMENT.source, DOCUMENT.claims, "features")
    assert [claim["text"] for claim in first["claims"]] == [finding.claim for finding in expected]
    assert [json.loads(each["finding"]["lines"]["jsonl"]) for each in rest] == [f.to_dict() for f in expected]


def test_passages_are_counted_as_javascript_counts(resources):
    source = "We 😀😀 had lunch. The shop opened in 1990. It rained all day."
    finding = updates(resources, source, "The shop opened in 1990.")[1]["finding"]
    ((start, end),) = finding["quotes"][0]["spans"]
    assert source.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le") == "The shop opened in 1990."


def test_the_csv_holds_no_formula_and_marks_claims_that_were_not_reached(resources):
    first, found, _ = updates(resources, "=1+1 is what the shop sells.", "=SUM(A1) is sold.\n\nIt is shut.")
    lines = [first["header"].removeprefix("\ufeff"), found["finding"]["lines"]["csv"]]
    checked, waiting = csv.DictReader([*lines, first["claims"][1]["lines"]["csv"]])
    assert checked["claim"].startswith("'=")
    assert checked["passage"].startswith("'=")
    assert (waiting["claim"], waiting["status"], waiting["score"]) == ("It is shut.", "not checked", "")


def test_the_csv_keeps_its_first_columns_and_has_what_the_screen_shows(resources):
    first, found = updates(
        resources, "It rained.\fThe shop opened in 1990.", "Sure! The shop opened in 1995."
    )
    shown = found["finding"]
    lines = [
        first["header"].removeprefix("\ufeff"),
        first["claims"][0]["lines"]["csv"],
        shown["lines"]["csv"],
    ]
    greeting, row = csv.DictReader(lines)
    assert ",".join(row).startswith("id,claim,status,passage,read_as,verdict,score,message,signature,")
    assert greeting["status"] == "not a claim"
    assert (row["likelihood"], row["evidence"], row["page"]) == (shown["likelihood"], shown["reason"], "2")
    assert [row["unsupported_words"]] == shown["parts"][1::2] == ["1995"]
