"""Claims that people checked against a source, each in its publisher's own layout."""

import json
from collections.abc import Iterator
from typing import Any

from follows.results import Pair, Verdict
from follows.text.sentences import sentence_spans

Rows = list[dict[str, Any]]


def read_claims(name: str, data: bytes) -> list[Pair]:
    """The pairs of a half such as "qags-dev". An article is wholly in one half."""
    family, _, half = name.partition("-")
    read = {"ragtruth": _ragtruth, "wice": _wice, "qags": _qags}[family]
    return list(read([json.loads(line) for line in data.splitlines()], half == "test"))


def _label(supported: bool) -> Verdict:
    return "entailment" if supported else "not_entailment"


def _ragtruth(rows: Rows, test: bool) -> Iterator[Pair]:
    """A sentence of a summary is unsupported if a marked span touches it."""
    for row in rows:
        if row["source_id"] % 2 != test:
            continue
        for summary in row["responses"]:
            text, model = summary["response"], summary["model"]
            for number, (start, end) in enumerate(sentence_spans(text), 1):
                marked = any(mark["start"] < end and start < mark["end"] for mark in summary["labels"])
                name = f"{row['source_id']}:{model}:{number}"
                yield Pair(row["source"], text[start:end], name, _label(not marked), {"model": model})


def _wice(rows: Rows, _: bool) -> Iterator[Pair]:
    """Partly supported counts as not supported, as on the LLM-AggreFact leaderboard."""
    for row in rows:
        page = "\n".join(row["evidence"])
        yield Pair(page, row["claim"], row["meta"]["id"], _label(row["label"] == "supported"))


def _qags(rows: Rows, test: bool) -> Iterator[Pair]:
    """Only the sentences on which all three workers agree."""
    for line, row in list(enumerate(rows))[test::2]:
        for number, sentence in enumerate(row["summary_sentences"], 1):
            answers = {vote["response"] for vote in sentence["responses"]}
            if len(answers) == 1:
                yield Pair(row["article"], sentence["sentence"], f"{line}:{number}", _label("yes" in answers))
