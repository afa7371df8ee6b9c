from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.text.spelling import fold
from follows.text.tokens import tokens, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“Hello,” she said.", "Hello she said"),
        ("Edison's lab, Edison’s lab and Biggs' name", "Edison 's lab Edison ’s lab and Biggs name"),
        ("I didn’t and O'Brien won't", "I didn’t and O'Brien won't"),
        ("'single quotes' aren't words", "single quotes aren't words"),
        ("a long-awaited IPO—at last", "a long awaited IPO at last"),
        ("3,000 fans paid $4.50 at 10:30, or 1,2 and 3.", "3,000 fans paid 4.50 at 10:30 or 1,2 and 3"),
        ("from -5 to 1990-95, the 19th time", "from -5 to 1990 95 the 19th time"),
        ("The U.S. and the U.K.'s view", "The U.S. and the U.K. 's view"),
        ("It ended.Then more", "It ended Then more"),
        ("Gaspé and Gaspe\u0301 co\u00adoperate", "Gaspé and Gaspe\u0301 co\u00adoperate"),
        ("pizza🍕 👩‍👩‍👧 👍🏽 🇸🇪", "pizza 🍕 👩‍👩‍👧 👍🏽 🇸🇪"),
        (" ... !? ", ""),
    ],
)
def test_real_typing(text, expected):
    assert words(text) == expected.split()


@given(st.text() | st.text("aAs1.,'’- \u0301é🍕\n"))
def test_spans_are_ordered_and_lose_no_letter(text):
    found = tokens(text)
    assert [text[token.start : token.end] for token in found] == words(text)
    assert all(a.end <= b.start for a, b in pairwise(found))
    covered = {place for token in found for place in range(*token.span)}
    assert all(place in covered for place, char in enumerate(text) if char.isalnum() and char != "ʼ")


def test_a_long_run_of_initials_is_read_in_parts():
    found = words("a." * 50_000 + "bb")
    assert max(map(len, found)) <= len("a." * 12)
    assert found[-1] == "bb"


def test_a_word_folds_one_way_whatever_its_case():
    assert {fold(word) for word in ("Øresund", "øresund", "ORESUND", "Ore\u00adsund")} == {"oresund"}
