"""What the parser's network is told of a word: its entry in the word table, and how it is spelt."""

import re
from functools import lru_cache
from zlib import crc32

from follows.text.spelling import fold

SPELLING_ROWS = 3072
_WORDS_KEPT = 1 << 14
_DIGIT = re.compile(r"\d")
_REPEATS = re.compile(r"(.)\1\1+")


@lru_cache(_WORDS_KEPT)
def entry(word: str) -> str:
    return _DIGIT.sub("0", fold(word))


@lru_cache(_WORDS_KEPT)
def spelling_rows(word: str) -> list[int]:
    """Its shape (Xxx, 00.0), beginning and endings, each hashed to a row."""
    lower = entry(word)
    shape = "".join("X" if it.isupper() else "x" if it.isalpha() else it for it in _DIGIT.sub("0", word))
    parts = (_REPEATS.sub(r"\1\1", shape), lower[:2], lower[-1:], lower[-2:], lower[-3:])
    return [
        crc32(f"{kind}{part}".encode(errors="replace")) % SPELLING_ROWS for kind, part in enumerate(parts)
    ]
