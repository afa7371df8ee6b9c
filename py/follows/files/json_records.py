"""JSON Lines and JSON arrays, both as streams, and the wrappers that pandas and web services add."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice, starmap

from follows.errors import FollowsError
from follows.files.choices import Choices
from follows.files.columns import names_a_pair
from follows.files.decoding import split_lines
from follows.files.header import table_records
from follows.files.records import Record, cell_text, keyed_record
from follows.files.report import BROKEN_JSON, Report

Item = tuple[int, object]

_LARGEST_VALUE = 60_000_000
_DEEPEST = 100
_STRING_OR_BRACKET = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?|([\[\]{}])', re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_VALUES = re.compile(r"(?>(?:[\s,]++|(?://|#).*\n|```\w*)*)")
_ARRAY_OF_RECORDS = re.compile(_BETWEEN_VALUES.pattern + r"\[(?=\s*[\[{\]])")
_WHOLE_LINE = re.compile(r"^[\[{].*[\]}],? *$", re.MULTILINE)


def records(texts: Iterable[str], choices: Choices, report: Report) -> Iterator[Record]:
    texts = iter(texts)
    head = next(texts, "")
    texts = chain([head], texts)
    in_array = bool(_ARRAY_OF_RECORDS.match(head))
    if not in_array and _is_a_value_a_line(head):
        report.format, items = "JSON Lines", _lines(texts, report)
    else:
        report.format, items = "JSON", _values(texts, in_array)
        if in_array and "\n" not in head.strip():
            report.unit, items = "item", enumerate((value for _, value in items), 1)
    start = list(islice(items, 2))
    if len(start) == 1 and not in_array and (inner := _unwrapped(start[0][1], choices)):
        report.unit, start = "item", list(enumerate(inner, 1))
    items = chain(start, items)
    if start and isinstance(start[0][1], list):
        rows = ((line, list(map(cell_text, row if isinstance(row, list) else [row]))) for line, row in items)
        yield from table_records(rows, choices, report, ragged=True)
        return
    yield from starmap(keyed_record, items)


def _is_a_value_a_line(head: str) -> bool:
    """Lines that look whole may still be the inside of one value, as under {"data": [."""
    if len(_WHOLE_LINE.findall(head)) < 2:
        return False
    start = _after_gap(head, 0)
    try:
        end = json.JSONDecoder().raw_decode(_shallow(head), start)[1]
    except ValueError as error:
        end = getattr(error, "pos", start)
    return "\n" not in head[start:end].rstrip()


def _after_gap(text: str, at: int) -> int:
    return between.end() if (between := _BETWEEN_VALUES.match(text, at)) else at


def _unwrapped(value: object, choices: Choices) -> list[object]:
    """The records inside one object: a list under some key, a list for each column, or records by id."""
    if not isinstance(value, dict):
        return []
    parts = list(value.values())
    if all(isinstance(part, dict) for part in parts) and names_a_pair(list(value), choices):
        keys = dict.fromkeys(chain.from_iterable(parts))
        return [{name: column.get(key) for name, column in value.items()} for key in keys]
    if all(isinstance(part, list) for part in parts) and names_a_pair(list(value), choices):
        if len(set(map(len, parts))) > 1:
            raise FollowsError("The lists in this JSON object differ in length; give each pair an object.")
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    if names_a_pair(list(value), choices):
        return []
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [value["columns"], *value["data"]]
    lists = {
        name: part
        for name, part in value.items()
        if isinstance(part, list) and part and isinstance(part[0], dict)
    }
    paired = {
        name: part for name, part in lists.items() if names_a_pair(keyed_record(0, part[0])[1], choices)
    }
    if len(paired) > 1:
        return [
            {"part": name, **item} if isinstance(item, dict) else item
            for name, part in paired.items()
            for item in part
        ]
    if paired or len(lists) == 1:
        return next(iter((paired or lists).values()))
    if parts and all(isinstance(part, dict) for part in parts):
        return [{"id": key, **record} for key, record in value.items()]
    return []


def _shallow(text: str) -> str:
    """In a browser, deep nesting would overflow the decoder's stack and take Python down with it."""
    if text.count("[") + text.count("{") > _DEEPEST:
        steps = (1 if bracket in "[{" else -1 for bracket in _STRING_OR_BRACKET.findall(text) if bracket)
        if max(accumulate(steps), default=0) > _DEEPEST:
            raise FollowsError(f"The JSON nests over {_DEEPEST} deep, so it is no file of pairs.")
    return text


def _lines(texts: Iterable[str], report: Report) -> Iterator[Item]:
    for number, line in enumerate(split_lines(texts), 1):
        if (line := line.strip().rstrip(",")) and not line.startswith(("//", "#", "```")):
            try:
                yield number, _DECODER.decode(_shallow(line))
            except ValueError:
                report.skip(number, BROKEN_JSON)


def _values(texts: Iterator[str], in_array: bool) -> Iterator[Item]:
    """The items of an array, or values that follow one another, read a piece at a time."""
    text, at, line = _shallow(next(texts)), 0, 1
    is_open = False
    while True:
        start = _after_gap(text, at)
        line += text.count("\n", at, start)
        at = start
        if in_array and text[at : at + 1] == ("]" if is_open else "["):
            at, is_open = at + 1, not is_open
            continue
        try:
            value, end = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            rest = text[at:]
            cut_short = error.msg.startswith("Unterminated") or error.pos > len(text) - 10
            if cut_short and len(rest) > _LARGEST_VALUE:
                raise FollowsError(f"The value at line {line} is too large; use JSON Lines.") from None
            if cut_short and (more := _take(texts, len(rest))):
                text, at = _shallow(rest + more), 0
                continue
            if not rest and not is_open:
                return
            line += text.count("\n", at, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting") if rest else "the file is cut off"
            raise FollowsError(f"Line {line} is not valid JSON: {cause[0].lower()}{cause[1:]}.") from None
        except ValueError:
            raise FollowsError(f"Line {line} has a number too long to read.") from None
        yield line, value
        line += text.count("\n", at, end)
        at = end


def _take(texts: Iterator[str], least: int) -> str:
    """More than `least` characters, if there are so many. Doubling keeps a large value linear in time."""
    pieces, size = [], 0
    for text in texts:
        pieces.append(text)
        size += len(text)
        if size > least:
            break
    return "".join(pieces)
