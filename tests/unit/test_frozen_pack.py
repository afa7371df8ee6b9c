"""A pack that someone built with the first release must open in every later one. Never rebuild this one."""

from pathlib import Path

import numpy as np

from follows.disk import open_resources

PACK = Path(__file__).parent.parent / "data" / "pack-format-1"


def test_a_pack_of_format_1_opens_with_its_words_flags_and_similarities():
    vectors = open_resources(PACK).vectors
    assert vectors.words == ["cat", "dog", "café", "Paris", "kitten"]
    assert vectors.estimated.tolist() == [False, False, False, False, True]
    similarities = vectors.similarities(["cat", "Paris"], vectors.words)
    np.testing.assert_allclose(similarities, [[1, 0.6, 0, 0, 0.8], [0, 0, -0.6, 1, 0.48]], atol=0.01)
