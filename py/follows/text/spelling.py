"""The other ways in which a typed word may stand in a vocabulary.

`fold` is the one way to compare words by their spelling. `plain` keeps the case, for finding a word's row.
"""

import re
import unicodedata

from follows.text.tokens import APOSTROPHES

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f", "")
)
_LETTERS_WITHOUT_BASE = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_ACCENT = re.compile("[\u0300-\u036f]")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_INITIALISM = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]\.?")

# Tried only on words that the vocabulary lacks, so "four" and "rise" never reach them.
_BRITISH = [
    (re.compile(british), american)
    for british, american in (
        (
            r"(?<=\w{2})our(?=(s|ed|ing|ings|al|ally|able|ably|ite|ites|ful|less|er|ers|hood|hoods|ly|y)?$)",
            "or",
        ),
        (r"(?<=\w{2}[iy])s(?=(e|es|ed|er|ers|ing|able|ation|ations|ational)$)", "z"),
        (r"(?<=\w[tbg])re(?=s?$)", "er"),
        (r"(?<=\w[tbg])red$", "ered"),
        (r"(?<=\w{2})enc(?=e(s|less)?$)", "ens"),
        (r"(?<=\w[aeo])ll(?=(ed|ing|er|ers|or|ors|ous|en)$)", "l"),
        (r"(?<=[aeio])l(?=(s|ment|ments|ful|fully)?$)(?<=[a-z]{5})", "ll"),
        (r"ogue(?=s?$)", "og"),
        (r"amme(?=s?$)", "am"),
        (r"(?<=[a-z])[ao]e(?=[a-z]{3})", "e"),
        (r"^aeroplane", "airplane"),
        (r"^aluminium", "aluminum"),
        (r"^cheque(?=s?$)", "check"),
        (r"^grey(?=(s|ing|ish)?$)", "gray"),
        (r"^jewellery", "jewelry"),
        (r"^manoeuvre?(?=(s|ing)?$)", "maneuver"),
        (r"^(m|sm)oul(?=[dt])", r"\1ol"),
        (r"^plough", "plow"),
        (r"^pyjama", "pajama"),
        (r"^sceptic", "skeptic"),
        (r"^tyre(?=s?$)", "tire"),
    )
]
_ANY_BRITISH = re.compile("|".join(pattern.pattern for pattern, _ in _BRITISH))


def straight(text: str) -> str:
    """Quotation marks and hyphens as a typewriter has them, and no invisible characters."""
    return text.translate(_TYPOGRAPHY)


def plain(word: str) -> str:
    """The word without its typography: straight apostrophes, no ligatures, 3000 for 3,000, U.S. for U.S"""
    if word.isascii() and word.isalpha():
        return word
    word = unicodedata.normalize("NFKC", straight(word))
    if _INITIALISM.fullmatch(word):
        return word.removesuffix(".") + "."
    return _THOUSANDS.sub("", word)


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.translate(_LETTERS_WITHOUT_BASE)))
    return unicodedata.normalize("NFC", bare)


def fold(word: str) -> str:
    """What two spellings of one word share: no case, accents or typography."""
    if word.isascii():
        return word.lower().replace("`", "'")
    return unaccented(unicodedata.normalize("NFKC", straight(word)).casefold())


def american(word: str) -> list[str]:
    """Spellings that a lower-case word would have if it were British."""
    if not _ANY_BRITISH.search(word):
        return []
    return [pattern.sub(ending, word) for pattern, ending in _BRITISH if pattern.search(word)]
