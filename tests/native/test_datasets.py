import csv
import hashlib
import json
import socket
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from follows.datasets import DATASETS, DatasetUnavailable, fetch, load, sources
from follows.errors import FollowsError
from follows.files import Choices, Report, read_pairs

# Entailment, not entailment, neutral, contradiction, as each data set's publishers count them.
COUNTS = {
    "rte1-dev": (283, 284, 0, 0),
    "rte1-test": (400, 400, 0, 0),
    "rte2-dev": (210, 190, 0, 0),
    "rte2-dev-full": (400, 400, 0, 0),
    "rte2-test": (400, 400, 0, 0),
    "rte3-dev": (412, 388, 0, 0),
    "rte3-test": (410, 390, 0, 0),
    "rte3-dev-3way": (409, 0, 300, 91),
    "rte3-test-3way": (409, 0, 318, 73),
    "fracas": (203, 0, 98, 33),
    "sick-train": (1299, 0, 2536, 665),
    "sick-trial": (144, 0, 282, 74),
    "sick-test": (1414, 0, 2793, 720),
    "impli": (1015, 910, 0, 0),
    "counterfactual-snli": (2770, 0, 2778, 2782),
    "new-protocols": (5996, 0, 5991, 5936),
    "wice-dev": (115, 234, 0, 0),
    "qags-dev": (200, 49, 0, 0),
    "qags-test": (201, 54, 0, 0),
}


def available(name, get=load):
    try:
        return get(name)
    except DatasetUnavailable as error:
        pytest.skip(str(error))


@pytest.mark.parametrize("name", COUNTS)
def test_each_data_set_has_its_pairs(name):
    pairs = available(name)
    labels = Counter(pair.label for pair in pairs)
    assert (
        tuple(labels[x] for x in ("entailment", "not_entailment", "neutral", "contradiction")) == COUNTS[name]
    )
    assert len({pair.id for pair in pairs}) == len(pairs)
    assert tuple(pairs[0].categories or ()) == DATASETS[name].categories


def test_three_way_labels_are_joined_to_the_english_pairs():
    assert [pair[:3] for pair in available("rte3-test-3way")] == [pair[:3] for pair in load("rte3-test")]


def test_the_held_out_part_of_snli_shares_no_premise_with_the_rest():
    fitted, held_out = available("snli-dev"), available("snli-held-out")
    assert (len(fitted), len(held_out)) == (7954, 1877)
    assert not {pair.text for pair in fitted} & {pair.text for pair in held_out}


def test_no_article_is_in_both_halves():
    development, test = ({pair.text for pair in available(f"qags-{half}")} for half in ("dev", "test"))
    assert len(development) > 70 and len(test) > 70 and not development & test


def test_a_summary_sentence_is_unsupported_if_a_marked_span_touches_it():
    summary = {
        "response": "Ann won. Bob lost. He left. Hope this helps!",
        "model": "m",
        "labels": [{"start": 9, "end": 18}],
    }
    row = json.dumps({"source_id": 2, "source": "Ann won.", "responses": [summary]}).encode()
    assert [(pair.hypothesis, pair.label) for pair in load("ragtruth-dev", lambda _: row)] == [
        ("Ann won.", "entailment"),
        ("Bob lost.", "not_entailment"),
        ("Bob left.", "entailment"),
    ]
    assert not load("ragtruth-test", lambda _: row)


@pytest.mark.parametrize(
    ("path", "rows"),
    [
        (
            "glue-rte/glue-layout-sample/dev.tsv",
            partial(csv.DictReader, delimiter="\t", quoting=csv.QUOTE_NONE),
        ),
        ("glue-rte/numeric-labels/dev.tsv", partial(csv.DictReader, delimiter="\t")),
        ("multinli/glue-layout-sample/dev_matched.tsv", partial(csv.DictReader, delimiter="\t")),
        ("snli/snli_1.0_dev.jsonl", partial(map, json.loads)),
    ],
)
def test_published_files_read_as_they_do_when_their_dialect_is_known(path, rows):
    file, meanings = available(path, fetch), {"0": "entailment", "1": "not_entailment", "-": None}
    expected = [
        (row["sentence1"].rstrip(), row["sentence2"].rstrip(), meanings.get(label, label))
        for row in rows(file.read_text("utf-8").splitlines())
        for label in [row.get("gold_label") or row["label"]]
    ]
    pairs = read_pairs(file, Choices(labels=meanings), Report())
    assert [(pair.text, pair.hypothesis, pair.label) for pair in pairs] == expected


def test_a_data_set_loads_from_bytes_that_are_handed_in():
    files = {"datasets/rte/rte1_dev.xml": b'<c><pair id="1" value="TRUE"><t>A</t><h>B</h></pair></c>'}
    assert [pair[:4] for pair in load("rte1-dev", files.__getitem__)] == [("A", "B", "1", "entailment")]


def test_every_file_is_shipped_or_pinned():
    for dataset in DATASETS.values():
        for path in dataset.files + dataset.licence_files:
            assert path in sources.pinned_files() or fetch(path).is_file()
    with pytest.raises(FollowsError, match="choose from rte1-dev"):
        load("rte9")


@pytest.fixture
def pin(tmp_path, monkeypatch):
    """Pins one file, whose contents should be b"pairs", to a port of this machine."""
    monkeypatch.delenv("FOLLOWS_DATA", raising=False)
    monkeypatch.setenv("FOLLOWS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def to(port):
        entry = {"address": f"http://127.0.0.1:{port}/a.txt", "sha256": hashlib.sha256(b"pairs").hexdigest()}
        monkeypatch.setattr(sources, "pinned_files", lambda: {"set/a.txt": entry})

    return to


def test_a_download_is_checked_and_kept(tmp_path, pin):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        pin(server.server_port)
        with pytest.raises(DatasetUnavailable, match="set FOLLOWS_DATA"):
            fetch("set/a.txt")
        (tmp_path / "a.txt").write_bytes(b"other")
        with pytest.raises(DatasetUnavailable, match="not the pinned file"):
            fetch("set/a.txt")
        (tmp_path / "a.txt").write_bytes(b"pairs")
        fetch("set/a.txt")
        server.shutdown()
    assert fetch("set/a.txt").read_bytes() == b"pairs"


def test_a_silent_server_is_given_up_on(pin, monkeypatch):
    monkeypatch.setattr(sources, "_PATIENCE", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        pin(silent.getsockname()[1])
        with pytest.raises(DatasetUnavailable, match="Timeout"):
            fetch("set/a.txt")


def test_the_named_folder_is_checked_and_nothing_is_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("FOLLOWS_DATA", str(tmp_path))
    with pytest.raises(DatasetUnavailable, match=r"fracas\.xml is missing; save https://"):
        load("fracas")
    (tmp_path / "fracas").mkdir()
    (tmp_path / "fracas/fracas.xml").write_text("<fracas-problems/>")
    with pytest.raises(DatasetUnavailable, match="not the pinned file"):
        load("fracas")
