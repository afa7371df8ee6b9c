"""Long texts: which passages are read, and how their readings come to one verdict."""

import pytest

import follows
from follows import datasets, engine
from follows.engine import retrieval
from follows.methods import default_methods
from follows.results import SURE_FROM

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


def among_others(*sentences):
    """A long text with these sentences far apart."""
    return "\n\n".join(
        part for at, one in enumerate(sentences) for part in (*FILLER[6 * at : 6 * at + 6], one)
    )


def spelt(string, spans):
    return [string[slice(*span)] for span in spans]


def test_sentences_copied_from_a_long_text_follow_together():
    copied = [FACT, "The harbour froze in January.", "Otters swim near the pier."]
    text = among_others(*copied)
    judgement = follows.judge(text, " ".join(copied))
    assert judgement.verdict == "entailment"
    assert spelt(text, judgement.passages) == copied
    assert {*spelt(text, [link.text for link in judgement.links])} >= {"sailors", "froze", "Otters"}
    assert all(
        text[slice(*k.text)] == judgement.pair.hypothesis[slice(*k.hypothesis)] for k in judgement.links
    )


def test_one_false_sentence_decides_for_the_whole_hypothesis():
    text = among_others(FACT, "The museum is not open on Sundays.")
    (judgement,) = follows.score([(text, f"{FACT} The museum is open on Sundays.")])
    assert judgement.verdict == "contradiction"
    assert spelt(text, judgement.passages) == ["The museum is not open on Sundays."]


def test_a_pronoun_in_a_later_sentence_is_not_free_to_mean_anyone():
    text = among_others("Paula Reyes is the mayor.", "Ingrid Solberg built the pier. She won a medal.")
    assert follows.judge(text, "Paula Reyes is the mayor. She won a medal.").verdict != "entailment"
    hypothesis = "Ingrid Solberg built the pier. She won a medal."
    judgement = follows.judge(text, hypothesis)
    assert judgement.verdict == "entailment"
    assert {"won", "medal"} <= {*spelt(hypothesis, [link.hypothesis for link in judgement.links])}


def test_only_what_the_whole_text_lacks_is_said_to_be_missing():
    text = among_others("The tram depot on the Blue Line closed in March.", "The Green Line is crowded.")
    hypothesis = "The tram depot on the Green Line closed in March after a Norwegian inquest."
    judgement = follows.judge(text, hypothesis)
    said = {
        reason.kind: spelt(hypothesis, reason.hypothesis) for reason in judgement.reasons if not reason.text
    }
    assert judgement.verdict != "entailment"
    assert said.pop("absent") == ["Norwegian inquest"]
    assert not any(
        "never mentions" in reason.statement and "Green" in reason.statement for reason in judgement.reasons
    )
    assert "Norwegian inquest" in spelt(hypothesis, judgement.unsupported)
    assert not follows.judge(text, "The tram depot closed in March.").unsupported


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("claim", "other"),
    [
        ("The library opened in 1998.", "The library opened in 2008."),
        ("Ann signed the contract.", "Ann did not sign the contract."),
    ],
)
def test_two_passages_that_disagree_are_both_shown(claim, other, order):
    text = among_others(*[claim, other][::order])
    judgement = follows.judge(text, claim)
    assert (judgement.verdict, judgement.unsure) == ("neutral", True)
    assert (spelt(text, judgement.passages), spelt(text, judgement.opposing)) == ([claim], [other])


@pytest.mark.parametrize(
    "others",
    [
        ["Acme has an office in Paris. Acme has an office in Rome."],
        ["Acme has an office in Paris.", "Zenith has no office in Paris."],
    ],
)
def test_lists_and_other_subjects_are_no_disagreement(others):
    assert follows.judge(among_others(*others), "Acme has an office in Paris.").verdict == "entailment"


RETRACTIONS = [
    "That is false.",
    "But this turned out to be a hoax.",
    "None of that is true.",
    "It isn’t true, however.",
    "The report was later retracted.",
    "That never happened.",
    "Correction: the pills cure nothing.",
    "\nBob: No, that's wrong.",
]
OTHER_SEQUELS = ["That is true.", "It is wrong to sell them.", "That is not false.", "False teeth are dear."]


@pytest.mark.parametrize("place", [str, among_others])
@pytest.mark.parametrize("sequel", RETRACTIONS + OTHER_SEQUELS)
def test_a_sentence_is_read_with_what_takes_it_back(sequel, place):
    judgement = follows.judge(place(f"The pills cure colds. {sequel}"), "The pills cure colds.")
    assert (judgement.verdict == "entailment") == (sequel in OTHER_SEQUELS)


def test_a_correction_itself_holds():
    text = among_others("The library opened in 1998. Correction: the library opened in 2008.")
    assert follows.judge(text, "The library opened in 2008.").verdict == "entailment"


def test_a_claim_is_entailed_only_when_that_is_sure(resources):
    pairs = datasets.load("rte2-dev")[:40]
    for judgement in engine.judge_claims(pairs, "features", resources):
        assert (judgement.verdict == "entailment") == (judgement.score >= SURE_FROM)
        assert sum(judgement.probabilities.values()) == pytest.approx(1, abs=1e-5)
        assert judgement.passages


def test_a_source_past_the_limit_for_texts_is_indexed_once(resources, monkeypatch):
    source = "The river runs past the mill. " * 4000 + FACT
    (first,) = engine.judge_claims([follows.Pair(source, FACT)], "features", resources)
    monkeypatch.setattr(retrieval, "SourceIndex", None)
    (second,) = engine.judge_claims(
        [follows.Pair(source, "Ada Quill rescued sailors.")], "features", resources
    )
    assert first.verdict == second.verdict == "entailment"
    assert spelt(source, second.passages) == [FACT]
