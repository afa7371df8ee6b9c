"""A method's links as a picture that stands alone: two rows of words joined by ribbons."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from unicodedata import east_asian_width

from follows.render.words import JudgedWords
from follows.results import Judgement
from follows.text.tokens import Token

_Places = dict[Token, tuple[float, int]]
"""The middle of each word, and the line that it is on."""

_WIDTH, _MARGIN, _LINE, _RIBBON = 900, 16, 128, 62
_INK, _MUTED, _BLUE = "#1b2130", "#585f6e", "#4a7be0"


def alignment_svg(judgement: Judgement) -> str:
    words = JudgedWords(judgement)
    in_order = all(a.text < b.text and a.hypothesis < b.hypothesis for a, b in pairwise(words.links))
    above, below = _in_columns(words) if in_order else _in_rows(words)
    placed = [*above.items(), *below.items()]
    caption = f"{judgement.method}: {judgement.summary}"
    if judgement.score is not None:
        caption += f" (score {judgement.score:z.3f})"
    width = max([7 * len(caption), *(x + _width(word) / 2 for word, (x, _) in placed)]) + 2 * _MARGIN
    height = _LINE * (1 + max((line for _, (_, line) in placed), default=0)) + 2 * _MARGIN
    ribbons = [
        _ribbon(above[words.text[text]], below[words.hypothesis[hypothesis]][0], similarity, in_order)
        for text, hypothesis, similarity, _ in words.links
    ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
            f'viewBox="{-_MARGIN} {-_MARGIN} {width:.0f} {height}" role="img" text-anchor="middle" '
            f'font-family="Georgia, serif" font-size="17" fill="{_INK}">',
            f"<title>{escape(caption)}</title><desc>{escape(judgement.signature)}</desc>",
            f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="100%" height="100%" fill="#fff"/>',
            *ribbons,
            *_labels(above, {words.text[link.text] for link in words.links}, 16),
            *_labels(below, {words.hypothesis[link.hypothesis] for link in words.links}, _RIBBON + 42),
            f'<text y="{height - 28}" text-anchor="start" font-size="13">{escape(caption)}</text>',
            "</svg>\n",
        ]
    )


def _width(word: Token | None) -> float:
    """A generous guess, since the font is the viewer's."""
    wide = (c.isupper() or c in "mw" or east_asian_width(c) == "W" for c in (word.text if word else ""))
    return max(sum(15 if is_wide else 9 for is_wide in wide), 22) + 14


def _in_columns(words: JudgedWords) -> tuple[_Places, _Places]:
    """Links that keep their order stand upright, so the rows can wrap anywhere."""
    above: _Places = {}
    below: _Places = {}
    x, line = 0.0, 0
    for text, hypothesis in _columns(words):
        width = max(_width(text), _width(hypothesis))
        if x and x + width > _WIDTH:
            x, line = 0, line + 1
        for places, word in ((above, text), (below, hypothesis)):
            if word:
                places[word] = x + width / 2, line
        x += width
    return above, below


def _columns(words: JudgedWords) -> Iterator[tuple[Token | None, Token | None]]:
    """Linked words share a column, and every other word has its own."""
    above = below = 0
    for text, hypothesis in [*(link[:2] for link in words.links), (len(words.text), len(words.hypothesis))]:
        yield from ((word, None) for word in words.text[above:text])
        yield from ((None, word) for word in words.hypothesis[below:hypothesis])
        if text < len(words.text):
            yield words.text[text], words.hypothesis[hypothesis]
        above, below = text + 1, hypothesis + 1


def _in_rows(words: JudgedWords) -> tuple[_Places, _Places]:
    longest = max(sum(map(_width, row)) for row in (words.text, words.hypothesis))

    def spread(row: Sequence[Token]) -> _Places:
        stretch = longest / sum(map(_width, row))
        places, x = {}, 0.0
        for word in row:
            places[word] = (x + _width(word) / 2) * stretch, 0
            x += _width(word)
        return places

    return spread(words.text), spread(words.hypothesis)


def _ribbon(start: tuple[float, int], end: float, similarity: float, numbered: bool) -> str:
    x, top = start[0], start[1] * _LINE + 24
    middle, strength = top + _RIBBON / 2, max(similarity, 0)
    number = f'<text x="{(x + end) / 2:.1f}" y="{middle + 4}" font-size="11">{similarity:z.2f}</text>'
    return (
        f'<path d="M{x:.1f} {top}C{x:.1f} {middle} {end:.1f} {middle} {end:.1f} {top + _RIBBON}" fill="none" '
        f'stroke="{_BLUE}" stroke-width="{1 + 27 * strength:.1f}" opacity="{0.2 + 0.3 * strength:.2f}"/>'
        f"{number if numbered else ''}"
    )


def _labels(places: _Places, linked: set[Token], baseline: int) -> Iterator[str]:
    for word, (x, line) in places.items():
        style = "" if word in linked else f' fill="{_MUTED}" font-style="italic"'
        yield f'<text x="{x:.1f}" y="{line * _LINE + baseline}"{style}>{escape(word.text)}</text>'
