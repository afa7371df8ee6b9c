"""How Python in the browser has the graph run: it leaves a question for the page, and pauses."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from follows.resources import Resources


class Question(NamedTuple):
    inputs: Mapping[str, object]
    logits: list[float]
    """Empty until it is answered."""


class Relay:
    """Get it with `resources.shared(Relay)`. Whoever opens it must `take` and answer its questions."""

    def __init__(self, _: Resources) -> None:
        self.is_open = False
        self._asked: Question | None = None

    def ask(self, inputs: Mapping[str, object]) -> Generator[None, None, list[float]]:
        question = self._asked = Question(inputs, [])
        while not question.logits:
            yield
        return question.logits

    def take(self) -> Question | None:
        question, self._asked = self._asked, None
        return question
