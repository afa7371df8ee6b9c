"""The verdicts of `neural`, with the real network. Tests that need it skip without the hub."""

import pytest

import follows
from follows.errors import FollowsError
from follows.methods.neural.reader import Reader
from follows.resources.network import install


@pytest.fixture(scope="module")
def published():
    try:
        return install.download()
    except FollowsError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def reader(published, resources):
    return resources.shared(Reader)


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


def test_evidence_never_counts_for_the_opposite_of_what_it_says(resources):
    for stage in ("follows", "contradicts"):
        always, brief = resources.fitted("neural")[stage].values()
        for name in ("evidence", "scale"):
            assert min(always[name], always[name] + brief[name]) > 0
