import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from follows.engine import judge_pairs
from follows.gallery import PAPER
from follows.render.latex import alignment_latex
from follows.render.steps import alignment_steps
from follows.render.svg import alignment_svg
from follows.render.words import JudgedWords
from follows.results import Explanation, Judgement, Link, Pair
from follows.settings import Settings
from follows.text import tokens

JAPANESE = Pair(PAPER[0].text, PAPER[0].hypotheses[0])
SVG = "{http://www.w3.org/2000/svg}"
sentences = st.lists(
    st.sampled_from(["the", "a", "dog", "cat", "ran", "Zorgs", "1945", "slept", "not", "🦊"]), max_size=9
).map(lambda words: " ".join([*words, "home"]))


def aligned(resources, pair, **chosen):
    return judge_pairs([pair], "alignment", resources, Settings(**chosen))[0]


def test_the_steps_are_the_papers_table(resources):
    rows = [
        (s.text and s.text.text, s.hypothesis and s.hypothesis.text)
        for s in alignment_steps(aligned(resources, JAPANESE))
    ]
    assert rows == [
        ("The", "An"),
        ("Japanese", "Asian"),
        (None, "country"),
        ("surrendered", "surrendered"),
        ("on", "in"),
        ("May", "Spring"),
        ("25", None),
        ("1945", "1945"),
    ]


def best_total(grid, gap):
    """The best path's score, by trying every last pair before each pair."""
    height, width = grid.shape
    best = {(-1, -1): 0.0}
    for i, j in [*((i, j) for i in range(height) for j in range(width)), (height, width)]:
        before = (
            total - gap * ((i > a + 1) + (j > b + 1)) for (a, b), total in best.items() if a < i and b < j
        )
        best[i, j] = max(before) + (float(grid[i, j]) if i < height else 0)
    return best[height, width]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(sentences, sentences, st.sampled_from([0, 0.1, 0.35]))
def test_the_steps_hold_every_word_and_end_on_the_best_total(similarities, resources, text, hypothesis, gap):
    steps = alignment_steps(aligned(resources, Pair(text, hypothesis), gap=gap))
    assert [step.text for step in steps if step.text] == tokens.tokens(text)
    assert [step.hypothesis for step in steps if step.hypothesis] == tokens.tokens(hypothesis)
    grid = similarities(resources.vectors, tokens.words(text), tokens.words(hypothesis))
    assert steps[-1].running == pytest.approx(best_total(grid, gap), abs=1e-4)


def test_a_link_between_phrases_is_drawn_word_by_word():
    links = Explanation((Link((3, 16), (0, 3), 1.0),))
    judgement = Judgement(Pair("in New York City", "NYC won"), "features", "neutral", 0.1, "features", links)
    assert [link[:2] for link in JudgedWords(judgement).links] == [(1, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize("method", ["alignment", "lexical"])
def test_the_svg_shows_every_word_and_link_inside_its_frame(resources, method):
    pair = Pair("The dog <b>chased</b> a cat & O'Brien's bird. " * 9, "A cat was chased by an animal")
    [judgement] = judge_pairs([pair], method, resources)
    root = ElementTree.fromstring(alignment_svg(judgement))
    labels = list(root.iter(f"{SVG}text"))
    words = [label.text for label in labels if "font-size" not in label.attrib]
    assert words == tokens.words(pair.text) + tokens.words(pair.hypothesis)
    assert len(list(root.iter(f"{SVG}path"))) == len(judgement.links) > 0
    assert all(float(label.get("x", 0)) < float(root.get("width")) for label in labels)
    assert all(float(label.get("y")) < float(root.get("height")) for label in labels)


def test_the_latex_table_has_a_row_for_each_step(resources):
    judgement = aligned(resources, JAPANESE, gap=0.1)
    lines = alignment_latex(judgement).splitlines()
    assert lines[0] == f"% {judgement.signature}"
    assert sum(line.count("&") == 3 for line in lines) == 1 + 8
    assert any(
        re.fullmatch(r"surrendered & surrendered & \$1\.00\$ & \$2\.0\d\$ \\\\", line) for line in lines
    )
    assert any(line.startswith("-- & country &  & ") for line in lines)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text("\\{}$&#^_~%[]*<>\"'’ ax1\x01", max_size=30))
def test_typed_characters_never_become_markup(resources, typed):
    judgement = aligned(resources, Pair(f"the dog ran to the house {typed}", "the dog ran"))
    ElementTree.fromstring(alignment_svg(judgement))
    cells = [line.split(" & ")[0] for line in alignment_latex(judgement).splitlines()[5:-3]]
    assert cells and not any(set(cell) & set("\\{}$&#^_~%[*") for cell in cells)
