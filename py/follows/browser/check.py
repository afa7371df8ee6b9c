"""Checking a document in the page: one finding at a time, each with its lines for the exports."""

import io
import json
from collections.abc import Generator
from typing import Any

from follows.documents import Finding, claim_checks, split_claims
from follows.files.decoding import read_text
from follows.files.export import csv_lines
from follows.gallery import document
from follows.methods import get_method
from follows.passages import passage_text
from follows.resources import Resources
from follows.results import Span

Data = dict[str, Any]

_COLUMNS = ("id", "claim", "status", "passage", "read_as", "verdict", "score", "message", "signature")
_NOT_CHECKED = "not checked"


def example(resources: Resources) -> Data:
    return {"source": document.SOURCE, "claims": document.CLAIMS}


def text(resources: Resources, file: bytes) -> str:
    return read_text(io.BytesIO(file))


def findings(
    resources: Resources, source: str, claims: str, method: str
) -> Generator[Data | None, None, None]:
    """First the list of claims, then a finding for each. A yield of None is only a chance to cancel."""
    checks = claim_checks(source, claims, method, resources)
    # A check that was stopped still exports every claim, so that none seems to have passed by omission.
    waiting = [
        {"id": str(number), "claim": claims[start:end], "status": _NOT_CHECKED}
        for number, (start, end) in enumerate(split_claims(claims), 1)
    ]
    yield {
        "claims": [{"text": row["claim"], "lines": _lines(row)} for row in waiting],
        "header": "\ufeff" + next(csv_lines([_COLUMNS])),
    }
    for index, check in enumerate(checks):
        if get_method(method).needs_download:
            from follows.network.reader import stepwise

            finding = yield from stepwise(resources, check)
        else:
            finding = check()
        yield {"index": index, "finding": _drawn(finding)}


def _lines(row: Data) -> Data:
    (csv,) = csv_lines([[row.get(column) for column in _COLUMNS]])
    return {"csv": csv, "jsonl": json.dumps(row, ensure_ascii=False) + "\n"}


def _drawn(finding: Finding) -> Data:
    judgement = finding.judgement
    source = judgement.pair.text
    reason = finding.objection
    probabilities = judgement.probabilities
    return {
        "status": finding.status,
        "summary": judgement.summary,
        "probability": probabilities[judgement.verdict] if probabilities and judgement.verdict else None,
        "readAs": finding.read_as,
        "reason": reason and reason.statement,
        "passages": [_in_utf16(source, span) for span in finding.passages],
        "judged": passage_text(source, finding.passages) if finding.passages else None,
        "lines": _lines(finding.to_dict()),
    }


def _in_utf16(text: str, span: Span) -> list[int]:
    """JavaScript counts an emoji as two characters."""
    return [len(text[:place].encode("utf-16-le", "surrogatepass")) // 2 for place in span]
