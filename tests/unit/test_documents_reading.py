"""What is read from a document, whatever a method then makes of it."""

import html
import textwrap
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.documents.reading import read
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
            ["It burned.", "It covers 5 m² or 10ˆ6 cells."],
        ),
        ("It lies in the range [1, 5].", ["It lies in the range [1, 5]."]),
        (
            "The deal was il-\nlegal, and a well-\nknown ﬁrm lost.",
            ["The deal was illegal, and a well-known firm lost."],
        ),
        (
            "They found no evidence that\n\n2\nHarbour Gazette\n\nit leaked.",
            ["They found no evidence that it leaked.", "Harbour Gazette."],
        ),
        ("The number of staff rose to\n450\nin May.", ["The number of staff rose to 450 in May."]),
        (
            "~~It shut.~~ It is 5*3 wide if a<b and c>d, \\$2 &amp; more.",
            ["It is 5*3 wide if a<b and c>d, $2 & more."],
        ),
        (
            "<p>AT&T won.<script>It lost.</script><p hidden>It fell.<p>It is 10<sup>6</sup> m",
            ["AT&T won.", "It is 10ˆ6 m."],
        ),
        ("Do not:\n- Drive\n- swim\n\nRest.", ["Do not drive.", "Do not swim.", "Rest."]),
        (
            "These claims are false:\nIt is free.\nAnn won.",
            ["It is false that it is free.", "It is false that Ann won."],
        ),
        ("Rumours:\n- The bank shut.", ["It is unclear whether the bank shut."]),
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
        (
            "WEBVTT\n\n1\n00:01.000 --> 00:04.000\n<v Ann>Nobody said that\n\n2\n00:04.000 --> 00:06.000\n"
            "<v Ann>Bob lied.\n\n00:06.000 --> 00:08.000\nBob: I will pay.",
            ["Ann: Nobody said that Bob lied.", "Bob: Bob will pay."],
        ),
        ("Ann Lee  0:03\nWho pays?\n\nBob  0:12\nI will.", ["Ann Lee: Who pays?", "Bob: Bob will."]),
        ("Ann:\nWho?\n\nBob:\nI will.\n\nAnn:\nNo.", ["Ann: Who?", "Bob: Bob will.", "Ann: No."]),
        ("user: My bus left.\nagent: I paid.", ["User: User's bus left.", "Agent: Agent paid."]),
        (
            "<p>It has these flags:<dl><dt>Fast<dd>Hurries.</dl>",
            ["It has these flags.", "Fast: Hurries."],
        ),
        ("Myth:\nIt works.\nFact: It fails.", ["It is false that it works.", "Fact: It fails."]),
        ("These people were wrong.\nIt rained.", ["These people were wrong.", "It rained."]),
        ("Inn   Beds  Cars\nOak         2\nElm   7", ["Oak has 2 cars.", "Elm has 7 beds."]),
        (
            "Inn  Town  Owner\nOak  Rye   Ann\nElm  Ely   Bob",
            ["Oak's town is Rye.", "Oak's owner is Ann.", "Elm's town is Ely.", "Elm's owner is Bob."],
        ),
        (
            "Guide      page two.\nInn  Beds  Cars\nOak  5     2\nElm  7",
            ["Guide page two.", "Oak has 5 beds.", "Oak has 2 cars.", "Elm has 7 beds."],
        ),
        ("Doors 7:30\n\nIt is free.", ["Doors 7:30.", "It is free."]),
        ("[4/1/27, 10:15] Ann: Who?\n[4/1/27, 10:16] Bob: I will.", ["Ann: Who?", "Bob: Bob will."]),
        (
            "<div role=dialog>Cookies</div><p>There is no sign that</p><aside>Bank fails. Read on!</aside>"
            "<p>the mayor lied.<h3><button>Is it free?</button></h3><p><span>Price</span><span>$12</span>",
            ["There is no sign that the mayor lied.", "Is it free?", "Price $12.", "Bank fails.", "Read on!"],
        ),
        ("It is not true that\nADVERTISEMENT\nRome fell.", ["It is not true that Rome fell."]),
        (
            "[cite_start]It shut^2^ [S1] [a.pdf, p. 3]. It cost (Source 2 says 99) euros (see Table 3).",
            ["It shut.", "It cost (Source 2 says 99) euros."],
        ),
        ("If it passes:\n1. The tax rises.", ["If it passes, the tax rises."]),
        ("✅ Free tea\n\n❌ The car park", ["Free tea.", "It is unclear whether the car park."]),
        (
            "# Myths\nIt works.\n\nIt heals.",
            ["Myths.", "It is unclear whether it works.", "It is unclear whether it heals."],
        ),
        (
            "# Basic\nIt costs $5.\n# Pro\nIt costs $9.",
            ["Basic.", "Basic: It costs $5.", "Pro.", "Pro: It costs $9."],
        ),
        (
            "Claim\tVerdict\nIt shut.\tFalse\nIt rose.\tTrue\nIt fell.\tMixed",
            [
                "It is false that it shut.",
                "It rose.",
                "It is unclear whether it fell.",
                "Verdict: Mixed.",
            ],
        ),
        ("Do\tDon't\nRest\tDrink", ["Do rest.", "Don't drink."]),
        ("Feature\tBasic\tPro\nBackup\t❌\t✅", ["Basic does not have backup.", "Pro has backup."]),
        ('Name,Role\n"Lee, Ann",mayor\nBob,clerk\n', ["Lee, Ann's role is mayor.", "Bob's role is clerk."]),
        ("Inn   Rooms\n---   -----\nOak   12\nElm   7", ["Oak has 12 rooms.", "Elm has 7 rooms."]),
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
