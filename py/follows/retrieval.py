"""Finding the sentences of a long text that bear on a hypothesis.

A sentence is scored by how much of the hypothesis it covers, with rare words counting most. The work is
linear in the length of the text, and its words are read once however many hypotheses there are.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from follows.lexicon.stop_words import STOP_WORDS
from follows.products import products
from follows.results import Span
from follows.text import tokens
from follows.text.sentences import sentence_spans
from follows.vectors import Vectors

Passage = tuple[Span, ...]
"""Stretches of a text, in order, that are read as one."""

PRONOUNS = frozenset({"he", "she", "it", "they", "him", "her", "them", "his", "its", "their"})
_POINTERS = PRONOUNS | {"this", "these", "that", "those", "both", "there", "then"}
_LONGEST_SENTENCE = 90
_LONGEST_PASSAGE = 130
_FURTHEST_ANTECEDENT = 4
# Cosines below the first are chance; from the second, two words are nearly always forms of one.
_UNRELATED, _ALIKE = 0.35, 0.85
_BORROWED = 0.75
"""What a word is worth when a sentence has it only from the sentence that its pronoun points to."""
_WORTH_ADDING = 0.08
"""The share of the hypothesis that a neighbouring sentence must add."""
_WORTH_FETCHING = 0.2
"""The same for a distant sentence."""


class SourceIndex:
    def __init__(self, text: str, vectors: Vectors) -> None:
        self._vectors = vectors
        self.spans: list[Span] = []
        sentences: list[list[str]] = []
        for start, end in sentence_spans(text) or [(0, len(text))]:
            found = tokens.tokens(text[start:end])
            # Text with no punctuation is read in even parts, which the search joins again where it helps.
            cuts = np.linspace(0, len(found), -(-len(found) // _LONGEST_SENTENCE) + 1).astype(int).tolist()
            for first, last in pairwise(cuts):
                left = start + found[first].start if first else start
                self.spans.append((left, start + found[last - 1].end if last < len(found) else end))
                sentences.append([token.text for token in found[first:last]])
        self._lengths = np.array([len(words) for words in sentences])
        kinds: dict[str, int] = {}
        self._kinds = np.array([kinds.setdefault(word, len(kinds)) for words in sentences for word in words])
        self._encoded = vectors.encode(kinds)
        self._units = vectors.unit(self._encoded.rows)
        self._antecedents = np.array(_antecedents(sentences))

    def _cover(self, hypothesis: str) -> NDArray[np.float32]:
        """The share of the hypothesis that each of its words earns in each sentence."""
        words = tokens.words(hypothesis)
        words = [word for word in words if word.lower() not in STOP_WORDS] or words
        encoded = self._vectors.encode(dict.fromkeys(words))
        cosines = products(self._vectors.unit(encoded.rows), self._units)
        strengths = ((cosines - _UNRELATED) / (_ALIKE - _UNRELATED)).clip(0, 0.9)
        strengths[encoded.identities[:, None] == self._encoded.identities] = 1
        starts = np.cumsum(self._lengths) - self._lengths
        cover = np.array([np.maximum.reduceat(row[self._kinds], starts) for row in strengths])
        rarity = np.log1p(len(starts) / (1 + (cover > 0.6).sum(axis=1)))
        shares: NDArray[np.float32] = (cover * (rarity / rarity.sum())[:, None]).astype(np.float32)
        return shares.round(5)

    def passages(self, hypothesis: str) -> list[Passage]:
        """The passage that covers the hypothesis best; then, if it would cover more, a wider one."""
        cover = self._cover(hypothesis)
        in_context = np.maximum(cover, _BORROWED * cover[:, self._antecedents])
        best = int(in_context.sum(axis=0).argmax())
        chosen = self._with(set(), best)

        def gains() -> NDArray[np.float32]:
            covered = cover[:, sorted(chosen)].max(axis=1, keepdims=True)
            added: NDArray[np.float32] = (cover - covered).clip(0).sum(axis=0)
            return added

        found = [self._passage(chosen)]
        for _ in range(2):
            distances = np.abs(np.arange(len(self.spans))[:, None] - sorted(chosen)).min(axis=1)
            surplus = gains() - np.where(distances == 1, _WORTH_ADDING, _WORTH_FETCHING)
            if surplus.max() > 0:
                chosen = self._with(chosen, int(surplus.argmax()))
        wider = self._passage(chosen)
        return found if wider in found else [*found, wider]

    def _with(self, chosen: set[int], sentence: int) -> set[int]:
        """Add a sentence and the one that its pronouns point to, as far as there is room."""
        for each in (sentence, int(self._antecedents[sentence])):
            if self._lengths[sorted(chosen | {each})].sum() > _LONGEST_PASSAGE:
                break
            chosen = chosen | {each}
        return chosen

    def _passage(self, chosen: set[int]) -> Passage:
        spans: list[Span] = []
        for sentence in sorted(chosen):
            start, end = self.spans[sentence]
            spans.append((spans.pop()[0] if sentence - 1 in chosen else start, end))
        return tuple(spans)


def _antecedents(sentences: list[list[str]]) -> list[int]:
    """For each sentence, the earlier one that it leans on, or itself."""
    antecedents: list[int] = []
    opens_with_pronoun = [words[0].lower() in PRONOUNS for words in sentences]
    for index, words in enumerate(sentences):
        leans = index and (words[0].lower() in _POINTERS or _has_loose_pronoun(words))
        earlier = index - 1 if leans else index
        while leans and earlier > max(0, index - _FURTHEST_ANTECEDENT) and opens_with_pronoun[earlier]:
            earlier -= 1
        antecedents.append(earlier)
    return antecedents


def _has_loose_pronoun(words: list[str]) -> bool:
    """Whether a pronoun comes too early in the sentence for it to point at anything inside it."""
    return any(word.lower() in PRONOUNS for word in words[:8])


@lru_cache(maxsize=2)
def index_of(text: str, vectors: Vectors) -> SourceIndex:
    return SourceIndex(text, vectors)
