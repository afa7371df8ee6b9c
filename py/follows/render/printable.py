"""Users' text made fit for a terminal."""

import os
import re
import sys

# Control characters, the marks that reverse the direction of text, line separators and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST = 100
_SPACES = "\t\n\r\v\f\x85\u2028\u2029"


def printable(text: str, keep: str = "") -> str:
    """One line that can move no cursor: breaks become spaces, and other controls are spelled out."""
    if text.isprintable():
        return text

    def spelled(match: re.Match[str]) -> str:
        character = match[0]
        return character if character in keep else " " if character in _SPACES else ascii(character)[1:-1]

    return _UNSAFE.sub(spelled, text)


def width(text: str) -> int:
    """The columns that printable text takes: two for 日 or an emoji, none for a combining accent."""
    if text.isascii() or sys.platform == "emscripten":  # a browser has no terminal, and no wcwidth
        return len(text)
    from wcwidth import wcswidth

    return max(wcswidth(text), 0)


def line_width() -> int:
    """How long a line may be. `shutil` would tell too, but importing it is a tenth of our start-up."""
    try:
        return max(40, min(_WIDEST, (os.get_terminal_size().columns or _WIDEST) - 2))
    except (OSError, ValueError):
        return _WIDEST


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
