"""A judgement as a notebook shows it."""

from collections.abc import Iterator
from html import escape

from follows.render.printable import printable
from follows.render.proof import Proof, ProofWord, proof
from follows.render.svg import alignment_svg
from follows.render.wording import certainty, has_own_reasons, reason_lines, reasons_title
from follows.results import Judgement


def _safe(text: str) -> str:
    # Notebooks typeset whatever stands between two dollar signs, unless each is in an element of its own.
    return escape(printable(text)).replace("$", "<span>$</span>")


def judgement_html(judgement: Judgement) -> str:
    parts = [f"<p><strong>{_safe(judgement.summary)}</strong> ({_safe(certainty(judgement))})</p>"]
    if judgement.reasons:
        if not has_own_reasons(judgement.method):
            parts.append(f"<p>{reasons_title(judgement.method)}:</p>")
        reasons = "".join(f"<li>{_safe(reason)}</li>" for reason in reason_lines(judgement))
        parts.append(f"<ul>{reasons}</ul>")
    if judgement.verdict and judgement.method == "logic":
        parts += _proof(proof(judgement))
    elif judgement.verdict:
        parts.append(f'<div style="overflow-x: auto">{alignment_svg(judgement)}</div>')
    return f"<div>{''.join(parts)}</div>"


def _proof(working: Proof) -> Iterator[str]:
    yield f"<p><strong>{working['heading']}</strong></p><ol>"
    for step in working["steps"]:
        pieces = (
            f"<mark>{_safe(it['text'])}</mark>" if it["changed"] else _safe(it["text"])
            for it in step["pieces"]
        )
        yield f"<li>{''.join(pieces)}<br/><small>{_safe(step['rule'])}</small></li>"
    yield "</ol>"
    yield from (f"<p>Missing: {_safe(reason)}</p>" for reason in working["missing"])
    for side, sentences in (("Text", working["text"]), ("Hypothesis", working["hypothesis"])):
        for words in sentences:
            marked = " ".join(f"<ruby>{_safe(it['word'])}<rt>{it['arrow']}</rt></ruby>" for it in words)
            yield f"<p>{side}: {marked}</p><details><summary>Its tree</summary>{_tree(words, -1)}</details>"
    yield f"<p><small>{working['legend']}</small></p>"


def _tree(words: list[ProofWord], head: int) -> str:
    branches = "".join(
        f"<li>{_safe(it['word'])} <small>{it['relation']}</small>{_tree(words, at)}</li>"
        for at, it in enumerate(words)
        if it["head"] == head and it["relation"] != "punct"
    )
    return branches and f"<ul>{branches}</ul>"
