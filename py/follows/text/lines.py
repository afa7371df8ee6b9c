"""Which line breaks only wrap a long line, and which end a heading, a list item or a paragraph."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LINE = re.compile(r"[^\n\r\x0b\x0c\x85\u2028\u2029]+")
BULLET = re.compile(r"\s*(?:([•◦▪‣·●■])\s*|([-–—*+>]|#{1,6}|\(?(?P<count>\d{1,3}|[a-z]|[ivx]{2,4})[.)])\s+)")
CLOSERS = r"""(?>(?:["'”’»)\]]|\[\d{1,3}\])*)"""
LABEL = re.compile(r"((?:[A-Z]\w{0,3}\. )?[A-Z][\w'’/-]*(?: [\w'’&/-]+){0,4}):\s+(?=\S)")
OPENERS = frozenset(
    """
    The A An This That These Those It Its He She They We I You His Her Their Our There But And However
    In On At After Before When While If As For By Some Many Most No Then
    Later Today Now So Yet What Who Why How
    """.split()  # noqa: SIM905
)
"""Words that have a capital only at the start of a sentence."""

_FINISHED = re.compile(rf"[.!?…]{CLOSERS}\s*$")
_HAS_STOP = re.compile(rf"[.!?…]{CLOSERS}(?:\s*$|\s+[A-Z])")
_CAPITAL_AFTER_STOP = re.compile(r"\. +[A-Z]")
_DANGLING = re.compile(
    r"(?:[,\u00ad]|\w[-‐]|(?<!\S)(?:an?|the|and|n?or|but|of|to|by|with|from|for|at|as|that|than|whether"
    r"|its|their|is|are|was|were|has|have|had))$"
)
_NARROWEST_WRAP = 24
_WIDEST_WRAP = 200


class Block(NamedTuple):
    """A stretch that no sentence crosses."""

    start: int
    end: int
    bullet: str = ""
    """What stood before it: a list item's mark or number, or a heading's hashes."""
    indent: int = 0


def is_finished(line: str) -> bool:
    return bool(_FINISHED.search(line[-20:]))


def is_dangling(line: str) -> bool:
    """Whether it stops where no sentence could."""
    return bool(_DANGLING.search(line[-20:]))


def is_title(line: str) -> bool:
    """Whether It Is Written Like This."""
    return not any(len(word) > 3 and word.islower() for word in line.split()) and not line[:1].islower()


def blocks(text: str) -> Iterator[Block]:
    for lines in _paragraphs(text):
        strings = [text[line.start : line.end].strip() for line in lines]
        first = lines[0]
        for index in _breaks(strings):
            yield first._replace(end=lines[index].end)
            first = lines[index + 1]
        yield first._replace(end=lines[-1].end)


def _paragraphs(text: str) -> Iterator[list[Block]]:
    """The lines of each paragraph, heading or list item."""
    lines: list[Block] = []
    for line in LINE.finditer(text):
        blank = line[0].isspace()
        if lines and (
            blank
            or lines[0].bullet.startswith("#")
            or len(text[lines[-1].end : line.start()].replace("\r\n", "\n")) > 1
        ):
            yield lines
            lines = []
        bullet = BULLET.match(line[0])
        if bullet and lines and not _only_looks_like(bullet, lines, text):
            yield lines
            lines = []
        indent = len(line[0]) - len(line[0].lstrip())
        if bullet and not lines:
            lines.append(Block(line.start() + bullet.end(), line.end(), bullet[1] or bullet[2], indent))
        elif not blank:
            lines.append(Block(*line.span(), "", indent))
    if lines:
        yield lines


def _only_looks_like(bullet: re.Match[str], lines: list[Block], text: str) -> bool:
    """A wrap can put a sentence's last number at the start of a line: "rose to / 12. Then"."""
    before = text[lines[-1].start : lines[-1].end].rstrip()
    if not bullet["count"] or lines[0].bullet or is_finished(before) or before.endswith(":"):
        return False
    return is_dangling(before) or (bullet["count"] not in "1ai" and not is_title(before))


def _breaks(lines: list[str]) -> Iterator[int]:
    """The lines whose end is more than a wrap. In doubt it is a wrap, since half a sentence misleads."""
    if len(lines) == 1:
        return
    widest = sorted(map(len, lines))[len(lines) * 9 // 10]
    cased = not lines[0][:1].islower() or any(map(_CAPITAL_AFTER_STOP.search, lines))
    last_stop = next((at for at in reversed(range(len(lines))) if _HAS_STOP.search(lines[at])), 0)
    for index, line in enumerate(lines[:-1]):
        following = lines[index + 1]
        word = following.partition(" ")[0]
        if is_dangling(line) or (cased and word[:1].islower()):
            continue
        full = max(_NARROWEST_WRAP, 0.7 * widest) <= len(line) + len(word) and len(line) < _WIDEST_WRAP
        runs_on = full or not (word[:1].isalpha() or is_title(line))
        # A full line of prose may break before "I", a title or a name such as "The Hague".
        opens = word in OPENERS and not is_finished(line) and not (index and word in ("I", "The", "A"))
        labelled = LABEL.match(following) and (is_finished(line) or LABEL.match(line))
        announces = line.endswith(":") and (not index or is_finished(lines[index - 1]))
        if index >= last_stop or not runs_on or opens or labelled or announces:
            yield index
