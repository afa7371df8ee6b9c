"""The Evaluate view's downloads. Each carries the signatures of the methods that made it."""

import json
from collections.abc import Generator, Iterable, Iterator
from dataclasses import fields
from itertools import chain

from follows.browser.evaluate_pairs import Listing, listing
from follows.browser.evaluate_sheet import Data, sheet_of
from follows.evaluation import presets
from follows.evaluation.measure import Figure
from follows.evaluation.outcomes import LABELS, NONE
from follows.evaluation.paper import PaperReport
from follows.evaluation.report import FORMAT, Report, make_report
from follows.files import csv_lines
from follows.resources import Resources
from follows.results import THREE_WAY

_LINES_A_STEP = 1000
_FIGURE_COLUMNS = ("value", "low", "high", "baseline", "pairs")


def figures(
    resources: Resources, data: str, methods: list[str], focus: str, cut: float | None, kind: str
) -> bytes:
    sheet = sheet_of(resources, data)
    report = make_report(sheet.source, sheet.gold, sheet.outcomes(methods, focus, cut))
    return _json(report.to_dict()) if kind == "json" else _csv([report])


def paper(resources: Resources, names: list[str], kind: str) -> bytes:
    reports = {
        name: make_report(sheet.source, sheet.gold, sheet.outcomes([presets.METHOD]))
        for name in names
        for sheet in [sheet_of(resources, name)]
    }
    return _json(PaperReport(reports, {}).to_dict()) if kind == "json" else _csv(reports.values())


def _json(data: Data) -> bytes:
    return json.dumps(data, indent=1).encode()


def _csv(reports: Iterable[Report]) -> bytes:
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
    rows = [header, *chain.from_iterable(map(_figure_rows, reports))]
    # The byte-order mark is how Excel knows UTF-8.
    return "".join(csv_lines(rows)).encode("utf-8-sig", "replace")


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


def pairs(
    resources: Resources,
    data: str,
    methods: list[str],
    focus: str,
    cut: float | None,
    filters: list[str],
    search: str,
    sort: str,
    kind: str,
) -> Generator[float, None, bytes]:
    """The listed pairs, on every page, in their order. Each update is the share that is done."""
    found = listing(sheet_of(resources, data), methods, focus, cut, filters, search, sort)
    parts = []
    for number, line in enumerate(_json_lines(found) if kind == "json" else _csv_lines(found), 1):
        parts.append(line.encode("utf-8", "replace"))
        if number % _LINES_A_STEP == 0:
            yield number / len(found.places)
    return b"".join(parts)


def _answers(found: Listing, place: int) -> Iterator[Data]:
    """With the keys that `follows score --json` gives them."""
    for method, each in found.outcomes.items():
        answer: Data = {"method": method, "verdict": None, "score": None}
        if (verdict := each.verdicts[place]) == NONE:
            answer["message"] = each.messages[place]
        else:
            answer |= {"verdict": LABELS[verdict], "score": float(each.scores[place])}
            if each.probabilities is not None:
                answer["probabilities"] = dict(
                    zip(THREE_WAY, each.probabilities[place].tolist(), strict=True)
                )
        yield answer | {"signature": each.signatures[each.signed[place]]}


def _json_lines(found: Listing) -> Iterator[str]:
    source = found.sheet.source
    head = {"format": FORMAT, "dataset": source.name, "notes": source.account.notes(), "pairs": []}
    yield json.dumps(head).removesuffix("]}")
    for number, place in enumerate(found.places.tolist()):
        pair = found.sheet.pairs[place]
        row = {"id": pair.id, "text": pair.text, "hypothesis": pair.hypothesis, "label": pair.label}
        rest = {"categories": pair.categories or {}, "results": list(_answers(found, place))}
        yield (",\n" if number else "\n") + json.dumps(row | rest)
    yield "\n]}\n"


def _csv_lines(found: Listing) -> Iterator[str]:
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
        yield [*ours, *(f"{name} (file)" if name in ours else name for name in categories)]
        for place in found.places.tolist():
            pair = all_pairs[place]
            answers = [answer.get(key) for answer in _answers(found, place) for key in keys]
            theirs = map((pair.categories or {}).get, categories)
            yield [pair.id, pair.text, pair.hypothesis, pair.label, *answers, *theirs]

    return chain(["\ufeff"], csv_lines(rows()))
