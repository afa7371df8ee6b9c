"""What a reader sees of HTML or Markdown, traced to what was given."""

import html
import re
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from follows.documents.traced import Traced, joined
from follows.documents.typesetting import HIDING, SPACES, TAGS, Typesetter

if TYPE_CHECKING:
    from markdown_it.token import Token

_ENTITY = re.compile(r"&#?\w{1,32};")
_HTML = re.compile(
    r"\s*<(?:!doctype|\?xml|!--|(?:html|head|meta|body|div|p|h\d|table|[uod]l|article|section|main)[\s>])",
    re.I,
)
_ONLY_MARKDOWN = re.compile(r"^(?:#{1,6} \w|\|[ :]*-{3})|\*\*\w|\]\(http", re.M)
# Bullets and "#" headings are left out: plain text has them too, and its reader knows them.
_MARKDOWN = re.compile(
    r"[*_]\S[^*_\n]*[*_](?!\w)|\*\*|~~|`|\]\(|\]:|</?\w+[\s/>]|<!--|&#?\w+;|\\[^\w\s]"
    r"|^ *(?:>|[-=]{3,} *$|[ :|-]*(?:-[ :]*\||\|[ :]*-))",
    re.M,
)
_LINK = r"\[[^\]\n]{1,200}(?<![.!])\]\([^)\s]*\)"
_CITING_LINKS = re.compile(
    rf" ?\((?:(?:[Ss]ource|[Ss]ee):? )?{_LINK}(?:[,;] ?{_LINK})*\)(?=[.,;]|\s*$|\s+[A-Z])"
    rf"|(?<=[.!?])(?: ?{_LINK},?)+(?= *$)| ?\[\[?\d{{1,3}}\]?\]\([^)\s]*\)(?=[.,;\[]|\s*$|\s+[A-Z])",
    re.M,
)
_END_TAG = re.compile(r"</(\w+)")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_DESTINATION = re.compile(r"[*_`]*\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\]\n]*\])?")


def is_html(text: str) -> bool:
    """Markdown may open with a tag too."""
    return bool(_HTML.match(text)) and ("</html>" in text[-200:].lower() or not _ONLY_MARKDOWN.search(text))


def as_seen(given: str) -> Traced:
    """Plain text is seen as it is, and so is any text with form feeds, which came from a PDF."""
    text = Traced.of(given)
    typesetter = Typesetter()
    if is_html(given):
        _Html(text, typesetter)
    elif "\f" not in given and _MARKDOWN.search(given):
        _Markdown(text.sub(_CITING_LINKS, "").sub(_TIMES, r"\*"), typesetter)
    else:
        return text
    return typesetter.result()


def _line_starts(text: str, ending: str = r"\n") -> list[int]:
    return [0, *(match.end() for match in re.finditer(ending, text)), len(text)]


class _Html(HTMLParser):
    """Within Markdown, what is not one of its `tags` is text: "<name>", "a<b and c>d"."""

    def __init__(self, source: Traced, typesetter: Typesetter, tags: set[str] | None = None) -> None:
        super().__init__()
        self._source, self._typesetter, self._tags = source, typesetter, tags
        self._lines = _line_starts(source.text)
        # The parser would resolve entities without saying how long they were.
        self.feed(source.text.replace("&", " "))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._tags is None or (
            tag in self._tags and all(value is not None or name == "hidden" for name, value in attrs)
        ):
            self._typesetter.open(tag, dict(attrs))
        else:
            self.handle_data(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self._typesetter.close(tag)

    def handle_data(self, data: str) -> None:
        line, column = self.getpos()
        start = self._lines[line - 1] + column
        words = self._source[start : start + len(data)].sub(_ENTITY, lambda entity: html.unescape(entity[0]))
        self._typesetter.write(words if self._typesetter.within("pre") else words.sub(SPACES, " "))


class _Markdown:
    """The library gives only the lines that a block came from, so its words are looked up in those."""

    def __init__(self, source: Traced, typesetter: Typesetter) -> None:
        from markdown_it import MarkdownIt

        self._source, self._typesetter = source, typesetter
        self._lines = _line_starts(source.text, r"\r\n?|\n")
        self._done = self._end = 0
        # "Use the <title> element" must not hide all that follows. Some models open each answer with <s>.
        closed = set(_END_TAG.findall(source.text.lower())) - (
            {"s"} if source.text.startswith("<s>") else set()
        )
        self._tags = TAGS - (HIDING - closed)
        # An indented paragraph is prose far more often than code.
        parser = MarkdownIt("js-default", {"html": True}).disable(["code", "text_join"])
        for token in parser.parse(source.text):
            if token.map and token.content:
                first, last = (self._lines[min(line, len(self._lines) - 1)] for line in token.map)
                self._done, self._end = max(self._done, first), last
            for part in (token.children or []) if token.type == "inline" else [token]:
                self._take(part)

    def _take(self, token: "Token") -> None:
        if token.hidden:
            return
        if token.nesting > 0:
            self._typesetter.open(token.tag, {name: str(value) for name, value in token.attrs.items()})
        elif token.nesting < 0:
            self._typesetter.close(token.tag)
        elif token.type.startswith("html"):
            _Html(self._found(token.content), self._typesetter, self._tags)
        elif token.type == "text_special":
            self._typesetter.write(Traced.standing_for(token.content, self._found(token.markup).extent))
        elif token.tag in ("br", "hr"):
            self._typesetter.open(token.tag, {})
        elif token.type == "fence":
            self._typesetter.open("pre", {})
            self._typesetter.write(self._found(token.content.rstrip()))
            self._typesetter.close("pre")
        elif token.type == "image":
            self._found(token.content)
        else:
            self._typesetter.write(self._found(token.content))
        if token.type in ("link_close", "image") and (
            rest := _DESTINATION.match(self._source.text, self._done)
        ):
            self._done = rest.end()

    def _found(self, content: str) -> Traced:
        parts: list[Traced | str] = []
        for line in re.split(r"(\n)", content):
            start = self._source.text.find(line, self._done, self._end)
            if start >= 0:
                self._done = start + len(line)
            parts.append(self._source[start : self._done] if start >= 0 else line)
        return joined(*parts)
