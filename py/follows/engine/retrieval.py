"""Finding the sentences of a long text that bear on a hypothesis.

A sentence is scored by how much of the hypothesis it covers, with rare words counting most. The work is
linear in the length of the text, and its words are read once however many hypotheses there are.
"""

import re
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon.stop_words import STOP_WORDS
from follows.resources.products import products
from follows.resources.vectors import Vectors
from follows.results import Span
from follows.text import tokens
from follows.text.sentences import sentence_spans

Passage = tuple[Span, ...]
"""Stretches of a text, in order, that are read as one."""

PRONOUNS = frozenset({"he", "she", "it", "they", "him", "her", "them", "his", "its", "their"})
_POINTERS = PRONOUNS | {"this", "these", "that", "those", "both", "there", "then"}
_TWO_CLAUSES = re.compile(r";|, (?:and|but|while) | (?:and|but) the ")
_LONGEST_SENTENCE = 90
_LONGEST_PASSAGE = 130
_FURTHEST_ANTECEDENT = 4
# Cosines below the first are chance; from the second, two words are nearly always forms of one.
_UNRELATED, _ALIKE = 0.35, 0.85
_COVERED = 0.6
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
        names = [
            {word for word in words if word[0].isupper() and word.lower() not in STOP_WORDS}
            for words in sentences
        ]
        self._names = [own | names[earlier] for own, earlier in zip(names, self._antecedents, strict=True)]

    def _cover(self, words: list[str]) -> NDArray[np.float32]:
        """How well each sentence covers each word, from 0 to 1."""
        encoded = self._vectors.encode(words)
        cosines = products(self._vectors.unit(encoded.rows), self._units)
        strengths = ((cosines - _UNRELATED) / (_ALIKE - _UNRELATED)).clip(0, 0.9).round(4)
        strengths[encoded.identities[:, None] == self._encoded.identities] = 1
        starts = np.cumsum(self._lengths) - self._lengths
        return np.array([np.maximum.reduceat(row[self._kinds], starts) for row in strengths])

    def passages(self, hypothesis: str) -> list[Passage]:
        """The passage that covers the hypothesis best; then, if it would cover more, a wider one."""
        every_word = list(dict.fromkeys(tokens.words(hypothesis)))
        words = [word for word in every_word if word.lower() not in STOP_WORDS] or every_word
        cover = self._cover(words)
        rarity = np.log1p(len(self.spans) / (1 + (cover > _COVERED).sum(axis=1)))
        shares = (rarity / rarity.sum())[:, None]
        in_context = np.maximum(cover, _BORROWED * cover[:, self._antecedents])
        chosen = self._with(set(), int((shares * in_context).sum(axis=0).round(6).argmax()))
        narrow = self._passage(chosen)

        is_name = np.array([[word[0].isupper()] for word in words])
        for _ in range(2):
            added = (in_context - cover[:, sorted(chosen)].max(axis=1, keepdims=True)).clip(0)
            gains = (shares * added).sum(axis=0).round(6)
            adjacent = np.abs(np.arange(len(self.spans))[:, None] - sorted(chosen)).min(axis=1) == 1
            # A distant sentence must be about someone in the passage, or make a whole point of its own.
            names = frozenset().union(*(self._names[sentence] for sentence in chosen))
            linked = np.array([not names.isdisjoint(its_names) for its_names in self._names])
            new = added > _COVERED
            whole_point = (new & is_name).any(axis=0) & (new & ~is_name).any(axis=0)
            if _TWO_CLAUSES.search(hypothesis):
                whole_point |= new.sum(axis=0) > 1
            needed = np.where(adjacent, _WORTH_ADDING, np.where(linked | whole_point, _WORTH_FETCHING, 1))
            if (gains > needed).any():
                chosen = self._with(chosen, int((gains - needed).argmax()))
        wider = self._passage(chosen)
        return [narrow] if wider == narrow else [narrow, wider]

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
    """Whether an early pronoun has nothing to point at in its sentence: "In 1911 he", "Police found it"."""
    early = {word.lower() for word in words[:7]}
    opens_with_aside = words[0].lower() in STOP_WORDS - {"the", "a", "an"}
    return bool(early & {"him", "them", "it"} or (opens_with_aside and early & {"he", "she", "they"}))


@lru_cache(maxsize=2)
def index_of(text: str, vectors: Vectors) -> SourceIndex:
    return SourceIndex(text, vectors)
