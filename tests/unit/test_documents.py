import pytest

import follows

SOURCE = """Ingrid Solberg designed the bridge. She won a medal in 2021.
The old ferry closed in 2020. Paula Reyes is the mayor. The museum is not open on Sundays."""


def test_each_claim_is_marked_beside_its_passage():
    claims = "- The ferry closed in 2020.\n- The museum is open on Sundays.\n- Penguins eat fish."
    findings = follows.check(SOURCE, claims, "features")
    assert [finding.status for finding in findings] == ["supported", "contradicted", "not found"]
    assert [claims[slice(*finding.span)] for finding in findings] == [finding.claim for finding in findings]
    assert findings[0].passage == "The old ferry closed in 2020."
    assert findings[1].to_dict()["passage"] == "The museum is not open on Sundays."


def test_a_pronoun_means_whoever_the_claims_named():
    right = follows.check(SOURCE, "Ingrid Solberg designed the bridge. She won a medal.", "features")[1]
    wrong = follows.check(SOURCE, "Paula Reyes is the mayor. She won a medal.", "features")[1]
    assert (right.read_as, right.status) == ("Ingrid Solberg won a medal.", "supported")
    assert wrong.read_as == "Paula Reyes won a medal."
    assert wrong.status != "supported"


def test_an_empty_it_is_left_alone():
    assert follows.check(SOURCE, "The ferry closed. It rained all day.", "features")[1].read_as is None


@pytest.mark.parametrize(
    ("source", "claims", "method", "cause"),
    [
        (" ", "Dogs bark.", "features", "source has no words"),
        (SOURCE, "...", "features", "no claims"),
        (SOURCE, "Dogs bark. " * 201, "features", "201 claims"),
        ("dog " * 200_001, "Dogs bark.", "features", "200,000"),
        (SOURCE, "Dogs bark.", "alignment", "check with .*features"),
    ],
    ids=["source", "claims", "many", "long", "method"],
)
def test_bad_input_is_refused(source, claims, method, cause):
    with pytest.raises(follows.FollowsError, match=cause):
        follows.check(source, claims, method)
