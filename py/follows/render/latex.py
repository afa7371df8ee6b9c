"""An alignment as a LaTeX table that needs no package."""

from follows.render.steps import alignment_steps
from follows.results import Judgement
from follows.text.spelling import straight
from follows.text.tokens import Token


def alignment_latex(judgement: Judgement) -> str:
    rows = [
        rf"{_cell(step.text)} & {_cell(step.hypothesis)} & "
        rf"{'' if step.similarity is None else f'${step.similarity:z.2f}$'} & ${step.running:z.2f}$ \\"
        for step in alignment_steps(judgement)
    ]
    lines = [
        f"% {judgement.signature}",
        r"\begin{tabular}{llrr}",
        r"\hline",
        r"Text & Hypothesis & Similarity & Path score \\",
        r"\hline",
        *rows,
        r"\hline",
        rf"\multicolumn{{4}}{{l}}{{Score ${judgement.score:z.3f}$: {judgement.summary.lower()}}} \\",
        r"\end{tabular}",
    ]
    return "\n".join(lines) + "\n"


def _cell(word: Token | None) -> str:
    """Words hold none of TeX's special characters."""
    return straight(word.text) if word else "--"
