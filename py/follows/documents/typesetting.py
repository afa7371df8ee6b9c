"""Laying out marked-up text as a reader sees it.

The result is plain text as people type it: "# " before a heading, a bullet before an item, a tab between
cells. So one reader of plain text serves every format.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from follows.documents.traced import Traced, joined

_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = _HEADINGS | set(
    """p div section article main aside header footer blockquote pre figure figcaption caption address details
    summary form fieldset dl dt dd ul ol li table tr td th hr body html center""".split()  # noqa: SIM905
)
_UNSEEN = {*"script style template title noscript svg annotation select textarea iframe nav dialog".split()}  # noqa: SIM905
_UNSEEN_ROLES = {"navigation", "menu", "menubar", "search", "dialog", "alertdialog", "doc-backlink"}
_UNSEEN_CLASSES = {"sr-only", "visually-hidden", "screen-reader-text"}
_STRUCK_OUT = {"del", "s", "strike"}
_EMPTY = {"br", "hr", "img", "input", "meta", "link", "wbr", "col", "source", "area", "base", "embed"}
_INLINE = "a abbr b big cite code em font i ins kbd label mark q small span strong sub sup time u var"
HIDING = _UNSEEN | _STRUCK_OUT | {"button"}
TAGS = _BLOCKS | HIDING | _EMPTY | {"head", "thead", "tbody", "tfoot", *_INLINE.split()}

# HTML lets these go unclosed: each ends at the next of its kind, within the same list or table.
_ENDS = {"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "td": {"td", "th"}, "th": {"td", "th"}}
_ENDS["tr"] = {"tr"}
_CONTAINERS = {"ul", "ol", "dl", "table"}
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through")
_RUN_TOGETHER = re.compile(r"[A-Za-z][a-z]{2}(?:[$£€\d]|[A-Z][a-z])")
_DIGIT = re.compile(r"[\d−-]")
RAISED = str.maketrans("0123456789−-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
SPACES = re.compile(r"\s{2,}|[^\S ]")
_LONGEST_CELL = 600
_WIDEST_SPAN = 50
_DEEPEST = 200


@dataclass
class _Element:
    tag: str
    attributes: Mapping[str, str | None]
    unseen: bool
    start: int
    """How many pieces had been written when it opened."""
    count: int = 0
    """A numbered list's next number."""
    rows: list[list["_Cell"]] = field(default_factory=list)

    def number(self, name: str) -> int:
        value = self.attributes.get(name) or ""
        return int(value) if value.isdecimal() and len(value) < 10 else 1


@dataclass
class _Cell:
    words: Traced
    element: _Element


class Typesetter:
    """Takes tags and text in order, from HTML or from Markdown."""

    def __init__(self) -> None:
        self._pieces: list[Traced | str] = []
        self._open = [_Element("", {}, False, 0)]
        self._breaks = 0
        self._prefix = ""
        self._closed = False
        """Whether an element has ended since the last words."""

    def result(self) -> Traced:
        while len(self._open) > 1:
            self._close_last()
        return joined(*self._pieces).strip("\n ")

    def within(self, tag: str) -> _Element | None:
        return next((element for element in reversed(self._open) if element.tag == tag), None)

    def open(self, tag: str, attributes: Mapping[str, str | None]) -> None:
        if tag in _BLOCKS and self._open[-1].tag == "p":
            self._close_last()
        for element in takewhile(
            lambda each: each.tag not in _CONTAINERS, self._open[::-1] if tag in _ENDS else ()
        ):
            if element.tag in _ENDS[tag]:
                self.close(element.tag)
        # The question of a folded answer is a button.
        is_control = (
            tag == "button" and "aria-expanded" not in attributes and self._open[-1].tag not in _HEADINGS
        )
        unseen = self._open[-1].unseen or is_control or _is_unseen(tag, attributes)
        if not unseen:
            self._begin(tag)
        if tag not in _EMPTY and (len(self._open) < _DEEPEST or unseen != self._open[-1].unseen):
            element = _Element(tag, attributes, unseen, len(self._pieces))
            element.count = element.number("start")
            self._open.append(element)

    def close(self, tag: str) -> None:
        if self.within(tag):
            self._closed = tag in ("span", "a", "time", "label")
            while self._close_last() != tag:
                pass

    def write(self, words: Traced) -> None:
        if self._open[-1].unseen:
            return
        if self._breaks or self._prefix:
            words = words[len(words) - len(words.text.lstrip(" ")) :]
            if not words:
                return
            depth = sum(element.tag == "li" for element in self._open) - bool(self._prefix)
            self._pieces.append("\n" * self._breaks + "  " * depth + self._prefix)
            self._breaks, self._prefix = 0, ""
        if self.within("sup") and not any(map(str.isalpha, words.text)) and "[" not in self._raised(words):
            words = words.sub(_DIGIT, lambda digit: digit[0].translate(RAISED))
        last = self._pieces[-1] if self._closed and self._pieces else ""
        if isinstance(last, Traced) and _RUN_TOGETHER.match(last.text[-3:] + words.text[:2]):
            self._pieces.append(" ")  # only a style sheet kept them apart
        self._pieces.append(words)
        self._closed = False

    def _raised(self, words: Traced) -> str:
        written = self._pieces[(self.within("sup") or self._open[-1]).start :][:3]
        return joined(*written, words).text

    def _begin(self, tag: str) -> None:
        parent = self._open[-1]
        if tag == "br":
            self._breaks = min(self._breaks + 1, 2)
        elif tag in _BLOCKS and not self._prefix:
            self._break(tag)
        if tag in _HEADINGS and not self._prefix and not self.within("table"):
            self._prefix = "#" * int(tag[1]) + " "
        elif tag == "li":
            self._prefix = f"{parent.count}. " if parent.tag == "ol" else "• "
            parent.count += 1
        elif tag == "tr" and (table := self.within("table")):
            table.rows.append([])

    def _break(self, tag: str) -> None:
        self._breaks = max(
            self._breaks, 1 if tag == "li" or (tag in _CONTAINERS and self.within("li")) else 2
        )

    def _close_last(self) -> str:
        element = self._open.pop()
        if element.unseen or element.tag not in _BLOCKS:
            return element.tag
        table = self.within("table")
        if element.tag in ("td", "th") and table and table.rows:
            table.rows[-1].append(_Cell(joined(*self._pieces[element.start :]).strip(), element))
            del self._pieces[element.start :]
        elif element.tag == "dt":
            self._pieces.append(":")
        elif element.rows:
            self._pieces += ["\n\n", *_table(element.rows)]
        if element.tag == "li" or element.tag in _HEADINGS:
            self._prefix = ""
        if not self._prefix:
            self._break(element.tag)
        return element.tag


def _is_unseen(tag: str, attributes: Mapping[str, str | None]) -> bool:
    return (
        tag in _UNSEEN
        or tag in _STRUCK_OUT
        or attributes.get("hidden", "until-found") != "until-found"
        or attributes.get("role") in _UNSEEN_ROLES
        or not _UNSEEN_CLASSES.isdisjoint((attributes.get("class") or "").split())
        or bool(_UNSEEN_STYLE.search(attributes.get("style") or ""))
    )


def _table(rows: list[list[_Cell]]) -> list[Traced | str]:
    cells = [cell for row in rows for cell in row]
    # A table that only places a page's parts holds paragraphs or other tables.
    if all(len(row) < 2 for row in rows) or any(
        len(cell.words) > _LONGEST_CELL or "\t" in cell.words.text for cell in cells
    ):
        return [piece for cell in cells for piece in (cell.words, "\n\n")]
    grid = _grid(rows)
    headers = list(
        takewhile(lambda row: all(cell.element.tag == "th" or not cell.words for cell in row), grid)
    )
    headers = [row for row in headers if len(set(map(id, row))) > 1]
    # Word marks no header, but a first row that spans some columns has their names under it.
    if not headers and len(grid) > 2 and 1 < len(set(map(id, grid[0]))) < len(grid[0]):
        headers = grid[:2]
    has_fields = not headers and max(map(len, grid)) == 2 and any(cell.element.tag == "th" for cell in cells)
    pieces: list[Traced | str] = []
    for row in grid:
        if len(set(map(id, row))) == 1:
            line = [row[0].words]
        elif not any(row is header for header in headers):
            line = [cell.words for cell in row]
        elif row is headers[-1]:
            line = [_stacked(column) for column in zip(*headers, strict=False)]
        else:
            continue
        between = ": " if has_fields else "\t"
        pieces += [piece for words in line for piece in (between, _on_one_line(words))][1:]
        pieces.append("\n\n" if has_fields else "\n")
    return pieces


def _grid(rows: list[list[_Cell]]) -> list[list[_Cell]]:
    """A cell that spans columns or rows stands in each of them."""
    places: list[dict[int, _Cell]] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in places[index]:
                column += 1
            across, down = (min(cell.element.number(span), _WIDEST_SPAN) for span in ("colspan", "rowspan"))
            for below in places[index : index + max(down, 1)]:
                below.update(dict.fromkeys(range(column, column + max(across, 1)), cell))
    return [[row[column] for column in sorted(row)] for row in places if row]


def _stacked(headers: tuple[_Cell, ...]) -> Traced:
    distinct = {id(cell): cell.words for cell in headers}
    return joined(*(piece for words in distinct.values() for piece in (words, " "))).strip()


def _on_one_line(words: Traced) -> Traced:
    return words.sub(re.compile(r"\s*\n\s*• "), ", ").strip("• ").sub(SPACES, " ")
