"""A stream of bytes as a stream of text."""

import codecs
import io
from collections.abc import Iterable, Iterator

from follows.errors import FollowsError
from follows.files.records import LONGEST_RECORD
from follows.files.report import Report

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "utf_32": "UTF-32", "cp1252": "Windows-1252"}


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to choose from every code page, it misreads short files.
    match = from_bytes(
        sample, cp_isolation=list(_ENCODINGS), threshold=100, preemptive_behaviour=False
    ).best()
    if match is None:
        raise FollowsError("This is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8.")
    return match.encoding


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
        line += text.count("\n")
        # Files that were joined have a byte-order mark at the start of each.
        yield text.replace("\ufeff", "")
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
