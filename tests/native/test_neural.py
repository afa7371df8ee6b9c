"""The verdicts of `neural`, with the real network. Tests that need it skip without the hub."""

import csv
import random
from pathlib import Path

import pytest

import follows

DATA = Path(__file__).parent.parent / "data"


def test_this_machine_reduces_the_network_to_the_one_that_was_fitted_on(reader, resources):
    assert reader.store.id == resources.fitted("neural")["network"]


@pytest.mark.parametrize(
    ("text", "hypothesis", "verdict"),
    [
        ("The orchestra rehearses on Mondays.", "Camels store fat in their humps.", "neutral"),
        ("If the wind drops, the balloon will take off.", "The balloon will take off.", "neutral"),
        ("The rash may be an allergy.", "The rash is an allergy.", "neutral"),
        ("The builder claims that the wall is safe.", "The wall is safe.", "neutral"),
        ("The referee warned the striker.", "The striker warned the referee.", "neutral"),
        ("She caught the last bus to Hull.", "She caught the last bus.", "neutral"),
        ("It was a foiled burglary.", "It was a burglary.", "neutral"),
        ("Alice visited Rome.", "Brenda visited Rome.", "neutral"),
        ("A white puppy is biting a stick.", "A brown puppy is biting a stick.", "neutral"),
        ("The dam was finished in 1967.", "The dam was finished in 1976.", "contradiction"),
        ("The gallery is not open today.", "The gallery is open today.", "contradiction"),
        ("Hail ruined the whole harvest.", "The crops were damaged by bad weather.", "entailment"),
    ],
)
def test_verdicts(published, text, hypothesis, verdict):
    assert follows.judge(text, hypothesis, method="neural").verdict == verdict


def test_the_evidence_points_at_its_words(published):
    text, hypothesis = "The dam was finished in 1967.", "The dam was finished in 1976."
    judgement = follows.judge(text, hypothesis, method="neural")
    reason = judgement.reasons[0]
    assert (text[slice(*reason.text[0])], hypothesis[slice(*reason.hypothesis[0])]) == ("1967", "1976")
    assert judgement.links


@pytest.mark.parametrize(
    ("text", "hypothesis", "verdict"),
    [
        ("No birds live on the island.", "No parrots live on the island.", "entailment"),
        ("No parrots live on the island.", "No birds live on the island.", "neutral"),
        ("A woman in a red coat is waiting.", "A woman in a green coat is waiting.", "contradiction"),
        ("The summit was held in Peru.", "The summit was held in Kenya.", "contradiction"),
        ("A man is cooking in the kitchen.", "A man is cooking in the garage.", "contradiction"),
        ("A boy is kicking a ball.", "A woman is peeling a potato.", "neutral"),
    ],
)
def test_the_correction_mends_directions_and_scenes_and_keeps_one_word_clashes(
    published, text, hypothesis, verdict
):
    for whole in (text, f"Copper conducts heat. {text}"):
        assert follows.judge(whole, hypothesis, method="neural").verdict == verdict


def test_the_network_overrules_a_proof_by_the_wrong_sense(published):
    pair = "He hammered a nail into the wall.", "He hammered a body part into the wall."
    assert follows.judge(*pair, method="neural").verdict != "entailment"


def test_an_unrelated_sentence_never_makes_a_hypothesis_follow(published):
    chance = random.Random(0)
    unrelated = ["Penguins eat krill.", "The volcano erupted in 1721.", "Copper melts in a furnace."]
    pairs = chance.sample([it.pair for _, it in judged("everyday.tsv") if it.score < 0.4], 25)
    longer = [
        (" ".join(chance.sample([it.text, chance.choice(unrelated)], 2)), it.hypothesis) for it in pairs
    ]
    assert not [it.pair for it in follows.score(longer, "neural") if it.verdict == "entailment"]


def judged(name):
    with (DATA / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    judgements = follows.score([(row["premise"], row["hypothesis"]) for row in rows], "neural")
    return [(row["label"], judgement) for row, judgement in zip(rows, judgements, strict=True)]


def test_no_known_trap_gets_a_confident_wrong_verdict(published):
    for label, judgement in judged("verdicts.tsv"):
        allowed = ("neutral", "contradiction") if label == "not_entailment" else (label,)
        assert judgement.verdict in allowed or judgement.unsure, judgement.pair


def test_everyday_pairs(published):
    right = [(label == "entailment") == (it.verdict == "entailment") for label, it in judged("everyday.tsv")]
    assert sum(right) >= 0.95 * len(right)


def test_check_supports_a_rewording_but_no_condition_or_swapped_name(published):
    source = """The council met on Tuesday to discuss the harbour. Mayor Paula Reyes opened the meeting.
        If the state approves the loan in the spring, the old bridge will reopen to lorries in 2031.
        Hail ruined the whole harvest last year. Treasurer Tom Weber resigned after the vote."""
    claims = """Bad weather damaged the crops last year. Treasurer Paula Reyes resigned after the vote.
        The old bridge will reopen to lorries in 2031."""
    assert [it.status == "supported" for it in follows.check(source, claims)] == [True, False, False]


def test_evidence_never_counts_for_the_opposite_of_what_it_says(resources):
    follows_, contradicts = (resources.fitted("neural")[stage] for stage in ("follows", "contradicts"))
    assert min(follows_["network"], follows_["features"], contradicts["network"]) > 0
    assert all(follows_[name] <= 0 <= contradicts[name] for name in ("number clash", "name clash"))
