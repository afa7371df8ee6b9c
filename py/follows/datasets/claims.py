"""Claims that people checked against a source, as `follows check` hands them to the engine.

The source is the plain text that is made of it, a claim has its opening pronoun filled in, and a line that is
not a claim is in no count.
"""

import json
from collections.abc import Iterator
from typing import Any

from follows.documents.claims import claims_of
from follows.documents.reading import read
from follows.documents.sources import Source, Sources
from follows.resources.disk import open_resources
from follows.results import Pair, Span, Verdict

Rows = list[dict[str, Any]]


def read_claims(name: str, data: bytes) -> list[Pair]:
    """The pairs of a half such as "qags-dev". An article is wholly in one half."""
    family, _, half = name.partition("-")
    layout = {"ragtruth": _ragtruth, "wice": _wice, "qags": _qags}[family]
    return list(layout([json.loads(line) for line in data.splitlines()], half == "test"))


def _ragtruth(rows: Rows, test: bool) -> Iterator[Pair]:
    """A sentence of a summary is unsupported if a marked span touches it."""
    for row in (row for row in rows if row["source_id"] % 2 == test):
        source = _source(row["source"])
        for summary in row["responses"]:
            model = summary["model"]
            for number, ((start, end), claim) in enumerate(_claims(source, summary["response"]), 1):
                marked = any(mark["start"] < end and start < mark["end"] for mark in summary["labels"])
                name = f"{row['source_id']}:{model}:{number}"
                yield Pair(source.text, claim, name, _label(not marked), {"model": model})


def _wice(rows: Rows, _: bool) -> Iterator[Pair]:
    """Partly supported counts as not supported, as on the LLM-AggreFact leaderboard."""
    for row in rows:
        source = _source("\n".join(row["evidence"]))
        yield _labelled_whole(source, row["claim"], row["meta"]["id"], row["label"] == "supported")


def _qags(rows: Rows, test: bool) -> Iterator[Pair]:
    """Only the sentences on which all three workers agree."""
    for line, row in list(enumerate(rows))[test::2]:
        source = _source(row["article"])
        for number, sentence in enumerate(row["summary_sentences"], 1):
            answers = {vote["response"] for vote in sentence["responses"]}
            if len(answers) == 1:
                yield _labelled_whole(source, sentence["sentence"], f"{line}:{number}", "yes" in answers)


def _source(text: str) -> Sources:
    return Sources([Source(text)], open_resources())


def _claims(source: Sources, answer: str) -> list[tuple[Span, str]]:
    """Where each claim stands in the answer, and how it is read."""
    document = read(answer, open_resources())
    claims = claims_of(document, source.mentions, open_resources())
    return [(document.in_given(claim.seen), claim.reading.text) for claim in claims if claim.reading]


def _labelled_whole(source: Sources, answer: str, name: str, supported: bool) -> Pair:
    """An answer with one label stays one pair. If it has several sentences, each must be supported."""
    read_as = " ".join(claim for _, claim in _claims(source, answer))
    return Pair(source.text, read_as or answer, name, _label(supported))


def _label(supported: bool) -> Verdict:
    return "entailment" if supported else "not_entailment"
