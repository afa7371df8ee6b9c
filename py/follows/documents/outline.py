"""The sentences of a plain text, each with what its layout says about it."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from follows.documents.columns import with_tabs
from follows.documents.leads import POINTS_AHEAD, is_called_false, is_continued, is_doubted, is_incomplete
from follows.documents.tables import cells, table_spans
from follows.documents.traced import Traced
from follows.documents.typesetting import SPACES
from follows.text.lines import LABEL, OPENERS, Block, blocks, is_finished, is_title
from follows.text.sentences import sentences_within

Role = Literal["prose", "heading", "item", "cell"]

_NAME = re.compile(r"[a-z,] [A-Z][a-z]")
_LONGEST_HEADING = 14
_LONGEST_UNMARKED_ITEM = 25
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
        is_small = topic.text.count(" ") < _LONGEST_TOPIC and end - start <= _LONGEST_SECTION
        if not is_small or is_finished(topic.text) or is_called_false(topic):
            continue
        for at in range(start + 1, end):
            said = " ".join(each.text for each in (*found[at].leads, found[at].words))
            if topic.text.lower() not in said.lower() and not _NAME.search(found[at].words.text):
                found[at] = found[at]._replace(topic=topic)
    return found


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

    def _add(self, block: Block, parts: list[Traced], apart: bool, line_each: bool) -> None:
        role: Role = "heading" if "#" in block.bullet else "prose" if block.bullet in ("", ">") else "item"
        previous = self.found[-1] if self.found else None
        lead = self._leads[-1][1] if self._leads and role == "prose" else None
        if lead and is_called_false(lead) and LABEL.match(parts[0].text):
            lead = None  # "Fact:" answers "Myth:"
        just_after = previous is not None and lead is previous.words
        doubted = bool(lead and is_doubted(lead))
        # "These people were wrong." points back, so only a colon or a heading speaks for prose.
        denies = just_after and lead and is_called_false(lead) and not is_finished(lead.text)
        announced = bool(doubted or denies or (lead and lead.text.endswith(":")))
        # A list that is copied from a page loses its bullets, and keeps only a line for each item.
        is_like_an_item = parts[-1].text.count(" ") < _LONGEST_UNMARKED_ITEM
        is_next = just_after or (is_like_an_item and (not apart or (doubted and is_finished(parts[-1].text))))
        unmarked = announced and line_each and is_next
        indented = role == "prose" and block.indent > 0 and previous is not None and previous.role == "item"
        if role == "item" or indented:
            self._leads = [(indent, lead) for indent, lead in self._leads if indent < block.indent]
        elif not (unmarked or (announced and just_after)):
            self._leads = []
        self._add_sentences(parts, role, unmarked)

        last = parts[-1]
        announces = last.text.endswith(":")
        heads = _is_short(last) and not is_finished(last.text) and any(map(str.isalpha, last.text))
        goes_on = indented or (unmarked and lead and (doubted or is_incomplete(lead)))
        if role == "item":
            self._leads += [(block.indent, last)] * (announces or heads)
        elif announces or not goes_on:
            points_ahead = POINTS_AHEAD.search(last.text) and (_is_short(last) or is_called_false(last))
            self._leads = [(-1, last)] if announces or heads or points_ahead else []

    def _add_sentences(self, parts: list[Traced], role: Role, unmarked: bool) -> None:
        leads = tuple(lead for _, lead in self._leads[-_DEEPEST:])
        # A colon reaches only the first sentence of a paragraph, or of an item that completes it.
        reach_all = unmarked or (role == "item" and not any(map(is_continued, leads)))
        label = None
        for index, words in enumerate(parts):
            named = LABEL.match(words.text)
            labelled = named is not None and _is_label(named[1], bool(index))
            label = words[: named.end(1)] if named and labelled else label
            own_leads = leads if reach_all or not index else ()
            self.found.append(Sentence(words, role, own_leads, label, opens=labelled or not index))


def _is_short(words: Traced) -> bool:
    return words.text.count(" ") < _LONGEST_HEADING


def _is_label(words: str, within: bool) -> bool:
    """ "He said" and "The aim is simple" are part of their sentence."""
    return words.partition(" ")[0] not in OPENERS and (
        is_title(words) or (not within and words.count(" ") < 3)
    )
