"""The numbers behind the Evaluate view's charts."""

import math
from typing import Literal, TypedDict, cast

import numpy as np

from follows.evaluation.bins import bin_edges, bins
from follows.evaluation.measure import NAMES
from follows.evaluation.metrics import precision_recall_curve
from follows.evaluation.outcomes import ENTAILMENT, GOLD_NAMES, NONE, Codes, Gold, Outcomes
from follows.evaluation.report import Report
from follows.results import Verdict

_CURVE_POINTS = 400
_MOST_TICKS = 10


class Band(TypedDict):
    gold: Literal[Verdict, "unlabelled"]
    counts: list[int]
    mean: float
    accepted: int
    rejected: int


class Histogram(TypedDict):
    edges: list[float]
    ticks: list[float]
    step: float
    """By which the threshold moves."""
    rows: list[Band]


class Slice(TypedDict):
    value: str
    number: int
    pairs: int
    baseline: float
    accuracies: list[float]


class Category(TypedDict):
    name: str
    groups: list[Slice]


def verdict_counts(outcomes: dict[str, Outcomes]) -> dict[str, dict[str, int]]:
    return {
        method: {
            NAMES[code]: count for code, count in enumerate(np.bincount(each.verdicts).tolist()) if count
        }
        for method, each in outcomes.items()
    }


def histogram(outcomes: Outcomes, labels: Codes) -> Histogram:
    judged = outcomes.verdicts != NONE
    edges = bin_edges(outcomes.scores[judged])
    places = bins(outcomes.scores, edges)
    rows: list[Band] = []
    for code, name in enumerate(GOLD_NAMES):
        if (chosen := judged & (labels == code)).any():
            accepted = int((outcomes.verdicts[chosen] == ENTAILMENT).sum())
            rows.append(
                {
                    "gold": cast(Verdict, name),
                    "counts": np.bincount(places[chosen], minlength=len(edges) - 1).tolist(),
                    "mean": float(outcomes.scores[chosen].mean()),
                    "accepted": accepted,
                    "rejected": int(chosen.sum()) - accepted,
                }
            )
    span = edges[-1] - edges[0]
    step = 0.01 if max(-edges[0], edges[-1]) <= 1 else 10.0 ** math.floor(math.log10(span / 20))
    spacing = next(step * times for times in (10, 20, 50) if span / (step * times) <= _MOST_TICKS)
    ticks = [edge for edge in edges if round(edge / spacing, 6).is_integer()]
    return {"edges": edges, "ticks": ticks, "step": step, "rows": rows}


def curve(outcomes: Outcomes, labels: Codes) -> list[list[float]]:
    """Recall and precision, thinned to what can be drawn."""
    labelled = labels != NONE
    _, precision, recall = precision_recall_curve(outcomes.scores[labelled], labels[labelled] == ENTAILMENT)
    kept = np.linspace(0, len(recall) - 1, min(len(recall), _CURVE_POINTS)).round().astype(np.intp)
    points: list[list[float]] = np.stack([recall[kept], precision[kept]], axis=1).round(4).tolist()
    return points


def slices(report: Report, gold: Gold) -> list[Category]:
    """Groups are known by number, so that no word of a user's file enters the address."""
    results = list(report.results.values())
    return [
        {
            "name": name,
            "groups": [
                {
                    "value": value,
                    "number": column.values[value],
                    "pairs": figure.pairs,
                    "baseline": figure.baseline,
                    "accuracies": [result.slices[name][value].value for result in results],
                }
                for value, figure in results[0].slices[name].items()
            ],
        }
        for name, column in gold.categories.items()
    ]
