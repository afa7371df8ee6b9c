"""What a lead-in or a heading does to the sentences under it."""

import re

from follows.documents.traced import Traced, joined
from follows.text.lines import OPENERS

IN_DOUBT = "It is unclear whether"
POINTS_AHEAD = re.compile(r"\b(?:following|follows|these|below)\b", re.I)
_CONTINUED = re.compile(
    r"(?:(?P<verb>\b(?:not|NOT|[Nn]ever|to|must|should|shall|may|can|cannot|will|[Pp]lease|Do)|n['’]t)"
    r"|\b(?:that|if|unless|when|whether|by|with|from|for|of|in|on|at|as|is|are|was|were|has|have|had|includ\w+))$"
)
_CALLED_FALSE = re.compile(
    r"(?:(?:All|Each) of )?(?:The following|These)\b(?:(?! not | no ).){0,60} (?:are|is|were|was)(?: all)?"
    r" (?:false|untrue|not true|wrong|incorrect|myths)|None of (?:the following|these)\b.{0,40} true"
    r"|Myth(?: #?\d+)?|False(?: claim)?|(?:What|Things that) (?:did not|never) happen(?:ed)?",
    re.I,
)
_DOUBTED = re.compile(
    r"\b(?:rumou?rs?|allegations|misconceptions?|myths|hoaxes|falsehoods|false (?:claims|statements)"
    r"|un(?:confirmed|verified|proven))\b",
    re.I,
)
_DOUBTING_HEADING = re.compile(rf"(?:\w+ )?{_DOUBTED.pattern}(?: about .*)?", re.I)
_CONDITION = re.compile(r"(?:If|Unless|When|Should|Once|Provided|In case|In the event)\b[^,]*$")


def led(leads: tuple[Traced, ...], words: Traced) -> Traced:
    """A sentence with what introduces it: "Do not:" and "drive" are "Do not drive"."""
    for lead in reversed(leads):
        lead = lead[: len(_bare(lead))]
        if is_called_false(lead):
            words = joined(Traced.standing_for("It is false that", lead.extent), " ", _uncapitalised(words))
        elif continued := _CONTINUED.search(lead.text[-20:]):
            words = joined(lead, " ", _uncapitalised(words, always=bool(continued["verb"])))
        elif _DOUBTED.search(lead.text):
            words = joined(Traced.standing_for(IN_DOUBT, lead.extent), " ", _uncapitalised(words))
        elif _CONDITION.match(lead.text):
            words = joined(lead, ", ", _uncapitalised(words))
        else:
            words = joined(lead, ": ", words)
    return words


def is_continued(lead: Traced) -> bool:
    """Whether its items finish its sentence."""
    return bool(_CONTINUED.search(_bare(lead)[-20:]))


def is_incomplete(lead: Traced) -> bool:
    """Whether it says nothing without its items."""
    return is_continued(lead) or bool(POINTS_AHEAD.search(lead.text))


def is_called_false(lead: Traced) -> bool:
    return bool(_CALLED_FALSE.fullmatch(_bare(lead)))


def is_doubted(heading: Traced) -> bool:
    """What stands under "Common myths" may be a myth or its refutation, so it is only ever reported."""
    return bool(_DOUBTING_HEADING.fullmatch(_bare(heading)))


def _bare(lead: Traced) -> str:
    return lead.text.rstrip(":. ")


def _uncapitalised(words: Traced, always: bool = False) -> Traced:
    first = words.text.partition(" ")[0]
    lowered = first.istitle() and first != "I" and (always or first in OPENERS)
    return words.edited([(0, 1, first[0].lower())]) if lowered else words
