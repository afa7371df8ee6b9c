"""What `follows check` prints."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from follows.documents.checking import Finding, Status
from follows.render.layout import paragraph
from follows.render.wording import has_own_reasons

_MARGIN = 18


def finding_text(finding: Finding) -> str:
    judgement = finding.judgement
    evidence = "reason" if has_own_reasons(judgement.method) else "evidence"
    details = {
        "read as": finding.read_as,
        "nearest" if finding.status == "not found" else "source": finding.passage,
        evidence: finding.objection.statement if finding.objection else None,
        "note": judgement.message,
    }
    lines = [paragraph(f"{judgement.id}. {finding.status.upper()}".ljust(_MARGIN), finding.claim)]
    lines += [paragraph(f"{name}: ".rjust(_MARGIN), text) for name, text in details.items() if text]
    return "\n".join(lines) + "\n"


def tally_text(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.status for finding in findings)
    tally = ", ".join(f"{counts[status]} {status}" for status in get_args(Status))
    return f"{tally} ({findings[0].judgement.method})"
