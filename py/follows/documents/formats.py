"""The text of a file: plain text, Markdown and HTML as they are, and PDF and Word as plain text."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from follows.documents.markup import as_seen
from follows.errors import FollowsError, NotLoadedError
from follows.files.decoding import read_text

LARGEST_FILE = 50_000_000
_LARGEST_UNPACKED = 200_000_000
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture, which has no text to read",
    b"\xff\xd8\xff": "a picture, which has no text to read",
}
# The library would keep hidden and doubly struck text, and lose the value of a simple field.
_UNSEEN_IN_WORD = re.compile(rb'<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?/>')
_WAY_BACK_FROM_A_NOTE = re.compile(r"<a href=.#[a-z]+note-ref-[^>]*>↑</a>")
_ADVICE = "give a PDF, a .docx or plain text."


class FileText(NamedTuple):
    text: str
    """A form feed ends each page of a PDF."""
    note: str | None = None
    """What of the file could not be read."""


def file_text(file: BinaryIO, name: str) -> FileText:
    """The format is told by the contents. The name is only for messages."""
    try:
        text, note = _read(file)
    except FollowsError as error:
        raise FollowsError(f"{name}: {error}") from None
    return FileText(text, note and f"{name}: {note}")


def _read(file: BinaryIO) -> FileText:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise FollowsError(f"This is over the limit of {LARGEST_FILE // 10**6} MB; split it into parts.")
    for magic, description in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise FollowsError(f"This is {description}; {_ADVICE}")
    if data[:1024].lstrip().startswith(b"%PDF"):
        return _pdf(io.BytesIO(data))
    if data.startswith(b"PK\x03\x04"):
        return _word(io.BytesIO(data))
    return FileText(read_text(io.BytesIO(data)))


@contextmanager
def _damage_reported(kind: str) -> Iterator[None]:
    """The libraries raise errors of every sort on a damaged file."""
    try:
        yield
    except (FollowsError, NotLoadedError, MemoryError):
        raise
    except Exception as error:
        raise FollowsError(
            f"This {kind} is damaged; open it and save it again, or paste its text."
        ) from error


def _pdf(file: BinaryIO) -> FileText:
    from follows.documents import pdf

    with _damage_reported("PDF"):
        texts, scanned = pdf.pages(file)
    if not any(character.isalpha() for text in texts for character in text):
        raise FollowsError(
            "This PDF has no text, as with a scan; run it through text recognition (OCR) first."
        )
    note = f"No text was found on page {', '.join(map(str, scanned))}; a scan needs text recognition (OCR)."
    return FileText("".join(f"{text}\f" for text in texts), note if scanned else None)


def _word(file: BinaryIO) -> FileText:
    from zipfile import ZipFile

    import mammoth

    with _damage_reported("Word file"), ZipFile(file) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if not any(part.filename.startswith("word/") for part in parts):
            raise FollowsError(f"This is an archive or an office file other than Word's; {_ADVICE}")
        if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
            raise FollowsError("This Word file is far past the longest text allowed; split it into parts.")
        with ZipFile(plain := io.BytesIO(), "w") as copy:
            for part in parts:
                xml = _UNSEEN_IN_WORD.sub(b"<w:strike/>", archive.read(part))
                copy.writestr(part.filename, xml.replace(b"w:fldSimple", b"w:smartTag"))
        html = mammoth.convert_to_html(plain, convert_image=lambda _: [], include_embedded_style_map=False)
    text = as_seen(f"<html>{_WAY_BACK_FROM_A_NOTE.sub('', html.value)}</html>").text
    if not text.strip():
        raise FollowsError("This Word file has no text; pictures of text need text recognition (OCR) first.")
    return FileText(text)
