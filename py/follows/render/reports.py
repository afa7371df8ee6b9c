"""Reports as plain text, for a terminal or a notebook."""

from collections.abc import Sequence

from follows.datasets import DATASETS
from follows.evaluation.measure import Comparison, Figure, Result
from follows.evaluation.metrics import percent
from follows.evaluation.paper import PaperReport
from follows.evaluation.presets import MEAN_SCORES, METHOD, PRESETS
from follows.evaluation.report import Report
from follows.render.layout import paragraph, table
from follows.results import THREE_WAY

_MOST_SLICES = 20
_MEASURES = {
    "accuracy": "accuracy",
    "three_way_accuracy": "three-way",
    "balanced_accuracy": "balanced",
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "average_precision": "AP",
}


def with_interval(figure: Figure | None) -> str:
    if figure is None:
        return "-"
    return f"{percent(figure.value)} ({percent(figure.low)}-{percent(figure.high)})"


def _p_text(p_value: float) -> str:
    return "< 0.001" if p_value < 0.001 else f"{p_value:.3f}"


def _table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(table(rows, numbers=range(1, len(rows[0]))))


def _prose(paragraphs: Sequence[str]) -> str:
    return "\n".join(paragraph("", one) for one in paragraphs)


def _figures(results: list[Result]) -> str:
    columns = [["Method", *(result.method + "*" * bool(result.exposure) for result in results), "baseline"]]
    for field, heading in _MEASURES.items():
        figures: list[Figure | None] = [getattr(result, field) for result in results]
        if baseline := next((figure.baseline for figure in figures if figure), None):
            wide = field in ("accuracy", "three_way_accuracy")
            shown = [with_interval(one) if wide else percent(one.value if one else None) for one in figures]
            columns.append([heading, *shown, percent(baseline)])
    return _table(list(zip(*columns, strict=True)))


def _remarks(result: Result) -> list[str]:
    remarks = []
    if result.exposure:
        remarks.append(f"* {result.method} was {result.exposure}, which flatters its figures.")
    if result.unjudged:
        remarks.append(
            f"{result.method} gave no verdict on {sum(result.unjudged.values()):,}, counted as wrong:"
        )
        commonest = sorted(result.unjudged.items(), key=lambda item: -item[1])
        remarks += [f"- {count:,}: {message}" for message, count in commonest[:3]]
        if others := sum(count for _, count in commonest[3:]):
            remarks.append(f"- {others:,}: other messages, which --json lists.")
    if result.calibration_error is not None:
        remarks.append(f"{result.method} has a calibration error of {result.calibration_error:.3f}.")
    return remarks


def _comparisons(comparisons: Sequence[Comparison]) -> str:
    rows = [["Paired test (McNemar)", "difference in accuracy", "p"]]
    for one in comparisons:
        gap = f"{100 * one.difference:+.1f} ({100 * one.low:+.1f} to {100 * one.high:+.1f})"
        rows.append([f"{one.first} against {one.second}", gap, _p_text(one.p_value)])
    return _table(rows)


def _slices(category: str, results: list[Result]) -> str:
    groups = sorted(results[0].slices[category].items(), key=lambda item: -item[1].pairs)
    rows = [[f"Accuracy by {category:.40}", "pairs", *(result.method for result in results), "baseline"]]
    for value, figure in groups[:_MOST_SLICES]:
        shares = [percent(result.slices[category][value].value) for result in results]
        name = value if len(value) <= 40 else f"{value:.39}…"
        rows.append([name or "(empty)", f"{figure.pairs:,}", *shares, percent(figure.baseline)])
    more = len(groups) - _MOST_SLICES
    return _table(rows) + (f"\nand {more} smaller groups, which --json lists" if more > 0 else "")


def _confusion(result: Result) -> str:
    verdicts = next(iter(result.confusion.values()))
    rows = [[f"{result.method} says", *verdicts, "mean score"]]
    for label, counts in result.confusion.items():
        mean = f"{result.mean_scores[label]:.2f}" if label in result.mean_scores else "-"
        rows.append([f"gold {label}", *(f"{count:,}" for count in counts.values()), mean])
    return _table(rows)


def report_text(report: Report) -> str:
    results = list(report.results.values())
    known = PRESETS.get(report.dataset) or DATASETS.get(report.dataset)
    gold = ", ".join(f"{count:,} {label}" for label, count in report.gold.items())
    head = [f"{known.title if known else report.dataset}: {report.pairs:,} pairs ({gold})", *report.notes]
    key = [
        "Percentages, with 95% intervals. Balanced accuracy weighs entailed pairs and the rest alike. "
        "AP is average precision. The baseline for an accuracy always gives the commonest label; "
        "for the rest it always says entailment."
    ]
    if report.paper is not None:
        key.append(f"The paper reports {report.paper:.0%} for {METHOD}, as precision; it may mean accuracy.")
    blocks = [
        _prose(head),
        _figures(results),
        _prose([*key, *(remark for result in results for remark in _remarks(result))]),
        *([_comparisons(report.comparisons)] if report.comparisons else []),
        *map(_confusion, results),
        *(_slices(category, results) for category in results[0].slices),
        "\n".join(result.signature for result in results),
    ]
    return "\n\n".join(blocks)


def paper_rows(paper: PaperReport) -> list[list[str]]:
    rows = [["Experiment", "pairs", "paper", "accuracy", "precision", "baseline"]]
    for name, report in paper.experiments.items():
        ours, preset = report[METHOD], PRESETS[name]
        precision = percent(ours.precision.value if ours.precision else None)
        figures = [with_interval(ours.accuracy), precision, percent(ours.accuracy.baseline)]
        rows.append([preset.title, str(report.pairs), f"{100 * preset.paper:.0f}", *figures])
    return rows


def mean_score_rows(paper: PaperReport) -> list[list[str]]:
    means = {
        "the paper": MEAN_SCORES,
        **{PRESETS[name].corpus: own for name, own in paper.mean_scores.items()},
    }
    return [
        ["Mean score", *THREE_WAY],
        *(
            [name, *(f"{own[label]:.2f}" if label in own else "-" for label in THREE_WAY)]
            for name, own in means.items()
        ),
    ]


def paper_text(paper: PaperReport) -> str:
    missing = [f"Not run: {PRESETS[name].title}. {reason}" for name, reason in paper.missing.items()]
    key = (
        "The paper calls its figures precision, and may mean accuracy. The baseline "
        "always gives the commonest answer. Percentages, with 95% intervals."
    )
    signatures = dict.fromkeys(report[METHOD].signature for report in paper.experiments.values())
    blocks = [_table(paper_rows(paper)), _prose([key]), _table(mean_score_rows(paper))]
    return "\n\n".join(filter(None, [*blocks, _prose([*paper.findings, *missing]), "\n".join(signatures)]))
