"""Whether a word is meant in the sense that a step needs: a mouse beside a laptop is no animal.

A sense's weight is how often people tagged it, raised by how near the words around it in WordNet come to
a word of the sentence (after Lesk 1986, with vectors in the place of shared words).
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from follows.methods.logic.knowledge import LIKELY, Knowledge
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.quantifiers import Quantified
from follows.resources.lexicon.wordnet import Pointer

_PER_COSINE, _IF_FAR = 40, 0.8
_MOST_LEVELS, _FEWEST_WORDS = 9, 3
_COMMON_ROWS = 16_384
"""A rarer word adds little, and the page would have to wait for its vector."""
_UPWARDS: tuple[Pointer, ...] = ("hypernym", "similar", "part_of")


def is_meant(sentence: Quantified, it: Phrase, lemma: str, wide: str) -> bool:
    """Whether `lemma`, which stands at `it`, is likely enough to have a sense that is a kind of `wide`."""
    know, lexicon, pos = sentence.know, sentence.know.lexicon, it.pos
    weights, wanted = know.weights(lemma, pos), know.senses(wide, pos)
    fitting = [sense for sense in weights if wanted & know.above(sense, pos)]
    categories = set(map(lexicon.category, fitting))
    is_physical = bool(fitting) and categories <= know["physical"]
    if is_physical and any(one.upos == "NOUN" and know.is_abstract(one.lemma) for one in it.all("obj")):
        return False
    # WordNet's finer distinctions within a category are no rivals, nor is slang that nobody tagged.
    rivals = [
        sense
        for sense, weight in weights.items()
        if sense not in fitting and (pos == "a" or lexicon.category(sense) not in categories)
        if weight > 1 or lexicon.names(sense)[0] == lemma
    ]
    context = [one for one in sentence.words if one.pos and one is not it]
    if not (fitting and rivals and context):
        return True
    above = sentence.head.get(it)
    counting = [1 if one is above or sentence.head.get(one) in (it, above) else _IF_FAR for one in context]
    around = _directions(know, (one.form for one in context), know.resources.vectors.no_row)

    def merit(sense: int) -> float:
        nearness = (around @ _gist(know, sense, lemma) * counting).max(initial=0)
        return float(np.log(weights[sense]) + _PER_COSINE * nearness)

    odds = max(map(weights.__getitem__, fitting)) / max(map(weights.__getitem__, rivals))
    # That another word was put for it speaks for a rare sense, so only the sentence may speak against one.
    needed = LIKELY * min(1, odds / LIKELY) ** 2
    # Where a noun has two senses that are about as common, the sentence must speak for this one.
    needed = 1 / LIKELY if pos == "n" and LIKELY <= odds < 1 / LIKELY else needed
    return bool(max(map(merit, fitting)) - max(map(merit, rivals)) >= np.log(needed))


def _directions(know: Knowledge, words: Iterable[str], rows: int) -> NDArray[np.float64]:
    vectors = know.resources.vectors
    found = vectors.encode(words).rows
    return vectors.unit(np.where(found < rows, found, vectors.no_row)).astype(np.float64)


def _gist(know: Knowledge, sense: int, lemma: str) -> NDArray[np.float64]:
    """The direction of a sense's other names and of those above it, up to where enough of them are common."""
    lexicon, level = know.lexicon, [sense]
    words: dict[str, None] = {}
    for height in range(_MOST_LEVELS):
        names = (word for it in level for name in lexicon.names(it) for word in name.split())
        words |= dict.fromkeys(it for it in names if it.lower() != lemma)
        known = _directions(know, words, _COMMON_ROWS)
        if height and known.any(axis=1).sum() >= _FEWEST_WORDS:
            break
        level = [parent for it in level for pointer in _UPWARDS for parent in lexicon.related(it, pointer)]
    total = known.sum(axis=0)
    return np.asarray(total / (np.linalg.norm(total) or 1))
