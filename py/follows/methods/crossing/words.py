"""What the aligner needs to know of each word on one side of some pairs, as flat arrays."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from follows.methods.sentences import Sentences
from follows.resources import Resources
from follows.resources.lexicon import CACHED_WORDS, Lexicon, stop_words
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.relations import Walks
from follows.text.capitals import unshouted
from follows.text.spelling import fold

NOWHERE = 1 << 29
"""The place of a neighbour past either end of a sentence. Added to any index, it stays out of range."""

_LETTERS = 16
_TAGS_TO_OUTWEIGH_A_NAME = 5
_NEGATIVE_PRONOUNS = ("nobody", "nothing", "none")
_NUMBER_WORDS = re.compile(
    r"(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozens?|half|first|second|third"
    r"|(four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|(thir|four|fif|six|seven|eigh|nine)teen(th)?"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth)|(hundred|thousand|[mb]illion|trillion)s?|\W*\d.*)"
)


class Kind(IntEnum):
    ARTICLE = 0
    AUXILIARY = 1
    PREPOSITION = 2
    PRONOUN = 3
    OTHER_STOP_WORD = 4
    NUMBER = 5
    CAPITALISED = 6
    PLAIN = 7


@lru_cache(CACHED_WORDS)
def _describe(word: str) -> tuple[str, int]:
    folded = fold(word)
    if folded in stop_words.STOP_WORDS and stop_words.is_stop_word(word):
        lists = stop_words.ARTICLES, stop_words.AUXILIARIES, stop_words.PREPOSITIONS, stop_words.PRONOUNS
        return folded, next((k for k, words in enumerate(lists) if folded in words), Kind.OTHER_STOP_WORD)
    if folded in _NEGATIVE_PRONOUNS:
        return folded, Kind.PRONOUN
    if _NUMBER_WORDS.fullmatch(folded):
        return folded, Kind.NUMBER
    return folded, Kind.CAPITALISED if word[0].isupper() else Kind.PLAIN


def _is_common_word(word: str, resources: Resources) -> bool:
    """Whether a word has its capital only because it opens the sentence."""
    lexicon, lower = resources.lexicon, word.lower()
    found = resources.vectors.lookup(lower)
    if found.row is None or not found.form.islower() or (word.isupper() and len(word) < 5):
        return False
    as_name, as_word = lexicon.case_counts(word)
    if as_name is None:
        return not found.estimated or bool(as_word)
    return (as_word or 0) > as_name + _TAGS_TO_OUTWEIGH_A_NAME


class Words:
    """Arrays have one item a word of the chosen sentences. A *term* is a distinct word or phrase."""

    def __init__(self, sentences: Sentences, chosen: slice, resources: Resources) -> None:
        lexicon = resources.lexicon
        self.sentences = unshouted(sentences.words[chosen])
        self.words = list(chain.from_iterable(self.sentences))
        self.lengths = sentences.lengths[chosen]
        self.starts = self.lengths.cumsum() - self.lengths
        self.pairs = np.repeat(np.arange(len(self.lengths)), self.lengths)
        self.places = np.arange(len(self.words)) - self.starts[self.pairs]
        within = sentences.starts[chosen][0] + np.arange(len(self.words))
        self.identities = sentences.identities[within]
        # Rows are in order of frequency.
        self.commonness = 1000 / (1000 + sentences.rows[within].astype(np.float32))

        numbers = {word: number for number, word in enumerate(dict.fromkeys(self.words))}
        self.terms = terms = np.fromiter(map(numbers.__getitem__, self.words), np.intp, len(self.words))
        folded, kinds = zip(*map(_describe, numbers), strict=True)
        self.kinds = np.array(kinds)[terms]
        for start in self.starts[self.kinds[self.starts] == Kind.CAPITALISED].tolist():
            if _is_common_word(self.words[start], resources):
                self.kinds[start] = Kind.PLAIN
        self.content = self.kinds >= Kind.NUMBER
        self.beginnings, self.bigrams = (array[terms] for array in _letter_codes(folded))
        self.acronyms = np.array([len(word) > 1 and word.isupper() for word in numbers])[terms]
        # WordNet would read "is" as iodine's plural and "in" as an inch.
        known = [word if kind >= Kind.NUMBER else "" for word, kind in zip(numbers, kinds, strict=True)]

        self.phrases = np.full(len(terms), len(known))
        """The multi-word lemma that a word is in; the empty term if none."""
        phrases = {"": len(known)}
        for start, end, phrase in self._phrases(lexicon, known, folded):
            self.phrases[start:end] = phrases.setdefault(phrase, len(known) + len(phrases))
        self.in_phrase = self.phrases != len(known)
        self.walks = Walks(lexicon, [*known, *phrases])

        self.near = {**self._neighbours(np.ones_like(self.content)), 0: np.arange(len(terms))}
        self.near_content = self._neighbours(self.content)

    def _neighbours(self, counted: NDArray[np.bool_]) -> dict[int, Integers]:
        """For each step, the index of the word that is so many counted words away in the same sentence."""
        indices = np.append(np.flatnonzero(counted), [NOWHERE, NOWHERE])
        passed = counted.cumsum()
        found = indices[np.array([passed - counted - 2, passed - counted - 1, passed, passed + 1])]
        found = np.where(np.append(self.pairs, -1).take(found, mode="clip") == self.pairs, found, NOWHERE)
        return dict(zip((-2, -1, 1, 2), found, strict=True))

    def _phrases(
        self, lexicon: Lexicon, known: list[str], folded: tuple[str, ...]
    ) -> Iterator[tuple[int, int, str]]:
        endings = list(map(lexicon.phrase_endings, known))
        singular = [word.removesuffix("s") for word in folded]
        left = self.lengths[self.pairs] - self.places
        starts = np.flatnonzero(np.array(list(map(bool, endings)))[self.terms] & (left > 1))
        taken = 0
        for start, first, second in zip(
            starts.tolist(), self.terms[starts].tolist(), self.terms[starts + 1].tolist(), strict=True
        ):
            longest = endings[first].get(folded[second]) or endings[first].get(singular[second])
            if longest and start >= taken:
                for end in range(start + min(longest, left.item(start)), start + 1, -1):
                    if (phrase := " ".join(self.words[start:end])) in lexicon:
                        yield start, end, phrase
                        taken = end
                        break


def _letter_codes(words: tuple[str, ...]) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """Each word's first four letters as a number, and its pairs of letters as a set of 64 bits."""
    letters = np.array([f"^{word}$" for word in words], f"U{_LETTERS}").view(np.uint32)
    letters = letters.reshape(-1, _LETTERS).astype(np.uint64)
    beginnings = np.bitwise_or.reduce(letters[:, 1:5] << np.arange(0, 64, 16, dtype=np.uint64), axis=1)
    hashes = ((letters[:, :-1] * 8191 + letters[:, 1:]) * 2654435761 >> 20) & 63
    return beginnings, np.bitwise_or.reduce((letters[:, 1:] > 0).astype(np.uint64) << hashes, axis=1)
