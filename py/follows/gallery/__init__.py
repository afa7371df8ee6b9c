"""The examples of the paper and of the lecture, as data."""

from follows.gallery.example import Case, Example
from follows.gallery.lecture import LECTURE
from follows.gallery.paper import PAPER

LANDING = Example(
    "welcome",
    "",
    "One text, three answers",
    "One hypothesis follows, one contradicts the text, and one is left open.",
    "A young poet from Paris won the prize in 1998.",
    (
        Case("A writer from France won an award.", "entailment"),
        Case("The poet did not win the prize in 1998.", "contradiction"),
        Case("The poet won the prize for a novel.", "neutral"),
    ),
)

EXAMPLES = (LANDING, *PAPER, *LECTURE)

__all__ = ["EXAMPLES", "LANDING", "LECTURE", "PAPER", "Case", "Example"]
