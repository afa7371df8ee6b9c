"""Figures and listed pairs as CSV and JSON. Each carries the signatures of the methods that made it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import chain

from follows.evaluation import presets
from follows.evaluation.listing import Listing
from follows.evaluation.measure import Figure
from follows.evaluation.outcomes import LABELS, NONE
from follows.evaluation.report import FORMAT, Report
from follows.files import beside, csv_lines, kept_cell
from follows.results import THREE_WAY

_FIGURE_COLUMNS = ("value", "low", "high", "baseline", "pairs")


def figure_lines(reports: Iterable[Report]) -> Iterator[str]:
    header: list[object] = [
        "dataset",
        "method",
        "measure",
        "category",
        "group",
        *_FIGURE_COLUMNS,
        "paper",
        "note",
        "signature",
    ]
    return csv_lines([header, *chain.from_iterable(map(_figure_rows, reports))])


def _figure_rows(report: Report) -> Iterator[list[object]]:
    for result in report.results.values():
        cells = [(field.name, "", "", getattr(result, field.name)) for field in fields(result)]
        cells.append(("no_verdict", "", "", float(sum(result.unjudged.values()))))
        cells += [("mean_score", "gold", label, mean) for label, mean in result.mean_scores.items()]
        cells += [
            ("accuracy", name, *group) for name, groups in result.slices.items() for group in groups.items()
        ]
        for measure, category, group, figure in cells:
            if isinstance(figure, Figure | float):
                numbers = [
                    getattr(figure, name, figure if name == "value" else None) for name in _FIGURE_COLUMNS
                ]
                stated = (
                    not category and measure in ("accuracy", "precision") and result.method == presets.METHOD
                )
                place = [report.dataset, result.method, measure, category, group]
                yield [*place, *numbers, report.paper if stated else None, result.exposure, result.signature]
    yield from _confusion_rows(report)
    yield from _test_rows(report)


def _confusion_rows(report: Report) -> Iterator[list[object]]:
    """The category is the gold label, and the group the verdict."""
    for result in report.results.values():
        for gold, counts in result.confusion.items():
            for verdict, count in counts.items():
                place = [report.dataset, result.method, "confusion", gold, verdict]
                yield [
                    *place,
                    count,
                    None,
                    None,
                    None,
                    sum(counts.values()),
                    None,
                    result.exposure,
                    result.signature,
                ]


def _test_rows(report: Report) -> Iterator[list[object]]:
    for test in report.comparisons:
        measures = {
            "accuracy_difference": (test.difference, test.low, test.high),
            "mcnemar_p": (test.p_value, None, None),
            "only_this_right": (test.only_first, None, None),
            "only_other_right": (test.only_second, None, None),
        }
        for measure, numbers in measures.items():
            place = [report.dataset, test.first, measure, "against", test.second]
            yield [*place, *numbers, None, report.pairs, None, None, report[test.first].signature]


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
