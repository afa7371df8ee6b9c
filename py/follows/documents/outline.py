"""The sentences of a plain text, each with what its layout says about it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from follows.documents.tables import cells
from follows.documents.traced import Traced, joined
from follows.documents.typesetting import SPACES
from follows.text.lines import LABEL, LINE, OPENERS, Block, blocks, is_finished, is_title
from follows.text.sentences import sentences_within

Role = Literal["prose", "heading", "item", "cell"]

_POINTS_AHEAD = re.compile(r"\b(?:following|follows|these|below)\b", re.I)
_CONTINUED = re.compile(
    r"(?:\b(?P<verb>not|never|to|must|should|shall|may|can|cannot|will|please)|n['’]t"
    r"|\b(?:that|if|unless|when|whether|by|with|from|for|of|in|on|at|as|is|are|was|were|has|have|had|includ\w+))$",
    re.I,
)
_CALLED_FALSE = re.compile(
    r"(?:(?:All|Each) of )?(?:The following|These)\b(?:(?! not | no ).){0,60} (?:are|is|were|was)(?: all)?"
    r" (?:false|untrue|not true|wrong|incorrect|myths)$|None of (?:the following|these)\b.{0,40} true$",
    re.I,
)
_LONGEST_HEADING = 12
_DEEPEST = 4


class Sentence(NamedTuple):
    words: Traced
    role: Role
    leads: tuple[Traced, ...] = ()
    """What introduces it, outermost first: a list's lead-in or heading, and the items that it is under."""
    label: Traced | None = None
    """The speaker or the topic before the colon that opens its paragraph."""
    own: Traced | None = None
    """For a cell, whose words include its headers: what the cell itself says."""
    opens: bool = True
    """Whether it is the first of its paragraph."""


def sentences(text: Traced) -> list[Sentence]:
    outline = _Outline()
    done = 0
    for start, end in _tables(text.text):
        outline.read(text[done:start])
        leads = outline.take_leads()
        outline.found += [Sentence(words, "cell", leads, own=own) for own, words in cells(text[start:end])]
        done = end
    outline.read(text[done:])
    return outline.found


def led(leads: tuple[Traced, ...], words: Traced) -> Traced:
    """A sentence with what introduces it: "Do not:" and "drive" are "Do not drive"."""
    for lead in reversed(leads):
        lead = lead[: len(lead.text.rstrip(":. "))]
        continued = _CONTINUED.search(lead.text[-20:])
        if _CALLED_FALSE.match(lead.text):
            words = joined(Traced.standing_for("It is false that", lead.extent), " ", _uncapitalised(words))
        elif continued:
            words = joined(lead, " ", _uncapitalised(words, always=bool(continued["verb"])))
        else:
            words = joined(lead, ": ", words)
    return words


def is_incomplete(lead: str) -> bool:
    """Whether a lead-in says nothing without its items."""
    return bool(_CONTINUED.search(lead.rstrip(":. ")[-20:]) or _POINTS_AHEAD.search(lead))


def _uncapitalised(words: Traced, always: bool = False) -> Traced:
    first = words.text.partition(" ")[0]
    lowered = first.istitle() and first != "I" and (always or first in OPENERS)
    return words.edited([(0, 1, first[0].lower())]) if lowered else words


def _tables(text: str) -> Iterator[tuple[int, int]]:
    """Runs of two lines or more with tabs between their words."""

    def is_row(line: re.Match[str]) -> bool:
        return (
            "\t" in re.sub(r"^\s*(?:\W|\(?\w{1,3}[.)]|\d+)\t(?!.*\t)", "", line[0]).strip()
            and line[0].strip() != ""
        )

    if "\t" in text:
        for paragraph in re.finditer(r"(?:[^\n]*\S[^\n]*\n?)+", text):
            for rows, run in groupby(LINE.finditer(text, *paragraph.span()), is_row):
                lines = list(run)
                # A header with an empty corner has one tab, before its only word.
                if rows and len(lines) > 1:
                    yield lines[0].start(), lines[-1].end()


class _Outline:
    def __init__(self) -> None:
        self.found: list[Sentence] = []
        self._leads: list[tuple[int, Traced]] = []
        """Each with the indent past which an item is under it."""
        self._announced = False
        """Whether the lead ends in a colon, and so introduces lines without bullets too."""

    def take_leads(self) -> tuple[Traced, ...]:
        leads, self._leads, self._announced = self._leads, [], False
        return tuple(lead for _, lead in leads[-_DEEPEST:])

    def read(self, text: Traced) -> None:
        done = 0
        for block in blocks(text.text):
            apart = text.text.count("\n", done, block.start) > 1
            done = block.end
            parts = [
                text[start:end].sub(SPACES, " ")
                for start, end in sentences_within(text.text, block.start, done)
            ]
            if parts:
                self._add(block, parts, apart, _is_wrapped(text.text[block.start : done]))

    def _add(self, block: Block, parts: list[Traced], apart: bool, wrapped: bool) -> None:
        role: Role = (
            "heading" if block.bullet[:1] == "#" else "prose" if block.bullet in ("", ">") else "item"
        )
        just_after = bool(self._leads) and self._leads[0][1] is self.found[-1].words
        within_list = role == "item" or (
            role == "prose" and block.indent > 0 and not just_after and self._in_list()
        )
        if within_list:
            self._leads = [(indent, lead) for indent, lead in self._leads if indent < block.indent]
        elif role == "heading" or not (self._announced and (just_after or not apart)):
            self.take_leads()
        leads = tuple(lead for _, lead in self._leads[-_DEEPEST:])

        label = None
        if (named := LABEL.match(parts[0].text)) and _is_label(named[1]):
            label = parts[0][: named.end(1)]
        for index, words in enumerate(parts):
            # Of a paragraph of prose, a lead-in announces only the first sentence.
            own_leads = () if index and wrapped and not within_list else leads
            self.found.append(Sentence(words, role, own_leads, label, opens=not index))

        last = parts[-1]
        announces = last.text.endswith(":")
        is_heading = not is_finished(last.text) and last.text.count(" ") < _LONGEST_HEADING
        if role == "item":
            self._announced = False
            if announces or is_heading:
                self._leads.append((block.indent, last))
        elif not within_list and (announces or wrapped or not self._announced):
            leads_on = announces or is_heading or _POINTS_AHEAD.search(last.text)
            self._leads, self._announced = [(-1, last)] if leads_on else [], announces

    def _in_list(self) -> bool:
        return bool(self.found) and (self.found[-1].role == "item" or bool(self.found[-1].leads))


def _is_wrapped(block: str) -> bool:
    return not all(map(is_finished, block.splitlines()[:-1]))


def _is_label(words: str) -> bool:
    """ "He said" and "The aim is simple" are part of their sentence."""
    return words.partition(" ")[0] not in OPENERS and (is_title(words) or words.count(" ") < 3)
