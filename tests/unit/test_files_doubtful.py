"""Files that a naive reader gets wrong without noticing: each gives the right pairs, or names the doubt."""

import json
from pathlib import Path

import pytest

from follows.errors import FollowsError
from follows.files import Choices, ColumnsUnclear, LabelsUnclear, Report, read_pairs, read_records

SIDES = [
    ("A dog runs.", "A dog moves."),
    ("The shop isn’t open.", "The shop is open."),
    ("José left.", "José left in May."),
]
LABELS = ["entailment", "contradiction", "neutral"]


def sample(name):
    return (Path(__file__).parents[1] / "data" / "files" / name).read_bytes()


def read(data, gold=True, **choices):
    report, data = Report(), data.encode() if isinstance(data, str) else data
    return list(read_pairs(data, Choices(**choices), report, gold=gold)), report


def meanings(*labels, **choices):
    rows = "".join(f"A dog.,A pet.,{label}\n" for label in labels)
    pairs, report = read(f"text,hypothesis,label\n{rows}", **choices)
    return [pair.label for pair in pairs], report.notes()


@pytest.mark.parametrize(
    ("name", "choices", "ids", "labelled", "skipped"),
    [
        ("optional-key.jsonl", {"text": 2, "hypothesis": 3, "label": 4}, "123", True, []),
        ("blank-last-header.csv", {"text": 1, "hypothesis": 2, "label": 3, "header": True}, "123", True, []),
        ("wrapped.json", {}, "123", True, []),
        ("source-is-a-name.csv", {}, "123", False, []),
        ("pandas-index.csv", {}, "735", False, []),
        ("r-write-table.tsv", {}, "123", True, [[5]]),
    ],
)
def test_the_same_three_pairs(name, choices, ids, labelled, skipped):
    pairs, report = read(sample(name), **choices)
    assert [pair[:2] for pair in pairs] == SIDES
    assert [pair.id for pair in pairs] == list(ids)
    assert [pair.label for pair in pairs] == (LABELS if labelled else [None] * 3)
    assert list(report.skipped.values()) == skipped


def test_mac_roman_is_not_read_as_other_words():
    with pytest.raises(FollowsError, match=r"Line 3 has 'isnÕt'.*Mac Roman.*UTF-8"):
        read(sample("mac-roman.csv"))


@pytest.mark.parametrize(
    ("name", "columns", "last"),
    [
        ("optional-key.jsonl", ["comment", "src", "tgt", "y"], ["", *SIDES[2], "neutral"]),
        ("blank-last-header.csv", ["First sentence", "Second sentence", ""], [*SIDES[2], "neutral"]),
    ],
)
def test_the_question_shows_the_table_that_its_numbers_count(name, columns, last):
    with pytest.raises(ColumnsUnclear) as caught:
        read(sample(name))
    assert (caught.value.columns, caught.value.rows[2:]) == (columns, [last])


def test_a_column_of_names_is_not_taken_for_the_text():
    data = sample("source-is-a-name.csv").replace(b"article", b"body")
    with pytest.raises(ColumnsUnclear, match="'source' seems to hold names, so the text may be 'body'"):
        read(data)
    assert read(data, text="source")[0][0].text == "Gazette"
    assert (
        read("source,claim,note\nA dog runs.,It runs.,a long remark about this pair\n")[0][0].text
        == SIDES[0][0]
    )


def test_two_stray_quotation_marks_swallow_no_row():
    pairs, report = read(sample("stray-quote.csv"))
    assert [pair.hypothesis for pair in pairs] == [
        "He spoke.",
        "A dog moves.",
        "The board is long.",
        "A cat moves.",
    ]
    assert "lines 2-4" in report.notes()[0]
    letter = "Dear Ann, we sold 1,000 more\nof the red ones"
    assert [pair.text for pair in read(f'text,hypothesis\n"{letter}",They sold some.\n')[0]] == [letter]


@pytest.mark.parametrize(
    "data",
    [
        sample("short-row.csv"),
        sample("short-row.csv").replace(b"label", b"label,genre"),
        "text,hypothesis,genre\nA dog runs.,A dog moves.,news\nAnn left.,In May, Ann left.\n",
        "genre,text,hypothesis,label\nnews,A dog runs.,A dog moves.,yes\nAnn left.,She left.,neutral\n",
    ],
)
def test_a_row_whose_cells_have_shifted_is_named_and_not_judged(data):
    pairs, report = read(data, gold=False)
    assert ([pair[:2] for pair in pairs], list(report.skipped.values())) == (SIDES[:1], [[3]])


def test_spaces_after_commas_are_no_sign_of_a_shift():
    for rows in ("A dog runs, A dog moves, news\n" * 2, "A dog runs, A dog moves,neutral\n"):
        assert not read(f"text,hypothesis,kind\n{rows}")[1].skipped


def test_r_writes_spaces_between_cells_and_backslashes_before_marks():
    pairs, _ = read('"premise" "hypothesis"\n"a7" "He said \\"no\\" twice." "He spoke."\n')
    assert pairs[0][:3] == ('He said "no" twice.', "He spoke.", "a7")


def test_a_broken_first_line_does_not_hide_json_lines():
    line = json.dumps({"text": "A", "hypothesis": "B"}) + "\n"
    for broken in ('{"text": "cut of\n', '{"text": "A",\n'):
        pairs, report = read(broken + line * 2)
        assert (len(pairs), list(report.skipped.values())) == (2, [[1]])


def test_columns_without_a_name_of_their_own_are_kept():
    pairs, _ = read("text,hypothesis,note,note,,\nA,B,one,two,three,\n")
    assert pairs[0].categories == {"note": "one", "note (column 4)": "two", "column 5": "three"}


def test_n_is_neutral_beside_e_and_c_and_no_beside_y():
    assert meanings("n", "e", "c") == (["neutral", "entailment", "contradiction"], [])
    assert meanings("N", "Y") == (["not_entailment", "entailment"], [])


def test_one_unknown_does_not_turn_every_no_into_a_contradiction_unseen():
    assert "Read 'no' as contradiction" in meanings("yes", "no", "unknown")[1][0]
    many = ["unknown", *["yes", "no"] * 10]
    with pytest.raises(LabelsUnclear, match="whether a no is a contradiction"):
        meanings(*many)
    assert meanings(*many, labels={"no": "not_entailment"})[0][2] == "not_entailment"


def test_raw_records_keep_their_lists():
    record = {"contexts": ["It rains.", {"text": "It is cold."}], "answer": "It is wet."}
    assert list(read_records(json.dumps(record).encode())) == [(1, record)]
    assert list(read_records(b"question,answer\nWhy?,Because.\n")) == [
        (2, {"question": "Why?", "answer": "Because."})
    ]
