"""Undoing the differences in typing that a reader ignores but that would give the network other tokens."""

import re
import unicodedata

from follows.text.capitals import is_shouted
from follows.text.spelling import straight

_NO_FULL_STOP = re.compile(r"[\w%]\Z")


def tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", straight(text)).split())
    # Capitals throughout would be cut into rare pieces of two or three letters.
    text = text.capitalize() if is_shouted(text) else text
    return text + "." if _NO_FULL_STOP.search(text[-1:]) else text
