"""The paper's own examples, with the values that it reports."""

import pytest

import follows
from follows.gallery import PAPER

CASES = [(example, case) for example in PAPER for case in example.cases]


def judged(text, hypotheses, method):
    return follows.judge(text, hypotheses, method, estimated=False)


def linked(hypothesis):
    text = next(example.text for example, case in CASES if case.hypothesis.startswith(hypothesis))
    links = judged(text, hypothesis, "alignment").links
    return {hypothesis[slice(*link.hypothesis)]: text[slice(*link.text)] for link in links}


def test_example_1_and_the_ranking_of_examples_1_and_2():
    ranked = [e for e in PAPER if "Accardo" in e.text and any(case.paper_ranks_first for case in e.cases)]
    assert len(ranked) == 2
    for example in ranked:
        cases = [case for case in example.cases if case.paper_score]
        judgements = judged(example.text, [case.hypothesis for case in cases], "bag-of-words")
        for case, judgement in zip(cases, judgements, strict=True):
            assert judgement.score == pytest.approx(case.paper_score, abs=0.02)
            assert (judgement.verdict == "entailment") == bool(case.paper_ranks_first)


def test_the_japanese_surrendered_pair_for_pair():
    ((example, case),) = [(example, case) for example, case in CASES if case.paper_similarities]
    judgement = judged(example.text, case.hypothesis, "alignment")
    words = [(example.text[slice(*k.text)], case.hypothesis[slice(*k.hypothesis)]) for k in judgement.links]
    assert words == [tuple(link) for link in case.paper_links]
    assert [link.similarity for link in judgement.links] == pytest.approx(case.paper_similarities, abs=0.02)
    assert judgement.score == pytest.approx(0.54, abs=0.01)


def test_metaphors_find_their_grounds():
    assert linked("Zorgs is a fox")["fox"] == "clever"
    animals = linked("She was a bee and he was an elephant")
    assert animals["bee"] == "busy"
    assert animals["elephant"] in ("huge", "memory")


def test_at_least_11_of_the_13_stated_verdicts():
    agree = [
        (judged(example.text, case.hypothesis, "alignment").verdict == "entailment") == case.paper_entails
        for example, case in CASES
        if case.paper_entails is not None
    ]
    assert len(agree) == 13
    assert sum(agree) >= 11
