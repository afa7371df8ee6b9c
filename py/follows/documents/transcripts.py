"""Subtitles, chats and recorded meetings as "Name: what was said", without their times."""

import re
from collections.abc import Iterator

from follows.documents.traced import Traced
from follows.text.lines import is_finished

_TIME = r"\d\d?:\d\d(?::\d\d)?"
_NAME = r"[A-Z][\w.'’-]*(?: [A-Z\d][\w.'’-]*){0,3}"
_CUE = re.compile(
    rf"(?:\AWEBVTT.*)?(?:\A|(?<=\S)[ \r]*+\n)\s*+(?:[\w/-]+\r?\n)?{_TIME}[.,]\d+ --> .*\n"
    rf"(?:<v (?P<voice>[^<>\n]+)>|(?P<name>{_NAME}): )?"
)
_STAMP = rf"(?:\d\d?[/.]\d\d?[/.]\d+,? )?{_TIME}(?: ?[AP]M)?"
_BESIDE_A_NAME = re.compile(
    rf"^[\[(]?{_STAMP}[\])]? (?:- )?(?=[A-Z][\w .]{{0,30}}: )|(?<=\w) [\[(]{_STAMP}[\])](?=: )", re.M
)
_ABOVE_A_TURN = re.compile(rf"^(?:(?P<name>{_NAME}) +)?[\[(]?(?P<time>{_TIME})[\])]?:? *\r?\n\s*", re.M)
_NAME_ALONE = re.compile(rf"^({_NAME}): *\r?\n(?!.{0, 30}: )(?=[A-Z].*[.!?]\r?$)", re.M)
_ROLE = re.compile(r"^(?=(?:user|assistant|system|human|agent|customer): )\w", re.M)
_START_OF_A_RECORDING = re.compile(r"[0:]+:\d\d$")


def as_turns(text: Traced) -> Traced:
    if " --> " in text.text:
        return text.edited(_cues(text.text))
    text = text.sub(_BESIDE_A_NAME, "").sub(_ROLE, lambda role: role[0].upper())
    names = [turn[1] for turn in _NAME_ALONE.finditer(text.text)]
    if 1 < len(set(names)) < len(names):
        text = text.sub(_NAME_ALONE, lambda turn: f"{turn[1]}: ")
    # A timetable looks the same, and its times matter, but it does not start at zero.
    first = _ABOVE_A_TURN.search(text.text)
    if first and _START_OF_A_RECORDING.match(first["time"]):
        return text.sub(_ABOVE_A_TURN, lambda turn: f"\n{turn['name']}: " if turn["name"] else "")
    return text


def _cues(text: str) -> Iterator[tuple[int, int, str]]:
    """A cue ends where the screen is full, so only a new speaker or a full stop ends a sentence."""
    speaker = None
    for cue in _CUE.finditer(text):
        name = cue["voice"] or cue["name"] or speaker
        if name != speaker:
            yield *cue.span(), f"\n\n{name}: "
        else:
            is_whole = is_finished(text[max(cue.start() - 20, 0) : cue.start()])
            yield *cue.span(), "\n" if is_whole and not name else " "
        speaker = name
