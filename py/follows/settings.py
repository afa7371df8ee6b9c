"""The controls of the methods that use a threshold. The registry says which of them each method heeds."""

from dataclasses import dataclass
from typing import Literal, get_args

from follows.errors import FollowsError

Decide = Literal["best", "n-best", "threshold"]


@dataclass(frozen=True, slots=True)
class Settings:
    threshold: float | None = None
    """A score above this is entailment. None means the method's own threshold."""
    gap: float = 0.01
    """What `alignment` pays for opening a run of gaps. The cost is no part of the score, so a larger one lets
    the score jump when two paths nearly tie."""
    decide: Decide = "best"
    """How `bag-of-words` chooses among rival hypotheses."""
    n: int = 2
    """How many hypotheses win under `n-best`."""
    estimated: bool = True
    """Whether words that the source lacks use their estimated vectors."""

    def __post_init__(self) -> None:
        if self.threshold is not None and not -1 <= self.threshold <= 1:
            raise FollowsError(f"The threshold is {self.threshold}; give a number from -1 to 1.")
        if not 0 <= self.gap <= 1:
            raise FollowsError(f"The gap cost is {self.gap}; give a number from 0 to 1.")
        if self.decide not in get_args(Decide):
            raise FollowsError(f"Cannot decide by {self.decide!r}; choose best, n-best or threshold.")
        if not isinstance(self.n, int) or self.n < 1:
            raise FollowsError(f"n is {self.n}; give a whole number of 1 or more.")
