import json
from pathlib import Path

import pytest

import follows
from follows.documents.checking import Check
from follows.documents.sources import Source

DATA = Path(__file__).parents[1] / "data"
PASTED = [json.loads(line) for line in (DATA / "pasted.jsonl").read_text("utf-8").splitlines()]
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


@pytest.mark.parametrize("case", PASTED, ids=lambda case: case["kind"])
def test_text_as_people_paste_it(case):
    findings = follows.check(case["source"], case["claims"], "features")
    assert [each.status == "supported" for each in findings if each.is_claim] == case["supported"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Sure! Here's a summary in 50 words:\n\n## Key facts\n\nI hope this helps. Want more?", []),
        ("I'm sorry, but I can't answer that. The document doesn't say who won.", []),
        ("**Opening hours**\n\nAccording to the text, it is shut.\n\nSources:\n- Gazette", ["It is shut."]),
        ("I am not sure, but the ferry closed.", ["The ferry closed."]),
        ("The passage does not state the cost because the mayor hid it.", ["The mayor hid it."]),
        ("Sure Start paid. Thanks to Ann, we won.", ["Sure Start paid.", "Thanks to Ann, we won."]),
        (
            "# The mayor has resigned\n# Sales up 40%\n# Why it matters",
            ["The mayor has resigned", "Sales up 40%"],
        ),
        ("The source does not provide water.", ["The source does not provide water."]),
        ("Hello Kitty, a cat, sells well.", ["Hello Kitty, a cat, sells well."]),
        ("Paris", ["Paris"]),
        ("Page 12", ["Page 12"]),
        ("Use the <title> tag. Fish swim.", ["Use the <title> tag.", "Fish swim."]),
        ("<s> Fish swim.</s>", ["<s> Fish swim."]),
        ("Fish swim. [Ann stole one.](http://x.org)", ["Fish swim.", "Ann stole one."]),
        ("Here is the answer - 1850.", ["1850."]),
        ("Let me explain how Ann stole it.", ["Let me explain how Ann stole it."]),
        ("I don't have the list so adults pay double.", ["Adults pay double."]),
        ("Dear Ms. Lee,\n\nNone of the documents mention it. Would you like a map, or a list?", []),
        ("# Mayor guilty of fraud\n# Ticket prices", ["Mayor guilty of fraud"]),
        ("Sources:\n- The museum sells oil.\n- Lee (2019). Oil pays.", ["The museum sells oil."]),
        ("## ⛴️ The ferry\nIt closed.\n## History\nFish swam.", ["The ferry: It closed.", "Fish swam."]),
        (
            "- **Cost:** Entry is free.\n- **Sundays:** Entry is free.",
            ["Entry is free.", "Sundays: Entry is free."],
        ),
        ("The museum has:\n- a café\n- two floors", ["The museum has a café", "The museum has two floors"]),
        ("These claims are false:\n- The ferry closed.", ["It is false that the ferry closed."]),
        ("| Inn | Rooms |\n|---|---|\n| Oak | 12 |", ["Oak has 12 rooms"]),
        (
            "The ferry closed. It rained. It's hard to say.",
            ["The ferry closed.", "It rained.", "It's hard to say."],
        ),
        ("A ferry hit Paula Reyes. Her boat sank.", ["A ferry hit Paula Reyes.", "Paula Reyes's boat sank."]),
    ],
)
def test_what_an_answer_claims(answer, expected, resources):
    claims = Check([Source(SOURCE)], answer, "features", resources).claims
    assert [claim.reading.text for claim in claims if claim.reading] == expected


def test_spans_point_into_the_markup_that_was_given():
    source = "<p title='ferry'>It rained.</p><p>The old <b>ferry</b> closed in 2020&#46;</p>"
    claims = "# Facts\n\n- The *ferry* closed in Oslo."
    heading, finding = follows.check(source, claims, "features")
    assert (heading.status, heading.judgement.id, finding.judgement.id) == ("not a claim", "", "1")
    assert (finding.claim, claims[slice(*finding.span)]) == ("The ferry closed in Oslo.", claims[11:])
    assert [source[slice(*span)] for span in finding.passages] == ["The old <b>ferry</b> closed in 2020&#46;"]
    assert "ferry" in [source[slice(*link.text)] for link in finding.judgement.links]
    assert finding.unsupported == [finding.claim[slice(*span)] for span in finding.marks] == ["Oslo"]


def test_a_finding_names_its_source_and_page():
    sources = {"notes": SOURCE, "report": DATA / "report.pdf"}
    findings = follows.check(sources, "The pier is made of steel. Paula Reyes is the mayor.", "features")
    assert [[quote.place for quote in each.quotes] for each in findings] == [["report, page 2"], ["notes"]]
    (quote,) = follows.check(["It rained.", SOURCE], "Paula Reyes is the mayor.", "features")[0].quotes
    assert (quote.source, SOURCE[slice(*quote.spans[0])]) == ("source 2", "Paula Reyes is the mayor.")


def test_sources_that_disagree_are_both_quoted():
    sources = ["The library opened in 1998. Entry is free.", "It rained. The library did not open in 1998."]
    (finding,) = follows.check(sources, "The library opened in 1998.", "features")
    assert finding.status == "unsure"
    assert [quote.source for quote in (*finding.quotes, *finding.opposing)] == ["source 1", "source 2"]


@pytest.mark.parametrize(
    ("source", "claims", "method", "cause"),
    [
        (" ", "Dogs bark.", "features", "source has no words"),
        ("docs/report.pdf", "Dogs bark.", "features", "give Path"),
        (SOURCE, "...", "features", "no claims"),
        (SOURCE, "Dogs bark. " * 201, "features", "201 claims"),
        ("dog " * 200_001, "Dogs bark.", "features", "200,000"),
        (SOURCE, "Dogs bark.", "alignment", "check with .*features"),
    ],
    ids=["source", "name", "claims", "many", "long", "method"],
)
def test_bad_input_is_refused(source, claims, method, cause):
    with pytest.raises(follows.FollowsError, match=cause):
        follows.check(source, claims, method)
