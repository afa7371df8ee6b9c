"""The text of a file: plain text, Markdown and HTML as they are, and PDF and Word as plain text."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from follows.documents.markup import as_seen
from follows.documents.tables import GAP, aligned
from follows.errors import FollowsError, NotLoadedError
from follows.files.decoding import read_text

if TYPE_CHECKING:
    from pypdf import PageObject

LARGEST_FILE = 50_000_000
_LARGEST_UNPACKED = 200_000_000
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture, which has no text to read",
    b"\xff\xd8\xff": "a picture, which has no text to read",
}
_ENDS_IN_A_NUMBER = re.compile(r"\d\S*(?: \w+){0,2} *$")
_NARROW_SPACE = 250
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
    import logging

    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    with _damage_reported("PDF"):
        try:
            pages = PdfReader(file).pages
            texts = [_page_text(page) for page in pages]
        except (DependencyError, FileNotDecryptedError):
            raise FollowsError("This PDF is encrypted; print it to a new PDF, or paste its text.") from None
        blank = [number for number, text in enumerate(texts, 1) if not any(map(str.isalpha, text))]
        if len(blank) == len(texts):
            raise FollowsError(
                "This PDF has no text, as with a scan; run it through text recognition (OCR) first."
            )
        scanned = [str(number) for number in blank if pages[number - 1].get_contents() is not None]
    note = f"No text was found on page {', '.join(scanned)}; a scan needs text recognition (OCR)."
    return FileText("".join(f"{text}\n\f" for text in texts), note if scanned else None)


def _page_text(page: "PageObject") -> str:
    """In the order of reading, which keeps columns of prose apart. Only the layout shows a table's cells."""
    # With the font's own width, the library runs the words of a tightly set line together.
    lines = page.extract_text(space_width=_NARROW_SPACE).replace("\0", "").splitlines()
    if any(
        _ENDS_IN_A_NUMBER.search(one) and _ENDS_IN_A_NUMBER.search(other) for one, other in pairwise(lines)
    ):
        laid_out = [line for line in page.extract_text(extraction_mode="layout").splitlines() if line.strip()]
        rows = {
            "".join(laid_out[at].split()): GAP.sub("\t", laid_out[at].strip()) for at in aligned(laid_out)
        }
        lines = [rows.get("".join(line.split()), line) for line in lines]
    return "\n".join(lines)


def _word(file: BinaryIO) -> FileText:
    from zipfile import ZipFile

    import mammoth

    with _damage_reported("Word file"):
        parts = ZipFile(file).infolist()
        if not any(part.filename.startswith("word/") for part in parts):
            raise FollowsError(f"This is an archive or an office file other than Word's; {_ADVICE}")
        if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > _LARGEST_UNPACKED:
            raise FollowsError("This Word file is far past the longest text allowed; split it into parts.")
        html = mammoth.convert_to_html(
            file, convert_image=lambda image: [], include_embedded_style_map=False
        ).value
    text = as_seen(f"<html>{re.sub(r'<a href=.#[a-z]+note-ref-[^>]*>↑</a>', '', html)}</html>").text
    if not text.strip():
        raise FollowsError("This Word file has no text; pictures of text need text recognition (OCR) first.")
    return FileText(text)
