"""Words and where they stand.

Punctuation and symbols are not words: the paper divides by the number of words. Hyphens separate words,
and the possessive is a word of its own. Other contractions, numbers, initialisms and emoji stay whole.
"""

import re
from typing import NamedTuple

from follows.results import Span

# Combining accents, the soft hyphen and the zero-width characters that pasted text carries.
_MARKS = "\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff"
APOSTROPHES = "'’ʼ`´‘′"
_PICTOGRAPH = "[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_EMOJI_MODIFIERS = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_LETTER = r"[^\W_ʼ]"

# A repeated group is made atomic with (?>...): Python 3.11.0 to 3.11.4 match a possessive one wrongly.
_WORD = re.compile(
    rf"""
      [A-Za-z]++(?=[ ,]|\Z)                                  # most words, found without the tests below
    | (?<=[\w.\u0300-\u036f])[{APOSTROPHES}][sS](?!{_LETTER})  # the possessive
    | (?>(?:[A-Za-z]\.){{2,12}})(?!{_LETTER})                # U.S.; bounded, so no run is read twice over
    | [A-Za-z](?>(?:\.[A-Za-z]){{1,11}})(?!{_LETTER})        # U.S
    | (?:(?<![^\s(\[])[-−]\.?|(?<![^\s($£€])\.)?             # -5 and .5
      \d++(?>(?:[.,:/]\d++)*){_LETTER}*+                     # 3,000 and 19th
    | {_LETTER}++(?>(?:(?:[{_MARKS}]++|[{APOSTROPHES}](?![sS](?!{_LETTER})))
      {_LETTER}++)*)[\u0300-\u036f]*+                        # didn't, O'Brien, café
    | [\U0001f1e6-\U0001f1ff]{{2}}                           # a flag
    | {_PICTOGRAPH}{_EMOJI_MODIFIERS}(?>(?:\u200d{_PICTOGRAPH}{_EMOJI_MODIFIERS})*)
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def spans(text: str) -> list[Span]:
    return [match.span() for match in _WORD.finditer(text)]


def tokens(text: str) -> list[Token]:
    return [Token(match[0], *match.span()) for match in _WORD.finditer(text)]
