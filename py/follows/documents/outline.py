"""The sentences of a plain text, each with what its layout says about it."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from follows.documents.tables import cells, table_spans, with_tabs
from follows.documents.traced import Traced, joined
from follows.documents.typesetting import SPACES
from follows.text.lines import LABEL, OPENERS, Block, blocks, is_finished, is_title
from follows.text.sentences import sentences_within

Role = Literal["prose", "heading", "item", "cell"]

_POINTS_AHEAD = re.compile(r"\b(?:following|follows|these|below)\b", re.I)
_CONTINUED = re.compile(
    r"(?:\b(?P<verb>not|NOT|[Nn]ever|to|must|should|shall|may|can|cannot|will|[Pp]lease|Do)|(?P<negated>n['’]t)"
    r"|\b(?:that|if|unless|when|whether|by|with|from|for|of|in|on|at|as|is|are|was|were|has|have|had|includ\w+))$"
)
_CALLED_FALSE = re.compile(
    r"(?:(?:All|Each) of )?(?:The following|These)\b(?:(?! not | no ).){0,60} (?:are|is|were|was)(?: all)?"
    r" (?:false|untrue|not true|wrong|incorrect|myths)|None of (?:the following|these)\b.{0,40} true"
    r"|Myths?(?: #?\d+)?|False(?: (?:claims?|statements?)(?: about .{1,40})?)?"
    r"|.{1,20} (?:did not|never) happen(?:ed)?",
    re.I,
)
_DOUBTED = re.compile(
    r"\b(?:rumou?rs?|allegations|misconceptions?|myths|hoaxes|falsehoods|un(?:confirmed|verified|proven))\b",
    re.I,
)
_CONDITION = re.compile(r"(?:If|Unless|When|Should|Once|Provided|In case|In the event)\b[^,]*$")
_NAME = re.compile(r"[a-z,] [A-Z][a-z]")
_LONGEST_HEADING = 14
_LONGEST_TOPIC = 4
_LONGEST_SECTION = 12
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
    """Whether it is the first of its paragraph, or has the label."""
    topic: Traced | None = None
    """The heading of its section, where both are short and the sentence has no name of its own."""


def sentences(text: Traced) -> list[Sentence]:
    outline = _Outline()
    done = 0
    text = with_tabs(text)
    for start, end in table_spans(text.text):
        outline.read(text[done:start])
        outline.read_table(text[start:end])
        done = end
    outline.read(text[done:])
    return _with_topics(outline.found)


def _with_topics(found: list[Sentence]) -> list[Sentence]:
    """Under "Basic plan" and "Pro plan", only the heading says whose price a sentence gives."""
    headings = [at for at, each in enumerate(found) if each.role == "heading"]
    for start, end in pairwise([*headings, len(found)]):
        topic = found[start].words
        if (
            topic.text.count(" ") < _LONGEST_TOPIC
            and end - start <= _LONGEST_SECTION
            and not is_finished(topic.text)
        ):
            for at in range(start + 1, end):
                said = " ".join(each.text for each in (*found[at].leads, found[at].words))
                if topic.text.lower() not in said.lower() and not _NAME.search(found[at].words.text):
                    found[at] = found[at]._replace(topic=topic)
    return found


def led(leads: tuple[Traced, ...], words: Traced) -> Traced:
    """A sentence with what introduces it: "Do not:" and "drive" are "Do not drive"."""
    for lead in reversed(leads):
        lead = lead[: len(lead.text.rstrip(":. "))]
        continued = _is_continued(lead)
        if _is_called_false(lead):
            words = joined(Traced.standing_for("It is false that", lead.extent), " ", _uncapitalised(words))
        elif _DOUBTED.search(lead.text) and not continued:
            words = joined(lead, ": some claim that ", _uncapitalised(words))
        elif _CONDITION.match(lead.text) and not continued:
            words = joined(lead, ", ", _uncapitalised(words))
        elif continued:
            words = joined(lead, " ", _uncapitalised(words, always=bool(continued.lastgroup)))
        else:
            words = joined(lead, ": ", words)
    return words


def is_incomplete(lead: Traced) -> bool:
    """Whether a lead-in says nothing without its items."""
    return bool(_is_continued(lead) or _POINTS_AHEAD.search(lead.text))


def _uncapitalised(words: Traced, always: bool = False) -> Traced:
    first = words.text.partition(" ")[0]
    lowered = first.istitle() and first != "I" and (always or first in OPENERS)
    return words.edited([(0, 1, first[0].lower())]) if lowered else words


class _Outline:
    def __init__(self) -> None:
        self.found: list[Sentence] = []
        self._leads: list[tuple[int, Traced]] = []
        """Each with the indent past which an item is under it."""

    def read_table(self, table: Traced) -> None:
        # A long lead-in would drown each cell.
        is_led = self._leads and self.found[-1].role != "item" and self._leads[-1][1] is self.found[-1].words
        leads = (self.found[-1].words,) if is_led and _is_short(self.found[-1].words) else ()
        self.found += [
            Sentence(cell.words, "cell", (*leads, *cell.leads), own=cell.own) for cell in cells(table)
        ]
        self._leads = []

    def read(self, text: Traced) -> None:
        done = 0
        for block in blocks(text.text):
            apart = text.text.count("\n", done, block.start) > 1
            done = block.end
            spans = list(sentences_within(text.text, block.start, done))
            if spans:
                line_each = len(spans) == len(text.text[block.start : done].splitlines())
                self._add(block, [text[start:end].sub(SPACES, " ") for start, end in spans], apart, line_each)

    def _goes_on_denying(self, words: Traced) -> bool:
        """Under "False claims", each paragraph of one sentence is another."""
        return (
            self.found[-1].role == "prose"
            and _is_called_false(self._leads[-1][1])
            and is_finished(words.text)
        )

    def _add(self, block: Block, parts: list[Traced], apart: bool, line_each: bool) -> None:
        role: Role = "heading" if "#" in block.bullet else "prose" if block.bullet in ("", ">") else "item"
        previous = self.found[-1] if self.found else None
        lead = self._leads[-1][1] if self._leads else None
        just_after = previous is not None and lead is previous.words
        announced = role == "prose" and lead is not None and (lead.text.endswith(":") or _is_doubted(lead))
        # A list that is copied from a page loses its bullets, and keeps only a line for each item.
        unmarked = announced and line_each and (just_after or not apart or self._goes_on_denying(parts[-1]))
        indented = role == "prose" and block.indent > 0 and previous is not None and previous.role == "item"
        if role == "item" or indented:
            self._leads = [(indent, lead) for indent, lead in self._leads if indent < block.indent]
        elif not (unmarked or (announced and just_after)):
            self._leads = []
        leads = tuple(lead for _, lead in self._leads[-_DEEPEST:])

        label = None
        for index, words in enumerate(parts):
            named = LABEL.match(words.text)
            labelled = named is not None and _is_label(named[1], bool(index))
            label = words[: named.end(1)] if named and labelled else label
            # A colon reaches only the first sentence of a paragraph, or of an item that completes it.
            reaches = not index or unmarked or (role == "item" and not any(map(_is_continued, leads)))
            self.found.append(
                Sentence(words, role, leads if reaches else (), label, opens=labelled or not index)
            )

        last = parts[-1]
        announces = last.text.endswith(":")
        heads = _is_short(last) and not is_finished(last.text) and any(map(str.isalpha, last.text))
        if role == "item":
            self._leads += [(block.indent, last)] * (announces or heads)
        elif announces or not (
            indented or (unmarked and lead and (is_incomplete(lead) or _is_doubted(lead)))
        ):
            points_ahead = _POINTS_AHEAD.search(last.text) and (_is_short(last) or _is_called_false(last))
            self._leads = [(-1, last)] if announces or heads or points_ahead else []


def _is_short(words: Traced) -> bool:
    return words.text.count(" ") < _LONGEST_HEADING


def _is_continued(lead: Traced) -> re.Match[str] | None:
    return _CONTINUED.search(lead.text.rstrip(":. ")[-20:])


def _is_called_false(lead: Traced) -> bool:
    return bool(_CALLED_FALSE.fullmatch(lead.text.rstrip(":. ")))


def _is_doubted(lead: Traced) -> bool:
    """A heading such as "Common myths" speaks for what is under it. "Rumours lift shares" does not."""
    words = lead.text.rstrip(":. ").partition(" about ")[0].split()
    return _is_called_false(lead) or (0 < len(words) < 3 and bool(_DOUBTED.match(words[-1])))


def _is_label(words: str, within: bool) -> bool:
    """ "He said" and "The aim is simple" are part of their sentence."""
    return words.partition(" ")[0] not in OPENERS and (
        is_title(words) or (not within and words.count(" ") < 3)
    )
