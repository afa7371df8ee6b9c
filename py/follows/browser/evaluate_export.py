"""The Evaluate view's downloads."""

import json
from collections.abc import Generator

from follows.browser.shelf import sheet_of
from follows.evaluation import presets
from follows.evaluation.export import figure_lines, pair_csv_lines, pair_json_lines
from follows.evaluation.listing import listing
from follows.evaluation.paper import PaperReport
from follows.evaluation.report import Report
from follows.resources import Resources

_LINES_A_STEP = 1000
_FOR_EXCEL = "utf-8-sig"
"""The byte-order mark is how Excel knows UTF-8."""


def figures(
    resources: Resources, data: str, methods: list[str], focus: str, cut: float | None, kind: str
) -> bytes:
    report = sheet_of(resources, data).report(methods, focus, cut, exported=True)
    return _figures(report, [report], kind)


def paper(resources: Resources, names: list[str], kind: str) -> bytes:
    reports = {name: sheet_of(resources, name).report([presets.METHOD]) for name in names}
    return _figures(PaperReport(reports, {}), list(reports.values()), kind)


def _figures(whole: Report | PaperReport, reports: list[Report], kind: str) -> bytes:
    if kind == "json":
        return json.dumps(whole.to_dict(), indent=1).encode()
    return "".join(figure_lines(reports)).encode(_FOR_EXCEL, "replace")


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
    found = found._replace(
        outcomes={found.sheet.exported_name(name): each for name, each in found.outcomes.items()}
    )
    parts = [] if kind == "json" else ["".encode(_FOR_EXCEL)]
    for number, line in enumerate(pair_json_lines(found) if kind == "json" else pair_csv_lines(found), 1):
        parts.append(line.encode("utf-8", "replace"))
        if number % _LINES_A_STEP == 0:
            yield number / len(found.places)
    return b"".join(parts)
