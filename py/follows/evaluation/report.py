"""What an evaluation returns."""

from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

import numpy as np

from follows.errors import FollowsError
from follows.evaluation.measure import Comparison, Result, compare, measure
from follows.evaluation.outcomes import LABELS, NONE, Gold, Outcomes
from follows.evaluation.sources import Source
from follows.methods import Method
from follows.results import rendered

FORMAT = 1
"""The version of `Report.to_dict`, which users keep as JSON."""


@dataclass(frozen=True, slots=True)
class Report:
    """Methods side by side on one data set. `report["alignment"]` is that method's `Result`."""

    dataset: str
    pairs: int
    """The pairs with a gold label, which every figure counts."""
    gold: dict[str, int]
    results: dict[str, Result]
    comparisons: tuple[Comparison, ...]
    unlabelled: int
    skipped: dict[str, list[int]]
    """The lines of a file that gave no pair, by what was wrong with them."""
    notes: tuple[str, ...]
    """What was left out and why, in sentences."""
    paper: float | None = None
    """The paper's figure, when this is one of its experiments."""

    def __getitem__(self, method: str) -> Result:
        if method not in self.results:
            raise KeyError(f"{method!r} was not evaluated; this report has {', '.join(self.results)}.")
        return self.results[method]

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        return {
            "format": FORMAT,
            "dataset": self.dataset,
            "pairs": self.pairs,
            "unlabelled": self.unlabelled,
            "skipped": dict(self.skipped),
            "gold": dict(self.gold),
            "results": [asdict(result) for result in self.results.values()],
            "comparisons": [asdict(comparison) for comparison in self.comparisons],
            "notes": list(self.notes),
            "paper": self.paper,
        }

    def __str__(self) -> str:
        return rendered("reports.report_text", self)

    __repr__ = __str__


def make_report(source: Source, gold: Gold, answers: dict[Method, Outcomes], remarks: list[str]) -> Report:
    labels, outcomes = gold.labels, {method.name: each for method, each in answers.items()}
    *counts, unlabelled = np.bincount(labels, minlength=NONE + 1).tolist()
    if not any(counts):
        raise FollowsError(
            f"No pair of {source.name} has a gold label, so there is nothing to measure; "
            "name the label column, or score the pairs instead."
        )
    notes = source.account.notes()
    if unlabelled and not source.account.unlabelled:
        notes.append(f"No gold label for {unlabelled:,} of the pairs; the figures leave them out.")
    return Report(
        source.name,
        sum(counts),
        {label: count for label, count in zip(LABELS, counts, strict=True) if count},
        {one.name: measure(one.name, each, gold, source.exposure(one)) for one, each in answers.items()},
        tuple(compare(first, second, outcomes, labels) for first, second in combinations(outcomes, 2)),
        unlabelled or len(source.account.unlabelled),
        source.account.skipped,
        (*notes, *remarks),
        source.preset.paper if source.preset else None,
    )
