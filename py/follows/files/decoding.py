"""A stream of bytes as a stream of text."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO

from follows.errors import FollowsError
from follows.files.records import LONGEST_RECORD, quoted
from follows.files.report import Report

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "utf_32": "UTF-32", "cp1252": "Windows-1252"}
_GARBLED = re.compile(r"\b\w*?(?:[a-z][À-ÖØ-ÞŒŠŽŸˆ‡‰ƒ]|[ÒÔÕ][A-Z][a-z]|Õ[a-z]|Ò[a-z]{2}|â€)\w*")
"""Any bytes pass for Windows-1252, but *isnÕt* is no denial, and would flip a verdict."""
_BLOCK = 1 << 18


def read_blocks(file: BinaryIO) -> Iterator[bytes]:
    return iter(partial(file.read, _BLOCK), b"")


def read_text(file: BinaryIO) -> str:
    return "".join(decode(read_blocks(file), Report()))


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(_ENCODINGS), threshold=100, preemptive_behaviour=False)
    if not matches:
        raise FollowsError("This is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8.")
    # Its own ranking can put Windows-1252 before valid UTF-8 in a short file.
    return min(
        (name for match in matches for name in match.could_be_from_charset), key=list(_ENCODINGS).index
    )


def decode(blocks: Iterable[bytes], report: Report) -> Iterator[str]:
    """The text of a file, with "\\n" for every line ending."""
    blocks = iter(blocks)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    line = 1
    for block in blocks:
        # ASCII says nothing of the encoding, and a stream's first accent may come late.
        if decoder is None and not block.isascii():
            following = next(blocks, b"")
            encoding = _encoding(block + _whole_characters(following))
            block += following
            report.encoding = _ENCODINGS[encoding]
            decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
        try:
            text = newlines.decode(decoder.decode(block) if decoder else block.decode("ascii"))
            text.encode()
        except UnicodeError as error:
            line += error.object[: error.start].count("\n") if isinstance(error, UnicodeEncodeError) else 0
            raise FollowsError(
                f"Line {line} is not {report.encoding} like the rest; save as UTF-8."
            ) from None
        if "\0" in text:
            raise FollowsError("This holds NUL bytes, so it is not plain text; save it as UTF-8.")
        if report.encoding == "Windows-1252" and (word := _GARBLED.search(text)):
            line += text.count("\n", 0, word.start())
            raise FollowsError(
                f"Line {line} has {quoted(word[0])}, so the file may be in Mac Roman or in mixed encodings; "
                "save it as UTF-8."
            )
        line += text.count("\n")
        # Files that were joined have a byte-order mark at the start of each.
        yield text.removeprefix("\ufeff").replace("\n\ufeff", "\n")
    if decoder and decoder.getstate()[0]:
        raise FollowsError(f"Line {line} stops in the middle of a character; the file is cut off.")
    yield newlines.decode("", final=True)


def _whole_characters(block: bytes) -> bytes:
    """The block up to its last two ASCII bytes, where none of our encodings is inside a character."""
    ends = (end for end in range(len(block) // 4 * 4, 0, -4) if block[end - 2 : end].isascii())
    return block[: next(ends, len(block))]


def split_lines(texts: Iterable[str]) -> Iterator[str]:
    """Lines without their endings. Unlike `splitlines`, it leaves a form feed or U+2028 in its cell."""
    rest = ""
    for text in texts:
        *lines, rest = (rest + text).split("\n")
        yield from lines
        if len(rest) > LONGEST_RECORD:
            raise FollowsError(f"A line has over {LONGEST_RECORD:,} characters; give each pair its own line.")
    if rest:
        yield rest
