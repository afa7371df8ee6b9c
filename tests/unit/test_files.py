"""Each format, as its publishers write it and as people save it."""

import io
import json
import pickle

import pytest

from follows.errors import FollowsError
from follows.files import Choices, ColumnsUnclear, LabelsUnclear, Report, TooManyLabels, read_pairs
from follows.results import Pair

PAIRS = [
    ("The café opened, they say.", "It is open.", "entailment"),
    ("It costs £3 – no more.", "It’s free.", "contradiction"),
]
CSV = (
    "premise,hypothesis,label\n"
    '"The café opened, they say.",It is open.,entailment\n'
    "It costs £3 – no more.,It’s free.,contradiction\n"
)
TSV = "premise\thypothesis\tlabel\n" + "".join("\t".join(pair) + "\n" for pair in PAIRS)
RECORDS = [dict(zip(("premise", "hypothesis", "label"), pair, strict=True)) for pair in PAIRS]
COLUMNS = {name: [record[name] for record in RECORDS] for name in RECORDS[0]}
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
XML = '<?xml version="1.0" encoding="UTF-8"?><c>{}</c>'.format(
    "".join(f'<pair entailment="{label}"><t>{t}</t><h>{h}</h></pair>' for t, h, label in PAIRS)
)


def read(data, gold=True, **choices):
    report = Report()
    data = data.encode() if isinstance(data, str) else data
    return list(read_pairs(data, Choices(**choices), report, gold=gold)), report


def triples(data, **choices):
    return [(pair.text.strip(), pair.hypothesis.strip(), pair.label) for pair in read(data, **choices)[0]]


def labelled(*labels):
    return "text\thypothesis\tlabel\n" + "".join(f"A dog.\tA pet.\t{label}\n" for label in labels)


def rte(*labels, attribute="entailment"):
    pairs = (
        f'<pair id="{n}" {attribute}="{x}" task="IE"><t>A</t><h>B</h></pair>\n' for n, x in enumerate(labels)
    )
    return f"<entailment-corpus>\n{''.join(pairs)}</entailment-corpus>"


SAME_PAIRS = {
    "csv": CSV,
    "tsv": TSV,
    "semicolons": TSV.replace("\t", ";"),
    "bars": TSV.replace("\t", " | "),
    "excel's sep line": "sep=;\n" + TSV.replace("\t", ";"),
    "byte-order mark": CSV.encode("utf-8-sig"),
    "utf-16": TSV.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + JSON_LINES).encode("utf-16-be"),
    "windows-1252": CSV.encode("cp1252"),
    "crlf": CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "no last newline": CSV.rstrip(),
    "title": 'My pairs, "final" version\n,,\n' + CSV,
    "empty rows": CSV.replace("\n", "\n,,\n\n"),
    "empty columns": "".join(f",{line},,\n" for line in CSV.splitlines()),
    "padding": CSV.replace('",', '" , ').replace("premise,", " premise , "),
    "capitals": CSV.replace("premise,hypothesis,label", "Sentence 1,SENTENCE_2,Gold Label"),
    "markdown": "".join(
        f"| {line} |\n" for line in TSV.replace("\n", "\n---\t:-:\t---\n", 1).splitlines()
    ).replace("\t", " | "),
    "xml": XML,
    "xml saved again as utf-16": XML.encode("utf-16"),
    "xml saved again as windows-1252": XML.encode("cp1252"),
    "xml in an encoding of its own": XML.replace("UTF-8", "macintosh").encode("mac-roman"),
    "json lines of tokens": "".join(
        json.dumps({"t": t.split(), "h": h.split(), "label": x}) + "\n" for t, h, x in PAIRS
    ),
    "json lines": JSON_LINES,
    "json lines in a fence": f"```jsonl\n{JSON_LINES}```\n",
    "array": json.dumps(RECORDS, indent=2),
    "array on one line": json.dumps(RECORDS),
    "array after a comment": "// exported\n" + json.dumps(RECORDS, indent=2),
    "array of arrays": json.dumps([list(COLUMNS), *PAIRS]),
    "indented objects": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "wrapped": json.dumps({"version": 1, "data": RECORDS}),
    "hub rows": json.dumps({"features": [{"name": "x"}], "rows": [{"row": record} for record in RECORDS]}),
    "lists by column": json.dumps(COLUMNS),
    "pandas columns": json.dumps({name: dict(enumerate(cells)) for name, cells in COLUMNS.items()}),
    "pandas split": json.dumps({"columns": list(COLUMNS), "data": PAIRS}),
    "records by id": json.dumps(dict(enumerate(RECORDS))),
}


@pytest.mark.parametrize("form", SAME_PAIRS)
def test_a_file_as_people_save_it_gives_the_same_pairs(form):
    assert triples(SAME_PAIRS[form]) == PAIRS
    assert not read(SAME_PAIRS[form])[1].skipped


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (("TRUE", "FALSE"), ["entailment", "not_entailment"]),
        (("NO", "YES"), ["not_entailment", "entailment"]),
        (("NO", "YES", "UNKNOWN", "NO"), ["contradiction", "entailment", "neutral", "contradiction"]),
        (("ENTAILMENT", "CONTRADICTION", "UNKNOWN"), ["entailment", "contradiction", "neutral"]),
        (("ENTAILMENT", "NO ENTAILMENT"), ["entailment", "not_entailment"]),
    ],
)
def test_no_is_a_contradiction_only_in_a_three_way_file(labels, expected):
    for data in (rte(*labels), rte(*labels, attribute="value"), labelled(*labels)):
        assert [pair.label for pair in read(data)[0]] == expected


def test_rte_keeps_ids_and_tasks():
    assert read(rte("YES"))[0] == [Pair("A", "B", "0", "entailment", {"task": "IE"})]


def test_fracas_joins_premises_and_names_what_it_leaves_out():
    pairs, report = read("""<?xml version="1.0"?>
        <!DOCTYPE fracas-problems SYSTEM "absent.dtd">
        <fracas-problems><comment class="section"> 2 PLURALS </comment>
        <problem id="01" fracas_answer="no"><p>
          All sang.
        </p><p> Jo is <i>one</i> of them. </p><q>Was Jo mute?</q><h> Jo was mute. </h><a>No</a></problem>
        <problem id="02" fracas_answer="undef"><p>Some sang.</p><h>Jo sang.</h></problem>
        <problem id="03" fracas_answer="undef"><p>Some sang.</p><h> </h></problem></fracas-problems>""")
    text = "All sang. Jo is one of them."
    assert pairs[0] == Pair(text, "Jo was mute.", "01", "contradiction", {"section": "2 Plurals"})
    assert report.notes() == [
        "Skipped 1 row with an empty text or hypothesis: line 8.",
        "No gold label for 1 pair: line 7.",
    ]


def test_published_layouts():
    snli = {"annotator_labels": ["neutral"], "gold_label": "-", "pairID": "7n", "sentence1": "A"}
    assert read(json.dumps(snli | {"sentence1_parse": "(S)", "sentence2": "B"}))[0][0][:4] == (
        "A",
        "B",
        "7n",
        None,
    )
    sick = "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n4\tA\tB\t3.6\tNEUTRAL\n"
    assert read(sick)[0][0][:4] == ("A", "B", "4", "neutral")
    multinli = (
        "index\tpairID\tgenre\tsentence1\tsentence2\tlabel1\tgold_label\n0\t6n\tslate\tA\tB\tyes\tneutral"
    )
    assert read(multinli)[0] == [
        Pair("A", "B", "6n", "neutral", {"index": "0", "genre": "slate", "label1": "yes"})
    ]


def test_bare_quotes_in_a_tsv_swallow_nothing():
    rows = [('"Stop," he said.', 'It is 5" long.'), ('"Never closed', "B"), ("C", 'Ends so"'), ('"D."', "E")]
    data = "text\thypothesis\n" + "".join(f"{text}\t{hypothesis}\n" for text, hypothesis in rows)
    assert [pair[:2] for pair in read(data)[0]] == rows


def test_a_tsv_may_also_quote_as_csv_does():
    data = 'text\thypothesis\n"He said ""no""."\t"One, two"\n"First\nsecond"\tB\nC\t"Third\nfourth"\n'
    expected = [('He said "no".', "One, two"), ("First\nsecond", "B"), ("C", "Third\nfourth")]
    assert [pair[:2] for pair in read(data)[0]] == expected


def test_every_row_is_accounted_for_by_line():
    pairs, report = read(
        'text,hypothesis,label\n"Two\nlines",B,yes\n,B,yes\nA, ,yes\nA,B,\nA, split,B,yes\n'
        '"Open,B,yes\ntext,hypothesis,label\n"A",B,no\n'
    )
    assert [pair.label for pair in pairs] == ["entailment", None, "not_entailment"]
    assert sorted(report.skipped.values()) == [[4, 5], [7], [8], [9]]
    assert report.unlabelled == [6]
    assert "Skipped 2 rows with an empty text or hypothesis: lines 4-5." in report.notes()


def test_a_broken_line_of_json_costs_only_that_line():
    pairs, report = read(JSON_LINES + '{"premise": "cut of\n7\n' + JSON_LINES)
    assert len(pairs) == 4
    assert sorted(report.skipped.values()) == [[3], [4]]


def test_rows_are_not_lost_quietly_when_no_report_is_asked_for():
    with pytest.warns(UserWarning, match="line 4"):
        assert len(list(read_pairs((CSV + "A,,neutral\n").encode()))) == 2


def test_numeric_labels_are_asked_about_once_and_never_guessed():
    data = labelled(0, "1.0", 1, -1, 2)
    with pytest.raises(LabelsUnclear, match="differ between data sets") as caught:
        read(data)
    asked = pickle.loads(pickle.dumps(caught.value)).labels
    assert [label[:3] for label in asked] == [("-1", 1, 5), ("0", 1, 2), ("1.0", 2, 3), ("2", 1, 6)]
    pairs, _ = read(data, labels={"0": "entailment", "1": "Neutral", "2": "contradiction"})
    assert [pair.label for pair in pairs] == ["entailment", "neutral", "neutral", None, "contradiction"]
    assert len(read(data, gold=False)[0]) == 5


def test_labels_that_are_unclear_in_other_ways():
    with pytest.raises(LabelsUnclear, match=r"'entialment' \(line 3\)"):
        read(labelled("neutral", "entialment"))
    with pytest.raises(LabelsUnclear, match="'no'"):
        read(labelled("yes", "no", "contradiction"))
    with pytest.raises(LabelsUnclear, match=r"'\+' .* '-' "):
        read(labelled("+", "-"))
    with pytest.raises(TooManyLabels):
        read(labelled(*range(30)))
    with pytest.raises(FollowsError, match="cannot mean 'maybe'"):
        read(labelled(0), labels={"0": "maybe"})


@pytest.mark.parametrize("data", [CSV, JSON_LINES, "A title\n" + TSV, "A title, with a comma\n" + CSV])
def test_unusual_columns_are_asked_about(data):
    data = data.replace("premise", "left").replace("hypothesis", "right")
    with pytest.raises(ColumnsUnclear) as caught:
        read(data)
    asked = pickle.loads(pickle.dumps(caught.value))
    assert (asked.columns, asked.rows) == (["left", "right", "label"], [list(pair) for pair in PAIRS])
    assert triples(data, text="Left", hypothesis="right") == PAIRS
    assert triples(data, text=1, hypothesis=2, header=True) == PAIRS
    assert triples(data, text=1, hypothesis="right") == PAIRS


def test_a_file_without_a_header_loses_no_row():
    assert triples(TSV.partition("\n")[2], text=1, hypothesis=2, label=3) == PAIRS
    assert triples(TSV, text=1, hypothesis=2, label=3) == PAIRS


@pytest.mark.parametrize(
    ("data", "choices", "message"),
    [
        ("text,premise,hypothesis\nA,B,C\n", {}, "Columns 1 and 2 could each be the text"),
        ("text,hypothesis,label,label\nA,B,yes,no\n", {}, "Columns 3 and 4 could each be the label"),
        (CSV, {"label": "gold"}, "no column 'gold'"),
        (CSV, {"text": 9}, "no column 9"),
        (CSV, {"text": 1, "hypothesis": 1}, "a column each"),
        ("", {}, "no pairs"),
        ("text,hypothesis\n", {}, "no pairs"),
        ("text,hypothesis" + ",x" * 1000, {}, "over 1,000 columns"),
        ("[]", {}, "no pairs"),
        ('{"text": "A", "hypotheses": ["It is.", "It was."]}', {}, "a list of hypotheses"),
        (json.dumps(RECORDS, indent=1)[:-2], {}, "cut off"),
        (json.dumps(RECORDS, indent=1).replace('"label"', "label"), {}, "Line 5 is not valid JSON"),
        ("[" * 200_000, {}, "nests over 100 deep"),
        (rte("YES").replace("<t>A", "<t>A & B"), {}, "Line 2, column .* bare &"),
        ("<html><body></body></html>", {}, "no <pair>"),
        (b"\x1f\x8b\x08", {}, "gzipped"),
        (b"text,hypothesis\nA\0,B\n", {}, "NUL"),
        (b"x" * 6_000_000, {}, "own line"),
        ("text,hypothesis\n" + 'a","b\n' * 9000, {}, "quotation mark open"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_what_cannot_be_read_gets_one_line_with_the_cause(data, choices, message):
    with pytest.raises(FollowsError, match=message) as caught:
        read(data, **choices)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "declaration",
    ['<!ENTITY a "aaaaaaaaaa"><!ENTITY e "&a;&a;&a;&a;">', '<!ENTITY e SYSTEM "secret.txt">'],
)
def test_xml_entities_are_refused(declaration):
    with pytest.raises(FollowsError, match="declares entities"):
        read(f"<!DOCTYPE c [{declaration}]><c><pair><t>&e;</t><h>B</h></pair></c>")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    data = "text,hypothesis\n" + f"{'long ' * 200},B\n" * 600 + "A café’s menu,B\n"
    assert read(data.encode(encoding))[0][-1].text == "A café’s menu"


def test_a_change_of_encoding_is_named_by_line():
    data = ("text,hypothesis\n" + f"{'café ' * 200},B\n" * 600).encode() + "café,B\n".encode("cp1252")
    with pytest.raises(FollowsError, match="Line 602 is not UTF-8"):
        read(data)
    with pytest.raises(FollowsError, match=r"Line 2 has 'isnâ€'.*mixed"):
        read("text,hypothesis\nIt isn’t so.,B\n".encode() + "A café.,B\n".encode("cp1252"))


@pytest.mark.parametrize(
    "data",
    [CSV * 10_000, JSON_LINES * 10_000, json.dumps(RECORDS * 10_000), rte(*["YES"] * 25_000)],
    ids=["csv", "json lines", "json", "xml"],
)
def test_pairs_come_before_the_file_has_been_read(data):
    file = io.BytesIO(data.encode())
    next(read_pairs(file, report=Report()))
    assert file.tell() < len(data) / 2
