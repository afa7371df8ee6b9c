"""Where sentences begin and end, in prose, in hard-wrapped text and in lists."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from follows.results import Span

_LINE = re.compile(r"[^\n\r\x0b\x0c\x85\u2028\u2029]+")
_BULLET = re.compile(r"\s*(?:[•◦▪‣·●■]\s*|(?:[-–—*+>]|#{1,6}|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)])\s+)")
_CLOSERS = r"""(?>(?:["'”’»)\]]|\[\d{1,3}\])*)"""
_STOP = re.compile(rf"(?<![.!?…])([.!?…]++)({_CLOSERS})(?:\s++|(?<=[a-z]{{2}}\.)(?=[A-Z][a-z]+ ))")
_FINISHED = re.compile(rf"[.!?…]{_CLOSERS}\s*$")
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"""["'“‘«(\[]*(\w*)""")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)*[^\W\d]")
# A longer span is more likely a mark that was never closed than one quotation.
_ENCLOSED = re.compile(
    r'“[^“”]{1,300}”|(?<!\w)"[^"\s][^"]{0,300}"|(?<!\w)‘[^‘]{1,300}?’(?!\w)|\([^()]{1,300}\)'
)

_BEFORE_A_NAME = (
    "mr mrs ms mx dr prof sen gov rev gen col lt sgt capt cmdr pres hon messrs mt vs cf e.g i.e viz"
)
_SHORT_FORMS = """
    inc ltd co corp bros jr sr st ave rd blvd dept univ est etc al approx ca vol vols fig figs p pp ed eds
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues thu thurs fri ft oz lb lbs sq min sec
    rep hr hrs calif fla mich
"""
_OPENERS = """
    The A An This That These Those It Its He She They We I You His Her Their Our There But And However
    In On At After Before When While If As For By Some Many Most No Then
    Later Today Now So Yet What Who Why How
"""
_UNFINISHED = (
    "a an the and or but of to by with from for at as that than its their is are was were has have had"
)
_TITLES, _ABBREVIATIONS, _SENTENCE_OPENERS, _DANGLING = (
    frozenset(words.split()) for words in (_BEFORE_A_NAME, _SHORT_FORMS, _OPENERS, _UNFINISHED)
)
_NARROWEST_WRAP = 40


def sentence_spans(text: str) -> list[Span]:
    """Each sentence, without its bullet or the space around it. A short quotation stays whole."""
    spans = []
    for start, end in _blocks(text):
        block = text[start:end]
        for left, right in pairwise([0, *_stops(block), len(block)]):
            sentence = block[left:right]
            if any(map(str.isalnum, sentence)):
                indent = len(sentence) - len(sentence.lstrip())
                spans.append((start + left + indent, start + left + len(sentence.rstrip())))
    return spans


def _paragraphs(text: str) -> Iterator[list[Span]]:
    """The lines of each paragraph or list item."""
    lines: list[Span] = []
    for line in _LINE.finditer(text):
        bullet = _BULLET.match(line[0])
        follows_blank = lines and len(text[lines[-1][1] : line.start()].replace("\r\n", "\n")) > 1
        if lines and (bullet or follows_blank or line[0].isspace()):
            yield lines
            lines = []
        if not line[0].isspace():
            lines.append((line.start() + (bullet.end() if bullet else 0), line.end()))
    if lines:
        yield lines


def _blocks(text: str) -> Iterator[Span]:
    """Stretches that no sentence crosses. A line break ends one unless it only wraps a long line."""
    for spans in _paragraphs(text):
        lines = [text[start:end].strip() for start, end in spans]
        widest = max(map(len, lines))
        cased = not lines[0][:1].islower()
        punctuated = bool(_FINISHED.search(lines[-1][-20:]))
        start = spans[0][0]
        for index, (line, following) in enumerate(pairwise(lines)):
            dangling = line.endswith((",", "-")) or line.rpartition(" ")[2] in _DANGLING
            word = following.partition(" ")[0]
            full = punctuated and len(line) + len(word) >= max(_NARROWEST_WRAP, 0.7 * widest)
            heading = word in _SENTENCE_OPENERS and not _FINISHED.search(line[-20:])
            if not (dangling or (full and not heading) or (cased and word[:1].islower())):
                yield start, spans[index][1]
                start = spans[index + 1][0]
        yield start, spans[-1][1]


def _stops(block: str) -> Iterator[int]:
    enclosed = [edge for match in _ENCLOSED.finditer(block) for edge in match.span()]
    cased = not block.lstrip()[:1].islower()
    for stop in _STOP.finditer(block):
        if bisect_right(enclosed, stop.end(2)) % 2:
            continue
        before = _LAST_WORD.findall(block[max(0, stop.start() - 20) : stop.start()])[0]
        after = _NEXT_WORD.findall(block[stop.end() : stop.end() + 20] + " ")[0]
        if _ends_sentence(before, stop[1], bool(stop[2]), after, cased):
            yield stop.end()


def _ends_sentence(before: str, mark: str, closed: bool, after: str, cased: bool) -> bool:
    if cased and after.islower() and (closed or mark != "."):
        return False
    if mark != "." or closed:
        return True
    if before.lower() in _TITLES or (before.lower() in ("no", "nos") and after.isdigit()):
        return False
    if before.lower() in _ABBREVIATIONS or _INITIALS.fullmatch(before):
        return after in _SENTENCE_OPENERS and not (len(after) == 1 and before.isupper() and len(before) == 1)
    return True
