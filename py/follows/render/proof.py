"""The working of `logic`: the proof, the arrows over the words and the two trees."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, TypedDict, cast

from follows.results import Judgement

# The page imports the types below before its first verdict, which must not wait for the prover.
if TYPE_CHECKING:
    from follows.methods.logic.outcome import MarkedWord, Step, Working

ARROWS = {"up": "↑", "down": "↓", "neither": "=", None: ""}
LEGEND = "↑ may be widened (poodle to dog), ↓ may be narrowed (dog to poodle), = neither."

_HEADINGS = {
    "entailment": "Proof",
    "contradiction": "Proof that the two cannot both be true",
    "neutral": "No proof found",
}


class ProofPiece(TypedDict):
    text: str
    changed: bool


class ProofStep(TypedDict):
    number: int
    pieces: list[ProofPiece]
    """The sentence, cut where its new words begin and end."""
    rule: str


class ProofWord(TypedDict):
    word: str
    arrow: str
    direction: str
    """Up, down or neither, in lower case; empty for a word without an arrow."""
    cause: str
    tag: str
    head: int
    relation: str
    height: int
    """Of the arc from its head, so that an arc clears those inside it. The root's is 0."""


class Proof(TypedDict):
    heading: str
    steps: list[ProofStep]
    missing: list[str]
    legend: str
    text: list[list[ProofWord]]
    """A list of words for each sentence."""
    hypothesis: list[list[ProofWord]]


def proof(judgement: Judgement) -> Proof:
    working = cast("Working", judgement.working)
    return Proof(
        heading=_HEADINGS[judgement.verdict or "neutral"],
        steps=[
            ProofStep(number=number, pieces=_pieces(step), rule=step.rule)
            for number, step in enumerate(working.steps, 1)
        ],
        missing=list(working.missing),
        legend=LEGEND,
        text=list(map(_words, working.text)),
        hypothesis=list(map(_words, working.hypothesis)),
    )


def _pieces(step: Step) -> list[ProofPiece]:
    cuts = [0, *(end for span in step.changed for end in span), len(step.sentence)]
    return [
        ProofPiece(text=step.sentence[start:end], changed=bool(place % 2))
        for place, (start, end) in enumerate(pairwise(cuts))
        if start < end
    ]


def _words(sentence: Sequence[MarkedWord]) -> list[ProofWord]:
    arcs = [(min(at, it.head), max(at, it.head), at) for at, it in enumerate(sentence) if it.head >= 0]
    heights = [0] * len(sentence)
    for left, right, at in sorted(arcs, key=lambda arc: arc[1] - arc[0]):
        inside = (heights[other] for start, end, other in arcs if left <= start and end <= right)
        heights[at] = 1 + max(inside)
    return [
        ProofWord(
            word=it.word,
            arrow=ARROWS[it.direction],
            direction=it.direction or "",
            cause=it.cause,
            tag=it.tag,
            head=it.head,
            relation=it.relation,
            height=height,
        )
        for it, height in zip(sentence, heights, strict=True)
    ]


def proof_lines(judgement: Judgement, trees: bool = True) -> list[str]:
    """For a terminal. The lines hold the user's words, so the caller makes them printable."""
    working = cast("Working", judgement.working)
    lines = [_HEADINGS[judgement.verdict or "neutral"]]
    for number, step in enumerate(working.steps, 1):
        lines += [f"{number:3}. {step.sentence}", f"       {step.rule}"]
    lines += [f"  Missing: {reason}" for reason in working.missing]
    for title, sentences in (("Text", working.text), ("Hypothesis", working.hypothesis)):
        for sentence in sentences:
            lines += ["", f"{title}: {' '.join(it.word + ARROWS[it.direction] for it in sentence)}"]
            if trees:
                lines += _branches(sentence, -1, "  ")
    return [*lines, "", LEGEND]


def _branches(sentence: Sequence[MarkedWord], head: int, indent: str) -> Iterator[str]:
    children = [at for at, it in enumerate(sentence) if it.head == head and it.relation != "punct"]
    for at in children:
        fork, below = ("└─ ", "   ") if at == children[-1] else ("├─ ", "│  ")
        yield f"{indent}{fork}{sentence[at].word} ({sentence[at].relation})"
        yield from _branches(sentence, at, indent + below)
