"""Cutting a sentence into words and marks as the treebank does. Nothing but space is left out."""

import re

from follows.results import Span
from follows.syntax.tree import Token
from follows.text.spelling import fold
from follows.text.tokens import APOSTROPHES

_INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
_LETTER = r"[^\W_ʼ]"
_CLITIC = rf"[{APOSTROPHES}](?:s|re|ve|ll|d|m)(?!{_LETTER})"
_TOKEN = re.compile(
    rf"""
      (?:can(?=not\b)|(?:ca|wo|ai)(?=nt\b)|(?:do|does|did|is|are|was|were|has|have|had|[cw]ould|should)(?=nt\b))
    | (?:i(?=m\b)|(?:s?he|that|there|what)(?=s\b)|(?:you|they)(?=re\b)|(?:i|you|we|they)(?=ve\b))
    | [a-z]++(?=[ ,]|\.?\Z)                                         # most words, without the tests below
    | (?:https?://|www\.)\S*[\w/] | [\w.+-]{{1,64}}@[\w.-]*\w
    | [a-z]{{2,6}}(?=n[{APOSTROPHES}]t\b) | n[{APOSTROPHES}]t\b | {_CLITIC}
    | [a-z](?>(?:\.[a-z]){{1,11}})(?!{_LETTER})(?:\.(?!\Z))?         # U.S.
    | (?:[a-z]|ab)(?:\+\+?|[\#−–-])(?![\w-])                        # C++, A-
    | \d{{4}}-\d\d-\d\d\b
    | (?:(?<![^\s(\[<>≤≥=~$£€])[-−–+](?=[.\d$£€]))?                 # a sign
      (?: (?:us)?[$£€]
        | \d{{1,3}}(?>(?:[ \u00a0\u2009\u202f]\d{{3}}\b){{1,6}})(?:\.\d+)?
        | (?:(?<![\w.])\.)?\d++(?>(?:[.,:/]\d++)*){_LETTER}*+ )
    | (?:(?:e|co|re|non|anti|ex|pre|un|semi|sub|multi)-(?=[a-z]))?
      {_LETTER}++(?>(?:(?:[\u0300-\u036f{_INVISIBLE}]++|[&_]|\.(?=\d)|(?!{_CLITIC})[{APOSTROPHES}]){_LETTER}++)*)
      [\u0300-\u036f]*+(?:\.(?=[ ,])(?<![a-z]{{5}}\.))?             # O'Brien, AT&T, v1.2, Mr.
    | [<>]= | \.{{2,}} | -{{2,}} | °[cf]\b | [^\s\ufe0f{_INVISIBLE}]
    """,
    re.VERBOSE | re.IGNORECASE,
)


def cut(text: str, sentence: Span) -> list[Token]:
    return [
        Token(match[0], match.start(), match.end(), fold(match[0]), index)
        for index, match in enumerate(_TOKEN.finditer(text, *sentence))
    ]
