"""Checking a document in the page: one finding at a time, each with its lines for the exports."""

import io
import json
from collections.abc import Generator, Mapping
from typing import TypedDict

from follows.documents.checking import Finding, Status, claim_checks, split_claims
from follows.engine import stepwise
from follows.engine.passages import passage_text
from follows.files.decoding import read_text
from follows.files.export import csv_lines
from follows.gallery import DOCUMENT
from follows.render import wording
from follows.resources import Resources
from follows.results import Span

_COLUMNS = ("id", "claim", "status", "passage", "read_as", "verdict", "score", "message", "signature")
_NOT_CHECKED = "not checked"


class Input(TypedDict):
    source: str
    claims: str


class Lines(TypedDict):
    """A claim's line in each export."""

    csv: str
    jsonl: str


class Claim(TypedDict):
    text: str
    lines: Lines


class Claims(TypedDict):
    claims: list[Claim]
    header: str


class ShownFinding(TypedDict):
    status: Status
    summary: str
    likelihood: str | None
    readAs: str | None
    """The claim with its opening pronoun filled in."""
    reason: str | None
    passages: list[Span]
    judged: str | None
    """The passages as the one text that was judged."""
    lines: Lines


class Checked(TypedDict):
    index: int
    finding: ShownFinding


def example(resources: Resources) -> Input:
    return {"source": DOCUMENT.source, "claims": DOCUMENT.claims}


def text(resources: Resources, file: bytes) -> str:
    return read_text(io.BytesIO(file))


def findings(
    resources: Resources, source: str, claims: str, method: str
) -> Generator[Claims | Checked | None, None, None]:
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
        finding = yield from stepwise(method, resources, check)
        yield {"index": index, "finding": _drawn(finding)}


def _lines(row: Mapping[str, object]) -> Lines:
    (csv,) = csv_lines([[row.get(column) for column in _COLUMNS]])
    return {"csv": csv, "jsonl": json.dumps(row, ensure_ascii=False) + "\n"}


def _drawn(finding: Finding) -> ShownFinding:
    judgement = finding.judgement
    source = judgement.pair.text
    reason = finding.objection
    return {
        "status": finding.status,
        "summary": judgement.summary,
        "likelihood": wording.likelihood(judgement),
        "readAs": finding.read_as,
        "reason": reason.statement if reason else None,
        "passages": [_in_utf16(source, span) for span in finding.passages],
        "judged": passage_text(source, finding.passages) if finding.passages else None,
        "lines": _lines(finding.to_dict()),
    }


def _in_utf16(text: str, span: Span) -> Span:
    """JavaScript counts an emoji as two characters."""
    start, end = (len(text[:place].encode("utf-16-le", "surrogatepass")) // 2 for place in span)
    return start, end
