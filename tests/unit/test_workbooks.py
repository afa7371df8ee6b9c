import datetime
import io
import zipfile

import openpyxl
import pytest

from follows.errors import FollowsError
from follows.files import Choices, Report, read_pairs

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["ID", "Premise", "Hypothesis", "Label"], [1.0, "A café.", "B", True], [2, "C_x000D_", "D", False]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def edited(data, edit, part=SHEET):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy:
        original = zipfile.ZipFile(io.BytesIO(data))
        for name in original.namelist():
            copy.writestr(name, edit(original.read(name)) if name.startswith(part) else original.read(name))
    return file.getvalue()


def read(data, **choices):
    report = Report()
    return [pair[:4] for pair in read_pairs(data, Choices(**choices), report)], report.notes()


def test_cells_of_every_type_below_a_title():
    more = [[], [3, "#N/A", "B", True], [4, datetime.datetime(1998, 5, 1), 1998, None, "a note"]]
    pairs, notes = read(workbook(pairs=[["My pairs"], [], *ROWS, *more]))
    assert pairs == [
        ("A café.", "B", "1", "entailment"),
        ("C", "D", "2", "not_entailment"),
        ("1998-05-01", "1998", "4", None),
    ]
    assert notes[:2] == [
        "Skipped 1 row with an empty text or hypothesis: row 7.",
        "No gold label for 1 pair: row 8.",
    ]


def test_the_sheet_with_pairs_is_found_and_the_others_are_named():
    data = workbook(notes=[["Read me"]] * 9, dev=ROWS, test=ROWS[:2])
    pairs, notes = read(data)
    assert (len(pairs), notes) == (2, ["Read the sheet 'dev', and not 'notes', 'test'."])
    assert len(read(data, sheet="Test")[0]) == 1
    with pytest.raises(FollowsError, match="no sheet 'train'"):
        read(data, sheet="train")


def test_strict_open_xml():
    def strict(xml):
        usual, purl = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        for name in (b"spreadsheetml/", b"officeDocument/"):
            xml = xml.replace(usual + name + b"2006/", purl + name)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    assert read(edited(workbook(pairs=ROWS), strict, part="")) == read(workbook(pairs=ROWS))


def test_a_wrongly_recorded_size_cuts_nothing_off():
    assert len(read(edited(workbook(pairs=ROWS), lambda xml: xml.replace(b"A1:D3", b"A1:B2")))[0]) == 2


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda xml: xml + b" " * 8_000_000, "would unpack to 8 MB"),
        (lambda xml: b'<!DOCTYPE w [<!ENTITY e "e">]>' + xml, "entities"),
        (lambda xml: xml[:-200], "damaged"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999"'), "over 1,048,576 rows"),
    ],
)
def test_harmful_or_damaged_workbooks_are_refused(edit, message):
    with pytest.raises(FollowsError, match=message):
        read(edited(workbook(pairs=ROWS), edit))


def test_a_cut_off_workbook_is_refused():
    with pytest.raises(FollowsError, match="damaged"):
        read(workbook(pairs=ROWS)[:900])
