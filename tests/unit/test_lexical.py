import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.methods import lexical
from follows.methods.batch import Batch
from follows.results import Pair
from follows.settings import Settings

SENTENCES = st.lists(
    st.sampled_from(
        ["the", "of", "dog", "dogs", "animal", "Paris", "France", "bought", "buy", "Zorg", "1945"]
    ),
    min_size=1,
    max_size=6,
).map(" ".join)


def judged(resources, text, hypothesis, **settings):
    return lexical.judge(Batch([Pair(text, hypothesis)], resources, Settings(**settings)))[0]


@pytest.mark.parametrize(
    ("text", "hypothesis", "chain"),
    [
        ("Zorgs", "zorgs", "same word"),
        ("colour", "color", "colour, a synonym of color"),
        ("geese", "goose", "forms of goose"),
        ("bought", "purchased", "bought, a synonym of purchased"),
        ("Paris", "France", "Paris, part of France"),
        ("Paris", "Europe", "Paris, part of France, part of Europe"),
        ("Paris", "city", "Paris, an instance of national capital, a kind of city"),
        ("poodle", "carnivore", "poodle, a kind of dog, a kind of canine, a kind of carnivore"),
        ("France", "NATO", "France, a member of NATO"),
    ],
)
def test_each_match_shows_its_chain(resources, text, hypothesis, chain):
    judgement = judged(resources, f"the {text}", hypothesis)
    assert (judgement.score, judgement.verdict) == (1, "entailment")
    assert judgement.links == (((4, 4 + len(text)), (0, len(hypothesis)), 1, chain),)


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [("France", "Paris"), ("dog", "poodle"), ("poodle", "placental"), ("Paris", "NATO"), ("hot", "cold")],
    ids=["whole to part", "general to specific", "four steps", "two relations", "antonyms"],
)
def test_what_does_not_match(resources, text, hypothesis):
    assert judged(resources, text, hypothesis).score == 0


def test_a_word_counts_once_and_stop_words_not_at_all(resources):
    judgement = judged(resources, "A poodle, a dog and two dogs.", "The dog is in the library.")
    assert judgement.score == 0.5
    assert [link.text for link in judgement.links] == [(12, 15)]


@pytest.mark.parametrize(
    ("text", "hypothesis"), [("It is.", "Dogs bark."), ("It is a dog.", "It is."), ("a", "a")]
)
def test_no_words_left_scores_zero(resources, text, hypothesis):
    assert judged(resources, text, hypothesis).score == 0


def test_the_threshold_is_a_setting(resources):
    assert judged(resources, "Dogs bark.", "Dogs swim.").verdict == "not_entailment"
    assert judged(resources, "Dogs bark.", "Dogs swim.", threshold=0.4).verdict == "entailment"


@given(
    pairs=st.lists(st.tuples(SENTENCES, SENTENCES).map(lambda sides: Pair(*sides)), min_size=1, max_size=4)
)
def test_a_pair_is_judged_alike_in_any_batch(resources, pairs):
    assert lexical.judge(Batch(pairs, resources)) == [judged(resources, *pair[:2]) for pair in pairs]
