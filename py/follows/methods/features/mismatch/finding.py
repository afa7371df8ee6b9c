"""One thing that a unit has found, in words and as the places that it points at."""

from collections.abc import Sequence
from typing import NamedTuple

from follows.methods.features.words import Word
from follows.methods.logic.phrase import Phrase
from follows.results import Span


class Finding(NamedTuple):
    name: str
    statement: str
    """True whatever the verdict."""
    text: tuple[Span, ...] = ()
    hypothesis: tuple[Span, ...] = ()
    strength: float = 1.0
    excludes: bool = False
    """If the two sides are about one event, they cannot both be true."""


def finding(
    name: str,
    wording: str,
    theirs: Sequence[Word | Phrase],
    ours: Sequence[Word | Phrase],
    excludes: bool = False,
) -> Finding:
    """`wording` has {t[0]} for the first of the text's words, and {h[0]} for that of the hypothesis."""
    sides = [[it.phrase if isinstance(it, Word) else it for it in side] for side in (theirs, ours)]
    t, h = ([it.text if it.amount or it.date else f"“{it.text}”" for it in side] for side in sides)
    text, hypothesis = (tuple(it.span for it in side if it.span) for side in sides)
    return Finding(name, wording.format(t=t, h=h), text, hypothesis, excludes=excludes)


def is_about_one_thing(word: Word) -> bool:
    """A man may sit while another stands, but *the* man cannot do both."""
    sentence = word.sentence
    subject = sentence.clause(word.phrase).subject or sentence.root.subject
    return not sentence.is_scene(word.phrase) or bool(subject and sentence.refers(subject))
