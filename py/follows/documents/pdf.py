"""A PDF as plain text that keeps what its type says.

A blank line stands where a paragraph or a size of type ends, a footnote's mark is a raised digit, and a tab
parts the cells of a table. `pages` then takes the footnotes and running heads out of the sentences.
"""

import logging
import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import BinaryIO, NamedTuple

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from follows.documents.columns import table_gaps
from follows.documents.typesetting import RAISED
from follows.errors import FollowsError
from follows.text.lines import is_finished

_MARK = re.compile(r"\s*[\d−-][\d,–−-]*\s*")
_NOTE_NUMBER = re.compile(r"^(\d{1,3})\.? ?(?=[A-Z])")
# Fonts of symbols give their bullets codes that mean nothing.
_BULLET = re.compile(r"^[\x7f-\x9f\ue000-\uf8ff](?=\s)")
_ROW = re.compile(r"(?!.*[a-z]{4}[.;] )(?:[^a-z].*|.*\d) \W?\d\S*(?: \S+){0,2}|[A-Z]\w*(?: [\w-]+){2,5}")
"""A line that ends near a number, or is a few bare words."""
_SAME_SIZE = 0.94
_WIDEST_LEADING = 1.3
"""Of lines in one paragraph, as a multiple of the document's usual one."""


class _Run(NamedTuple):
    """A line, or a part of one that is in one font."""

    text: str
    size: float
    height: float
    """Of its baseline on the page."""


def pages(file: BinaryIO) -> tuple[list[str], list[int]]:
    """The text of each page, and the numbers of those that show something but have no words."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        printed = list(PdfReader(file).pages)
        lines = [_with_cells(list(_lines(page)), page) for page in printed]
    except (DependencyError, FileNotDecryptedError):
        raise FollowsError("This PDF is encrypted; print it to a new PDF, or paste its text.") from None
    sizes: Counter[float] = Counter()
    leadings: Counter[float] = Counter()
    for above, line in (pair for page in lines for pair in pairwise(page)):
        sizes[line.size] += len(line.text)
        leadings[_leading(above, line)] += min(len(above.text), len(line.text))
    size, leading = (max(counts, key=counts.__getitem__, default=0) for counts in (sizes, leadings))
    texts = ["".join(_typed(page, size, max(leading, 1.2))) for page in lines]
    wordless = (number for number, text in enumerate(texts, 1) if not any(map(str.isalpha, text)))
    return texts, [number for number in wordless if printed[number - 1].get_contents() is not None]


def _lines(page: PageObject) -> Iterator[_Run]:
    """In the order of drawing, which keeps columns of prose apart."""
    lines: list[list[_Run]] = [[]]

    def visit(text: str, outer: list[float], inner: list[float], font: object, size: float) -> None:
        up_x, up_y, x, y = (
            inner[row] * outer[axis] + inner[row + 1] * outer[axis + 2] for row in (2, 4) for axis in (0, 1)
        )
        scale = math.hypot(up_x, up_y) or 1
        height = ((x + outer[4]) * up_x + (y + outer[5]) * up_y) / scale
        first, *later = (_Run(part, abs(size) * scale or 1, height) for part in text.split("\n"))
        lines[-1].append(first)
        lines.extend([run] for run in later)

    page.extract_text(visitor_text=visit)
    for runs in lines:
        main = max(runs, key=lambda run: sum(map(str.isalpha, run.text)), default=None)
        if main and (text := "".join(_as_printed(run, main) for run in runs).strip()):
            yield main._replace(text=_BULLET.sub("•", text), size=round(main.size, 1) or 1)


def _as_printed(run: _Run, line: _Run) -> str:
    if run.size < _SAME_SIZE * line.size and run.height > line.height + 0.5 and _MARK.fullmatch(run.text):
        return run.text.lstrip().translate(RAISED)
    # A soft hyphen that is printed is a hyphen like any other.
    return run.text.replace("\u00ad", "-").replace("\0", "").replace("\f", " ")


def _with_cells(lines: list[_Run], page: PageObject) -> list[_Run]:
    """Only the library's slower layout shows a table's gaps. There, a line may have a column beside it."""
    if not any(_ROW.fullmatch(one.text) and _ROW.fullmatch(other.text) for one, other in pairwise(lines)):
        return lines
    layout = page.extract_text(extraction_mode="layout").replace("\u00ad", "-")
    words = list(re.finditer(r"\S+", layout))
    squeezed, starts = "".join(word[0] for word in words), [0, *accumulate(len(word[0]) for word in words)]

    def spaced(line: str) -> str:
        letters = "".join(line.split())
        if (start := squeezed.find(letters)) < 0:
            return line
        first, last = (words[bisect_right(starts, at) - 1] for at in (start, start + len(letters) - 1))
        found = layout[first.start() : last.end()]
        indent = " " * (first.start() - layout.rfind("\n", 0, first.start()))
        return indent + found if "\n" not in found and "".join(found.split()) == letters else line

    wide = [spaced(line.text) for line in lines]
    rows: dict[int, str] = {}
    for at, start, end, tabs in reversed(list(table_gaps(wide))):
        row = rows.get(at, wide[at])
        rows[at] = row[:start] + tabs + row[end:]
    return [line._replace(text=rows.get(at, line.text).strip()) for at, line in enumerate(lines)]


def _leading(above: _Run, line: _Run) -> float:
    return round((above.height - line.height) / line.size, 1)


def _typed(lines: Sequence[_Run], usual_size: float, usual_leading: float) -> Iterator[str]:
    for above, line in zip([*lines[:1], *lines], lines, strict=False):
        text, apart = line.text, ("\t" in above.text) != ("\t" in line.text)
        if "\t" not in text:
            apart |= min(above.size, line.size) < _SAME_SIZE * max(above.size, line.size)
            apart |= _leading(above, line) > _WIDEST_LEADING * usual_leading
            if line.size < _SAME_SIZE * usual_size and (apart or is_finished(above.text)):
                text = _NOTE_NUMBER.sub(lambda number: number[1].translate(RAISED), text)
        yield "\n" * (apart or text != line.text) + f"{text}\n"
