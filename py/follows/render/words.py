"""The words that a method judged, and its links between them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple, NotRequired, TypedDict

from follows.results import Judgement, Span
from follows.text.tokens import Token, tokens

_START, _END = attrgetter("start"), attrgetter("end")


class Word(TypedDict):
    text: str
    key: str
    """The same in every method's picture."""
    form: NotRequired[str]
    """The spelling that was looked up, if it differs."""
    vector: NotRequired[Literal["none", "estimated"]]


class WordLink(NamedTuple):
    """A link between two single words, by their places."""

    text: int
    hypothesis: int
    similarity: float
    relation: str


class JudgedWords:
    """Of a long text, only the words of the deciding passages are here."""

    def __init__(self, judgement: Judgement) -> None:
        text = judgement.pair.text
        self.text = [
            Token(word, start + left, start + right)
            for start, end in judgement.passages
            for word, left, right in tokens(text[start:end])
        ] or tokens(text)
        self.hypothesis = tokens(judgement.pair.hypothesis)
        self.links: list[WordLink] = []
        for link in judgement.links:
            above, below = covered(self.text, link.text), covered(self.hypothesis, link.hypothesis)
            # Phrases are linked word by word, and the last word of the shorter takes what is left.
            self.links += [
                WordLink(above[:step][-1], below[:step][-1], link.similarity, link.relation)
                for step in range(1, max(len(above), len(below)) + 1)
                if above and below
            ]


def keyed(side: str, words: Sequence[Token]) -> list[Word]:
    return [Word(text=word.text, key=f"{side}{word.start}") for word in words]


def covered(words: Sequence[Token], span: Span) -> range:
    """The places of the words that a span touches."""
    first = bisect_right(words, span[0], key=_END)
    return range(first, bisect_left(words, span[1], key=_START))
