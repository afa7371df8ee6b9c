"""When capitals mean nothing."""

from collections.abc import Iterable

from follows.text import tokens


def is_shouted(sentence: str) -> bool:
    """Capitals throughout mark no name or acronym. One word alone, such as NATO, is taken as it is."""
    return sentence.isupper() and len(tokens.words(sentence)) > 1


def is_caseless(sentence: str) -> bool:
    """Typed in one case, or as a title, a sentence cannot tell *May* from *may*."""
    return sentence.islower() or sentence.isupper() or sentence.istitle()


def unshouted(sentences: Iterable[list[str]]) -> list[list[str]]:
    """Lists of words, with those that are shouted put in lower case."""
    return [[word.lower() for word in words] if is_shouted(" ".join(words)) else words for words in sentences]
