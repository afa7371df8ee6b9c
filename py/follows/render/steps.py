"""The paper's table of an alignment: one step of the path a row."""

from typing import NamedTuple, cast

from follows.methods.alignment import Working
from follows.render.words import JudgedWords
from follows.results import Judgement
from follows.text.tokens import Token


class Step(NamedTuple):
    """Two aligned words, or one word and a gap."""

    text: Token | None
    hypothesis: Token | None
    similarity: float | None
    running: float


def alignment_steps(judgement: Judgement) -> list[Step]:
    """The steps of `alignment`'s working, with words in the place of their numbers."""
    words = JudgedWords(judgement)
    return [
        Step(
            None if text is None else words.text[text],
            None if hypothesis is None else words.hypothesis[hypothesis],
            similarity,
            running,
        )
        for text, hypothesis, similarity, running in cast(Working, judgement.working).steps
    ]
