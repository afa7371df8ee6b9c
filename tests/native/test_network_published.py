"""The real network against its references, and its installation. Tests that need it skip without the hub."""

import json
import os
import random
import socket
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest
import tokenizers

from follows import datasets
from follows.errors import FollowsError
from follows.resources.network import install
from follows.resources.network.published import read_published
from follows.resources.network.reduce import reduced_files
from follows.resources.network.session import Session
from follows.resources.network.store import Store
from follows.results import THREE_WAY

ANSWERS = json.loads((Path(__file__).parent.parent / "data" / "network-answers.json").read_bytes())["answers"]
LOGITS = np.array([[one["logits"][label] for label in THREE_WAY] for one in ANSWERS])


@pytest.fixture(scope="module")
def reference(published):
    return tokenizers.Tokenizer.from_file(str(published / "tokenizer.json")).compile()


def logits_of_the_answers(store):
    sequences = [store.tokenizer.encode_pair(one["text"], one["hypothesis"]) for one in ANSWERS]
    assert sequences == [tuple(one["ids"]) for one in ANSWERS]
    assert max(map(len, sequences)) > 512
    session = Session(store)
    return np.array([session.logits(store.inputs(ids)) for ids in sequences])


def test_float_weights_give_the_ids_and_logits_of_transformers(published):
    files = dict(reduced_files(read_published(published), exact=True))
    np.testing.assert_allclose(logits_of_the_answers(Store(files.__getitem__)), LOGITS, atol=0.001)


def test_eight_bits_stay_near_the_logits_of_transformers(reader):
    found = logits_of_the_answers(reader.store)
    assert np.abs(found - LOGITS).mean() < 0.3


def test_ids_equal_those_of_tokenizers_on_all_of_rte(reader, reference):
    names = [f"rte{year}-{split}" for year in "123" for split in ("dev", "test")]
    for pair in (pair[:2] for name in names for pair in datasets.load(name)):
        assert reader.store.tokenizer.encode_pair(*pair) == tuple(reference.encode(pair).ids)


def test_ids_equal_those_of_tokenizers_on_awkward_unicode(reader, reference):
    assigned = [
        char for char in map(chr, range(0x10000)) if unicodedata.category(char) not in ("Cn", "Cs", "Co")
    ]
    spaces_and_marks = "  \t\n\r\u200b\u200c\u200d\xad\ufeff\u0301\u0308\ufe0f\xa0\x00\x1c\x85▁"
    pools = [
        assigned,
        assigned[:2000],
        spaces_and_marks,
        "abce .A",
        ["<0x41>", "😀", "🏽", "ﬁ", "½", "e\u0301"],
    ]
    chance = random.Random(0)
    for _ in range(5000):
        text = "".join(chance.choice(chance.choice(pools)) for _ in range(chance.randint(0, 8)))
        assert reader.store.tokenizer.encode(text) == reference.encode(text, add_special_tokens=False).ids


def copy_with(published, folder, **changes):
    folder.mkdir()
    for name in ("tokenizer.json", "model.safetensors"):
        (folder / name).symlink_to(published / name)
    config = json.loads((published / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | changes))
    return folder


def test_labels_are_read_by_name(published, tmp_path):
    labels = {"0": "ENTAILMENT", "1": "Contradiction", "2": "neutral"}
    swapped = read_published(copy_with(published, tmp_path / "model", id2label=labels))
    usual = read_published(published).tensors["classifier.weight"]
    np.testing.assert_array_equal(swapped.tensors["classifier.weight"], usual[[0, 2, 1]])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"model_type": "bert"}, "its model_type is 'bert'"),
        ({"id2label": {"0": "LABEL_0"}}, "its labels are"),
    ],
)
def test_another_kind_of_model_is_refused(published, tmp_path, monkeypatch, changes, cause):
    monkeypatch.setenv("FOLLOWS_CACHE", str(tmp_path))
    with pytest.raises(FollowsError, match=cause):
        install.model_folder(copy_with(published, tmp_path / "model", **changes))


def test_a_folder_without_the_files_is_refused(tmp_path):
    with pytest.raises(FollowsError, match=r"has no config\.json, tokenizer\.json, model\.safetensors"):
        install.model_folder(tmp_path)


@pytest.fixture
def installing(tmp_path):
    """Starts a process that installs into an empty cache, with a hub that refuses to connect."""
    with socket.socket() as hub:
        hub.bind(("127.0.0.1", 0))
        settings = {
            name: value for name, value in os.environ.items() if not name.startswith(("HF_", "FOLLOWS_"))
        }
        settings |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}"}
        settings |= {"HF_HOME": str(tmp_path / "hub"), "FOLLOWS_CACHE": str(tmp_path / "cache")}
        command = [
            sys.executable,
            "-c",
            "from follows.resources.network.install import *; print(model_folder())",
        ]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        yield lambda **more: subprocess.Popen(command, env=settings | more, **pipes)


def test_a_hub_out_of_reach_is_said_at_once(installing):
    _, errors = installing().communicate(timeout=60)
    assert "ModelUnavailableError: The neural method needs" in errors
    assert "Retrying" not in errors


def test_two_processes_install_a_named_folder_once_and_offline(published, installing):
    processes = [installing(FOLLOWS_MODEL=str(published)) for _ in range(2)]
    (folder,) = {Path(process.communicate(timeout=300)[0].strip()) for process in processes}
    assert (folder / "manifest.json").read_bytes() == (install.model_folder() / "manifest.json").read_bytes()
    assert install.model_folder(folder) == folder
