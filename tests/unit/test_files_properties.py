"""What Python's own writers write, the readers read back; whatever else they get, they never crash."""

import csv
import io
import json
from contextlib import suppress
from unittest import mock
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.errors import FollowsError
from follows.files import Report, csv_lines, decoding, read_pairs

AWKWARD = [*"\"',;|<>&[]{}#= \\", "dog", "The cat", " sat", "é", "ñ", "’", "“", "€", "Ã", '""', "null"]
BEYOND_WINDOWS = ["日本", "🙂", "ж", "\u2028", "ł"]


def tables(*more):
    cell = st.lists(st.sampled_from([*AWKWARD, *more]), min_size=1, max_size=8).map("".join).map(str.strip)
    return st.lists(st.tuples(cell.filter(bool), cell.filter(bool)), min_size=1, max_size=6)


def sides(data):
    report = Report()
    pairs = [pair[:2] for pair in read_pairs(data, report=report)]
    assert not report.skipped
    return pairs


def written(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([("premise", "hypothesis"), *rows])
    return file.getvalue()


@given(
    tables("\n", *BEYOND_WINDOWS),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_tables(rows, delimiter, quoting, encoding):
    assert sides(written(rows, delimiter=delimiter, quoting=quoting).encode(encoding)) == rows


PHRASES = ["the café", "isn’t open", "said “no”", "in Zürich", "costs £3", "– at last", "a señor", "it's, so"]
SENTENCE = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=5).map(" ".join)


@given(st.lists(st.tuples(SENTENCE, SENTENCE), max_size=4))
def test_windows_1252_is_read_and_mac_roman_is_named(rows):
    rows = [("It isn’t a café.", "B"), *rows]
    assert sides(written(rows).encode("cp1252")) == rows
    with pytest.raises(FollowsError, match=r"Line 2 has 'isnÕt'.*Mac Roman"):
        sides(written(rows).encode("mac-roman"))


@given(tables())
def test_a_tsv_with_bare_quotes_keeps_its_rows_and_words(rows):
    data = "premise\thypothesis\n" + "".join(f"a {text}\t{hypothesis} z\n" for text, hypothesis in rows)
    assert sides(data.encode()) == [(f"a {text}", f"{hypothesis} z") for text, hypothesis in rows]


@given(tables("\n", "\t", *BEYOND_WINDOWS), st.sampled_from([None, 0, 2]), st.booleans(), st.integers(8, 40))
def test_json_wherever_the_blocks_are_cut(rows, indent, lines, quarter):
    records = [{"premise": text, "hypothesis": hypothesis, "n": 1.5} for text, hypothesis in rows]
    values = records if lines else [records]
    data = "\n".join(json.dumps(value, indent=indent, ensure_ascii=False) for value in values)
    with mock.patch.object(decoding, "_BLOCK", 4 * quarter):
        assert sides(data.encode()) == rows


@given(tables(*BEYOND_WINDOWS), st.sampled_from(["utf-8", "utf-16", "iso-8859-1"]))
def test_xml(rows, encoding):
    corpus = ElementTree.Element("entailment-corpus")
    for row in rows:
        pair = ElementTree.SubElement(corpus, "pair")
        ElementTree.SubElement(pair, "t").text, ElementTree.SubElement(pair, "h").text = row
    assert sides(ElementTree.tostring(corpus, encoding)) == rows


SAMPLES = [
    b'id,text,hypothesis,label\n1,"A, b",C,yes\n2,D,E,no\n',
    b'[{"text": "A", "hypothesis": ["B", {}], "label": 1}, {"row": {"text": null}}]',
    b'{"data": [{"t": "A", "h": "B"}], "columns": 1}',
    b'<?xml version="1.0" encoding="utf-8"?><c><pair id="1" value="TRUE"><t>A</t><h>B</h></pair></c>',
    "t\th\né\tB\n".encode("utf-16"),
]
DAMAGE = st.one_of(st.binary(max_size=4), st.sampled_from([b'"', b"\n", b",", b"[", b"]", b"{", b"}", b"<"]))


@given(
    st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 90), st.integers(0, 9), DAMAGE), max_size=3)
)
def test_damage_gives_pairs_or_a_message(data, edits):
    for start, length, inserted in edits:
        data = data[:start] + inserted + data[start + length :]
    with suppress(FollowsError):
        assert all(
            pair.text.strip() and pair.hypothesis.strip() for pair in read_pairs(data, report=Report())
        )


@given(st.lists(st.text('=+-@ \t\r\n",;a1(', max_size=8), min_size=2, max_size=4))
def test_no_exported_cell_is_a_formula(cells):
    (row,) = csv.reader(io.StringIO("".join(csv_lines([cells])), newline=""))
    assert [cell.replace("'", "") for cell in row] == cells
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in row)


def test_exports_keep_numbers_and_guard_against_semicolon_spreadsheets():
    assert list(csv_lines([[-0.5, None, "=1+1", "a;=1+1", "a; -5 is cold"]])) == [
        "-0.5,,'=1+1,a;'=1+1,a; -5 is cold\n"
    ]
