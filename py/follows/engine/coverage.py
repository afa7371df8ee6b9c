"""How much of a claim's wording a source has, which needs no method."""

from typing import NamedTuple

import numpy as np

from follows.engine.retrieval import Search, stem
from follows.text.tokens import Token


class Coverage(NamedTuple):
    words: int
    """How many content words the claim has."""
    absent: tuple[Token, ...]
    """Those that the whole source lacks, in any form or as a synonym."""
    elsewhere: tuple[Token, ...]
    """Names and numbers that the source has, but not in the narrow passage."""
    measures: dict[str, float]


def coverage(search: Search) -> Coverage:
    lexicon, lemmas = search.index.resources.lexicon, search.index.lemmas
    words, narrow, wide = search.words, sorted(search.narrow), sorted(search.wide)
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
    in_narrow = search.exact[:, narrow].any(axis=1)
    phrases = search.runs.max(axis=1)
    measures = {
        "copied": _share_of_phrases(phrases, 2),
        "copied in one place": _share_of_phrases(search.runs[:, search.best], 3),
        "seams": np.log1p((np.diff(phrases) <= 0).sum()),
        "share lacking": lack.mean(),
        "words lacking": np.log1p(lack.sum()),
        "names lacking": min(2, (name & ~found).sum()),
        "numbers lacking": min(2, (number & ~found).sum()),
        "words from elsewhere": (spelt & ~in_narrow).mean(),
        "names from elsewhere": min(2, ((name | number) & spelt & ~in_narrow).sum()),
        "sentence covers": search.shares @ search.cover[:, search.best],
        "narrow covers": search.shares @ search.cover[:, narrow].max(axis=1),
        "wide covers": search.shares @ search.cover[:, wide].max(axis=1),
        "length": np.log(len(phrases) / 15),
    }
    return Coverage(
        len(words),
        tuple(words[place] for place in np.flatnonzero(~found & ((name | number) | ~synonym))),
        tuple(words[place] for place in np.flatnonzero((name | number) & spelt & ~in_narrow)),
        {key: float(value) for key, value in measures.items()},
    )


def _share_of_phrases(runs: np.ndarray, words: int) -> float:
    return int((runs >= words).sum()) / max(1, len(runs) - words + 1)
