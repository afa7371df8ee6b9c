"""A pack that someone built with the first release must open in every later one. Never rebuild these."""

from pathlib import Path

import numpy as np
import pytest

import follows
from follows.methods import default_methods
from follows.resources.disk import open_resources

PACK = Path(__file__).parent.parent / "data" / "pack-format-1"
WHOLE = PACK.with_name("pack-0.1.0")
"""As `npm run vectors` wrote it then, with a copy of that release's lexicon and weights."""


def test_a_pack_of_format_1_opens_with_its_words_flags_and_similarities(similarities):
    vectors = open_resources(PACK).vectors
    assert vectors.words == ["cat", "dog", "café", "Paris", "kitten"]
    assert vectors.estimated.tolist() == [False, False, False, False, True]
    grid = similarities(vectors, ["cat", "Paris"], vectors.words)
    np.testing.assert_allclose(grid, [[1, 0.6, 0, 0, 0.8], [0, 0, -0.6, 1, 0.48]], atol=0.01)


@pytest.mark.parametrize("method", default_methods())
def test_a_pack_of_the_first_release_serves_every_method(method):
    judgement = follows.judge("The shop is open.", "The shop is open.", method, vectors=WHOLE)
    assert judgement.verdict == "entailment"
    assert "vectors:b291077c" in judgement.signature


def test_only_what_depends_on_its_vectors_comes_from_the_pack(resources):
    old = open_resources(WHOLE)
    assert old.fitted("bag-of-words")["pack"] == old.vectors.id
    assert old.fitted("features") == resources.fitted("features")
