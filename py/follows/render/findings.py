"""Findings in words: what `follows check` prints, and what the page shows and exports."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from follows.documents.findings import Finding, Status, places, quoted
from follows.documents.sources import Quote
from follows.render.layout import paragraph
from follows.render.wording import has_own_reasons

_MARGIN = 18


def finding_text(finding: Finding) -> str:
    judgement = finding.judgement
    if not finding.is_claim:
        return paragraph("-  not a claim".ljust(_MARGIN), finding.claim) + "\n"
    evidence = "reason" if has_own_reasons(judgement.method) else "evidence"
    details = {
        "read as": finding.read_as,
        "nearest" if finding.status == "not found" else "source": _cited(finding.quotes),
        "but also": _cited(finding.opposing),
        "unsupported": ", ".join(f'"{words}"' for words in finding.unsupported),
        evidence: finding.objection.statement if finding.objection else None,
        "note": judgement.message,
    }
    lines = [paragraph(f"{judgement.id}. {finding.status.upper()}".ljust(_MARGIN), finding.claim)]
    lines += [paragraph(f"{name}: ".rjust(_MARGIN), text) for name, text in details.items() if text]
    return "\n".join(lines) + "\n"


def _cited(quotes: Sequence[Quote]) -> str:
    return f"{quoted(quotes)} ({place})" if (place := places(quotes)) else quoted(quotes)


def tally_text(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.status for finding in findings)
    tally = ", ".join(f"{counts[status]} {status}" for status in get_args(Status) if status != "not a claim")
    return f"{tally} ({findings[0].judgement.method})"


def share_text(supported: int, claims: int) -> str:
    if not claims:
        return "there are no claims"
    return f"{supported:,} of {claims:,} claims are supported, a share of {supported / claims:.3f}"
