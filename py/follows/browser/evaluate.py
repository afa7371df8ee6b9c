"""The Evaluate view's calls: what can be evaluated, running it, and the figures."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import TypedDict

from follows.browser.shelf import sheet_of
from follows.datasets import DATASETS
from follows.engine import judge_pairs, stepwise
from follows.evaluation import presets
from follows.evaluation.measure import Comparison, Result
from follows.evaluation.outcomes import NONE
from follows.evaluation.paper import PaperReport
from follows.evaluation.presets import PRESETS
from follows.evaluation.report import Report
from follows.evaluation.sheet import Judging, Sheet
from follows.methods import METHODS
from follows.render import charts
from follows.resources import Resources
from follows.results import Pair

_STEP_SECONDS = 0.1
"""Short enough for a cancel or a dragged threshold to get its turn at once."""
_PROBE = Pair(
    "The council voted on Monday to close the old bridge for repairs, after engineers found cracks in two of "
    "its arches and warned that heavy traffic would make them worse.",
    "Engineers found damage to the bridge.",
)


class Entry(TypedDict):
    name: str
    title: str
    needs: str
    """The data set that the site must have."""
    credit: str


class OfferedMethod(TypedDict):
    name: str
    title: str
    slow: bool


class Catalogue(TypedDict):
    datasets: list[Entry]
    presets: list[Entry]
    methods: list[OfferedMethod]
    paperMethod: str


class Experiment(TypedDict):
    name: str
    corpus: str
    withUnknowns: bool
    paper: float
    result: Result


class Paper(TypedDict):
    experiments: list[Experiment]
    means: dict[str, float]
    findings: list[str]


class Scoreboard(TypedDict):
    gold: dict[str, int]
    paper: float | None
    results: list[Result]
    comparisons: list[Comparison]
    slices: list[charts.Category]
    unsliced: list[str]


class Figures(TypedDict):
    focus: str
    pairs: int
    notes: list[str]
    signatures: list[str]
    threshold: float | None
    """The method's own."""
    cut: float | None
    """The threshold that these figures use."""
    verdicts: dict[str, dict[str, int]]
    histogram: charts.Histogram | None
    """None for a method that has only verdicts."""
    curve: list[list[float]]
    report: Scoreboard | None


def catalogue(resources: Resources) -> Catalogue:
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
        "methods": [{"name": one.name, "title": one.title, "slow": one.slow} for one in METHODS.values()],
        "paperMethod": presets.METHOD,
    }


def run(resources: Resources, data: str, method: str) -> Generator[Judging | None, None, None]:
    yield from sheet_of(resources, data).judge(method, _STEP_SECONDS)


def estimate(resources: Resources, data: str, method: str) -> Generator[None, None, float]:
    """The seconds that a slow method would still need here, from its time for a pair of RTE's size."""
    sheet, speeds = sheet_of(resources, data), resources.shared(_seconds_a_character)
    if method not in speeds:
        times = []
        # The first reading pays for start-up, and the network remembers a pair that it has read.
        for day in ("Monday", "Tuesday", "Friday"):
            began = perf_counter()
            probe = _PROBE._replace(text=_PROBE.text.replace("Monday", day))
            yield from stepwise(method, resources, partial(judge_pairs, [probe], method, resources))
            times.append(perf_counter() - began)
        speeds.setdefault(method, (times[1] + times[2]) / 2 / _size(_PROBE))
    return speeds[method] * sum(map(_size, sheet.waiting(method)))


def _seconds_a_character(resources: Resources) -> dict[str, float]:
    return {}


def _size(pair: Pair) -> int:
    """Only passages of a long text are read."""
    return min(len(pair.text), 2000) + len(pair.hypothesis)


def paper(resources: Resources, names: list[str]) -> Generator[Judging | None, None, Paper]:
    reports: dict[str, Report] = {}
    for name in names:
        sheet = sheet_of(resources, name)
        yield from sheet.judge(presets.METHOD, _STEP_SECONDS)
        reports[name] = sheet.report([presets.METHOD])
    repeated = PaperReport(reports, {})
    return {
        "experiments": [
            {
                "name": name,
                "corpus": PRESETS[name].corpus,
                "withUnknowns": PRESETS[name].with_unknowns,
                "paper": PRESETS[name].paper,
                "result": report[presets.METHOD],
            }
            for name, report in reports.items()
        ],
        "means": presets.MEAN_SCORES,
        "findings": repeated.findings,
    }


def figures(resources: Resources, data: str, methods: list[str], focus: str, cut: float | None) -> Figures:
    """Everything that the view draws but the list of pairs. Unlabelled pairs have charts and no report."""
    sheet = sheet_of(resources, data)
    outcomes, labels = sheet.outcomes(methods, focus, cut), sheet.gold.labels
    report = sheet.report(methods, focus, cut) if (labels != NONE).any() else None
    return {
        "focus": focus,
        "pairs": len(sheet.pairs),
        "notes": list(report.notes if report else sheet.source.account.notes()),
        "signatures": [each.signature for each in outcomes.values()],
        "threshold": sheet.outcomes([focus])[focus].threshold,
        "cut": outcomes[focus].threshold,
        "verdicts": charts.verdict_counts(outcomes),
        "histogram": charts.histogram(outcomes[focus], labels) if outcomes[focus].graded else None,
        "curve": charts.curve(outcomes[focus], labels),
        "report": _report(report, sheet) if report else None,
    }


def _report(report: Report, sheet: Sheet) -> Scoreboard:
    return {
        "gold": report.gold,
        "paper": report.paper,
        "results": [replace(result, slices={}) for result in report.results.values()],
        "comparisons": list(report.comparisons),
        "slices": charts.slices(report, sheet.gold),
        "unsliced": sheet.gold.unsliced,
    }
