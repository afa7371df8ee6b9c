"""The crossing aligner's two networks, fitted on the development half of the MSR RTE-2 alignments.

`python -m tools.fit.crossing [dev|test]` prints how the pack's aligner does against the gold links.
"""

import argparse
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from follows.methods import alignment
from follows.methods.batch import Batch
from follows.methods.crossing import Alignment, align, alignments, scorer
from follows.methods.crossing.cells import Cells, Floats
from follows.methods.crossing.choice import LIKELY
from follows.methods.crossing.cues import Context
from follows.resources import Resources
from follows.resources.disk import open_resources
from follows.resources.lexicon.columns import Integers
from follows.text import tokens
from tools.fit import gold_alignments
from tools.fit.gold_alignments import Gold

UNITS = 12
PENALTY = 10
FOLDS = 4


def _line(values: NDArray[np.floating]) -> str:
    return " ".join(f"{value:.3f}" for value in values)


def _train(names: list[str], matrix: NDArray[np.float64], linked: NDArray[np.bool_]) -> dict[str, Any]:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier
    from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

    model = MLPClassifier((UNITS,), solver="lbfgs", alpha=PENALTY, max_iter=100, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        model.fit(matrix.T, linked)
    return {
        "hidden": dict(zip(names, map(_line, model.coefs_[0]), strict=True)),
        "hidden bias": _line(model.intercepts_[0]),
        "output": _line(model.coefs_[1][:, 0]),
        "output bias": round(float(model.intercepts_[1][0]), 3),
    }


def _stage(context: Context, chosen: Integers, gold: NDArray[np.bool_]) -> tuple[dict[str, Any], Floats]:
    """A network, and each pair's beliefs from a network that has not seen that pair."""
    cues = scorer.all_cues(context, chosen)
    names, matrix = list(cues), np.array(list(cues.values()), np.float64)
    folds = context.cells.hypothesis.pairs[context.cells.rows[chosen]] % FOLDS
    beliefs = np.zeros(len(gold), np.float32)
    for fold in range(FOLDS):
        held = folds == fold
        network = scorer.Network.read(_train(names, matrix[:, ~held], gold[chosen[~held]]))
        beliefs[chosen[held]] = network.probabilities(matrix[:, held])
    return _train(names, matrix, gold[chosen]), beliefs


def _figures(golds: list[Gold], found: list[Alignment], least: float = 0) -> gold_alignments.Figures:
    links = ([(m.text, m.hypothesis) for m in one.matches if m.strength >= least] for one in found)
    return gold_alignments.figures(golds, links)


def fit(resources: Resources) -> dict[str, Any]:
    golds = gold_alignments.load("dev")
    batch = Batch([gold.pair for gold in golds], resources)
    cells = Cells(batch, slice(None), batch.grids())
    linked = np.zeros(len(cells.rows), np.bool_)
    for start, gold in zip(cells.hypothesis.starts, golds, strict=True):
        linked[[cells.row_starts[start + hypothesis] + text for text, hypothesis in gold.word_links()]] = True
    first, beliefs = _stage(*scorer.start(cells), linked)
    second, beliefs = _stage(*scorer.advance(cells, beliefs), linked)
    found = list(alignments(cells, beliefs, resources.lexicon))
    return {
        "format": scorer.FORMAT,
        "fitted_on": ["msr-rte2-align dev"],
        "cross-validated F1": {
            "all links": round(_figures(golds, found).f1, 4),
            "likely links": round(_figures(golds, found, LIKELY).f1, 4),
        },
        "stages": [first, second],
    }


def _in_order(batch: Batch, cut_off: float) -> list[list[tuple[int, int]]]:
    return [
        [
            (tokens.spans(pair.text).index(link.text), tokens.spans(pair.hypothesis).index(link.hypothesis))
            for link in judgement.links
            if link.similarity >= cut_off
        ]
        for pair, judgement in zip(batch.pairs, alignment.judge(batch), strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the aligners against the MSR RTE-2 gold alignments.")
    parser.add_argument("split", nargs="?", choices=("dev", "test"), default="test")
    parser.add_argument("--vectors", metavar="DIR")
    arguments = parser.parse_args()
    golds = gold_alignments.load(arguments.split)
    batch = Batch([gold.pair for gold in golds], open_resources(arguments.vectors))
    found = align(batch)
    print(f"{'':44}precision  recall     F1")
    for name, figures in {
        "crossing, all links": _figures(golds, found),
        f"crossing, links of strength {LIKELY} or more": _figures(golds, found, LIKELY),
        "Needleman-Wunsch, similarity 0.4 or more": gold_alignments.figures(golds, _in_order(batch, 0.4)),
    }.items():
        print(f"{name:44}{100 * figures.precision:9.1f}{100 * figures.recall:8.1f}{100 * figures.f1:7.1f}")


if __name__ == "__main__":
    main()
