"""What a word can be out of context, from WordNet's counts."""

from math import log
from typing import TYPE_CHECKING, NamedTuple

from follows.syntax.word import word_set

if TYPE_CHECKING:
    from follows.resources.lexicon import Lexicon

NEVER = -99.0
_TAGS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_PLURALS = word_set("people men women children police staff feet teeth mice geese sheep cattle fish")


class Entry(NamedTuple):
    scores: dict[str, float]
    """The log count of each tag that it can have."""
    lemmas: dict[str, str]
    likeliest: str
    ending: str
    degree: str
    """The ending "er" or "est", if it can be a comparative or a superlative."""
    proper: bool
    """It is a name whatever its case."""
    nominal: bool
    """It is likely to be part of a noun phrase."""

    def score(self, tag: str) -> float:
        return self.scores.get(tag, NEVER)


def look_up(lexicon: "Lexicon", form: str) -> Entry:
    counts: dict[str, int] = {}
    lemmas: dict[str, str] = {}
    degree = "est" if form in ("best", "worst", "least") else ""
    for lemma, pos, count, _ in sorted(lexicon.entries(form), key=lambda entry: -entry.count):
        tag = _TAGS[pos]
        counts[tag] = counts.get(tag, 0) + count
        lemmas.setdefault(tag, lemma)
        if pos == "a" and lemma != form and not degree and form.endswith(("er", "est", "worse")):
            degree = "est" if form.endswith("est") else "er"
            lemmas["adjective"] = lemmas["adverb"] = lemma
    scores = {tag: log(count + 0.5) for tag, count in counts.items()}
    ending = ""
    if lemmas.get("verb", form) != form:
        ending = "ing" if form.endswith("ing") else "s" if form.endswith("s") else "ed"
        scores["verb"] -= ending != "s"  # The count is that of all the verb's forms.
    elif form in _PLURALS or lemmas.get("noun", form) != form:
        ending = "s"
    elif not scores:
        ending = next((end for end in ("ing", "ed", "s") if form.endswith(end)), "")
        guess = "adverb" if form.endswith("ly") else "verb" if ending in ("ing", "ed") else "noun"
        scores = {"noun": -1.0, guess: 0.0}
    likeliest = max(scores, key=scores.__getitem__)
    proper = likeliest == "noun" and (
        not counts or (lexicon.is_proper(form) and not lexicon.case_counts(form)[1])
    )
    nominal = likeliest in ("noun", "adjective")
    if likeliest == "verb" and ending in ("", "s"):
        nominal = scores.get("noun", NEVER) > scores["verb"] - 3
    return Entry(scores, lemmas, likeliest, ending, degree, proper, nominal)
