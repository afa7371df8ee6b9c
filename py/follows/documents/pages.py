"""Page numbers, running heads, footnotes and inserts, which must not cut a sentence in two."""

import re
from collections import Counter, defaultdict
from itertools import groupby, takewhile
from typing import NamedTuple

from follows.documents.traced import Traced, joined
from follows.text.lines import BULLET, LINE, is_dangling, is_finished, is_title

_FURNITURE = re.compile(
    r"(?:page|p\.) ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?|[-–—] ?\d{1,4} ?[-–—]|\d{1,4} ?\| ?p ?a ?g ?e"
    r"|\W*(?:advertisement|(?:story|article) continues (?:below|after)[\w ]{0,20})\W*",
    re.I,
)
_BARE_NUMBER = re.compile(r"\d{1,4}(?: (?:of|/) \d{1,4})?")
_NUMBER = re.compile(r"\d{1,4}")
_INSERT = re.compile(
    r"[⁰¹²³⁴-⁹†‡]|[^\t]+\t"
    r"|(?i:(?:table|figure|fig\.) \d+[.:]|(?:read more|read also|related|see also|photo):)"
)
"""How a footnote, a table, a caption or a teaser starts."""
_LOWER_CASE_WORD = re.compile(r"[a-z][a-z'’-]*[,;.]?(?: |$)")
_WITHIN_A_SENTENCE = re.compile(r"(?<=\w) (?=[a-z]{2})")
_EDGE = 3
"""A running head or foot is among this many lines at the top or the bottom of its page."""
_MOST_UNKNOWN = 6
"""How many lines that could be anything may stand between the halves of a sentence."""
_LONGEST_GAP = 60


class _Line(NamedTuple):
    start: int
    end: int
    text: str
    page: int
    apart: bool
    """Whether a blank line or a page break comes before it, or nothing does."""


def without_page_breaks(seen: Traced) -> Traced:
    """The text without its pages' furniture. What else interrupted a sentence is moved to the end."""
    lines = _lines(seen.text)
    layout = _Layout(lines)
    edits: list[tuple[int, int, str]] = []
    moved: list[Traced | str] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if line in layout.furniture:
            edits.append((line.start, line.end, ""))
        elif _is_cut_short(line.text) and (gap := layout.gap(line, index)) is not None:
            index += len(gap)
            edits += _bridge(seen.text, line, lines[index])
            for each in gap:
                if each not in layout.furniture and not _BARE_NUMBER.fullmatch(each.text):
                    moved += ["\n\n" if each.apart or each is gap[0] else "\n", seen[each.start : each.end]]
    return joined(seen.edited(edits), *moved)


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
            apart = not lines or "\f" in between or len(between.replace("\r\n", "\n")) > 1
            lines.append(_Line(*match.span(), match[0].strip(), page, apart))
            end = match.end()
    return lines


def _is_cut_short(line: str) -> bool:
    if is_finished(line) or line.endswith((":", ";")) or "\t" in line or line.startswith("#"):
        return False
    return is_dangling(line) or (line.count(" ") >= 3 and not is_title(line))


class _Layout:
    def __init__(self, lines: list[_Line]) -> None:
        self._lines = lines
        self._repeats = Counter(_NUMBER.sub("0", line.text) for line in lines)
        self._inserts = _inserts(lines)
        self.furniture = _running([line for line in lines if line not in self._inserts])
        self.furniture |= {line for line in lines if len(lines) > 1 and _FURNITURE.fullmatch(line.text)}

    def gap(self, line: _Line, index: int) -> list[_Line] | None:
        """The lines from `index` on, after which the sentence of `line` goes on; None unless it does so."""
        ahead = self._lines[index : index + _LONGEST_GAP]
        gap = list(takewhile(lambda each: self._is_known(each, line) or self._is_aside(each, line), ahead))
        if len(gap) < len(ahead) and self._goes_on(line, gap, ahead[len(gap)]):
            return gap
        if not (ahead and ahead[0].apart) or line.text.islower() or BULLET.match(line.text):
            return None
        # Whatever stands between them, a paragraph that starts in mid-sentence ends one that stopped there.
        unknown = [each for each in ahead if not self._is_known(each, line)][: _MOST_UNKNOWN + 1]
        rest = next((each for each in unknown if each.apart and _LOWER_CASE_WORD.match(each.text)), None)
        if rest is None:
            return None
        has_rival = rest is not unknown[0] and _is_cut_short(unknown[unknown.index(rest) - 1].text)
        return ahead[: ahead.index(rest)] if is_dangling(line.text) or not (line.apart or has_rival) else None

    def _is_known(self, line: _Line, before: _Line) -> bool:
        return line in self.furniture or (line in self._inserts and before not in self._inserts)

    def _is_repeated(self, line: _Line) -> bool:
        return self._repeats[_NUMBER.sub("0", line.text)] > 1

    def _is_aside(self, line: _Line, before: _Line) -> bool:
        """Whether a line is too short or too formal to be the next line of a wrapped sentence."""
        text = line.text
        if text[0].islower() or is_finished(text) or is_dangling(text) or BULLET.match(text) or "\t" in text:
            return False
        return len(text) < min(0.6 * len(before.text), 50) or is_title(text) or self._is_repeated(line)

    def _goes_on(self, line: _Line, gap: list[_Line], after: _Line) -> bool:
        """Whether `after` continues the sentence of `line`, across a gap that is no part of it."""
        if BULLET.match(after.text) or "\t" in after.text or not (gap or after.apart):
            return False
        others = [each for each in gap if not self._is_known(each, line)]
        numbers = [each for each in others if _BARE_NUMBER.fullmatch(each.text)]
        if len(others) > _MOST_UNKNOWN or len(numbers) > 1 or line in self._inserts:
            return False
        is_lower = after.text[0].islower()
        is_plain = is_dangling(line.text) or (is_lower and (bool(gap) or not line.text.islower()))
        set_off = after.apart and (not gap or gap[0].apart)
        if after.page > line.page or (numbers and set_off):
            return is_plain or not BULLET.match(line.text)
        if len(others) < len(gap):
            is_section = others or any("\t" in each.text for each in gap)
            return is_plain or not (is_section or line.apart or BULLET.match(line.text))
        if numbers:
            # A wrap leaves no line as short as this between long ones.
            return is_plain and (len(gap) > 1 or len(line.text) > 45)
        is_head = all(each.text[0].isupper() and (set_off or self._is_repeated(each)) for each in gap)
        is_torn = not (gap or line.apart or line.text.endswith(","))
        return is_head and is_plain and (is_lower or is_torn)


def _inserts(lines: list[_Line]) -> set[_Line]:
    """The lines of the paragraphs that are plainly no part of the running text."""
    inserts, within = set(), False
    for line in lines:
        within = bool(_INSERT.match(line.text)) if line.apart else within
        if within:
            inserts.add(line)
    return inserts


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
        fewest = max(3, len(pages) / 2) if is_finished(line.text) or line.text[0].islower() else 2
        return "\t" not in line.text and any(len(pages_with[form]) >= fewest for form in _forms(line))

    # The first line stays, since a running head often repeats the title.
    return {line for edge in edges for line in takewhile(runs, edge)} - {lines[0]}


def _forms(line: _Line) -> list[str]:
    counted = (
        f"{line.text[: number.start()]}<{int(number[0]) - line.page}>{line.text[number.end() :]}"
        for number in _NUMBER.finditer(line.text[:200])
    )
    return [line.text, *counted]
