"""Section 4 of the paper, repeated, with its figures beside ours."""

from dataclasses import dataclass
from typing import Any

from follows.datasets import DatasetUnavailable
from follows.evaluation.metrics import percent
from follows.evaluation.presets import MEAN_SCORES, METHOD, PRESETS
from follows.evaluation.report import FORMAT, Report
from follows.evaluation.run import evaluate
from follows.resources.disk import Folder
from follows.results import rendered


@dataclass(frozen=True, slots=True)
class PaperReport:
    experiments: dict[str, Report]
    """By the name of the preset."""
    missing: dict[str, str]
    """Why each of the other presets could not be run."""

    @property
    def mean_scores(self) -> dict[str, dict[str, float]]:
        """By gold label, for the experiments that have all three."""
        return {
            name: report[METHOD].mean_scores
            for name, report in self.experiments.items()
            if PRESETS[name].with_unknowns
        }

    @property
    def findings(self) -> list[str]:
        """What these figures say that the paper does not."""
        found = []
        for with_unknowns, which in ((False, "first"), (True, "second")):
            beaten = [
                f"{preset.corpus} ({percent(ours.baseline)} against "
                f"{100 * preset.paper:.0f} and {percent(ours.value)})"
                for name, report in self.experiments.items()
                for preset, ours in [(PRESETS[name], report[METHOD].accuracy)]
                if preset.with_unknowns == with_unknowns and ours.baseline > max(ours.value, preset.paper)
            ]
            if beaten:
                found.append(
                    f"In the {which} experiment, always giving the commonest answer beats the paper's figure "
                    f"and our accuracy on {' and on '.join(beaten)}."
                )
        for name, means in self.mean_scores.items():
            if max(means, key=means.__getitem__) == "contradiction":
                found.append(
                    f"On {PRESETS[name].corpus}, contradictions score highest of all "
                    f"({means['contradiction']:.2f}), where the paper expects them to score low."
                )
        return found

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "experiments": [report.to_dict() for report in self.experiments.values()],
            "paper_mean_scores": dict(MEAN_SCORES),
            "findings": self.findings,
            "missing": dict(self.missing),
        }

    def __str__(self) -> str:
        return rendered("reports.paper_text", self)

    __repr__ = __str__


def repeat_paper(vectors: Folder = None) -> PaperReport:
    """Every experiment whose data can be had. If none can, the error says how to add it."""
    experiments: dict[str, Report] = {}
    errors: dict[str, DatasetUnavailable] = {}
    for name, preset in PRESETS.items():
        if preset.dataset not in errors:
            try:
                experiments[name] = evaluate(name, vectors=vectors)
            except DatasetUnavailable as error:
                errors[preset.dataset] = error
    if not experiments:
        raise next(iter(errors.values()))
    missing = {
        name: str(errors[preset.dataset]) for name, preset in PRESETS.items() if name not in experiments
    }
    return PaperReport(experiments, missing)
