"""How well methods do on labelled pairs: figures with intervals and baselines, and paired tests."""

from follows.evaluation.measure import Comparison, Figure, Result
from follows.evaluation.paper import PaperReport, repeat_paper
from follows.evaluation.report import Report
from follows.evaluation.run import evaluate, list_pairs

__all__ = [
    "Comparison",
    "Figure",
    "PaperReport",
    "Report",
    "Result",
    "evaluate",
    "list_pairs",
    "repeat_paper",
]
