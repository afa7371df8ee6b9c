"""The largest input that Follows takes. Anything larger is refused whole, never cut."""

from collections.abc import Sequence

from follows.errors import FollowsError
from follows.text import tokens

TEXT_WORDS = 20_000
SOURCE_WORDS = 200_000
SOURCE_WORDS_AS_READ = 3 * SOURCE_WORDS
"""A list's items repeat their lead-in, and a table's cells their headers."""
HYPOTHESIS_WORDS = 500
HYPOTHESES = 200
CHARACTERS_A_WORD = 25
"""A limit in words also allows this many characters for each, which bounds input with no words in it."""

# Hyphens and possessives split words further than a person counting them would.
_MOST_TOKENS_A_WORD = 2


def excess(string: str, most_words: int, name: str) -> str | None:
    """Why a string is too long, if it is."""
    if len(string) <= most_words:
        return None
    advice = "shorten it or split it into parts."
    if len(string) > most_words * CHARACTERS_A_WORD:
        limit = f"{most_words:,} words or {most_words * CHARACTERS_A_WORD:,} characters"
        return f"The {name} has {len(string):,} characters and the limit is {limit}; {advice}"
    count = _count_words(string, most_words)
    if count > most_words:
        return f"The {name} has {count:,} words and the limit is {most_words:,}; {advice}"
    return None


def _count_words(string: str, most_words: int) -> int:
    count = len(tokens.words(string))
    return (
        min(count, len(string.split())) if most_words < count <= most_words * _MOST_TOKENS_A_WORD else count
    )


def check_count(count: int, name: str = "hypotheses") -> None:
    if count > HYPOTHESES:
        raise FollowsError(f"There are {count:,} {name} and the limit is {HYPOTHESES}; give fewer at a time.")


def check(text: str, hypotheses: Sequence[str]) -> None:
    """Refuse a text and its hypotheses if any of them is past a limit."""
    check_count(len(hypotheses))
    reasons = [excess(text, TEXT_WORDS, "text")]
    reasons += [excess(hypothesis, HYPOTHESIS_WORDS, "hypothesis") for hypothesis in hypotheses]
    for reason in filter(None, reasons):
        raise FollowsError(reason)
