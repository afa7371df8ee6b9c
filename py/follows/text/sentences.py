"""Where sentences begin and end."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from follows.results import Span
from follows.text.lines import CLOSERS, OPENERS, blocks

_STOP = re.compile(rf"(?<![.!?…])([.!?…]++)({CLOSERS})(?:\s++|(?<=[a-z]{{2}}\.)(?=[A-Z][a-z]+ ))")
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"""["'“‘«(\[]*(&|\w*)""")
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
_TITLES, _ABBREVIATIONS = (frozenset(words.split()) for words in (_BEFORE_A_NAME, _SHORT_FORMS))
_DAY_OR_ZONE = re.compile(
    r"\(|\w+day\b|\w+\.?\s+\d|(?:\w+\s+){1,2}[Tt]ime\b|Eastern|Central|Mountain|Pacific"
)
_SUBJECTS = frozenset(("the", "he", "she", "it", "they", "we", "i", "you", "there", "this"))
_ONLY_A_TIME = re.compile(
    r"(?:At|By|Around|About|Before|After|From|Until|Since|Shortly|Just|On)\b(?:\s+\S+){0,5}$"
)
_LONGEST_SHORT_FORM = 5


def sentence_spans(text: str) -> list[Span]:
    """Each sentence, without its bullet or the space around it. A short quotation stays whole."""
    return [span for block in blocks(text) for span in sentences_within(text, block.start, block.end)]


def sentences_within(text: str, start: int, end: int) -> Iterator[Span]:
    """The sentences of a stretch whose line breaks are all wraps."""
    block = text[start:end]
    for left, right in pairwise([0, *_stops(block), len(block)]):
        sentence = block[left:right]
        if any(map(str.isalnum, sentence)):
            indent = len(sentence) - len(sentence.lstrip())
            yield start + left + indent, start + left + len(sentence.rstrip())


def _stops(block: str) -> Iterator[int]:
    enclosed = [edge for match in _ENCLOSED.finditer(block) for edge in match.span()]
    cased = not block.lstrip()[:1].islower()
    start = 0
    for stop in _STOP.finditer(block):
        if bisect_right(enclosed, stop.end(2)) % 2:
            continue
        before = _LAST_WORD.findall(block[max(0, stop.start() - 20) : stop.start()])[0]
        after = _NEXT_WORD.findall(block[stop.end() : stop.end() + 20] + " ")[0]
        if before.lower() in ("a.m", "p.m") and after.istitle() and after not in OPENERS:
            # "It began at 7 p.m. Alvarez voted" is two sentences, and "At 7 p.m. Alvarez voted" is one.
            ends = not (
                _DAY_OR_ZONE.match(block, stop.end()) or _ONLY_A_TIME.match(block, start, stop.start())
            )
        else:
            ends = _ends_sentence(before, stop[1], bool(stop[2]), after, cased)
        if ends:
            start = stop.end()
            yield start


def _ends_sentence(before: str, mark: str, closed: bool, after: str, cased: bool) -> bool:
    if cased and after.islower() and (closed or mark != "."):
        return False
    if mark != "." or closed:
        return True
    if before.lower() in _TITLES or (before.lower() in ("no", "nos") and after.isdigit()):
        return False
    if before.lower() in _ABBREVIATIONS or _INITIALS.fullmatch(before):
        return after in OPENERS and not (len(after) == 1 and before.isupper() and len(before) == 1)
    # No list has every short form, but what follows "Com." in "Com. & Adm. on Monday" starts no sentence.
    goes_on = after == "&" or (cased and after.islower() and after not in _SUBJECTS)
    return not (goes_on and before.istitle() and len(before) <= _LONGEST_SHORT_FORM)
