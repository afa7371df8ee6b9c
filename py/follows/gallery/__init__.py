"""The examples of the paper and of the lecture, as data."""

from follows.gallery.example import Case, Example
from follows.gallery.lecture import LECTURE
from follows.gallery.paper import PAPER

LANDING = Example(
    "welcome",
    "",
    "The paper’s worked example, with two rivals",
    "Type over it, or choose a hypothesis to see the methods disagree.",
    "The Japanese surrendered on May 25, 1945",
    (
        Case("An Asian country surrendered in Spring 1945"),
        Case("The Japanese did not surrender in 1945"),
        Case("The Japanese surrendered on a ship"),
    ),
    method="alignment",
)

EXAMPLES = (LANDING, *PAPER, *LECTURE)

__all__ = ["EXAMPLES", "LANDING", "LECTURE", "PAPER", "Case", "Example"]
