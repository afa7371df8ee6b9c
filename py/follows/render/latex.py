r"""An alignment as a LaTeX table that needs no package, and compiles with pdfLaTeX, XeLaTeX and LuaLaTeX.

A word that is not ASCII is written twice: as it is, for a document whose font has its letters, and spelled
with what every TeX has. There a character that plain LaTeX has no glyph for shows as its code, [U+65E5].
"""

import re
import unicodedata

from follows.render.steps import alignment_steps
from follows.results import Judgement
from follows.text.spelling import straight
from follows.text.tokens import Token

_MACROS = (
    r"\providecommand\asfontallows[3]{\ifdefined\Umathcode\iffontchar\font#1 #2\else#3\fi\else#3\fi}",
    r"\providecommand\cyrillicletter[1]{{\font\cyrillic=wncyr10 at 1em\cyrillic\char#1\kern0pt}}",
    r"\providecommand\accentover[2]{\leavevmode{\ooalign{#2\cr\hidewidth#1{}\hidewidth\cr}}}",
)
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327",
        "`'^~=u.\"rHvdc",
        strict=True,
    )
)
_LATIN = "ss ae AE oe OE o O l L i"
_GREEK = """
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma
    tau upsilon phi chi psi omega
"""
_SPELLINGS = {
    **{letter: rf"{{\{name}}}" for letter, name in zip("ßæÆœŒøØłŁı", _LATIN.split(), strict=True)},
    **{chr(ord("α") + at): rf"$\{name}$" for at, name in enumerate(_GREEK.split())},
    **{chr(ord("Α") + at): rf"$\{name.title()}$" for at, name in enumerate(_GREEK.split())},
    # TeX has no names for the Greek letters that look like Latin ones.
    **dict(zip("οΑΒΕΖΗΙΚΜΝΟΡΤΧ", "oABEZHIKMNOPTX", strict=True)),
    "⁄": r"\over ",
    # By their places in the font wncyr10.
    **{
        letter: rf"\cyrillicletter{{{place}}}"
        for start, letters in (
            (0, "ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁѴѲЅЯюжйёѵѳѕя"),
            (65, "АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ"),
            (94, "ЬЪ"),
            (97, "абцдефгхијклмнопчрстувщшыз"),
            (126, "ьъ"),
        )
        for place, letter in enumerate(letters, start)
    },
}
# Characters such as ², ½ and ﬁ are built from plainer ones.
_FORMS = {"<super>": r"\textsuperscript{%s}", "<sub>": r"\textsubscript{%s}", "<fraction>": r"${%s}$"}
# A letter with its accents.
_CLUSTER = re.compile(".[\u0300-\u036f]*")


def alignment_latex(judgement: Judgement) -> str:
    rows = [
        rf"{_cell(step.text)} & {_cell(step.hypothesis)} & "
        rf"{'' if step.similarity is None else f'${step.similarity:z.2f}$'} & ${step.running:z.2f}$ \\"
        for step in alignment_steps(judgement)
    ]
    lines = [
        f"% {judgement.signature}",
        *(() if all(row.isascii() for row in rows) else _MACROS),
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
    text = unicodedata.normalize("NFC", straight(word.text)) if word else "--"
    if text.isascii():
        return text
    # Soft hyphens and joiners are not seen.
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return rf"\asfontallows{{{ord(max(text))}}}{{{text}}}{{{_spelled(visible)}}}"


def _spelled(word: str) -> str:
    return "".join(map(_letter, _CLUSTER.findall(word)))


def _letter(cluster: str) -> str:
    if cluster in _SPELLINGS:
        return _SPELLINGS[cluster]
    if cluster.isascii() and (cluster.isalnum() or cluster in "'.,:/-"):
        return cluster
    *rest, mark = list(unicodedata.normalize("NFD", cluster))
    if rest and mark in _ACCENTS:
        accent, base = f"\\{_ACCENTS[mark]}", _letter("".join(rest))
        return f"{accent}{{{base}}}" if len(base) == 1 else rf"\accentover{{{accent}}}{{{base}}}"
    if (plainer := unicodedata.normalize("NFKC", cluster)) != cluster:
        return _FORMS.get(unicodedata.decomposition(cluster[0]).partition(" ")[0], "%s") % _spelled(plainer)
    return "".join(f"{{[}}U+{ord(character):04X}]" for character in cluster)
