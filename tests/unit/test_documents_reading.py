"""What is read from a document, whatever a method then makes of it."""

import html
import io
import textwrap
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.documents.formats import file_text
from follows.documents.reading import read
from follows.errors import FollowsError
from follows.text.sentences import sentence_spans

DATA = Path(__file__).parents[1] / "data"
ARTICLES = [
    each["source"].strip() for each in tomllib.loads((DATA / "articles.toml").read_text("utf-8"))["article"]
]


def statements(text, resources):
    return [statement.text for statement in read(text, resources).statements()]


def decorated(article, sentence, paragraph):
    paragraphs = [[part[slice(*span)] for span in sentence_spans(part)] for part in article.split("\n\n")]
    return "\n\n".join(paragraph.format(" ".join(map(sentence, each))) for each in paragraphs)


def paged(article, between):
    lines = [line for part in article.split("\n\n") for line in [*textwrap.wrap(part, 64), ""]]
    pages = ["\n".join(lines[start : start + 7]) for start in range(0, len(lines), 7)]
    return (
        "".join(f"{page}\n{between.format(number)}" for number, page in enumerate(pages[:-1], 1)) + pages[-1]
    )


DECORATIONS = {
    "citations": lambda article: decorated(
        article, lambda s: f"{s[:-1]} [3]{s[-1]}[12][13]", "{}【4†source】"
    ),
    "markdown": lambda article: decorated(
        article, lambda s: "**{}** [{}](http://x.org/a)".format(*s.split(" ", 1)), "> {}"
    ),
    "html": lambda article: decorated(
        article, lambda s: f"<i>{html.escape(s)}</i><sup><a>7</a></sup>\n<!-- No. -->", "<p title='The'>{}"
    ),
    "wrapped": lambda article: "\r\n\r\n".join(
        "\r\n".join(textwrap.wrap(p, 50)) for p in article.split("\n\n")
    ),
    "unseen": lambda article: "\x1b[32m" + article.replace(" ", "\u00a0").replace("ing", "\u00ading"),
    "pdf": lambda article: paged(article, "Harbour Gazette, spring issue {}\n\f"),
    "pasted pdf": lambda article: paged(article, "\nPage {} of 9\n\n"),
}


@pytest.mark.parametrize("decoration", DECORATIONS)
def test_a_decorated_article_reads_as_the_clean_one(decoration, resources):
    for article in ARTICLES:
        assert statements(DECORATIONS[decoration](article), resources) == statements(article, resources)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It burned.¹² It covers 5 m² or 10⁶ cells (Lee et al., 2019).",
            ["It burned.", "It covers 5 m² or 10⁶ cells."],
        ),
        ("It lies in the range [1, 5].", ["It lies in the range [1, 5]."]),
        (
            "The deal was il-\nlegal, and a well-\nknown ﬁrm lost.",
            ["The deal was illegal, and a well-known firm lost."],
        ),
        (
            "They found no evidence that\n\n2\nHarbour Gazette\n\nit leaked.",
            ["They found no evidence that it leaked."],
        ),
        ("The number of staff rose to\n450\nin May.", ["The number of staff rose to 450 in May."]),
        (
            "~~It shut.~~ It is 5*3 wide if a<b and c>d, \\$2 &amp; more.",
            ["It is 5*3 wide if a<b and c>d, $2 & more."],
        ),
        (
            "<p>AT&T won.<script>It lost.</script><p hidden>It fell.<p>It is 10<sup>6</sup> m",
            ["AT&T won.", "It is 10⁶ m."],
        ),
        ("Do not:\n- Drive\n- swim\n\nRest.", ["Do not drive.", "Do not swim.", "Rest."]),
        (
            "These claims are false:\nIt is free.\nAnn won.",
            ["It is false that it is free.", "It is false that Ann won."],
        ),
        ("Rumours:\n- The bank shut.", ["Rumours: some claim that the bank shut."]),
        ("Inn\tParking\tOpen?\nOak\tNo\t✅", ["Oak does not have parking.", "Oak is open."]),
        (
            "Map: Oslo. I left. " + "It rained. " * 8 + "Video: Ann",
            ["Map: Oslo.", "I left.", *["It rained."] * 8, "Video: Ann."],
        ),
        ("Myth: The pills work.", ["It is false that the pills work."]),
        ("# Risks\n- Adults\n  - nausea", ["Risks.", "Risks: Adults.", "Risks: Adults: nausea."]),
        (
            "Price\tRooms\nInn\t$80\t12\nSpa\t\t7",
            ["Inn's price is $80.", "Inn has 12 rooms.", "Spa has 7 rooms."],
        ),
        ("Year   Sales\n2019   40\n2020   55", ["In 2019, Sales was 40.", "In 2020, Sales was 55."]),
        (
            "Architect\tSolberg\nOpened\t1998\nCity\tBergen",
            ["Architect: Solberg.", "Opened: 1998.", "City: Bergen."],
        ),
        (
            "<table><tr><th>Inn<th>Price<tr><td>Oak<td rowspan=2>$80<tr><td>Elm</table>",
            ["Oak's price is $80.", "Elm's price is $80."],
        ),
        ("Ann: Who pays?\nBob: Not me. I'm away.", ["Ann: Who pays?", "Bob: Not Bob.", "Bob: Bob is away."]),
    ],
)
def test_statements_stand_alone(text, expected, resources):
    assert statements(text, resources) == expected


PIECES = [
    "Ann won",
    " it",
    ". ",
    "\n",
    "\n\n",
    "\f",
    "\t",
    "- ",
    "1. ",
    "# ",
    "**",
    "|",
    "|---|",
    ": ",
    "[2]",
    "7",
]
PIECES += [
    "<p>",
    "<li>",
    "<table><tr><td>",
    "<th>",
    "</table>",
    "<sup>",
    "&amp;",
    "[a](b)",
    "`",
    "-\n",
    "😀",
    "  ",
]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_statement_points_into_what_was_given(resources, text):
    document = read(text, resources)
    for statement in document.statements():
        spans = document.spans(statement)
        assert spans == sorted(spans)
        assert all(0 <= start <= end <= len(text) for start, end in map(document.in_given, spans))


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
