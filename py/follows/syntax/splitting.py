"""From the tokeniser's words to the parser's: contractions come apart and fixed phrases join."""

import re
from functools import lru_cache

from follows.syntax.closed_classes import CLITICS, CONTRACTIONS, PHRASE_STARTS, TAGS
from follows.syntax.word import Word, join
from follows.text.sentences import sentence_spans
from follows.text.tokens import APOSTROPHES, spans

_PLAIN = str.maketrans(APOSTROPHES, "'" * len(APOSTROPHES), "\u00ad\u200b\u200c\u2060\ufeff")
_OPENING_QUOTE = re.compile(r"(?:^|\s)['‘]\w")
_LONGEST_PHRASE = 4


@lru_cache(maxsize=1 << 16)
def _forms(text: str) -> tuple[str, ...]:
    form = text.translate(_PLAIN).lower()
    if form in CONTRACTIONS and text != "IM":
        return CONTRACTIONS[form]
    stem, _, clitic = form.rpartition("'")
    return (stem, CLITICS[clitic]) if stem and clitic in CLITICS else (form,)


def split_words(source: str) -> list[Word]:
    words: list[Word] = []
    starts = [start for start, _ in sentence_spans(source)[1:]] + [len(source) + 1]
    sentence = last_end = 0
    for token, (start, end) in enumerate(spans(source)):
        gap = source[last_end:start]
        gap = "" if gap == " " else _punctuation(gap)
        if gap == "'" and words and words[-1].form[-1] == "s" and not _OPENING_QUOTE.search(source, 0, end):
            words.append(Word("'", "'s", "'s", token - 1, last_end, last_end + 1, "", sentence))
            gap = ""
        while start >= starts[sentence]:
            sentence += 1
        text = source[start:end]
        for form in _forms(text):
            words.append(Word(text, form, form, token, start, end, gap, sentence))
            gap = ""
        last_end = end
    return words


def _punctuation(gap: str) -> str:
    """A dash that parts phrases reads as a comma; only a hyphen that joins words stays one."""
    marks = "".join(gap.split()).replace("’", "'")
    if gap in ("-", "‐", "‑", "–"):
        return "-"
    if marks[:1] == ")" and marks[1:] and not marks[1:].strip("-–—"):
        return ")-"
    return "," if marks and not marks.strip("-–—") else marks


def join_phrases(words: list[Word], source: str) -> list[Word]:
    joined: list[Word] = []
    place = 0
    while place < len(words):
        size = 1
        if words[place].form in PHRASE_STARTS:
            phrase = words[place].form
            for count, word in enumerate(words[place + 1 : place + _LONGEST_PHRASE], 2):
                if word.gap not in ("", "-"):
                    break
                phrase = f"{phrase} {word.form}"
                if phrase in TAGS:
                    size = count
        joined.append(words[place] if size == 1 else join(words[place : place + size], source))
        place += size
    return joined
