import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.text.sentences import sentence_spans


def split(text):
    return [text[start:end] for start, end in sentence_spans(text)]


PROSE = [
    "Dr. Lee met Mr. J. R. Smith at 3 p.m. on Jan. 5.",
    "Prices rose 3.5% to $4.20 in the U.S.",
    "The U.S. Senate, Acme Inc. and St. Mary's agreed (see Fig. 2. It helps).",
    "She said: “It rained. We left.”",
    '"Why?" he asked.',
    "Was it No. 7?",
    "It opened in 1932.[4]",
    "Yahoo! bought it, e.g. for its staff.",
]


def test_abbreviations_decimals_and_quotations_survive():
    assert split(" ".join(PROSE)) == PROSE


@pytest.mark.parametrize("width", range(60, 100, 7))
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_hard_wrapping_changes_nothing(width, newline):
    wrapped = newline.join(textwrap.wrap(" ".join(PROSE), width))
    assert [" ".join(sentence.split()) for sentence in split(wrapped)] == PROSE


@pytest.mark.parametrize(
    "text",
    [
        "- The shop is open\n- It sells tea",
        "1. The shop is open\n2. It sells tea\n",
        "  • The shop is open\r\n  • It sells tea",
        "(a) The shop is open\n\n\nb) It sells tea",
        "The shop is open\nIt sells tea",
        "# The shop is open\n---\n* It sells tea",
    ],
)
def test_lists(text):
    assert split(text) == ["The shop is open", "It sells tea"]


def test_typing_in_lower_case():
    assert split("the shop is open. it sells tea\nit is new") == [
        "the shop is open.",
        "it sells tea",
        "it is new",
    ]


@given(st.text() | st.text('Aab .?"“”\n()'))
def test_sentences_are_ordered_and_trimmed(text):
    spans = sentence_spans(text)
    assert all(a[1] <= b[0] for a, b in pairwise(spans))
    assert all(sentence and sentence == sentence.strip() for sentence in split(text))
    assert "".join(split(text)).count("A") == text.count("A")


@pytest.mark.parametrize(
    "sentences",
    [
        ["The meeting began at 7 p.m.", "Alvarez voted against the plan."],
        ["At 7 p.m. Alvarez voted against the plan."],
        ["It began at 7 p.m. Monday and ended at 2 a.m. New York time, or 8 a.m. CET."],
        ["Ann went to the Dept. of Com. & Adm. on Monday."],
        ["Ann met Bob.", "she left early."],
        ["The state will pay\n60 percent of the cost."],
        ["The panel found no good evidence to show\nVitamin D prevents colds.", "It asked for\nmore trials."],
        ["The count rose to\n12.", "Then it fell."],
    ],
)
def test_a_sentence_is_neither_cut_nor_run_into_the_next(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    "lines",
    [
        ["Background", "Alvarez joined the council in 2019 and left it two years later."],
        ["Annual Report", "2019 was a good year."],
        ["Name: Ann Lee of the harbour board", "Role: Chair of the finance committee."],
        ["It asked for more trials of the drug.", "Page 1 of 2"],
    ],
)
def test_a_heading_or_a_field_ends_with_its_line(lines):
    assert split("\n".join(lines)) == lines
