import copy
import json
import pickle
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import follows
from follows import datasets
from follows.methods import default_methods

TEXT = "A poet won the Nobel prize"
RIVALS = ["An artist was awarded a prize", "A poet won a prize", "Penguins eat fish"]


def verdicts(hypotheses, **settings):
    return [j.verdict == "entailment" for j in follows.judge(TEXT, hypotheses, "bag-of-words", **settings)]


def test_the_three_ways_to_decide():
    assert verdicts(RIVALS) == [False, True, False]
    assert verdicts(RIVALS, decide="n-best", n=2) == [True, True, False]
    assert verdicts(RIVALS, decide="threshold", threshold=0.99) == [False, False, False]


@pytest.mark.parametrize("others", [[], [""], ["Penguins eat fish"], ["fish eat Penguins"]])
def test_a_hypothesis_does_not_win_by_having_no_rival(others):
    assert not any(verdicts(["Penguins eat fish", *others]))


@pytest.mark.parametrize("method", default_methods())
@pytest.mark.parametrize(
    ("text", "hypothesis", "cause"),
    [
        ("", "A dog barked.", "text has no words"),
        ("A dog barked.", " ?! ", "hypothesis has no words"),
        ("Xqzt vrrp", "Xqzt vrrp", "No word"),
        ("Собака лает на кошку.", "A dog barked.", "reads English"),
        ("Le chat est sur la table.", "Le chat est sur la table.", "not look like English"),
        ("A dog barked.", "Der Hund jagt die Katze im Garten.", "not look like English"),
    ],
)
def test_input_that_cannot_be_judged_gets_a_message(method, text, hypothesis, cause):
    judgement = follows.judge(text, hypothesis, method)
    assert (judgement.verdict, judgement.score) == (None, None)
    assert cause in judgement.summary


def test_foreign_names_are_english():
    assert follows.judge("Leonardo da Vinci met Ponce de León.", "Da Vinci met de León.", "alignment").verdict


@pytest.mark.parametrize(
    "typed", ["THE CAFÉ'S COLOUR DIDN'T PLEASE 3,000", "the cafe’s colour didn’t please 3000"]
)
def test_typography_changes_no_alignment(typed):
    assert follows.judge("The cafe's color didn't please 3000.", typed, "alignment").score == 1


@pytest.mark.parametrize("method", default_methods())
def test_a_pair_scores_the_same_in_any_batch(method):
    pairs = [*datasets.load("rte3-dev")[::40], follows.Pair("", "Nothing", "empty")]
    for pair, together in zip(pairs, follows.score(pairs, method), strict=True):
        alone = follows.judge(pair.text, pair.hypothesis, method)
        assert (together.id, together.verdict) == (pair.id, alone.verdict)
        assert together.score == pytest.approx(alone.score, abs=1e-5)
        assert [link[:2] for link in together.links] == [link[:2] for link in alone.links]


TYPED = st.lists(
    st.sampled_from(["the", "dog", "not", "Zorgs", "🍕", "12", ",", ".", "’s", "is"]) | st.text(max_size=4)
)


@given(TYPED.map(" ".join), TYPED.map(" ".join), st.sampled_from(default_methods()))
def test_any_input_gives_plain_data_with_spans_inside_it(text, hypothesis, method):
    judgement = follows.judge(text, hypothesis, method)
    json.dumps(judgement.to_dict(), allow_nan=False)
    assert (judgement.verdict is None) == (judgement.message is not None)
    assert all(text[slice(*k.text)] and hypothesis[slice(*k.hypothesis)] for k in judgement.links)
    json.dumps(asdict(judgement), allow_nan=False)
    assert copy.deepcopy(judgement) == judgement
    assert pickle.loads(pickle.dumps(judgement)) == judgement


@pytest.mark.parametrize(
    ("text", "hypotheses", "limit"),
    [
        ("dog " * 20_001, ["A dog"], "20,000"),
        ("." * 600_000, ["A dog"], "500,000"),
        ("A dog", ["dog " * 501], "500"),
        ("A dog", ["A dog"] * 201, "200"),
    ],
    ids=["words", "characters", "hypothesis", "hypotheses"],
)
def test_input_past_a_limit_is_refused(text, hypotheses, limit):
    with pytest.raises(follows.FollowsError, match=f"limit is.* {limit}"):
        follows.judge(text, hypotheses, "alignment")


def test_one_overlong_pair_does_not_stop_the_others():
    first, second = follows.score([("A dog", "dog " * 501), ("A dog", "A dog")], "alignment")
    assert "limit is 500" in first.message
    assert (second.id, second.verdict) == ("2", "entailment")


@pytest.mark.parametrize("wrong", [{"method": "magic"}, {"gap": -1}, {"threshold": float("nan")}, {"n": 0}])
def test_mistakes_are_named(wrong):
    with pytest.raises(follows.FollowsError, match=str(*wrong.values())):
        follows.judge("A dog", "A dog", **wrong)


@pytest.mark.parametrize("pair", ["ab", ("one",), ("A dog", None), {"text": "a", "hypothesis": "b"}])
def test_a_malformed_pair_is_named(pair):
    with pytest.raises(follows.FollowsError, match="Pair 2"):
        list(follows.score([("A dog", "A dog"), pair], "alignment"))


@pytest.mark.parametrize("method", default_methods())
def test_work_shared_on_a_lone_pair_never_crosses_settings(method):
    pair = "She was busy and quick and had a huge laptop", "She was a bee with a computer"
    for settings in ({}, {"gap": 0.9}, {"estimated": False}, {"threshold": 0.99}, {}):
        alone = follows.judge(*pair, method, **settings)
        assert alone == next(follows.score([pair, pair], method, **settings))
