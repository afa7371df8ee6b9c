"""A judgement as a notebook shows it."""

from html import escape

from follows.render.printable import printable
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
    if judgement.verdict:
        parts.append(f'<div style="overflow-x: auto">{alignment_svg(judgement)}</div>')
    return f"<div>{''.join(parts)}</div>"
