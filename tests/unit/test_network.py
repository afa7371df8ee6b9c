"""How text becomes the network's word pieces."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.methods.neural.tidy import tidy
from follows.resources.network.tokenizer import CONTROL_PIECES, SEPARATOR, UNKNOWN, Tokenizer

PIECES = [*CONTROL_PIECES, *"▁abc[]SEP.", "▁a", "ab", "bc", "▁abc", "ca"]
SCORES = [0.0] * 4 + (-np.random.default_rng(0).uniform(1, 9, len(PIECES) - 4)).tolist()
TOKENIZER = Tokenizer(PIECES, SCORES, {"ａ": "a", "\n": " "})


@given(st.text("abc", min_size=1, max_size=7))
def test_the_tokenizer_finds_the_likeliest_of_all_cuts(word):
    marked, score = f"▁{word}", dict(zip(PIECES, SCORES, strict=True))
    cuts = (cut for count in range(len(marked)) for cut in combinations(range(1, len(marked)), count))
    ways = ([marked[start:end] for start, end in pairwise([0, *cut, len(marked)])] for cut in cuts)
    best = max(sum(score.get(piece, -math.inf) for piece in way) for way in ways)
    found = [PIECES[index] for index in TOKENIZER.encode(word)]
    assert "".join(found) == marked
    assert sum(map(score.get, found)) == pytest.approx(best)


def test_the_tokenizer_normalises_and_fuses_unknown_characters():
    assert TOKENIZER.encode(" ａb\n  c ") == TOKENIZER.encode("ab c")
    assert TOKENIZER.encode("aжжж\ud800b").count(UNKNOWN) == 1


def test_a_typed_control_token_stays_text():
    assert TOKENIZER.encode_pair("a [SEP] b", "[SEP]").count(SEPARATOR) == 2


@pytest.mark.parametrize(
    "typed",
    [
        "It isn’t  a café",
        "\ufeffIt isn't a\r\ncafe\u0301.",
        "IT ISN'T A CA\u00adFÉ.",
        "It isn`t\u00a0a café ",
    ],
)
def test_ways_of_typing_a_sentence_read_alike(typed):
    assert tidy(typed) == "It isn't a café."
