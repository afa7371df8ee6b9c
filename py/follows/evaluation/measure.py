"""From a method's outcomes and the gold labels to its figures.

Every labelled pair is in every denominator: one that got a message instead of a verdict counts as wrong.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from follows.evaluation import metrics
from follows.evaluation.metrics import Flags
from follows.evaluation.outcomes import (
    ENTAILMENT,
    LABELS,
    NONE,
    Category,
    Codes,
    Gold,
    Outcomes,
    is_three_way,
    two_way,
)

NO_VERDICT = "no_verdict"
NAMES = (*LABELS, NO_VERDICT)


@dataclass(frozen=True, slots=True)
class Figure:
    """A measure from 0 to 1, with its 95% interval where it is a share of pairs."""

    value: float
    baseline: float
    """For an accuracy, always giving the commonest label; otherwise, always saying entailment."""
    pairs: int
    low: float | None = None
    high: float | None = None

    def __float__(self) -> float:
        return self.value


@dataclass(frozen=True, slots=True)
class Result:
    """One method on one data set. A figure that the data or the method does not allow is None."""

    method: str
    signature: str
    exposure: str | None
    """How the method has met these pairs before, which flatters its figures."""
    threshold: float | None
    accuracy: Figure
    """Two-way: entailment against everything else."""
    three_way_accuracy: Figure | None
    balanced_accuracy: Figure | None
    """The mean of the accuracy on entailed pairs and that on the rest."""
    precision: Figure | None
    recall: Figure | None
    f1: Figure | None
    average_precision: Figure | None
    calibration_error: float | None
    """Of the probability of entailment."""
    three_way_calibration_error: float | None
    """Of the probability of the verdict that was given."""
    mean_scores: dict[str, float]
    confusion: dict[str, dict[str, int]]
    """Pairs by gold label, then by verdict."""
    slices: dict[str, dict[str, Figure]]
    """Two-way accuracy by category, then by value."""
    unjudged: dict[str, int]
    """How many labelled pairs got each message instead of a verdict."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """McNemar's exact test of two methods' two-way verdicts on the same pairs."""

    first: str
    second: str
    only_first: int
    """Pairs that the first gets right and the second wrong."""
    only_second: int
    difference: float
    low: float
    high: float
    p_value: float


def share(hits: int, total: int, baseline: float) -> Figure:
    return Figure(hits / total, baseline, total, *metrics.wilson_interval(hits, total))


def accuracy(right: Flags, labels: Codes) -> Figure:
    return share(int(right.sum()), len(labels), int(np.bincount(labels).max()) / len(labels))


def balanced_accuracy(right: Flags, entailed: Flags) -> Figure:
    counts = [(int(right[side].sum()), int(side.sum())) for side in (entailed, ~entailed)]
    value = sum(hits / total for hits, total in counts) / 2
    return Figure(value, 0.5, len(right), *metrics.mean_interval(counts))


def measure(method: str, outcomes: Outcomes, gold: Gold, exposure: str | None = None) -> Result:
    """The figures over the pairs that have a gold label, of which there must be at least one."""
    all_labels = gold.labels
    labelled, all_right = all_labels != NONE, outcomes.right(all_labels)
    labels, verdicts, scores = all_labels[labelled], outcomes.verdicts[labelled], outcomes.scores[labelled]
    entailed, judged = labels == ENTAILMENT, verdicts != NONE
    three_way = outcomes.three_way and is_three_way(labels)

    total, due, said = len(labels), int(entailed.sum()), int((verdicts == ENTAILMENT).sum())
    found = int((verdicts[entailed] == ENTAILMENT).sum())
    ranking = metrics.average_precision(scores, entailed)

    calibration = three_way_calibration = None
    if outcomes.probabilities is not None and judged.any():
        calibration = metrics.calibration_error(scores[judged], entailed[judged])
        if three_way:
            stated = outcomes.probabilities[labelled][judged, verdicts[judged]]
            three_way_calibration = metrics.calibration_error(stated, (verdicts == labels)[judged])

    groups = {name: scores[judged & (labels == code)] for code, name in enumerate(LABELS)}
    return Result(
        method,
        outcomes.signature,
        exposure,
        outcomes.threshold,
        accuracy(all_right[labelled], two_way(labels)),
        accuracy(verdicts == labels, labels) if three_way else None,
        balanced_accuracy=balanced_accuracy(all_right[labelled], entailed) if 0 < due < total else None,
        precision=share(found, said, due / total) if said else None,
        recall=share(found, due, 1.0) if due else None,
        f1=Figure(2 * found / (said + due), 2 * due / (total + due), total) if due else None,
        average_precision=Figure(ranking, due / total, total) if due and outcomes.graded else None,
        calibration_error=calibration,
        three_way_calibration_error=three_way_calibration,
        mean_scores={
            name: float(group.mean()) for name, group in groups.items() if len(group) and outcomes.graded
        },
        confusion=_confusion(labels, verdicts, outcomes.three_way),
        slices={name: _slices(column, all_right, all_labels) for name, column in gold.categories.items()},
        unjudged=dict(Counter(why for place, why in outcomes.messages.items() if labelled[place])),
    )


def _confusion(labels: Codes, verdicts: Codes, three_verdicts: bool) -> dict[str, dict[str, int]]:
    size = len(NAMES)
    counts = np.bincount(labels * size + verdicts, minlength=size * size).reshape(size, size)
    columns = [0, 1, 2] if three_verdicts else [0, 3]
    if counts[:, NONE].any():
        columns.append(NONE)
    return {
        NAMES[row]: {NAMES[column]: int(counts[row, column]) for column in columns}
        for row in np.flatnonzero(counts.sum(axis=1))
    }


def _slices(column: Category, right: Flags, labels: Codes) -> dict[str, Figure]:
    codes = column.codes
    totals, hits, entailed = (
        np.bincount(codes[chosen], minlength=len(column.values)).tolist()
        for chosen in (labels != NONE, right, labels == ENTAILMENT)
    )
    return {
        value: share(hits[code], total, max(entailed[code], total - entailed[code]) / total)
        for value, code in column.values.items()
        if (total := totals[code])
    }


def compare(first: str, second: str, outcomes: dict[str, Outcomes], labels: Codes) -> Comparison:
    first_right, second_right = outcomes[first].right(labels), outcomes[second].right(labels)
    only = int((first_right & ~second_right).sum()), int((second_right & ~first_right).sum())
    total = int((labels != NONE).sum())
    interval = metrics.difference_interval(*only, total)
    return Comparison(first, second, *only, (only[0] - only[1]) / total, *interval, metrics.mcnemar_p(*only))
