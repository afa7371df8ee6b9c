"""Taking out of a text what only print and reference put there."""

import re
from collections.abc import Iterator
from functools import cache
from unicodedata import normalize

from follows.documents.pages import without_page_breaks
from follows.documents.traced import Traced
from follows.documents.transcripts import as_turns
from follows.resources import Resources

_NUMBERS = r"[1-9]\d{0,2}(?:[ ]?[,;–-][ ]?\d{1,3})*"
_NO_INTERVAL = "".join(
    f"(?<!{word}[ ])"
    for word in ("range", "interval", "list", "array", r"\bis", "are", "was", "were", "[=∈]")
)
_RAISED = r"[⁰¹²³⁴-⁹]+(?:[,⁻–][⁰¹²³⁴-⁹]+)*"
_NAMED_SOURCE = (
    r"(?i:(?:see[ ])?(?:sources?|doc(?:ument)?|passages?|context|chunk|ref|cit(?:e|ation)|web|note|nb|pp?\."
    r"|section|table|fig(?:ure|\.)|appendix)[ :_#]*)"
)
_MORE = r"(?>(?:[\d ,;.&–-]|and\b|to\b|[a-z]\b(?!\.)){0,30})"
_AUTHORS = r"[A-Z][\w'’-]+(?:[ ]et[ ]al\.?,?|[ ](?:&|and)[ ][A-Z][\w'’-]+,)"
CITATION = re.compile(
    rf"""
    (?=[ ]?[\[(【〔^:\ue200\d⁰¹²³⁴-⁹↩])
    (?: [ ]?
        (?: {_NO_INTERVAL}\[{_NUMBERS}\](?::[ ]?\d+(?:–\d+)?(?=\s+[A-Z]))?    # [2], [3-5], [4]: 17
          | \[\^[\w-]{{1,30}}\]:? | \^\[?{_NUMBERS}\]?\^ | ↩\ufe0e?           # Markdown's footnotes
          | [【〔][^】〕\n]{{1,100}}[】〕] | \ue200[^\ue201\n]{{1,200}}\ue201  # assistants'
          | :contentReference\[[\w:]+\]\{{[\w=]+\}} | \[S\d{{1,2}}\]
          | \[(?:[a-z]|edit|update|\w+[ ]needed|(?:by[ ])?wh\w+\?)\](?!\w)   # Wikipedia's
          | [\[(](?:{_NAMED_SOURCE}\d{_MORE}){{1,6}}[\])]                   # (Source 2), (p. 12)
          | [\[(][Ss]ources?:[^\])\n]{{1,100}}[\])]
          | \[(?:\d+,[ ]pp?\.|[\w -]{{1,60}}\.(?:pdf|docx|md|txt|html))[^\]\n]{{0,20}}\](?!\()
          | \((?:(?:see[ ])?{_AUTHORS}[ ]\d{{4}}[a-z]?(?:;[ ])?)+\)
        )
      | \[cite_start\]
      | (?:(?<=[.,;:!?”’"')])|(?<=[^\W\d]{{3}})|(?<=\d{{4}})){_RAISED}       # not m² or 10⁶
      | (?:(?<=[a-z]{{2}}\.)(?<!\b[Nn]o\.)(?<![Ff]ig\.)|(?<=[a-z]\.["”]))   # raised, before it was copied
        \d{{1,3}}(?:[,–]\d{{1,3}})*(?=\s+[A-Z]|\s*\Z)
    )
    """,
    re.VERBOSE,
)
_POWER = re.compile(r"(?<=\d)⁻?[⁰¹²³⁴-⁹]+")
_NOTE_MARK = re.compile(rf"(?<![^\n\f]){_RAISED} ?")
# A cross says no, so it is more than an ornament.
_ORNAMENTS = re.compile(r"(?<![^\n])([ #•*>-]*)(?:(?![❌❎✗✘🚫⛔☐])[☀-➿⬀-⯿🌀-🫿][\ufe0f\u200d]*)+ +(?=\w)")
_BROKEN = re.compile(r"(?<=[^\W_])(?:[-‐\u00ad] *\r?\n *|- (?!and\b|or\b|to\b)(?=[a-z]))(?=([^\W_]+))")
_LAST_WORD = re.compile(r"[^\W_]*$")
_REST_OF_WORD = re.compile(r"\w+(?:[,;.]? [^a-z\s]\S*){0,3}?[,;.]? (?=[a-z])")
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)?")
_TYPOGRAPHY = re.compile("[ﬀ-ﬆ\u00a0\u2009\u202f\u200b\ufeff\0]|\u00ad(?=\\w)|\x1b\\[[\\d;]*m")
"""Ligatures, spaces of other widths, and what is not seen at all, such as a terminal's colours."""


def mended(seen: Traced, resources: Resources) -> Traced:
    text = seen.sub(_TYPOGRAPHY, _plain).sub(CITATION, "").sub(_ORNAMENTS, lambda line: line[1])
    # A network would read 10³ as 103. This circumflex counts as a letter, so the power stays one word.
    text = text.sub(_POWER, lambda power: "ˆ" + normalize("NFKC", power[0]))
    return _whole_words(without_page_breaks(as_turns(text)).sub(_NOTE_MARK, "\n"), resources)


def _plain(match: re.Match[str]) -> str:
    plain = normalize("NFKC", match[0])
    return plain if plain.isascii() and plain.isprintable() else ""


def _whole_words(text: Traced, resources: Resources) -> Traced:
    """A hyphen at the end of a line goes from "il-legal" and stays in "well-known"."""
    own_words = cache(lambda: set(_WORD.findall(text.text.lower())))

    def is_word(word: str) -> bool:
        return (
            word in resources.lexicon
            or resources.vectors.lookup(word).row is not None
            or word in ("a", "and", "of", "to")
        )

    def mend(match: re.Match[str]) -> str:
        head = _LAST_WORD.findall(text.text[max(0, match.start() - 40) : match.start()])[0].lower()
        tail = match[1]
        if "\u00ad" in match[0]:
            return ""
        if not head.isalpha() or f"{head}-{tail.lower()}" in own_words():
            return "-"
        if head + tail.lower() in own_words() or (tail.islower() and head + tail in resources.lexicon):
            return ""
        if not tail.islower() or f"{head}-{tail}" in resources.lexicon:
            return "-"
        if is_word(head + tail):
            return ""
        if "\n" not in match[0]:
            return match[0]
        return "-" if is_word(head) and is_word(tail) else ""

    def edits() -> Iterator[tuple[int, int, str]]:
        for match in _BROKEN.finditer(text.text):
            yield *match.span(), mend(match)
            # The line breaks after the word instead, since the widths of lines tell wraps from ends.
            if "\n" in match[0] and (rest := _REST_OF_WORD.match(text.text, match.end())):
                yield rest.end() - 1, rest.end(), "\n"

    return text.edited(edits())
