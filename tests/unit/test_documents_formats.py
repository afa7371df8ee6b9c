"""PDF and Word files."""

import io
import zipfile
from pathlib import Path

import pytest

from follows.documents.formats import file_text
from follows.documents.reading import read
from follows.errors import FollowsError

DATA = Path(__file__).parents[1] / "data"


def statements(text, resources):
    return [statement.text for statement in read(text, resources).statements()]


def opened(name):
    return file_text(io.BytesIO((DATA / name).read_bytes()), name)


def test_a_pdf_keeps_a_sentence_whole_across_a_footnote_and_a_running_head(resources):
    document = read(opened("report.pdf").text, resources)
    pages = {each.text: document.page(each.extent[0]) for each in document.statements()}
    inquiry = "After a long inquiry into the works, the inspectors found no evidence that the contractor"
    assert (
        pages[f"{inquiry} bribed the mayor."] == pages["Its first director called the old fees illegal."] == 1
    )
    assert pages["The new pier is made of steel."] == pages["South East has 300 employees."] == 2


def test_a_word_file_keeps_its_lists_and_tables_and_loses_what_is_struck_out(resources):
    found = statements(opened("report.docx").text, resources)
    assert {
        "The firm did not cut jobs in 2023.",
        "Staff must not smoke indoors.",
        "South has 300 employees.",
    } < set(found)
    assert "It closed the mill." not in found


def pdf_with(change):
    from pypdf import PdfWriter

    writer, file = PdfWriter(DATA / "report.pdf"), io.BytesIO()
    change(writer)
    writer.write(file)
    return io.BytesIO(file.getvalue())


def test_a_page_with_no_text_is_named():
    from pypdf.generic import ContentStream

    def draw_only(writer):
        drawing = ContentStream(None, writer)
        drawing.set_data(b"0 0 9 9 re f")
        writer.pages[1].replace_contents(drawing)

    assert "page 2" in file_text(pdf_with(draw_only), "a.pdf").note


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: pdf_with(lambda writer: writer.remove_text()), "no text.*scan"),
        (lambda: pdf_with(lambda writer: writer.encrypt("secret")), "encrypted"),
        (lambda: io.BytesIO((DATA / "report.pdf").read_bytes()[:900]), "damaged"),
        (lambda: io.BytesIO((DATA / "report.docx").read_bytes()[:900]), "damaged"),
        (lambda: io.BytesIO(b"{\\rtf1 Dogs bark.}"), "rich text"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(file, cause):
    with pytest.raises(FollowsError, match=f"^a file: .*{cause}"):
        file_text(file(), "a file")


def printed(*pages):
    """A PDF of runs of type, each (x, y, size, text)."""
    from pypdf import PdfWriter
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    def named(**entries):
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in entries.items()})

    writer, file = PdfWriter(), io.BytesIO()
    for runs in pages:
        page, stream = writer.add_blank_page(600, 800), ContentStream(None, writer)
        font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        page[NameObject("/Resources")] = named(Font=named(F=font))
        stream.set_data(
            "".join("BT /F {2} Tf {0} {1} Td ({3}) Tj ET\n".format(*run) for run in runs).encode()
        )
        page.replace_contents(stream)
    writer.write(file)
    return file_text(io.BytesIO(file.getvalue()), "a.pdf").text


def column(x, *lines, top=700):
    return [(x, top - 12 * number, 10, line) for number, line in enumerate(lines)]


def test_two_columns_with_a_footnote_and_a_table_in_the_middle_of_a_sentence(resources):
    rows = [("Region", "Staff", "Vans"), ("North", "450", "9"), ("South", "300", "4")]
    text = printed(
        [
            (50, 730, 16, "What the panel found"),
            *column(50, "The panel met for a week in the spring.", "It saw no sign in any of the trials"),
            (50, 103, 6, "1"),
            (54, 100, 8, "The trials were small."),
            *[(320 + 80 * at, 700 - 12 * row, 10, rows[row][at]) for row in range(3) for at in range(3)],
            *column(320, "that the drug helps adults", top=640),
            (434, 644, 7, "2"),
            (441, 640, 10, "who have a cold."),
        ]
    )
    assert statements(text, resources) == [
        "What the panel found.",
        "The panel met for a week in the spring.",
        "It saw no sign in any of the trials that the drug helps adults who have a cold.",
        "The trials were small.",
        "North's staff is 450.",
        "North has 9 vans.",
        "South's staff is 300.",
        "South has 4 vans.",
    ]


def test_word_shows_a_field_and_not_what_is_hidden():
    runs = (
        '<w:r><w:t xml:space="preserve">The fee is </w:t></w:r>'
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>9</w:t></w:r>"
        '<w:fldSimple w:instr="REF fee"><w:r><w:t>40</w:t></w:r></w:fldSimple>'
    )
    names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {names}><w:body><w:p>{runs}</w:p></w:body></w:document>"
        )
    assert file_text(io.BytesIO(file.getvalue()), "a.docx").text == "The fee is 40"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_plain_text_in_any_of_the_encodings(encoding):
    file = io.BytesIO("The café’s shut.\r\nIt’s late.".encode(encoding))
    assert file_text(file, "a.txt").text == "The café’s shut.\nIt’s late."
