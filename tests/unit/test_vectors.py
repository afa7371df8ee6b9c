import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.errors import FollowsError, NotLoadedError
from follows.resources.table import write_table
from follows.resources.vectors import Vectors

WORDS = ["cat", "A", "color", "Paris", "didn't", "U.S.", "cafe", "Cat", "laptop", "colour"]
MATRIX = np.random.default_rng(1).normal(size=(len(WORDS), 16))


def files():
    chunks = [{"file": "rows-00.fqt", "rows": 4}, {"file": "rows-01.fqt", "rows": 6}]
    return {
        "manifest.json": json.dumps({"format": 1, "id": "tiny", "dimensions": 16, "chunks": chunks}).encode(),
        "words.txt": "\n".join(WORDS).encode(),
        "estimated.bin": np.packbits([word in ("laptop", "colour") for word in WORDS]).tobytes(),
        "rows-00.fqt": write_table(MATRIX[:4], 8),
        "rows-01.fqt": write_table(MATRIX[4:], 8),
    }


@pytest.fixture
def vectors():
    return Vectors(files().__getitem__)


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        *[("Cat", "Cat"), ("CAT", "cat"), ("paris", "Paris"), ("didn’t", "didn't"), ("U.S", "U.S.")],
        *[("Café", "cafe"), ("cafe\u0301", "cafe"), ("colour", "color"), ("Laptop", "laptop")],
    ],
)
def test_typed_words_find_their_rows(vectors, typed, form):
    assert vectors.lookup(typed)[:2] == (form, WORDS.index(form))


def test_estimates_are_flagged_and_can_be_turned_off(vectors):
    assert vectors.lookup("laptop").estimated
    assert vectors.lookup("laptop", estimated=False).row is None
    assert "laptop" not in dict(vectors.neighbours("cat", 20, estimated=False))


def test_the_article_is_not_the_letter(vectors):
    assert vectors.lookup("a").row is None


def test_words_with_no_vector_match_only_themselves(similarities, vectors):
    grid = similarities(vectors, ["Zorgs", "1998", "3,000", "cat"], ["ZORGS", "1998", "3000", "2008"])
    assert grid.tolist() == np.diag([1, 1, 1, 0]).tolist()


def test_similarities_and_neighbours_are_cosines(similarities, vectors):
    units = MATRIX / np.linalg.norm(MATRIX, axis=1, keepdims=True)
    chosen = [0, 2, 3, 8]
    words = [WORDS[row] for row in chosen]
    assert np.allclose(similarities(vectors, words, words), units[chosen] @ units[chosen].T, atol=0.01)
    others = [row for row in np.argsort(-(units @ units[8])) if row != 8]
    assert [word for word, _ in vectors.neighbours("laptop", 2)] == [WORDS[row] for row in others[:2]]


def test_a_result_waits_for_its_rows_and_no_others(similarities, vectors):
    arrived = files()
    late = arrived.pop("rows-01.fqt")

    def read(name):
        if name not in arrived:
            raise NotLoadedError(name)
        return arrived[name]

    partial = Vectors(read)
    assert similarities(partial, ["cat"], ["Paris"]) == similarities(vectors, ["cat"], ["Paris"])
    with pytest.raises(NotLoadedError):
        similarities(partial, ["color"], ["laptop"])
    arrived["rows-01.fqt"] = late
    assert similarities(partial, ["color"], ["laptop"]) == similarities(vectors, ["color"], ["laptop"])


@given(st.sampled_from(sorted(files())), st.floats(0, 0.8))
def test_a_cut_off_file_is_refused(similarities, name, kept):
    damaged = files()
    damaged[name] = damaged[name][: int(kept * len(damaged[name]))]
    with pytest.raises(FollowsError):
        similarities(Vectors(damaged.__getitem__), WORDS, WORDS)


def test_a_newer_pack_asks_for_an_upgrade():
    with pytest.raises(FollowsError, match="upgrade"):
        Vectors({**files(), "manifest.json": b'{"format": 2}'}.__getitem__)
