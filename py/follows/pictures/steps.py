"""The paper's table of an alignment: one step of the path a row."""

from typing import NamedTuple

from follows.pictures.words import JudgedWords
from follows.results import Judgement
from follows.text.tokens import Token


class Step(NamedTuple):
    """Two aligned words, or one word and a gap."""

    text: Token | None
    hypothesis: Token | None
    similarity: float | None
    running: float
    """The similarities so far, less the cost of each run of gaps. The path makes its last value greatest."""


def alignment_steps(judgement: Judgement) -> list[Step]:
    """For a judgement whose links do not cross, as those of `alignment` never do."""
    words = JudgedWords(judgement)
    settings = dict(part.split(":", 1) for part in judgement.signature.split("|")[1:])
    gap = float(settings.get("gap", 0))
    steps: list[Step] = []
    running = 0.0
    above = below = 0
    ends = [(link.text, link.hypothesis, link.similarity) for link in words.links]
    for text, hypothesis, similarity in [*ends, (len(words.text), len(words.hypothesis), None)]:
        running -= gap * (text > above)
        steps += [Step(word, None, None, round(running, 6)) for word in words.text[above:text]]
        running -= gap * (hypothesis > below)
        steps += [Step(None, word, None, round(running, 6)) for word in words.hypothesis[below:hypothesis]]
        if similarity is not None:
            running += similarity
            steps.append(Step(words.text[text], words.hypothesis[hypothesis], similarity, round(running, 6)))
        above, below = text + 1, hypothesis + 1
    return steps
