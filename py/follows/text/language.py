"""Whether a text is mostly not English, in which case no verdict on it would mean anything."""

from collections.abc import Sequence
from itertools import zip_longest

# Function words of the commoner languages in the Latin script. News text quotes them, so some have vectors.
_FOREIGN = """
    le la les un une des du de est et sont dans sur pas ne je tu il elle nous vous ils elles qui que avec
    au aux ce cette ces sa ses leur mais ou où très été être était à ont se en mon
    el los las una unos y es del por para con su sus lo como más pero está están fue muy yo
    der das und ist nicht ein eine einen einem ich sie er wir mit von zu auf für im dem sich sind auch habe
    di che è e gli della delle nel nella sono ha non si da uno
    o os um uma não em na foi são ao dos
    het een niet van zijn op voor ik hij naar te
    och är att det som på inte jag har av ett og ikke
    w z nie się że je ja ei ve bir bu yang dan itu ini tidak și în nu
"""
FOREIGN_WORDS = frozenset(_FOREIGN.split())
_NAME_PARTICLES = frozenset(
    {"da", "das", "de", "del", "della", "der", "di", "dos", "du", "la", "le", "van", "von", "y"}
)
# Common in English and rare as words of other languages.
_ENGLISH = "the and of is are were that this with from not have has had it he she they you be been by at for"
_ENGLISH_WORDS = frozenset(_ENGLISH.split())
_LEAST_FOREIGN = 2
"""One odd word is a typing slip or a rare term."""


def may_be_foreign(word: str, known: bool) -> bool:
    """Names and numbers belong to no language, so only other unknown words count."""
    return word.lower() in FOREIGN_WORDS or (not known and word[0].isalpha() and not word[0].isupper())


def mostly_foreign(words: Sequence[str], doubtful: Sequence[bool]) -> bool:
    """`doubtful` says of each word whether it may be foreign. Names count for neither side."""
    foreign = english = 0.0
    for position, (word, following) in enumerate(zip_longest(words, words[1:], fillvalue="")):
        if position and (word[0].isupper() or (word in _NAME_PARTICLES and following[:1].isupper())):
            english += word.lower() in _ENGLISH_WORDS
        elif doubtful[position]:
            foreign += _foreignness(word)
        elif word.lower() in _ENGLISH_WORDS:
            english += 2
        else:
            english += word[0].islower()
    return foreign > english and foreign >= _LEAST_FOREIGN


def _foreignness(word: str) -> float:
    if word.lower() in FOREIGN_WORDS:
        return 1
    if word.isascii():
        # It may as well be a technical term or a slip, above all with an English ending.
        return 0.3 if word.endswith(("ed", "ing", "ly", "ies", "ness")) else 0.7
    # Some scripts write a whole clause with no space in it.
    return max(2, len(word) / 2) if word[0] > "\u2e7f" else 2
