"""Figures and listed pairs as CSV and JSON. Each carries the signatures of the methods that made it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields
from itertools import chain

from follows.evaluation import presets
from follows.evaluation.listing import Listing
from follows.evaluation.measure import Comparison, Figure, Result
from follows.evaluation.outcomes import LABELS, NONE
from follows.evaluation.report import FORMAT, Report
from follows.files import beside, csv_lines, kept_cell
from follows.results import THREE_WAY

_FIGURE_COLUMNS = (
    *("dataset", "method", "measure", "category", "group", "value", "low", "high", "baseline", "pairs"),
    *("paper", "note", "signature"),
)
_Cells = dict[str, object]


def figure_lines(reports: Iterable[Report]) -> Iterator[str]:
    rows = (row | {"dataset": report.dataset} for report in reports for row in _figure_rows(report))
    return csv_lines([_FIGURE_COLUMNS, *(map(row.get, _FIGURE_COLUMNS) for row in rows)])


def _figure_rows(report: Report) -> Iterator[_Cells]:
    for result in report.results.values():
        about = {"method": result.method, "note": result.exposure, "signature": result.signature}
        paper = report.paper if result.method == presets.METHOD else None
        yield from (row | about for row in chain(_measures(result, paper), _by_group(result)))
    for test in report.comparisons:
        about = {"method": test.first, "signature": report[test.first].signature}
        against = {"category": "against", "group": test.second, "pairs": report.pairs}
        yield from (row | about | against for row in _test(test))


def _measures(result: Result, paper: float | None) -> Iterator[_Cells]:
    for name in (field.name for field in fields(result)):
        if isinstance(figure := getattr(result, name), Figure | float):
            numbers = asdict(figure) if isinstance(figure, Figure) else {"value": figure}
            yield {"measure": name, **numbers, "paper": paper if name in ("accuracy", "precision") else None}
    yield {"measure": "no_verdict", "value": float(sum(result.unjudged.values()))}


def _by_group(result: Result) -> Iterator[_Cells]:
    for label, mean in result.mean_scores.items():
        yield {"measure": "mean_score", "category": "gold", "group": label, "value": mean}
    for category, groups in result.slices.items():
        for group, figure in groups.items():
            yield {"measure": "accuracy", "category": category, "group": group, **asdict(figure)}
    for gold, counts in result.confusion.items():
        for verdict, count in counts.items():
            cell: _Cells = {"value": count, "pairs": sum(counts.values())}
            yield {"measure": "confusion", "category": gold, "group": verdict, **cell}


def _test(test: Comparison) -> list[_Cells]:
    return [
        {"measure": "accuracy_difference", "value": test.difference, "low": test.low, "high": test.high},
        {"measure": "mcnemar_p", "value": test.p_value},
        {"measure": "only_this_right", "value": test.only_first},
        {"measure": "only_other_right", "value": test.only_second},
    ]


def _answers(found: Listing, place: int) -> Iterator[dict[str, object]]:
    """With the keys that `follows score --json` gives them."""
    for method, each in found.outcomes.items():
        answer: dict[str, object] = {"method": method, "verdict": None, "score": None}
        if (verdict := each.verdicts[place]) == NONE:
            answer["message"] = each.messages[place]
        else:
            answer |= {"verdict": LABELS[verdict], "score": float(each.scores[place])}
            if each.probabilities is not None:
                answer["probabilities"] = dict(
                    zip(THREE_WAY, each.probabilities[place].tolist(), strict=True)
                )
        yield answer | {"signature": each.signatures[each.signed[place]]}


def pair_json_lines(found: Listing) -> Iterator[str]:
    source = found.sheet.source
    head = {"format": FORMAT, "dataset": source.name, "notes": source.account.notes(), "pairs": []}
    yield json.dumps(head).removesuffix("]}")
    for number, place in enumerate(found.places.tolist()):
        pair = found.sheet.pairs[place]
        row = {"id": pair.id, "text": pair.text, "hypothesis": pair.hypothesis, "label": pair.label}
        rest = {"categories": pair.categories or {}, "results": list(_answers(found, place))}
        yield (",\n" if number else "\n") + json.dumps(row | rest)
    yield "\n]}\n"


def pair_csv_lines(found: Listing) -> Iterator[str]:
    all_pairs = found.sheet.pairs
    categories = list(dict.fromkeys(name for pair in all_pairs for name in pair.categories or ()))
    keys = ("verdict", "score", "message", "signature")
    ours = [
        "id",
        "text",
        "hypothesis",
        "label",
        *(f"{method} {key}" for method in found.outcomes for key in keys),
    ]

    def rows() -> Iterator[list[object]]:
        yield [*ours, *beside(ours, categories)]
        for place in found.places.tolist():
            pair = all_pairs[place]
            answers = [answer.get(key) for answer in _answers(found, place) for key in keys]
            theirs = (kept_cell((pair.categories or {}).get(name, "")) for name in categories)
            yield [pair.id, pair.text, pair.hypothesis, pair.label, *answers, *theirs]

    return csv_lines(rows())
