"""tests/data/logic.tsv is model-labelled; a few of its pairs are from Elena Cabrio's lecture."""

import csv
import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import follows
from follows.gallery import EXAMPLES
from follows.methods.logic import Prover
from follows.render.proof import proof, proof_lines

with (Path(__file__).parents[1] / "data" / "logic.tsv").open(encoding="utf-8") as file:
    PAIRS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.fixture(scope="module")
def attempt(resources):
    return resources.shared(Prover).attempt


def test_tricky_pairs(attempt):
    def is_right(verdict, label):
        return verdict != "entailment" if label == "not_entailment" else verdict == label

    verdicts = [(attempt(text, claim).verdict, label, text, claim) for text, claim, label in PAIRS]
    assert [it for it in verdicts if not is_right(*it[:2])] == []


def test_every_verdict_shows_its_working(attempt):
    for text, claim, _ in PAIRS:
        found = attempt(text, claim)
        working = found.working()
        assert bool(working.missing) == (found.verdict == "neutral")
        for step in working.steps:
            assert step.rule.endswith(".") and not step.rule[0].islower()
            assert all(0 <= start < end <= len(step.sentence) for start, end in step.changed)
        for signal in found.signals:
            assert all(end <= len(text) for _, end in signal.text)
            assert all(end <= len(claim) for _, end in signal.hypothesis)


def test_the_gallery_s_examples_of_logic_come_out_as_labelled(attempt):
    cases = [(it.text, case) for it in EXAMPLES if it.method == "logic" for case in it.cases]
    assert len(cases) > 20
    for text, case in cases:
        wanted = "neutral" if case.label == "not_entailment" else case.label
        assert attempt(text, case.hypothesis).verdict == wanted, case.hypothesis


@pytest.mark.parametrize(
    ("sentence", "arrows"),
    [
        ("Some dogs chased cats.", "dogs↑ chased↑ cats↑"),
        ("No dogs chased cats.", "dogs↓ chased↓ cats↓"),
        ("Every dog chased cats.", "dog↓ chased↑ cats↑"),
        ("Most dogs chased cats.", "dogs= chased↑ cats↑"),
        ("Exactly two dogs chased cats.", "dogs= chased= cats="),
        ("Every dog that did not chase cats slept.", "dog↓ chase↑ cats↑ slept↑"),
        ("No dog slept without chasing cats.", "dog↓ slept↓ chasing↑ cats↑"),
    ],
)
def test_directions(sentence, arrows):
    (words,) = proof(follows.judge(sentence, sentence, method="logic"))["text"]
    assert set(arrows.split()) <= {it["word"] + it["arrow"] for it in words}


@pytest.mark.parametrize(
    ("text", "claim", "kind"),
    [
        ("Every double room has a balcony.", "Every room has a balcony.", "wrong_direction"),
        ("Dogs are mammals.", "Animals are mammals.", "wrong_direction"),
        ("He is a small elephant.", "He is a small animal.", "wrong_direction"),
        ("He sold a fake diamond.", "He sold a diamond.", "meaning_changed"),
        ("The man bought a hot dog.", "The man bought a dog.", "meaning_changed"),
        ("She bought a mouse for her laptop.", "She bought an animal for her laptop.", "meaning_changed"),
        ("The man bought a hot dog.", "The man bought an animal.", "no_step"),
        ("Tom argued that a tunnel would be cheaper.", "A tunnel would be cheaper.", "not_asserted"),
        ("Unless it stops raining, the river will flood.", "The river will flood.", "not_asserted"),
        ("Tom said that the river flooded.", "The river flooded.", "reported"),
        ("The pills cure colds. That is false.", "The pills cure colds.", "withdrawn"),
        ("A man is not singing.", "A man is singing.", "negated"),
        ("A dog is barking.", "A small dog is barking.", "added"),
    ],
)
def test_signals(attempt, text, claim, kind):
    assert kind in [it.kind for it in attempt(text, claim).signals]


def test_a_proof_in_the_terminal_and_as_data():
    judgement = follows.judge("No dog was fed by Ann.", "Ann fed no small poodle.", method="logic")
    lines = proof_lines(judgement, trees=False)
    assert lines[:9] == [
        "Proof",
        "  1. No dog was fed by Ann.",
        "       From the text.",
        "  2. Ann fed no dog.",
        "       Passive and active say the same.",
        "  3. Ann fed no poodle.",
        "       In WordNet, “poodle” is a kind of “dog”, and the place is downward because of “no”.",
        "  4. Ann fed no small poodle.",
        "       Add “small”, a detail: the place is downward because of “no”.",
    ]
    assert [it["sentence"] for it in judgement.explanation.proof["steps"]] == [it[5:] for it in lines[1:9:2]]


def test_a_text_that_gives_and_denies_the_hypothesis_proves_nothing(attempt):
    found = attempt("The shop is open. The shop is not open.", "The shop is open.")
    assert (found.verdict, found.at_odds) == ("neutral", True)


# A fragment of English whose truth can be worked out in a small world.
KINDS = ["poodle", "dog", "animal"]
QUANTIFIERS = {
    "some": lambda yes, of: yes > 0,
    "no": lambda yes, of: yes == 0,
    "all": lambda yes, of: yes == of,
    "not all": lambda yes, of: yes < of,
    "most": lambda yes, of: 2 * yes > of,
    "at least two": lambda yes, of: yes >= 2,
    "more than two": lambda yes, of: yes > 2,
    "at most two": lambda yes, of: yes <= 2,
    "fewer than two": lambda yes, of: yes < 2,
    "exactly two": lambda yes, of: yes == 2,
}
RESTRICTIONS = {
    "": lambda it: True,
    " that slept": lambda it: "slept" in it,
    " that did not sleep": lambda it: "slept" not in it,
}
PREDICATES = {
    "barked": lambda it: "barked" in it,
    "barked loudly": lambda it: {"barked", "loudly"} <= it,
    "did not bark": lambda it: "barked" not in it,
    "did not bark loudly": lambda it: not {"barked", "loudly"} <= it,
    "barked and jumped": lambda it: {"barked", "jumped"} <= it,
    "barked or jumped": lambda it: bool({"barked", "jumped"} & it),
    "did not bark or jump": lambda it: not {"barked", "jumped"} & it,
}
SLOTS = [list(QUANTIFIERS), ["", "hungry "], KINDS, list(RESTRICTIONS), list(PREDICATES)]


def said(sentence):
    return "{} {}{}s{} {}.".format(*sentence).capitalize()


def truth(sentence, world):
    """None where the noun is true of nothing, which "all" and "most" take for granted."""
    quantifier, adjective, noun, restriction, predicate = sentence
    those = [it for it in world if {noun, *adjective.split()} <= it and RESTRICTIONS[restriction](it)]
    if not those and quantifier in ("all", "most", "not all"):
        return None
    return QUANTIFIERS[quantifier](sum(map(PREDICATES[predicate], those)), len(those))


def test_no_proof_and_no_contradiction_fails_in_any_small_world(attempt):
    chance = random.Random(1)
    traits = ["hungry", "slept", "barked", "loudly", "jumped"]

    def creature():
        return {*KINDS[chance.randrange(3) :], *(it for it in traits if chance.random() < 0.6)}

    worlds = [[creature() for _ in range(chance.randint(1, 7))] for _ in range(400)]
    decided = []
    for _ in range(700):
        text = [chance.choice(slot) for slot in SLOTS]
        changed = chance.sample(range(len(SLOTS)), chance.randint(1, 2))
        claim = [chance.choice(SLOTS[at]) if at in changed else it for at, it in enumerate(text)]
        verdict = attempt(said(text), said(claim)).verdict
        if verdict != "neutral" and text != claim:
            decided.append(verdict)
            refuting = (True, verdict == "contradiction")
            assert all((truth(text, it), truth(claim, it)) != refuting for it in worlds), (
                said(text),
                said(claim),
            )
    assert decided.count("entailment") > 80 and "contradiction" in decided


def test_comparisons_agree_with_the_order(attempt):
    names = ["Ann", "Bob", "Carl", "Dan"]
    text = " ".join(f"{one} is taller than {other}." for one, other in pairwise(names))
    for at, one in enumerate(names):
        for other in names[at + 1 :]:
            assert attempt(text, f"{one} is taller than {other}.").verdict == "entailment"
            assert attempt(text, f"{other} is taller than {one}.").verdict == "contradiction"


WORDS = """no every a the not if or and than so did is was by who there dog dogs barks taller Ann Bob her it
one of few 3 1990 's , . ? " without managed to said that being fed too nobody"""
JUMBLES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12)


@given(JUMBLES, st.randoms(use_true_random=False))
def test_jumbled_words_get_a_verdict_and_its_working(attempt, words, chance):
    claim = [it for it in words if chance.random() < 0.8] or words
    found = attempt(" ".join(words), " ".join(claim))
    assert bool(found.working().missing) == (found.verdict == "neutral")
