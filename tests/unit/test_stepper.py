"""The numbers that the page and the terminal show for an alignment are right as they are shown."""

import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from follows.browser.alignment import frame
from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.gallery import EXAMPLES
from follows.render.detail import detail
from follows.render.terminal import judgements_text
from follows.results import Pair
from follows.settings import Settings

PAIRS = [Pair(example.text, hypothesis) for example in EXAMPLES for hypothesis in example.hypotheses]
sentences = st.lists(st.sampled_from(["the", "a", "dog", "cat", "ran", "Zorgs", "slept"]), max_size=4).map(
    lambda words: " ".join([*words, "home"])
)


def number(written):
    return Decimal(written.replace("−", "-").replace(" ", ""))


def frames(resources, text, hypothesis, gap):
    last = frame(resources, text, hypothesis, {"gap": gap}, 0)["last"]
    return [frame(resources, text, hypothesis, {"gap": gap}, step) for step in range(last + 1)]


def test_a_table_worked_by_hand(resources):
    # Words with no vector match only themselves.
    every = frames(resources, "dog 1945 Quux", "dog Quux", 0.25)
    assert every[0]["totals"] == [
        ["0.00", "−0.25", "−0.25", "−0.25"],
        ["−0.25", "", "", ""],
        ["−0.25", "", "", ""],
    ]
    assert every[6]["totals"][1:] == [["−0.25", "1.00", "0.75", "0.75"], ["−0.25", "0.75", "1.00", "1.75"]]
    assert [(way["action"], way["sum"], way["taken"]) for way in every[3]["ways"]] == [
        ("Pair “dog” with “Quux”", "−0.25 + 0.00 = −0.25", False),
        ("Skip “dog” in the hypothesis", "−0.25 − 0.25 = −0.50", False),
        ("Skip “1945 Quux” in the text", "1.00 − 0.25 = 0.75", True),
    ]
    assert every[-1]["path"] == [(2, 3), (1, 2), (1, 1), (0, 0)]
    assert frame(resources, "dog 1945 Quux", "dog Quux", {"gap": 0.25}, 999)["step"] == len(every) - 1 == 10


@settings(max_examples=15, derandomize=True, deadline=None)
@given(sentences, sentences, st.sampled_from([0, 0.005, 0.3]))
def test_every_choice_adds_up_and_the_walk_back_is_the_alignment(resources, text, hypothesis, gap):
    every = frames(resources, text, hypothesis, gap)
    paired = []
    for one in every[1:-1]:
        sums = [re.fullmatch(r"(\S+) (. \S+) = (\S+)", way["sum"]).groups() for way in one["ways"]]
        assert all(number(before) + number(change) == number(total) for before, change, total in sums)
        (row, column), best = one["cell"], max(number(total) for *_, total in sums)
        assert abs(number(one["totals"][row][column]) - best) <= Decimal("0.005")
        taken = [(way, total) for way, (*_, total) in zip(one["ways"], sums, strict=True) if way["taken"]]
        assert taken and all(number(total) == best for _, total in taken)
        if one["path"] and taken[0][0]["action"].startswith("Pair"):
            paired.append((column - 1, row - 1))
    [judgement] = judge_pairs([Pair(text, hypothesis)], "alignment", resources, Settings(gap=gap))
    assert paired[::-1] == [step[:2] for step in judgement.working.steps if step.similarity is not None]


def test_a_table_too_large_to_follow_is_refused(resources):
    with pytest.raises(FollowsError, match="limit for stepping through is 4,000"):
        frame(resources, "the dog ran " * 30, "the cat slept " * 20, {}, 0)


def test_the_sum_of_every_example_adds_up_in_the_page_and_in_the_terminal(resources):
    for judgement in judge_pairs(PAIRS, "alignment", resources):
        drawn = detail(judgement, resources, Settings())
        shown = drawn["sum"]
        assert sum(map(number, shown["terms"])) == number(shown["total"])
        assert abs(number(shown["total"]) / len(drawn["hypothesis"]) - number(shown["mean"])) <= Decimal(
            "0.005"
        )
        assert float(number(shown["mean"])) == pytest.approx(judgement.score, abs=0.005001)

        printed = judgements_text([[judgement]])
        terms = re.findall(r"(-?\d\.\d+) +-?\d+\.\d+$", printed, re.MULTILINE)
        total, count, score = re.search(r"alignment: (\S+) / (\d+) words? = (\S+),", printed).groups()
        assert sum(map(number, terms)) == number(total)
        assert abs(number(total) / int(count) - number(score)) <= Decimal("0.0005")
