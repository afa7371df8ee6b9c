"""`npm run vectors` on models of a few words, and the promises of the committed pack."""

import gzip
import hashlib
import json
import shutil
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
from gensim.models import KeyedVectors, Word2Vec

from follows.datasets import DatasetUnavailable, load
from follows.errors import FollowsError
from follows.resources.disk import default_pack, open_resources
from tools.vectors import __main__ as tool
from tools.vectors import corpora, sources
from tools.vectors.build import select_rows
from tools.vectors.embeddings import Embeddings
from tools.vectors.estimates import worth_estimating
from tools.vectors.report import coverage
from tools.vectors.sources import Download, Source, open_source

WORDS = ["the", "New_York", "cat", "##", "dog", "café", "U.S.", "zebra", "quokka", "Quokka", "color"]


@pytest.fixture
def model():
    vectors = KeyedVectors(16)
    vectors.add_vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 16)).astype(np.float32))
    return vectors


@pytest.fixture
def binary(model, tmp_path):
    model.save_word2vec_format(tmp_path / "tiny.bin", binary=True)
    return tmp_path / "tiny.bin"


@pytest.fixture
def run(monkeypatch):
    """The command, keeping no data set's words and measuring on a few pairs."""
    monkeypatch.setattr(corpora, "DATA_SETS", {})
    monkeypatch.setattr("tools.vectors.report.load", lambda name: load(name)[:20])
    return lambda *words, fit="none": tool.main([*map(str, words), "--no-estimates", "--fit", fit])


@pytest.mark.parametrize("name", ["model", "model.gz"])
@pytest.mark.parametrize("layout", ["binary", "text", "no header", "gensim"])
def test_every_layout_is_read_whatever_the_file_is_called(model, tmp_path, layout, name):
    path = str(tmp_path / name)
    if layout == "gensim":
        model.save(path)
    else:
        model.save_word2vec_format(path, binary=layout == "binary", write_header=layout != "no header")
    source = open_source(path)
    assert list(source.rows) == WORDS
    np.testing.assert_allclose(source.matrix, model.vectors, rtol=1e-6)


def test_a_trained_model_with_its_matrix_in_a_second_file_is_read(tmp_path):
    trained = Word2Vec([["a", "cat", "sat"]], vector_size=8, min_count=1, workers=1, epochs=1)
    trained.save(str(tmp_path / "trained.model"), sep_limit=1)
    np.testing.assert_array_equal(open_source(str(tmp_path / "trained.model")).matrix, trained.wv.vectors)


def test_nltk_data_serves_as_a_folder_or_a_zip(model, tmp_path):
    text = tmp_path / "models" / "word2vec_sample" / "pruned.word2vec.txt"
    text.parent.mkdir(parents=True)
    model.save_word2vec_format(text)
    unzipped = open_source(str(tmp_path))
    with zipfile.ZipFile(text.parent.with_suffix(".zip"), "w") as archive:
        archive.mkdir("word2vec_sample")
        archive.write(text, "word2vec_sample/pruned.word2vec.txt")
    shutil.rmtree(text.parent)
    assert open_source(str(tmp_path))[:3] == unzipped[:3]
    assert list(unzipped.rows) == WORDS


def test_a_download_is_checked_against_its_checksum(binary, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FOLLOWS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/tiny.bin"
        monkeypatch.setitem(sources.DOWNLOADS, "wrong", Download(address, "0" * 64))
        right = Download(address, hashlib.sha256(binary.read_bytes()).hexdigest())
        monkeypatch.setitem(sources.DOWNLOADS, "right", right)
        with pytest.raises(FollowsError, match="checksum differs"):
            open_source("wrong")
        assert list(open_source("right").rows) == WORDS
        server.shutdown()
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-30], lambda data: b"<html>Not found</html>\n"]
)
@pytest.mark.parametrize("zipped", [False, True])
def test_a_spoilt_file_is_named_as_such(binary, spoil, zipped):
    path = binary.with_suffix(".gz" if zipped else ".bin")
    path.write_bytes(spoil(gzip.compress(binary.read_bytes()) if zipped else binary.read_bytes()))
    with pytest.raises(FollowsError, match="Cannot read tiny"):
        open_source(str(path))


def test_a_pack_agrees_with_gensim_and_is_the_same_bytes_each_time(
    similarities, run, model, binary, tmp_path, capsys
):
    packs = []
    for out in (tmp_path / "first", tmp_path / "second"):
        run(binary, "--out", out, "--bits", 8, fit="bag-of-words")
        packs.append({path.relative_to(out): path.read_bytes() for path in out.rglob("*.*")})
    assert packs[0] == packs[1]
    resources = open_resources(out)
    words = resources.vectors.words
    assert words == [word for word in WORDS if word not in ("New_York", "##")]
    expected = [[model.similarity(a, b) for b in words[:-2]] for a in words[:-2]]
    np.testing.assert_allclose(similarities(resources.vectors, words[:-2], words[:-2]), expected, atol=0.01)
    assert resources.fitted("bag-of-words")["pack"] == resources.vectors.id
    assert "cat" in resources.lexicon
    assert "Cosine error" in capsys.readouterr().out


def test_a_named_file_keeps_the_rows_that_it_looks_up_past_the_budget(run, binary, tmp_path):
    (tmp_path / "mine.txt").write_text("The QUOKKA’s colour", encoding="utf-16")
    run(binary, "--out", tmp_path / "pack", "--budget", 1, "--keep", tmp_path / "mine.txt")
    words = set(open_resources(tmp_path / "pack").vectors.words)
    assert {"the", "quokka", "color"} <= words
    assert not {"zebra", "Quokka"} & words


def test_the_budget_takes_the_commonest_words_even_of_a_shuffled_source(resources):
    rows = {word: row for row, word in enumerate(["quokka", "The", "cat", "THE", "the", "zebra"])}
    source = Source(sources.SAMPLE, "", rows, np.eye(6, dtype=np.float32))
    assert select_rows(source, set(), 4, None, resources.lexicon).words == ["the", "The", "THE", "cat"]


def test_a_folder_of_other_files_is_left_alone(run, binary, tmp_path):
    with pytest.raises(SystemExit, match="something other than a pack"):
        run(binary, "--out", tmp_path)
    assert list(tmp_path.iterdir()) == [binary]


def test_estimates_recover_a_linear_map_and_leave_out_names(resources, monkeypatch):
    monkeypatch.setattr("tools.vectors.build._CANDIDATES", 3000)
    known = [word for word in resources.vectors.words[:1500] if word.islower() and word != "laptop"]
    common = dict.fromkeys([*known, "laptop", "Potter", "Dickson", "Paris", "jetzt"], -9.0)
    chances = common | dict.fromkeys(["potter", "dickson", "paris"], -13.0)
    random = np.random.default_rng(0)
    table = random.normal(size=(len(chances), 12)).astype(np.float32)
    truth = table @ random.normal(size=(12, 8)).astype(np.float32)
    embeddings = Embeddings({word: row for row, word in enumerate(chances)}, chances, table)
    source = Source("tiny", "", {word: row for row, word in enumerate(known)}, truth)
    rows = select_rows(source, {"Potter", "Dickson", "laptops"}, 10**5, embeddings, resources.lexicon)
    estimates = {word: row for word, row, flag in zip(*rows, strict=True) if flag}
    assert not {"potter", "dickson", "paris", "jetzt", *known} & estimates.keys()
    assert estimates["laptop"] @ sources.unit(truth)[embeddings.rows["laptop"]] > 0.95
    assert estimates["laptops"] @ estimates["laptop"] > 0.8
    assert worth_estimating(source, embeddings, resources.lexicon)
    assert not worth_estimating(source._replace(matrix=truth[::-1]), embeddings, resources.lexicon)


def test_the_committed_pack_is_whole_and_small():
    pack = default_pack()
    for chunk in json.loads((pack / "manifest.json").read_bytes())["chunks"]:
        assert hashlib.sha256((pack / chunk["file"]).read_bytes()).hexdigest() == chunk["sha256"]
    assert sum(path.stat().st_size for path in pack.rglob("*.*")) <= 20e6


@pytest.mark.parametrize("name", ["rte3-test", "fracas", "sick-test"])
def test_the_committed_pack_covers_lower_case_words(resources, name):
    try:
        pairs = load(name)
    except DatasetUnavailable as error:
        pytest.skip(str(error))
    assert coverage(resources.vectors, [text for pair in pairs for text in pair[:2]]).lower >= 0.99
