"""Checking a document in the page: one finding at a time, each with its lines for the exports."""

import io
import json
from collections.abc import Generator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import TypedDict, cast

# Whether or not the text is Markdown, so that what is fetched and when never depends on what was typed.
import markdown_it  # noqa: F401

from follows.documents.checking import Check
from follows.documents.findings import Finding, Status, places, quoted
from follows.documents.formats import file_text
from follows.documents.markup import as_seen, is_html
from follows.documents.sources import Quote, Source
from follows.engine import stepwise
from follows.files.export import csv_lines
from follows.gallery import DOCUMENT
from follows.render import wording
from follows.resources import Resources
from follows.results import Span

# A stored format: new columns go at the end.
_COLUMNS = (
    *("id", "claim", "status", "passage", "read_as", "verdict", "score", "message", "signature"),
    *("likelihood", "evidence", "unsupported_words", "source", "page", "opposing_passage", "opposing_place"),
)
_NOT_CHECKED = "not checked"


class NamedText(TypedDict):
    text: str
    name: str


class Input(TypedDict):
    sources: list[NamedText]
    claims: str


class Opened(TypedDict):
    text: str
    note: str | None


class Lines(TypedDict):
    """A claim's line in each export."""

    csv: str
    jsonl: str


class Claim(TypedDict):
    text: str
    number: str | None
    """A sentence that is not a claim has none."""
    lines: Lines


class Claims(TypedDict):
    claims: list[Claim]
    sources: list[NamedText]
    """Without their markup."""
    header: str


class ShownQuote(TypedDict):
    text: str
    place: str
    source: int
    spans: list[Span]


class ShownFinding(TypedDict):
    method: str
    status: Status
    summary: str
    likelihood: str | None
    parts: list[str]
    """The claim, cut so that every second part is unsupported."""
    readAs: str | None
    reason: str | None
    quotes: list[ShownQuote]
    opposing: list[ShownQuote]
    lines: Lines


class Checked(TypedDict):
    index: int
    finding: ShownFinding


class Worked(TypedDict):
    """What `findings` yields."""

    first: Claims
    rest: list[Checked]


class CheckedExample(TypedDict):
    input: Input
    methods: dict[str, Worked]


def example(resources: Resources, methods: list[str]) -> CheckedExample:
    """The build works this out, so that it costs no visitor a download."""
    given: Input = {"sources": [{"text": DOCUMENT.source, "name": ""}], "claims": DOCUMENT.claims}
    worked = {}
    for method in methods:
        first, *rest = filter(None, findings(resources, method=method, **given))
        worked[method] = cast(Worked, {"first": first, "rest": rest})
    return {"input": given, "methods": worked}


def text(resources: Resources, file: bytes, name: str) -> Opened:
    read = file_text(io.BytesIO(file), name)
    # A saved page is mostly markup, which nobody wants to edit or to send in a link.
    return {"text": as_seen(read.text).text if is_html(read.text) else read.text, "note": read.note}


def findings(
    resources: Resources, sources: list[NamedText], claims: str, method: str
) -> Generator[Claims | Checked | None, None, None]:
    """First the sentences, then a finding for each claim. A yield of None is only a chance to cancel."""
    check = Check([Source(**source) for source in sources], claims, method, resources)
    check.refuse_if_empty()
    seen = [document.seen.text for document in check.sources.documents]
    yield {
        "claims": [_waiting(check, index) for index in range(len(check.claims))],
        "sources": [
            {"text": text, "name": name} for text, name in zip(seen, check.sources.names, strict=True)
        ],
        "header": "\ufeff" + next(csv_lines([_COLUMNS])),
    }
    for index in check.ids:
        finding = yield from stepwise(method, resources, partial(check.finding, index))
        yield {"index": index, "finding": _drawn(finding, seen)}


def _waiting(check: Check, index: int) -> Claim:
    """A check that was stopped still exports every claim, so that none seems to have passed by omission."""
    claim, number = check.claims[index].text, check.ids.get(index)
    row = {"id": number, "claim": claim, "status": _NOT_CHECKED} if number else check.finding(index).to_dict()
    return {"text": claim, "number": number, "lines": _lines(row, {})}


def _lines(row: Mapping[str, object], in_words: Mapping[str, object]) -> Lines:
    (csv,) = csv_lines([[in_words.get(column, row.get(column)) for column in _COLUMNS]])
    return {"csv": csv, "jsonl": json.dumps(row, ensure_ascii=False) + "\n"}


def _drawn(finding: Finding, seen: Sequence[str]) -> ShownFinding:
    judgement = finding.judgement
    reason = finding.objection.statement if finding.objection else None
    likelihood = wording.likelihood(judgement)
    in_words = {
        "likelihood": likelihood,
        "evidence": reason,
        "unsupported_words": "; ".join(finding.unsupported),
        "source": "; ".join(dict.fromkeys(quote.source for quote in finding.quotes)),
        "page": "; ".join(dict.fromkeys(str(quote.page) for quote in finding.quotes if quote.page)),
        "opposing_passage": quoted(finding.opposing),
        "opposing_place": places(finding.opposing),
    }
    cuts = [0, *(edge for span in finding.marks for edge in span), len(finding.claim)]
    return {
        "method": judgement.method,
        "status": finding.status,
        "summary": judgement.summary,
        "likelihood": likelihood,
        "parts": [finding.claim[start:end] for start, end in pairwise(sorted(cuts))],
        "readAs": finding.read_as,
        "reason": reason,
        "quotes": [_shown(quote, seen) for quote in finding.quotes],
        "opposing": [_shown(quote, seen) for quote in finding.opposing],
        "lines": _lines(finding.to_dict(), in_words),
    }


def _shown(quote: Quote, seen: Sequence[str]) -> ShownQuote:
    spans = [_in_utf16(seen[quote.document], span) for span in quote.seen]
    return {"text": quote.text, "place": quote.place, "source": quote.document, "spans": spans}


def _in_utf16(text: str, span: Span) -> Span:
    """JavaScript counts an emoji as two characters."""
    start, end = (len(text[:place].encode("utf-16-le", "surrogatepass")) // 2 for place in span)
    return start, end
