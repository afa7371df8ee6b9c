import pytest

import follows
from follows import datasets
from follows.methods import default_methods

FILLER = [pair.text for pair in datasets.load("rte1-dev")[:40]]
FACT = "The lighthouse keeper Ada Quill rescued three sailors in 1911."
LONG = " ".join([*FILLER[:25], FACT, *FILLER[25:]])
SOURCE = """Ingrid Solberg designed the bridge. She won a medal in 2021.
The old ferry closed in 2020. Paula Reyes is the mayor. The museum is not open on Sundays."""


@pytest.mark.parametrize("method", default_methods())
def test_a_long_text_is_judged_by_the_passage_that_bears_on_the_hypothesis(method):
    hypothesis = "Ada Quill rescued three sailors."
    judgement = follows.judge(LONG, hypothesis, method)
    assert [LONG[slice(*span)] for span in judgement.passages] == [FACT]
    assert judgement.score == follows.judge(FACT, hypothesis, method).score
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


def test_each_claim_is_marked_beside_its_passage():
    claims = "- The ferry closed in 2020.\n- The museum is open on Sundays.\n- Penguins eat fish."
    findings = follows.check(SOURCE, claims)
    assert [finding.status for finding in findings] == ["supported", "contradicted", "not found"]
    assert [claims[slice(*finding.span)] for finding in findings] == [finding.claim for finding in findings]
    assert findings[0].passage == "The old ferry closed in 2020."
    assert findings[1].to_dict()["passage"] == "The museum is not open on Sundays."


def test_a_pronoun_means_whoever_the_claims_named():
    right = follows.check(SOURCE, "Ingrid Solberg designed the bridge. She won a medal.")[1]
    wrong = follows.check(SOURCE, "Paula Reyes is the mayor. She won a medal.")[1]
    assert (right.read_as, right.status) == ("Ingrid Solberg won a medal.", "supported")
    assert wrong.read_as == "Paula Reyes won a medal."
    assert wrong.status != "supported"


def test_an_empty_it_is_left_alone():
    assert follows.check(SOURCE, "The ferry closed. It rained all day.")[1].read_as is None


@pytest.mark.parametrize(
    ("source", "claims", "method", "cause"),
    [
        (" ", "Dogs bark.", "features", "source has no words"),
        (SOURCE, "...", "features", "no claims"),
        (SOURCE, "Dogs bark. " * 201, "features", "201 claims"),
        ("dog " * 20_001, "Dogs bark.", "features", "20,000"),
        (SOURCE, "Dogs bark.", "alignment", "features or neural"),
    ],
    ids=["source", "claims", "many", "long", "method"],
)
def test_bad_input_is_refused(source, claims, method, cause):
    with pytest.raises(follows.FollowsError, match=cause):
        follows.check(source, claims, method)
