"""The likeliest relation between each word of one list and each word of another.

Both lists are walked through WordNet at once, and two words are related where their walks meet. A relation
is as strong as the two readings that give it are plausible, so rare senses count for little.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.graph import Reach, union
from follows.resources.lexicon.readings import entries_of, readings_of
from follows.resources.lexicon.wordnet import WordPointer
from follows.text.spelling import fold


class Relation(IntEnum):
    """Read from the text's word to the hypothesis's: "dog" to "animal" is HYPERNYM."""

    NONE = 0
    SAME = 1
    FORM = 2
    SYNONYM = 3
    DERIVED = 4
    ACRONYM = 5
    SPELLING = 6
    HYPERNYM = 7
    HYPONYM = 8
    PART_OF = 9
    HAS_PART = 10
    ENTAILS = 11
    ENTAILED_BY = 12
    SIMILAR = 13
    PHRASE = 14
    ANTONYM = 15
    SIBLING = 16
    OTHER_NUMBER = 17
    OTHER_NAME = 18
    OTHER_WORD = 19

    @property
    def clashes(self) -> bool:
        return self >= Relation.ANTONYM


RELATION_BITS = 5
RELATION_MASK = (1 << RELATION_BITS) - 1
FULL_STRENGTH = 255
"""A code holds a strength above a relation, so that the larger of two codes is the likelier relation."""

_WEAKEST = 0.15
_DEEPEST = 9
_DECAY = 0.95
# WordNet divides these so finely that cat and dog are cousins, not siblings.
_FINE_CATEGORIES = ("noun.animal", "noun.plant", "noun.food", "noun.artifact", "noun.location")


class Walks:
    """Where each word of a list leads."""

    def __init__(self, lexicon: Lexicon, words: Sequence[str]) -> None:
        wordnet = lexicon.wordnet
        entries = entries_of(lexicon, words)
        readings = readings_of(lexicon, words, entries)
        readings = readings.where(readings.weights > _WEAKEST)

        def pointed_at(start: Reach, pointer: WordPointer) -> Reach:
            return start.step(wordnet.graph(pointer)).renamed(wordnet.senses.targets)

        self.size = len(words)
        self.parts_of_speech = np.zeros((len(words), 4), np.float32)
        """How plausible each word is as a noun, verb, adjective and adverb."""
        np.maximum.at(
            self.parts_of_speech.ravel(), 4 * entries.words + (entries.nodes & 3), entries.weights**2
        )
        self.lemmas = Reach(entries.words, entries.nodes >> 2, np.sqrt(entries.weights))
        self.senses = senses = readings.renamed(wordnet.senses.targets)
        derived = union(*(readings.step(wordnet.graph(name)) for name in ("derivation", "pertainym")))
        self.family = Reach(derived.words, wordnet.entry_of[derived.nodes] >> 2, np.sqrt(derived.weights))
        self.derived = derived.renamed(wordnet.senses.targets)
        self.heads = senses.step(wordnet.graph("similar"))
        parents = senses.step(wordnet.kinds)
        self.ancestors = union(senses.chains(wordnet.kinds, _DEEPEST, _DECAY), self.heads)
        self.wholes = union(
            *(
                start.chains(wordnet.graph(pointer), 3, _DECAY)
                for start in (senses, pointed_at(readings, "pertainym"))
                for pointer in ("part_of", "member_of")
            )
        )
        near = union(senses, parents)
        self.effects = union(near.step(wordnet.graph("entails")), near.step(wordnet.graph("causes")))
        self.antonyms = pointed_at(readings._replace(weights=np.sqrt(readings.weights)), "antonym")

        names = wordnet.category_names
        of_verbs = np.array([name.startswith("verb") for name in names])[wordnet.categories[parents.nodes]]
        self.broad = union(senses, self.heads, parents.where(of_verbs).scaled(0.6))
        self.broad_antonyms = pointed_at(self.broad.step(wordnet.readings), "antonym")
        self.parents = parents.where(wordnet.categories[parents.nodes] != names.index("noun.Tops"))
        narrow = senses.where(~wordnet.broad[senses.nodes]).step(wordnet.kinds)
        uncles = union(narrow, narrow.step(wordnet.kinds, 0.8))
        fine = np.array([name in _FINE_CATEGORIES for name in names])
        self.uncles = uncles.where(fine[wordnet.categories[uncles.nodes]] & (uncles.weights > 0.5))


def _rules(text: Walks, hypothesis: Walks) -> Iterator[tuple[Relation, float, Reach, Reach]]:
    """Each relation, its strength between two commonest senses, and the walks that must meet."""
    yield Relation.FORM, 1, text.lemmas, hypothesis.lemmas
    yield Relation.ANTONYM, 0.95, text.antonyms, hypothesis.senses
    yield Relation.ANTONYM, 0.7, text.broad_antonyms, hypothesis.broad
    yield Relation.SYNONYM, 0.9, text.senses, hypothesis.senses
    yield Relation.DERIVED, 0.85, text.family, hypothesis.lemmas
    yield Relation.DERIVED, 0.85, text.lemmas, hypothesis.family
    yield Relation.DERIVED, 0.55, text.derived, hypothesis.senses
    yield Relation.DERIVED, 0.55, text.senses, hypothesis.derived
    yield Relation.HYPERNYM, 0.8, text.ancestors, hypothesis.senses
    yield Relation.HYPONYM, 0.75, text.senses, hypothesis.ancestors
    yield Relation.PART_OF, 0.75, text.wholes, hypothesis.senses
    yield Relation.HAS_PART, 0.7, text.senses, hypothesis.wholes
    yield Relation.ENTAILS, 0.7, text.effects, hypothesis.senses
    yield Relation.ENTAILED_BY, 0.4, text.senses, hypothesis.effects
    yield Relation.SIBLING, 0.5, text.parents, hypothesis.parents
    yield Relation.SIBLING, 0.35, text.uncles, hypothesis.uncles
    yield Relation.SIMILAR, 0.2, text.heads, hypothesis.heads


def relation_codes(text: Walks, hypothesis: Walks) -> NDArray[np.uint16]:
    """A code for each text word and hypothesis word; 0 where WordNet relates them weakly or not at all."""
    codes = np.zeros(text.size * hypothesis.size, np.uint16)
    for relation, strength, ours, theirs in _rules(text, hypothesis):
        if not ours.may_meet(theirs):
            continue
        rows, columns, weights = ours.meet(theirs)
        weights *= np.float32(strength)
        found = ((weights * FULL_STRENGTH).astype(np.uint16) << RELATION_BITS) | np.uint16(relation)
        np.maximum.at(codes, rows * hypothesis.size + columns, found * (weights > _WEAKEST))
    return codes.reshape(text.size, hypothesis.size)


def relate(lexicon: Lexicon, text_word: str, hypothesis_word: str) -> Relation:
    if fold(text_word) == fold(hypothesis_word):
        return Relation.SAME
    codes = relation_codes(Walks(lexicon, [text_word]), Walks(lexicon, [hypothesis_word]))
    return Relation(codes.item() & RELATION_MASK)
