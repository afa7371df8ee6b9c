"""Long texts: which passages are read, and how their readings come to one verdict."""

import pytest

import follows
from follows import datasets
from follows.methods import default_methods

FILLER = [pair.text for pair in datasets.load("rte1-dev")[:40]]
FACT = "The lighthouse keeper Ada Quill rescued three sailors in 1911."
LONG = " ".join([*FILLER[:25], FACT, *FILLER[25:]])


@pytest.mark.parametrize("method", default_methods())
def test_a_long_text_is_judged_by_the_passage_that_bears_on_the_hypothesis(method):
    hypothesis = "Ada Quill rescued three sailors."
    judgement = follows.judge(LONG, hypothesis, method)
    assert [LONG[slice(*span)] for span in judgement.passages] == [FACT]
    assert judgement.verdict == follows.judge(FACT, hypothesis, method).verdict == "entailment"
    assert judgement.signature.endswith("|text:passages")
    assert judgement.pair.text == LONG
    assert all(
        LONG[slice(*k.text)] == hypothesis[slice(*k.hypothesis)] for k in judgement.links if k.similarity == 1
    )


@pytest.mark.parametrize("method", ["alignment", "lexical", "features"])
def test_length_does_not_make_a_hypothesis_follow(method):
    assert (
        follows.judge(LONG, "Penguins repair violins for cheerful dentists.", method).verdict != "entailment"
    )


@pytest.mark.parametrize("method", ["bag-of-words", "alignment", "lexical"])
def test_published_definitions_hold_up_to_300_words(method):
    assert not follows.judge("dogs bark " * 150, "Dogs bark.", method).passages
    assert follows.judge("dogs bark " * 150 + "loudly", "Dogs bark.", method).passages


def test_the_end_of_a_text_with_no_punctuation_is_read():
    text = "the river runs past the mill " * 3000 + "and zebras graze there"
    (passage,) = follows.judge(text, "zebras graze", "alignment").passages
    assert passage[1] == len(text)


def test_links_point_into_distant_sentences():
    text = " ".join(["Zebras graze here.", *FILLER, "Otters swim here."])
    hypothesis = "Zebras graze, Otters swim"
    judgement = follows.judge(text, hypothesis, "alignment")
    assert len(judgement.passages) == 2
    assert [text[slice(*link.text)] for link in judgement.links] == ["Zebras", "graze", "Otters", "swim"]
