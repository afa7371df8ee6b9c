"""How much of a claim's wording a source has, which needs no method."""

import math
from typing import NamedTuple

import numpy as np

from follows.engine.retrieval import Search, stem
from follows.text.tokens import Token

_LONGEST = 40
"""A method doubts a long claim too much, which the fit makes up for, as far as it has seen such claims."""


class Coverage(NamedTuple):
    words: int
    """How many content words the claim has."""
    absent: tuple[Token, ...]
    """Those that the whole source lacks, in any form or as a synonym."""
    elsewhere: tuple[Token, ...]
    """Names and numbers that the source has, but not in the narrow passage."""
    reworded: int
    """How many content words the narrow passage lacks."""
    copied: float
    """The share of the claim's neighbouring words that stand together in the source too."""
    measures: dict[str, float]
    of_a_copy: dict[str, float]
    """Measures that tell a sentence copied whole from one that is spliced."""


def coverage(search: Search) -> Coverage:
    lexicon, lemmas = search.index.resources.lexicon, search.index.lemmas
    words = search.words
    number = np.array([stem(word.text)[:1].isdigit() for word in words])
    name = np.array([word.text[0].isupper() and word.start > 0 for word in words])
    spelt = np.array(search.exact.any(axis=1))
    found, synonym = spelt.copy(), spelt.copy()
    for place in np.flatnonzero(~spelt):
        word = words[place].text
        found[place] = not lemmas.isdisjoint({*lexicon.lemmas(word), *lexicon.derivations(word)})
        synonym[place] = not lemmas.isdisjoint(lexicon.synonyms(word))
    # A name or a number that is like another is still another.
    reworded = np.maximum(search.alike.max(axis=1), 0.7 * synonym) * ~(name | number)
    lack = 1 - np.maximum(found, reworded)
    in_narrow = search.exact[:, sorted(search.narrow)].any(axis=1)
    phrases = search.runs.max(axis=1)
    return Coverage(
        len(words),
        tuple(words[place] for place in np.flatnonzero(~found & ((name | number) | ~synonym))),
        tuple(words[place] for place in np.flatnonzero((name | number) & spelt & ~in_narrow)),
        int((~in_narrow).sum()),
        _share_of_phrases(phrases, 2),
        {
            "share lacking": float(lack.mean()),
            "names lacking": min(2, int((name & ~found).sum())),
            "numbers lacking": min(2, int((number & ~found).sum())),
            "sentence covers": float(search.shares @ search.cover[:, search.best]),
            "length": math.log(min(len(phrases), _LONGEST) / 15),
        },
        {
            "in one place": _share_of_phrases(search.runs[:, search.best], 3),
            "seams": math.log1p((np.diff(phrases) <= 0).sum()),
        },
    )


def _share_of_phrases(runs: np.ndarray, words: int) -> float:
    return int((runs >= words).sum()) / max(1, len(runs) - words + 1)
