"""The Evaluate view's calls: what can be evaluated, running it, and the figures."""

from collections.abc import Generator
from dataclasses import asdict, replace
from time import perf_counter

from follows.browser import evaluate_charts as charts
from follows.browser.evaluate_sheet import Data, Sheet, judged, sheet_of
from follows.datasets import DATASETS
from follows.evaluation import presets
from follows.evaluation.outcomes import NONE
from follows.evaluation.paper import PaperReport
from follows.evaluation.presets import PRESETS
from follows.evaluation.report import Report, make_report
from follows.methods import METHODS
from follows.resources import Resources
from follows.results import Pair
from follows.settings import Settings

_PROBE = Pair(
    "The council voted on Monday to close the old bridge for repairs, after engineers found cracks in two of "
    "its arches and warned that heavy traffic would make them worse.",
    "Engineers found damage to the bridge.",
)


def catalogue(resources: Resources) -> Data:
    return {
        "datasets": [
            {"name": one.name, "title": one.title, "needs": one.name, "credit": one.credit}
            for one in DATASETS.values()
            if one.on_site
        ],
        "presets": [
            {
                "name": one.name,
                "title": one.title,
                "needs": one.dataset,
                "credit": DATASETS[one.dataset].credit,
            }
            for one in PRESETS.values()
        ],
        "methods": [
            {"name": one.name, "title": one.title, "slow": one.needs_download} for one in METHODS.values()
        ],
        "paperMethod": presets.METHOD,
    }


def run(resources: Resources, data: str, method: str) -> Generator[Data | None, None, None]:
    yield from sheet_of(resources, data).judge(method, resources)


def estimate(resources: Resources, data: str, method: str) -> Generator[None, None, float]:
    """The seconds that a slow method would still need here, from its time for a pair of RTE's size."""
    sheet, speeds = sheet_of(resources, data), resources.shared(_seconds_a_character)
    if method not in speeds:
        times = []
        # The first reading pays for start-up, and the network remembers a pair that it has read.
        for day in ("Monday", "Tuesday", "Friday"):
            began = perf_counter()
            yield from judged(
                [_PROBE._replace(text=_PROBE.text.replace("Monday", day))], method, resources, Settings()
            )
            times.append(perf_counter() - began)
        speeds.setdefault(method, (times[1] + times[2]) / 2 / _size(_PROBE))
    return speeds[method] * sum(map(_size, sheet.pairs[len(sheet.tallies[method]) :]))


def _seconds_a_character(resources: Resources) -> dict[str, float]:
    return {}


def _size(pair: Pair) -> int:
    """Only passages of a long text are read."""
    return min(len(pair.text), 2000) + len(pair.hypothesis)


def paper(resources: Resources, names: list[str]) -> Generator[Data | None, None, Data]:
    reports: dict[str, Report] = {}
    for name in names:
        sheet = sheet_of(resources, name)
        yield from sheet.judge(presets.METHOD, resources)
        reports[name] = make_report(sheet.source, sheet.gold, sheet.outcomes([presets.METHOD]))
    repeated = PaperReport(reports, {})
    return {
        "experiments": [
            {
                "name": name,
                "corpus": PRESETS[name].corpus,
                "withUnknowns": PRESETS[name].with_unknowns,
                "paper": report.paper,
                "result": asdict(report[presets.METHOD]),
            }
            for name, report in reports.items()
        ],
        "means": presets.MEAN_SCORES,
        "findings": repeated.findings,
    }


def figures(resources: Resources, data: str, methods: list[str], focus: str, cut: float | None) -> Data:
    """Everything that the view draws but the list of pairs. Unlabelled pairs have charts and no report."""
    sheet = sheet_of(resources, data)
    outcomes = sheet.outcomes(methods, focus, cut)
    report = make_report(sheet.source, sheet.gold, outcomes) if (sheet.labels != NONE).any() else None
    return {
        "focus": focus,
        "pairs": len(sheet.pairs),
        "notes": list(report.notes if report else sheet.source.account.notes()),
        "signatures": [each.signature for each in outcomes.values()],
        "threshold": sheet.outcomes([focus])[focus].threshold,
        "cut": outcomes[focus].threshold,
        "verdicts": charts.verdict_counts(outcomes),
        "histogram": charts.histogram(outcomes[focus], sheet.labels),
        "curve": charts.curve(outcomes[focus], sheet.labels),
        "report": _report(report, sheet) if report else None,
    }


def _report(report: Report, sheet: Sheet) -> Data:
    return {
        "gold": report.gold,
        "paper": report.paper,
        "results": [asdict(replace(result, slices={})) for result in report.results.values()],
        "comparisons": [asdict(comparison) for comparison in report.comparisons],
        "slices": charts.slices(report, sheet.gold),
        "unsliced": sheet.gold.unsliced,
    }
