import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.methods import features
from follows.methods.batch import Batch
from follows.methods.features.classifier import COLUMNS, NAMES, OBJECTIONS, STAGES, Classifier, probabilities
from follows.methods.features.matching import compare
from follows.methods.features.mismatch import UNITS
from follows.results import SURE_FROM, Pair
from follows.settings import Settings

LONG = (
    "After months of talks with local unions, the Danish shipping firm Norvik agreed on Tuesday to a new "
    "contract and hired 340 dock workers in Aarhus, where it has run a container terminal since 1998."
)
WORDS = """the a no not every some and or but if that who than of to in by from with is was has had did may
    so all one 's her it they Ann Paris dog dogs chased left tried failed said taller most red 3 1998 May
    half million more between km % $ , . ? ; - ( didn't going never without before because"""
SENTENCES = st.lists(st.sampled_from(WORDS.split()), max_size=14).map(lambda words: " ".join([*words, "cat"]))


def judge(resources, text, hypothesis, settings=None):
    return features.judge(Batch([Pair(text, hypothesis)], resources, settings))[0]


def test_a_clash_is_the_first_reason_and_points_at_its_words(resources):
    text, hypothesis = "The firm was founded in 1998.", "The firm was founded in 2008."
    judgement = judge(resources, text, hypothesis)
    reason = judgement.reasons[0]
    assert judgement.verdict == reason.supports == "contradiction"
    assert reason.statement == "the text says 1998, the hypothesis 2008"
    assert (text[slice(*reason.text[0])], hypothesis[slice(*reason.hypothesis[0])]) == ("1998", "2008")


def test_unsupported_words_are_named(resources):
    judgement = judge(resources, "A boy is reading a book.", "A boy is reading a book in the library.")
    assert judgement.verdict == "neutral"
    assert "no word was found in the text for “library”" in [it.statement for it in judgement.reasons]
    assert judgement.unsupported == ((31, 38),)


def test_a_year_does_not_clash_with_the_ends_of_a_period(resources):
    judgement = judge(resources, "Mina lived in Oslo from 1920 to 1930.", "She painted in Oslo in 1925.")
    assert "number clash" not in [it.kind for it in judgement.reasons]


def test_unrelated_sentences_are_neutral(resources):
    assert judge(resources, "The train leaves at noon.", "Penguins do not fly.").verdict == "neutral"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("340", "430"),
        ("Norvik", "Hanlon"),
        ("Tuesday", "Friday"),
        ("1998", "1989"),
        ("hired", "did not hire"),
        ("hired", "sacked"),
        ("dock workers", "illegal dock workers"),
    ],
)
def test_one_change_in_a_long_sentence_stops_entailment(resources, old, new):
    claim = LONG.replace("After months of talks with local unions, the", "The")
    assert judge(resources, LONG, claim).verdict == "entailment"
    assert judge(resources, LONG, claim.replace(old, new)).verdict != "entailment"


@pytest.mark.parametrize("retype", [str.lower, str.upper, lambda text: text.replace("'", "’").rstrip(".")])
def test_the_way_of_typing_does_not_change_the_verdict(resources, retype):
    text = "Maria didn't sign the contract, but Tom's lawyer read it."
    claims = {"Maria signed the contract.": "contradiction", "A lawyer read it.": "entailment"}
    for claim, verdict in claims.items():
        assert judge(resources, retype(text), retype(claim)).verdict == verdict


def test_the_controls_of_other_methods_are_ignored(resources):
    pair = "She bought a laptop.", "She bought a computer."
    assert judge(resources, *pair) == judge(resources, *pair, Settings(threshold=0.9, gap=1, estimated=False))


def test_a_pair_gets_the_same_answer_in_any_batch(resources):
    pairs = [Pair(LONG, "Norvik hired workers."), Pair("Tom is tall.", "Tom is short."), Pair(LONG, LONG)]
    together = features.judge(Batch(pairs, resources))
    for pair, judgement in zip(pairs, together, strict=True):
        assert judge(resources, *pair[:2]).score == pytest.approx(judgement.score, abs=1e-5)


def test_the_reasons_add_up_to_the_log_odds(resources):
    pairs = [Pair(LONG, "Norvik hired Danish sailors."), Pair("He boasted that he paid.", "He paid.")]
    assessment = features.assess(Batch(pairs, resources))
    for index, logit in enumerate(assessment.logits[:, 0]):
        reasons = assessment.explain(index, "neutral").reasons
        moved = sum(reason.weight * (1 if reason.supports == "entailment" else -1) for reason in reasons)
        assert moved == pytest.approx(logit, abs=0.05)


@pytest.mark.parametrize("name", OBJECTIONS)
def test_no_likeness_outweighs_an_objection(name):
    matrix = np.zeros((2, len(NAMES)))
    matrix[:, [COLUMNS["coverage"], COLUMNS[name]]] = 1
    matrix[0, COLUMNS["brief"]] = 1
    classifier = Classifier({"follows": {"coverage": {"brief": 9, "long": 9}}, "contradicts": {}})
    in_brief, in_long = probabilities(classifier.contributions(matrix).sum(axis=2))[:, 0]
    assert in_brief < (0.5 if name == "unproved" else 1 - SURE_FROM) and in_long < SURE_FROM


def test_only_one_thing_can_be_at_odds_with_itself(resources):
    assert (
        judge(resources, "The man is opening a box.", "The man is closing a box.").verdict == "contradiction"
    )
    assert judge(resources, "A man is opening a box.", "A man is closing a box.").verdict == "neutral"


@pytest.mark.parametrize(
    ("name", "text", "hypothesis"),
    [
        ("number_clash", "Sales rose to $6, while costs rose to $9.", "Costs were $6."),
        ("name_clash", "Alice wrote the report.", "Brenda wrote the report."),
        ("opposite", "A man is opening a box.", "A man is closing a box."),
        ("opposite", "A member voted for the bill.", "A member voted against the bill."),
        ("sibling", "Mina plays the violin.", "Mina plays the cello."),
        ("replaced", "The nurse carried a ladder.", "The nurse carried a sandwich."),
        ("missing_name", "A man left.", "A man left for Oslo."),
        ("partial_name", "Curie won the prize.", "Marie Curie won the prize."),
        ("missing_relation", "Ann is in Oslo.", "Ann lives in Oslo."),
        ("other_sense", "She bought a mouse for her laptop.", "She bought an animal."),
        ("other_sense", "She bit the bullet.", "She bit the projectile."),
        ("overstated", "She was crossing the road.", "She crossed the road."),
        ("overstated", "Tom ate a third of the pizza.", "Tom ate the pizza."),
        ("not_asserted", "He was charged with killing the guard.", "He killed the guard."),
        ("displaced", "There was a bomb scare.", "There was a bomb."),
        ("limit_dropped", "He caught the last train to Rome.", "He caught the last train."),
        ("limit_dropped", "Gambling is illegal in Utah.", "Gambling is illegal in America."),
        ("unexplained", "She met a disbarred lawyer.", "She met a lawyer."),
        ("unproved", "Ann runs a shop.", "Ann runs."),
        ("wrong_direction", "He does not speak fluent English.", "He does not speak English."),
        ("missing_predicate", "The cook tasted the soup.", "The cook spilled the soup."),
        ("overstated", "Some students passed.", "All students passed."),
        ("overstated", "She rarely sings.", "She never sings."),
        ("other_tense", "I will go to the gym.", "I went to the gym."),
        ("other_link", "She wrote to the president.", "She wrote about the president."),
        ("swapped", "The dog chased the cat.", "The dog was chased by the cat."),
        ("displaced", "The doctor near the actor danced.", "The actor danced."),
        ("displaced", "Ann wore a red hat and a blue coat.", "Ann wore a blue hat."),
        ("misattributed", "Leo washed the dishes and Amy swept the floor.", "Leo swept the floor."),
        ("denial", "A man is not singing.", "A man is singing loudly."),
        ("not_asserted", "He boasted that he paid.", "He paid."),
        ("not_asserted", "Tom or Lisa broke the vase.", "Tom broke the vase."),
        ("reported", "He said that he paid.", "He paid."),
        ("embedded", "He went out to buy milk.", "He bought milk."),
        ("withdrawn", "The pills cure colds. That is false.", "The pills cure colds."),
        ("wrong_direction", "I do not eat pork.", "I do not eat meat."),
        ("right_direction", "I do not eat meat.", "I do not eat raw meat."),
        ("limit_dropped", "Most young voters like her.", "Most voters like her."),
        ("meaning_changed", "It is a fake gun.", "It is a gun."),
        ("unexplained", "He ate half a pizza.", "He ate a pizza."),
    ],
)
def test_each_kind_of_mismatch_is_found_and_not_in_a_copy(resources, name, text, hypothesis):
    found, copy = (
        [finding.name for unit in UNITS for finding in unit(pair)]
        for pair in compare(Batch([Pair(text, hypothesis), Pair(text, text)], resources))
    )
    assert name in found and not copy


UNRELATED = [
    "Penguins eat fish.", "The volcano did not erupt in 1721.", "Is the soup salty?", "Sharpen the knives.",
    "If copper melts, the furnace glows.", "All tulips wilt.", "Snow covered the seven glaciers near Bergen.",
]  # fmt: skip
DOUBTFUL = [
    ("A boy is reading a book.", "A boy is reading a book in the library."),
    ("Poodles are banned.", "Dogs are banned."),
    ("Alice wrote the report.", "Brenda wrote the report."),
    ("He boasted that he paid.", "He paid."),
    ("The shop is not open.", "The shop is open."),
    (LONG, "Norvik hired sailors."),
]


@given(st.sampled_from(DOUBTFUL), *[st.lists(st.sampled_from(UNRELATED), max_size=2)] * 2)
def test_unrelated_sentences_move_nothing_towards_entailment(resources, pair, before, after):
    text, hypothesis = pair
    alone = judge(resources, text, hypothesis).score
    assert judge(resources, " ".join([*before, text, *after]), hypothesis).score <= alone


def test_the_weights_belong_to_this_pack_and_these_features(resources):
    fitted = resources.fitted("features")
    assert fitted["pack"] == resources.vectors.id
    for stage, terms in STAGES.items():
        assert set(fitted[stage]) <= set(NAMES)
        assert {term for weights in fitted[stage].values() for term in weights} <= set(terms)


@given(SENTENCES, SENTENCES)
def test_any_jumble_of_words_gets_probabilities_and_sound_spans(resources, text, hypothesis):
    judgement = judge(resources, text, hypothesis)
    assert np.isclose(sum(judgement.probabilities.values()), 1, atol=1e-5)
    for reason in judgement.reasons:
        assert reason.weight > 0
        assert all(0 <= start < end <= len(text) for start, end in reason.text)
        assert all(0 <= start < end <= len(hypothesis) for start, end in reason.hypothesis)


@given(SENTENCES)
def test_every_sentence_follows_from_itself(resources, sentence):
    assert judge(resources, sentence, sentence).verdict == "entailment"
