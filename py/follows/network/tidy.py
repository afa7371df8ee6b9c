"""Undoing the differences in typing that a reader ignores but that would give the network other tokens."""

import re
import unicodedata

from follows.text.tokens import APOSTROPHES

_PLAIN = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
)
_NO_FULL_STOP = re.compile(r"[\w%]\Z")


def tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text.translate(_PLAIN)).split())
    # Capitals throughout would be cut into rare pieces of two or three letters.
    text = text.capitalize() if text.isupper() else text
    return text + "." if _NO_FULL_STOP.search(text[-1:]) else text
