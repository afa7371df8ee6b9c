import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import follows
from follows.cli import main
from follows.resources.network import ModelUnavailableError

DATA = Path(__file__).parents[1] / "data"
CONTEXTS = ["The library opened in 1998.", "Entry is free."]
ROWS = [
    {"question": "When?", "contexts": CONTEXTS, "answer": "Sure! The library opened in 1998. Entry is free."},
    {"question": "Cost?", "contexts": CONTEXTS, "answer": "Entry is not free."},
    {"question": "Who?", "contexts": [], "answer": "Ann built the library."},
    {"question": "Why?", "contexts": CONTEXTS, "answer": "I don't know."},
]


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))

    def run(*arguments, status=0):
        assert main(["check", *map(str, arguments), "-m", "features"]) == status
        return capsys.readouterr()

    return run


def test_each_row_gets_its_share_from_json_or_from_a_table_with_printed_lists(check):
    with Path("rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows(
            [["user_input", "retrieved_contexts", "response"], *map(dict.values, ROWS)]
        )
    printed = check("--rows", "rows.jsonl")
    results = [json.loads(line) for line in printed.out.splitlines()]
    assert [(row["id"], row["share"]) for row in results] == [("1", 1), ("2", 0), ("3", 0), ("4", None)]
    assert results[0]["findings"][2]["quotes"][0]["source"] == "source 2"
    assert "2 of 4 claims" in printed.err
    assert check("--rows", "rows.csv").out == printed.out


def test_fail_under_sets_the_status_and_a_row_that_was_not_checked_fails(check):
    check("--rows", "rows.jsonl", "--fail-under", "50%")
    assert "0.500" in check("--rows", "rows.jsonl", "--fail-under", "0.51", status=1).err
    assert "from 0 to 1" in check("--rows", "rows.jsonl", "--fail-under", "80", status=1).err
    Path("cut.jsonl").write_text(json.dumps(ROWS[0]) + '\n{"contexts": ["It is."]}\n')
    assert "1 of the rows" in check("--rows", "cut.jsonl", "--fail-under", "0.5", status=1).err


def test_every_row_gets_a_line_even_if_it_cannot_be_checked(check):
    rows = [{"answer": "It is."}, ROWS[0], {"contexts": [{"words": "It is."}], "answer": "It is."}]
    Path("odd.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    first, second, third = map(json.loads, check("--rows", "odd.jsonl").out.splitlines())
    assert (first["message"], second["share"]) == ("Row 1 has no source.", 1)
    assert "page_content" in third["message"]


def test_a_list_as_numpy_prints_it_is_several_sources(check):
    Path("rows.csv").write_text("contexts,answer\n\"['It rained'\n 'Entry is free.']\",Entry is free.\n")
    (finding,) = json.loads(check("--rows", "rows.csv").out)["findings"]
    assert (finding["passage"], finding["quotes"][0]["source"]) == ("Entry is free.", "source 2")


def test_a_check_that_is_cut_short_does_not_pass(check):
    command = [sys.executable, "-m", "follows", "check", "--rows", "rows.jsonl", "-m", "features"]
    with subprocess.Popen([*command, "--fail-under", "0.1"], stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.wait() == 1


@pytest.mark.parametrize(
    "content",
    [
        {"question": ["Cost?", "When?"], "contexts": [CONTEXTS] * 2, "answer": CONTEXTS},
        {"contexts": {"0": CONTEXTS, "1": CONTEXTS}, "answer": dict(zip("01", CONTEXTS, strict=True))},
        [
            {"context": f"[Document(metadata={{}}, page_content={each!r})]", "answer": each}
            for each in CONTEXTS
        ],
    ],
    ids=["columns", "pandas", "langchain"],
)
def test_rows_as_other_tools_save_them(check, content):
    Path("rows.json").write_text(json.dumps(content))
    rows = map(json.loads, check("--rows", "rows.json").out.splitlines())
    assert [[(each["claim"], each["passage"]) for each in row["findings"]] for row in rows] == [
        [(each, each)] for each in CONTEXTS
    ]


def test_one_object_with_a_list_of_contexts_is_one_row(check):
    Path("row.json").write_text(json.dumps({"contexts": [{"text": CONTEXTS[1]}], "answer": CONTEXTS[1]}))
    assert json.loads(check("--rows", "row.json").out)["share"] == 1


def test_unknown_columns_are_named(check):
    Path("odd.csv").write_text("left,right\nEntry is free.,Entry is free.\n")
    assert "'left', 'right'" in check("--rows", "odd.csv", status=1).err
    assert json.loads(check("--rows", "odd.csv", "--text", "left", "--hypothesis", "2").out)["share"] == 1


def test_several_files_with_pages_and_unsupported_words(check):
    claims = "The pier is made of oak. The firm did not cut jobs in 2023."
    printed = " ".join(check(DATA / "report.pdf", DATA / "report.docx", claims).out.split())
    assert 'report.pdf, page 2) unsupported: "oak"' in printed
    assert "2. SUPPORTED" in printed


def test_a_sentence_is_told_from_a_missing_file(check):
    assert "24/7 entry is free." in check("Entry is free.", "24/7 entry is free.").out
    for missing in ("my notes.markdown", "./my notes", "notes"):
        assert f"{missing.removeprefix('./')}: No such file" in check(missing, "Entry is free.", status=1).err


def test_without_the_model_one_line_names_the_other_method(tmp_path):
    settings = {name: value for name, value in os.environ.items() if name != "FOLLOWS_MODEL"}
    settings |= dict.fromkeys(["FOLLOWS_CACHE", "HF_HOME", "HF_HUB_CACHE"], str(tmp_path))
    command = [sys.executable, "-m", "follows", "check", "Dogs bark.", "Dogs bark."]
    done = subprocess.run(command, env=settings | {"HF_HUB_OFFLINE": "1"}, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert "--method features" in line


def test_text_as_people_paste_it_with_the_default_method():
    for line in (DATA / "pasted.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        try:
            findings = [each for each in follows.check(case["source"], case["claims"]) if each.is_claim]
        except ModelUnavailableError as error:
            pytest.skip(str(error))
        assert [each.status == "supported" for each in findings] == case["supported"], case
        assert all(each.judgement.method == "neural" for each in findings)
