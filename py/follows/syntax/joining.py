"""Making one token of a date, an amount or a hyphenated word, after the parts have been parsed."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from follows.syntax.dates import find_dates
from follows.syntax.quantities import find_amounts
from follows.syntax.tree import Token
from follows.text.spelling import fold

_Group = tuple[int, int, dict[str, Any]]
"""The start and end of a run of tokens, and the fields that their one token is given."""


def join(tokens: list[Token], text: str) -> list[Token]:
    tokens = _joined(tokens, text, [(start, end, {"date": date}) for start, end, date in find_dates(tokens)])
    amounts = [
        (start, end, {"amount": amount} | ({} if amount.unit == "rank" else {"upos": "NUM", "tag": "CD"}))
        for start, end, amount in find_amounts(tokens)
    ]
    tokens = _joined(tokens, text, amounts)
    return _joined(tokens, text, _hyphenated(tokens))


def _hyphenated(tokens: list[Token]) -> list[_Group]:
    """Such as opt-out and 5-year-old, but not 1990-1995."""
    inside = {
        place
        for before, hyphen, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if hyphen.form == "-" and (before.end, hyphen.end) == (hyphen.start, after.start)
        if before.form[-1:].isalnum() and after.form[:1].isalnum() and not (before.date and after.date)
        for place in (before.index, hyphen.index)
    }
    groups: list[_Group] = []
    for _, run in groupby(enumerate(sorted(inside)), lambda member: member[1] - member[0]):
        places = [place for _, place in run]
        first, last = tokens[places[0]], tokens[places[-1] + 1]
        lemma = "".join(tokens[place].form for place in places) + (
            last.lemma if last.tag == "NNS" else last.form
        )
        fields = {"lemma": lemma, "amount": first.amount if last.form == "old" else None, "date": None}
        groups.append((first.index, last.index + 1, fields))
    return groups


def _joined(tokens: list[Token], text: str, groups: list[_Group]) -> list[Token]:
    if not groups:
        return tokens
    for start, end, fields in groups:
        # The whole takes the place of the highest of its parts above the last, so that no cycle can form.
        top = climber = tokens[end - 1]
        while climber.head >= 0:
            climber = tokens[climber.head]
            top = climber if start <= climber.index < end else top
        span = tokens[start].start, tokens[end - 1].end
        words = text[slice(*span)]
        fields = {"form": fold(words), "lemma": fold(words) if end > start + 1 else top.lemma, **fields}
        tokens[start] = replace(top, text=words, start=span[0], end=span[1], index=start, **fields)
        for token in tokens:
            token.head = start if start <= token.head < end else token.head
    dropped = {place for start, end, _ in groups for place in range(start + 1, end)}
    kept = [token for token in tokens if token.index not in dropped]
    places = {token.index: place for place, token in enumerate(kept)} | {-1: -1}
    for token in kept:
        token.index, token.head = places[token.index], places[token.head]
    return kept
