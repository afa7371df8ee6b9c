"""Page numbers, running heads and footnotes, which must not cut a sentence in two."""

import re
from collections import Counter, defaultdict
from itertools import groupby, takewhile
from typing import NamedTuple

from follows.documents.traced import Traced, joined
from follows.text.lines import BULLET, LINE, is_dangling, is_finished, is_title

_PAGE_NUMBER = re.compile(
    r"(?:page|p\.) ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?|[-–—] ?\d{1,4} ?[-–—]|\d{1,4} ?\| ?p ?a ?g ?e", re.I
)
_BARE_NUMBER = re.compile(r"\d{1,4}(?: (?:of|/) \d{1,4})?")
_NUMBER = re.compile(r"\d{1,4}")
_FOOTNOTE = re.compile(r"^(?:\d{1,2}|[⁰¹²³⁴-⁹*†‡]+) ?(?=[A-Z])", re.M)
_WITHIN_A_SENTENCE = re.compile(r"(?<=\w) (?=[a-z]{2})")
_EDGE = 3
"""A running head or foot is among this many lines at the top or the bottom of its page."""
_LONGEST_GAP = 6
_LONGEST_FOOTNOTES = 15


class _Line(NamedTuple):
    start: int
    end: int
    text: str
    page: int
    apart: bool
    """Whether a blank line or a page break comes before it."""


def without_page_breaks(seen: Traced) -> Traced:
    """The text without its pages' furniture, and with each sentence that it interrupted in one piece."""
    lines = _lines(seen.text)
    furniture = _running(lines) | {line for line in lines if _PAGE_NUMBER.fullmatch(line.text)}
    footnotes = _footnotes([line for line in lines if line not in furniture])
    furniture.update(line for page in footnotes for line in page)
    repeats = Counter(_NUMBER.sub("0", line.text) for line in lines)
    edits: list[tuple[int, int, str]] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if line in furniture:
            edits.append((line.start, line.end, ""))
        elif _is_cut_short(line.text):
            ahead = lines[index : index + _LONGEST_GAP + _LONGEST_FOOTNOTES]
            gap = list(takewhile(lambda each: each in furniture or _is_aside(each, line, repeats), ahead))  # noqa: B023
            if len(gap) < len(ahead) and _goes_on(line, gap, ahead[len(gap)], furniture, repeats):
                edits += _bridge(seen.text, line, ahead[len(gap)])
                index += len(gap)
    moved = (piece for page in footnotes for piece in ("\n\n", seen[page[0].start : page[-1].end]))
    return joined(seen.edited(edits), joined(*moved).sub(_FOOTNOTE, "\n"))


def _bridge(text: str, line: _Line, after: _Line) -> list[tuple[int, int, str]]:
    """The line then breaks before a word in lower case, where that is plainly a wrap."""
    if line.text[-1] in "-‐\u00ad" or after.text[0].islower():
        return [(line.end, after.start, "\n")]
    space = _WITHIN_A_SENTENCE.search(text, after.start, after.end)
    return [(line.end, after.start, " "), *([(*space.span(), "\n")] if space else [])]


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    page = end = 0
    for match in LINE.finditer(text):
        if not match[0].isspace():
            between = text[end : match.start()]
            page += between.count("\f")
            apart = "\f" in between or len(between.replace("\r\n", "\n")) > 1
            lines.append(_Line(*match.span(), match[0].strip(), page, apart))
            end = match.end()
    return lines


def _running(lines: list[_Line]) -> set[_Line]:
    """Lines at the edge of a page that another page has too, the same but for a number that counts pages."""
    pages = [list(page) for _, page in groupby(lines, lambda line: line.page)]
    if len(pages) < 2:
        return set()
    edges = [edge for page in pages for edge in (page[:_EDGE], page[: -_EDGE - 1 : -1])]
    pages_with = defaultdict(set)
    for line in {line for edge in edges for line in edge}:
        for form in _forms(line):
            pages_with[form].add(line.page)

    def runs(line: _Line) -> bool:
        if line.text == str(line.page + 1):
            return True
        # A table's header and a short sentence may come again too, but only a foot comes on most pages.
        fewest = max(3, len(pages) / 2) if is_finished(line.text) else 2
        return "\t" not in line.text and any(len(pages_with[form]) >= fewest for form in _forms(line))

    # The first line stays, since a running head often repeats the title.
    return {line for edge in edges for line in takewhile(runs, edge)} - {lines[0]}


def _forms(line: _Line) -> list[str]:
    counted = (
        f"{line.text[: number.start()]}<{int(number[0]) - line.page}>{line.text[number.end() :]}"
        for number in _NUMBER.finditer(line.text[:200])
    )
    return [line.text, *counted]


def _footnotes(lines: list[_Line]) -> list[list[_Line]]:
    """The notes of each page whose text stops above them, in the middle of a sentence."""
    pages = [list(page)[-_LONGEST_FOOTNOTES - 1 :] for _, page in groupby(lines, lambda line: line.page)]
    notes = []
    for page in pages[:-1]:
        marked = (at for at in range(1, len(page)) if _FOOTNOTE.match(page[at].text))
        first = next((at for at in marked if _is_cut_short(page[at - 1].text)), None)
        if first and is_finished(page[-1].text):
            notes.append(page[first:])
    starts = {line.page: line for line in reversed(lines)}
    return [page for page in notes if starts.get(page[0].page + 1, page[0]).text[0].islower()]


def _is_cut_short(line: str) -> bool:
    if is_finished(line) or line.endswith((":", ";")) or "\t" in line or line.startswith("#"):
        return False
    return is_dangling(line) or (line.count(" ") >= 3 and not is_title(line))


def _is_aside(line: _Line, before: _Line, repeats: Counter[str]) -> bool:
    """Whether a line is too short or too formal to be the next line of a wrapped sentence."""
    text = line.text
    if text[0].islower() or is_finished(text) or is_dangling(text) or BULLET.match(text) or "\t" in text:
        return False
    return (
        len(text) < min(0.6 * len(before.text), 50) or is_title(text) or repeats[_NUMBER.sub("0", text)] > 1
    )


def _goes_on(
    line: _Line, gap: list[_Line], after: _Line, furniture: set[_Line], repeats: Counter[str]
) -> bool:
    """Whether `after` continues the sentence of `line`, across a gap that is no part of it."""
    if BULLET.match(after.text) or "\t" in after.text or not (gap or after.apart):
        return False
    others = [each for each in gap if each not in furniture]
    numbers = [each for each in others if _BARE_NUMBER.fullmatch(each.text)]
    if len(others) > _LONGEST_GAP or len(numbers) > 1:
        return False
    is_plain = is_dangling(line.text) or (after.text[0].islower() and not line.text.islower())
    is_plain = is_plain or (after.text[0].islower() and bool(gap))
    set_off = after.apart and (not gap or gap[0].apart)
    if after.page > line.page or len(others) < len(gap) or (numbers and set_off):
        return is_plain or not BULLET.match(line.text)
    if numbers:
        # A wrap leaves no line as short as this between long ones.
        return is_plain and (len(gap) > 1 or len(line.text) > 45)
    is_head = all(
        each.text[0].isupper() and (set_off or repeats[_NUMBER.sub("0", each.text)] > 1) for each in gap
    )
    return is_head and after.text[0].islower() and is_plain
