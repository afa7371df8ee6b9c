"""Whether a text is mostly not English, in which case no verdict on it would mean anything."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

# Function words of the commoner languages in the Latin script. News text quotes them, so some have vectors.
_FOREIGN = """
    le la les un une des du de est et sont dans sur pas ne je tu il elle nous vous ils elles qui que avec
    au aux ce cette ces sa ses leur mais ou où très été être était à ont se en mon
    el los las una unos y es del por para con su sus lo como más pero está están fue muy yo
    der das und ist nicht ein eine einen einem ich sie er wir mit von zu auf für im dem sich sind auch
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
LEAST_FOREIGN = 2
"""One odd word is a typing slip or a rare term."""


def may_be_foreign(word: str, known: bool) -> bool:
    """Names and numbers belong to no language, so only other unknown words count."""
    return word.lower() in FOREIGN_WORDS or (not known and word[0].isalpha() and not word[0].isupper())


def mostly_foreign(words: Sequence[str], knows: Callable[[str], bool]) -> bool:
    foreign = english = 0
    for position, (word, following) in enumerate(zip_longest(words, words[1:], fillvalue="")):
        begins_name = following[:1].isupper() and (word in _NAME_PARTICLES or word[0].isupper())
        if (begins_name and position) or (word[0].isupper() and position):
            continue
        if may_be_foreign(word, knows(word)):
            foreign += 1
        elif word[0].isalpha() and knows(word):
            english += 1
    return foreign >= max(english, LEAST_FOREIGN)
