"""The numbers behind the Evaluate view's charts."""

import math

import numpy as np

from follows.browser.evaluate_sheet import Data
from follows.evaluation.measure import NAMES
from follows.evaluation.metrics import Scores, precision_recall_curve
from follows.evaluation.outcomes import ENTAILMENT, LABELS, NONE, Codes, Gold, Outcomes
from follows.evaluation.report import Report

GOLD_NAMES = (*LABELS, "unlabelled")
_MOST_BINS = 28
_CURVE_POINTS = 400


def verdict_counts(outcomes: dict[str, Outcomes]) -> dict[str, dict[str, int]]:
    return {
        method: {
            NAMES[code]: count for code, count in enumerate(np.bincount(each.verdicts).tolist()) if count
        }
        for method, each in outcomes.items()
    }


def bin_edges(scores: Scores) -> list[float]:
    """Round edges that cover the scores and the middle of the scale."""
    # In hundredths, so that every edge is a number that a link can spell.
    low, high = (float(scores.min()), float(scores.max())) if len(scores) else (0, 1)
    low, high = min(math.floor(low * 10), 4) * 10, max(math.ceil(round(high * 10, 4)), 6) * 10
    width = next(width for width in (1, 2, 2.5, 5, 10) if (high - low) / width <= _MOST_BINS)
    return [round((low + step * width) / 100, 3) for step in range(round((high - low) / width) + 1)]


def bins(scores: Scores, edges: list[float]) -> Codes:
    """A bin holds its upper edge, as a threshold rejects its own score. No score is bin -1."""
    places = np.searchsorted(np.array(edges[1:-1]), scores)
    return np.where(np.isnan(scores), -1, places).astype(np.int8)


def histogram(outcomes: Outcomes, labels: Codes) -> Data:
    judged = outcomes.verdicts != NONE
    edges = bin_edges(outcomes.scores[judged])
    places = bins(outcomes.scores, edges)
    rows = []
    for code, name in enumerate(GOLD_NAMES):
        if (chosen := judged & (labels == code)).any():
            accepted = int((outcomes.verdicts[chosen] == ENTAILMENT).sum())
            rows.append(
                {
                    "gold": name,
                    "counts": np.bincount(places[chosen], minlength=len(edges) - 1).tolist(),
                    "mean": float(outcomes.scores[chosen].mean()),
                    "accepted": accepted,
                    "rejected": int(chosen.sum()) - accepted,
                }
            )
    return {"edges": edges, "rows": rows}


def curve(outcomes: Outcomes, labels: Codes) -> list[list[float]]:
    """Recall and precision, thinned to what can be drawn."""
    labelled = labels != NONE
    _, precision, recall = precision_recall_curve(outcomes.scores[labelled], labels[labelled] == ENTAILMENT)
    kept = np.linspace(0, len(recall) - 1, min(len(recall), _CURVE_POINTS)).round().astype(np.intp)
    points: list[list[float]] = np.stack([recall[kept], precision[kept]], axis=1).round(4).tolist()
    return points


def slices(report: Report, gold: Gold) -> list[Data]:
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
