"""Telling ordinary English words from names, foreign words and bits of words.

Only ordinary words get estimates. Estimated names all come out alike, and since the look-up falls back
from "Dickson" to "dickson", a name must not get in through its lower-case form either.
"""

import math
from collections import defaultdict
from collections.abc import Mapping

import wordfreq

from follows.resources.lexicon import Lexicon
from tools.vectors.vocabulary import frequency

_NEIGHBOURING_LANGUAGES = ("da", "de", "es", "fr", "id", "it", "nl", "pl", "pt", "ro", "sv", "tr")
_FOREIGN_RATIO = 20
_FRAGMENT_RATIO = 10
# How many times commoner a word may be with capitals than without.
_CAPITALS_IN_DICTIONARY, _CAPITALS_IF_ALSO_A_NAME, _CAPITALS_UNLISTED = 3, 1, 0.4
_SHORTEST_LISTED, _SHORTEST_UNLISTED = 3, 4


class OrdinaryWords:
    def __init__(self, lexicon: Lexicon, log_probabilities: Mapping[str, float]) -> None:
        self._lexicon = lexicon
        self._lower: dict[str, float] = {}
        self._with_capitals: dict[str, float] = defaultdict(float)
        for word, logarithm in log_probabilities.items():
            if word.islower():
                self._lower[word] = math.exp(logarithm)
            else:
                self._with_capitals[word.lower()] += math.exp(logarithm)
        self._rarest = min(self._lower.values())
        self._foreign = [wordfreq.get_frequency_dict(code, "small") for code in _NEIGHBOURING_LANGUAGES]

    def __contains__(self, word: str) -> bool:
        if not (word.isascii() and word.isalpha() and word.islower()):
            return False
        english = frequency(word)
        if any(other.get(word, 0) > _FOREIGN_RATIO * english for other in self._foreign):
            return False
        # A word that has no piece of its own is rarer than every word that has.
        capitals = self._with_capitals.get(word, 0) / self._lower.get(word, self._rarest / 2)
        spellings = self._dictionary_spellings(word)
        if not spellings:
            whole = english * _FRAGMENT_RATIO > self._lower.get(word, math.inf)
            return whole and len(word) >= _SHORTEST_UNLISTED and capitals <= _CAPITALS_UNLISTED
        if not any(map(str.islower, spellings)):
            return False
        if len(word) < _SHORTEST_LISTED:
            return len(word) > 1 and capitals <= _CAPITALS_UNLISTED
        if word.endswith("ly") and set(self._lexicon.tag_counts(word)) == {"r"}:
            return True  # "Thankfully" has its capital from opening sentences
        also_a_name = not all(map(str.islower, spellings))
        return capitals <= (_CAPITALS_IF_ALSO_A_NAME if also_a_name else _CAPITALS_IN_DICTIONARY)

    def _dictionary_spellings(self, word: str) -> set[str]:
        """How WordNet writes the word, or else the lemmas that it is a form of."""
        lemmas = self._lexicon.lemmas(word)
        wanted = (word,) if word in lemmas else lemmas
        names = (name for sense in self._lexicon.senses(word) for name in self._lexicon.names(sense))
        return {name for name in names if name.lower() in wanted}
