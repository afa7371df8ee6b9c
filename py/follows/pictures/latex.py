"""An alignment as a LaTeX table that needs no package."""

from follows.pictures.steps import alignment_steps
from follows.results import Judgement
from follows.text.tokens import APOSTROPHES, Token

# Words hold none of TeX's special characters, but pdfLaTeX lacks some of those that they can hold.
_TYPABLE = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("\u00ad\u200b\u200c\u2060\ufeff", "") | {"−": "$-$"}
)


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
    return word.text.translate(_TYPABLE) if word else "--"
