"""What the search for a proof comes to, as plain data."""

from typing import Literal, NamedTuple

from follows.results import Span

Direction = Literal["up", "down", "neither"]

SignalKind = Literal[
    "proved", "contradicted", "wrong_direction", "meaning_changed", "added",
    "not_asserted", "reported", "withdrawn", "negated", "no_step",
]  # fmt: skip
"""
proved, contradicted  there is a proof of the hypothesis, or of its denial
wrong_direction       a word is widened or a modifier dropped where that does not keep truth
meaning_changed       a word such as "fake" is dropped, a word has another sense, or a quantifier is stronger
added                 in an upward place, the hypothesis has a modifier or a narrower word that the text lacks
not_asserted          the text has the statement only in a question, command, condition, belief or the like
reported              the text has it only as what someone said
withdrawn             the text has the statement, and takes it back
negated               one side affirms what the other negates, though both may be true
no_step               nothing that is known leads to some words, or lets them be left out
"""


class Signal(NamedTuple):
    """A finding. The statement is true whatever the verdict."""

    kind: SignalKind
    statement: str
    text: tuple[Span, ...] = ()
    hypothesis: tuple[Span, ...] = ()


class Step(NamedTuple):
    """A sentence, and the rule that gives it from the one before."""

    sentence: str
    rule: str
    changed: tuple[Span, ...] = ()
    """The new words, counted in `sentence`."""


class MarkedWord(NamedTuple):
    word: str
    tag: str
    head: int
    """The place in its sentence of the word that it depends on; -1 for the root."""
    relation: str
    direction: Direction | None
    """None for punctuation and for words such as "the" and "is"."""
    cause: str
    """The words that make it other than upward."""


class Working(NamedTuple):
    steps: tuple[Step, ...]
    """The proof. Without one, the steps that do hold on the way from the nearest sentence."""
    missing: tuple[str, ...]
    """Why there is no proof."""
    text: tuple[tuple[MarkedWord, ...], ...]
    """The sentences that were used, or the nearest."""
    hypothesis: tuple[tuple[MarkedWord, ...], ...]
