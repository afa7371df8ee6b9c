"""From records, whatever their format, to pairs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import get_args

from follows.files.choices import Choices, WrongColumn
from follows.files.columns import ROLES, by_name, check_columns, find_layout
from follows.files.labels import Unlabelled, with_labels
from follows.files.records import MISSING, MOST_COLUMNS, PREVIEW, SAMPLE_ROWS, Listed, Record
from follows.files.report import EMPTY_SIDE, LABEL_FOR_A_SIDE, SEVERAL_HYPOTHESES, Report
from follows.results import Pair, Verdict


def pairs_of(records: Iterator[Record], choices: Choices, report: Report, gold: bool) -> Iterator[Pair]:
    rows = _rows(records, choices, report, gold)
    for line, pair in with_labels(rows, choices.labels, report) if gold else (row[:2] for row in rows):
        report.pairs += 1
        if gold and pair.label is None:
            report.unlabelled.append(line)
        yield pair
    if "label" not in report.columns:
        report.unlabelled.clear()
    if not report.pairs:
        raise WrongColumn(
            " ".join([f"The {'file' if report.format else 'data'} has no pairs.", *report.notes(5)])
        )


def _as_table(records: Sequence[Record]) -> tuple[list[str], list[Sequence[str]]]:
    """In JSON and XML each record has names of its own. The user sees one table, with all of them."""
    widest = max((names for _, names, _ in records), key=len)
    if all(names == widest[: len(names)] for _, names, _ in records):
        return list(widest), [[*cells, *[""] * (len(widest) - len(cells))] for _, _, cells in records]
    keys = list(dict.fromkeys(name for _, names, _ in records for name in names))[:MOST_COLUMNS]
    rows = (dict(zip(names, cells, strict=False)) for _, names, cells in records)
    return keys, [[row.get(key, "") for key in keys] for row in rows]


def _rows(records: Iterator[Record], choices: Choices, report: Report, gold: bool) -> Iterator[Unlabelled]:
    preview = list(islice(records, PREVIEW))
    if not preview:
        return
    report.names, table = _as_table(preview)
    report.sample = [list(row) for row in table[:SAMPLE_ROWS]]
    choices = by_name(choices, report.names)
    layout_of = lru_cache(maxsize=256)(partial(find_layout, choices=choices, gold=gold))
    check_columns(report.names, table, choices, readable=any(layout_of(names) for _, names, _ in preview))
    names: tuple[str, ...] = ()
    layout = None
    for number, (line, own_names, cells) in enumerate(chain(preview, records), 1):
        if own_names != names:
            names, layout = own_names, layout_of(own_names)
            for role in ROLES if layout else ():
                if layout and (at := getattr(layout, role)) is not None:
                    report.columns.setdefault(role, layout.titles[at])
        if not layout or cells[layout.text].strip() in MISSING or cells[layout.hypothesis].strip() in MISSING:
            report.skip(line, EMPTY_SIDE)
            continue
        text, hypothesis = cells[layout.text], cells[layout.hypothesis]
        if isinstance(hypothesis, Listed) and hypothesis.has_sentences:
            report.skip(line, SEVERAL_HYPOTHESES)
            continue
        if (
            layout.label is not None
            and not cells[layout.label]
            and hypothesis.strip().lower() in get_args(Verdict)
        ):
            report.skip(line, LABEL_FOR_A_SIDE)
            continue
        id_ = "" if layout.id is None else cells[layout.id].strip()
        others = {layout.titles[at]: cell for at in layout.others if (cell := cells[at].strip()) or names[at]}
        # Leading spaces stay, since spans count the characters of a cell as it was given.
        pair = Pair(text.rstrip(), hypothesis.rstrip(), id_ or str(number), None, others or None)
        yield line, pair, "" if layout.label is None else cells[layout.label]
