"""Finding the sentences of a long text that bear on a hypothesis.

A sentence is scored by how much of the hypothesis it covers, with rare words counting most. Time and memory
are linear in the length of the text, and its words are read once however many hypotheses there are.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from follows.resources import Resources
from follows.resources.lexicon.stop_words import STOP_WORDS, is_stop_word
from follows.resources.products import products
from follows.results import Span
from follows.text import tokens
from follows.text.retractions import disputes, outlives_retraction, retracts
from follows.text.sentences import sentence_spans
from follows.text.spelling import fold, plain

Passage = tuple[Span, ...]
"""Stretches of a text, in order, that are read as one."""

PRONOUNS = frozenset({"he", "she", "it", "they", "him", "her", "them", "his", "its", "their"})
_POINTERS = PRONOUNS | {"this", "these", "that", "those", "both", "there", "then"}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(value) for value, word in enumerate(_NUMBERS.split())}
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ie[sd]|ing|e[sd]?|(?<!s)s|y)$|(?<=\d)(?:st|nd|rd|th|\.0+|:00)$")
_LONGEST_SENTENCE = 90
_FURTHEST_ANTECEDENT = 4
# Cosines below the first are chance; from the second, two words are nearly always forms of one.
_UNRELATED, _ALIKE = 0.35, 0.85
_MOST_FOR_ALIKE = 0.5
_BORROWED = 0.75
"""What a word is worth when a sentence has it only from the sentence that its pronoun points to."""
_NARROW_WORDS, _WIDE_WORDS = 45, 130
_WORTH_ADDING = 0.15
"""The share of the hypothesis that another sentence must add to the narrow passage."""
_AGAIN = 0.3
"""What a word is still worth to the wide passage once that has it."""
_NEIGHBOUR, _OPENING = 0.03, 0.03
"""What a sentence next to the passage, and the text's first, are worth for their place alone."""
_PHRASES = 0.6
"""The weight of copied phrases beside that of single words."""
_MOST_RIVALS = 2


def stem(word: str) -> str:
    """What the regular forms of a word share, as do the ways to write a number."""
    folded = fold(plain(word))
    return _DIGITS.get(folded) or _ENDING.sub("", folded)


class SourceIndex:
    """A text's sentences and words. The arrays have an item a sentence, or a word of the text."""

    def __init__(self, text: str, resources: Resources) -> None:
        self.text, self.resources = text, resources
        self._vectors = vectors = resources.vectors
        self.spans: list[Span] = []
        kinds: dict[str, int] = {}
        run: list[int] = []
        lengths, openings = [], []
        for span, words in _sentences(text):
            self.spans.append(span)
            run += [kinds.setdefault(word, len(kinds)) for word in words]
            lengths.append(len(words))
            openings.append([word.lower() for word in words[:7]])
        self.lengths = np.array(lengths)
        self._starts = np.cumsum(self.lengths) - self.lengths
        self._vocabulary = list(kinds)
        self._kinds = np.array(run, np.int32)
        self._stem_numbers: dict[str, int] = {}
        of_kind = [self._stem_numbers.setdefault(stem(word), len(self._stem_numbers)) for word in kinds]
        self._stems = np.array(of_kind, np.int32)[self._kinds]
        self._units = vectors.unit(vectors.encode(kinds).rows)
        self.antecedents = np.array(_antecedents(openings))

    def sentence(self, place: int) -> str:
        return self.text[slice(*self.spans[place])]

    def occurrences(self, word: str) -> NDArray[np.bool_]:
        """Which words of the text are forms of this one."""
        found: NDArray[np.bool_] = self._stems == self._stem_numbers.get(stem(word), -1)
        return found

    def likeness(self, words: list[str]) -> NDArray[np.float32]:
        """By word and sentence, how alike in meaning the nearest word is, from 0 to 1."""
        cosines = products(self._vectors.unit(self._vectors.encode(words).rows), self._units)
        strengths = ((cosines - _UNRELATED) / (_ALIKE - _UNRELATED)).clip(0, 1).round(3)
        return np.array([self.by_sentence(row[self._kinds]) for row in strengths])

    def by_sentence(self, values: NDArray[np.generic]) -> NDArray[np.float32]:
        """The most that any word of each sentence has."""
        return np.maximum.reduceat(values, self._starts).astype(np.float32)

    def passage(self, chosen: Iterable[int]) -> Passage:
        spans: list[Span] = []
        places = set(chosen)
        for place in sorted(places):
            start, end = self.spans[place]
            spans.append((spans.pop()[0] if place - 1 in places else start, end))
        return tuple(spans)

    def in_context(self, place: int) -> set[int]:
        """A sentence, the one that its pronouns point to, and a denial or correction that follows either."""
        own = {place, int(self.antecedents[place])}
        following = (each + 1 for each in own if each + 1 < len(self.spans))
        return own | {each for each in following if disputes(self.sentence(each))}

    def is_retracted(self, place: int) -> bool:
        return place + 1 < len(self.spans) and retracts(self.sentence(place + 1))

    @cached_property
    def lemmas(self) -> frozenset[str]:
        lemmas_of = self.resources.lexicon.lemmas
        return frozenset(lemma for word in self._vocabulary for lemma in (fold(word), *lemmas_of(word)))


class LatestIndex:
    """Keeps the index of the last text, since one text comes with many hypotheses, often one at a time."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._index: SourceIndex | None = None

    def has(self, text: str) -> bool:
        return self._index is not None and self._index.text == text

    def of(self, text: str) -> SourceIndex:
        index = self._index
        if index is None or index.text != text:
            index = self._index = SourceIndex(text, self._resources)
        return index


class Search:
    """One hypothesis against a text. The grids go by its content words and the text's sentences."""

    def __init__(self, index: SourceIndex, hypothesis: str) -> None:
        self.index, self.hypothesis = index, hypothesis
        every = tokens.tokens(hypothesis)
        content = [place for place, token in enumerate(every) if not is_stop_word(token.text)]
        content = content or list(range(len(every)))
        self.words = [every[place] for place in content]
        # How many words, ending with each word of the text, are those that end with the hypothesis's word.
        run = np.zeros(int(index.lengths.sum()) + 1, np.int16)
        runs = []
        for token in every:
            run[1:] = (run[:-1] + 1) * index.occurrences(token.text)
            runs.append(index.by_sentence(run[1:]))
        self.runs = np.array(runs)
        """For every word, content or not, the longest copied phrase that ends with it."""
        self.exact = self.runs[content] > 0
        self.alike = index.likeness([token.text for token in self.words])
        self.cover = np.maximum(self.exact, _MOST_FOR_ALIKE * self.alike)
        rarity = np.log1p(len(index.spans) / (1 + self.exact.sum(axis=1)))
        self.shares = rarity / rarity.sum()
        in_context = np.maximum(self.cover, _BORROWED * self.cover[:, index.antecedents])
        self._phrases = _PHRASES * (self.runs > 1).mean(axis=0)
        self._scores = self.shares @ in_context + self._phrases
        self.best = _first_best(self._scores)

    @cached_property
    def narrow(self) -> set[int]:
        """The sentence that covers the hypothesis best, and any that adds much while there is room."""
        chosen = self.index.in_context(self.best)
        room = max(_NARROW_WORDS, 2 * len(self.runs))
        while True:
            added = (self.cover - self.cover[:, sorted(chosen)].max(axis=1, keepdims=True)).clip(0)
            gains = self.shares @ added * (self.index.lengths <= room - self._length(chosen))
            if gains.max() < _WORTH_ADDING:
                return chosen
            chosen |= self.index.in_context(_first_best(gains))

    @cached_property
    def wide(self) -> set[int]:
        """The narrow passage, filled up with the sentences that cover most of what it leaves."""
        chosen = set(self.narrow)
        while True:
            places = sorted(chosen)
            worth = self.shares * (1 - (1 - _AGAIN) * self.cover[:, places].max(axis=1))
            gains = worth @ self.cover + _AGAIN * self._phrases
            gains[0] += _OPENING
            gains[np.clip(np.add.outer(places, (-1, 1)), 0, len(gains) - 1)] += _NEIGHBOUR
            gains[self.index.lengths > _WIDE_WORDS - self._length(chosen)] = 0
            gains[places] = 0
            if gains.max() < _NEIGHBOUR:
                return chosen
            chosen |= self.index.in_context(_first_best(gains))

    def rivals(self) -> list[int]:
        """Other sentences about the same thing: they lack at most one word, and not the first."""
        lacking = ~self.exact
        near = (lacking.sum(axis=0) <= (len(self.words) > 2)) & ~lacking[0]
        # Parallel sentences in a row that differ in a name are a list, and all of them hold.
        if near[max(self.best - 1, 0) : self.best + 2].sum() > 1:
            named = [token.text[0].isalpha() for token in self.words]
            near &= ~lacking[named].any(axis=0)
        near[sorted(self.narrow)] = False
        places = np.flatnonzero(near)
        ranked = places[np.argsort(-self._scores[places].round(5), kind="stable")][:_MOST_RIVALS]
        return [place for place in ranked.tolist() if not self.index.is_retracted(place)]

    def rests_on_retracted(self) -> bool:
        """Whether the hypothesis repeats a sentence that the next one takes back, and owes that nothing."""
        if not self.index.is_retracted(self.best):
            return False
        first, second = self.exact[:, self.best], self.exact[:, self.best + 1]
        spared = outlives_retraction(self.hypothesis, self.index.sentence(self.best))
        return bool((first & ~second).any() and not (second & ~first).any() and not spared)

    def _length(self, chosen: set[int]) -> int:
        return int(self.index.lengths[sorted(chosen)].sum())


def _first_best(scores: NDArray[np.floating]) -> int:
    """Rounded, so that a tie falls the same way on every machine."""
    return int(scores.round(5).argmax())


def _sentences(text: str) -> Iterable[tuple[Span, list[str]]]:
    for start, end in sentence_spans(text) or [(0, len(text))]:
        words = tokens.words(text[start:end])
        if len(words) <= _LONGEST_SENTENCE:
            yield from [((start, end), words)] * bool(words)
            continue
        # Text with no punctuation is read in even parts, which the search joins again where it helps.
        spans = tokens.spans(text[start:end])
        cuts = np.linspace(0, len(words), -(-len(words) // _LONGEST_SENTENCE) + 1).astype(int).tolist()
        for first, last in pairwise(cuts):
            left = start + spans[first][0] if first else start
            yield (left, start + spans[last - 1][1] if last < len(words) else end), words[first:last]


def _antecedents(openings: list[list[str]]) -> list[int]:
    """For each sentence, given by its first words, the earlier one that it leans on, or itself."""
    antecedents: list[int] = []
    for index, words in enumerate(openings):
        leans = index and (words[0] in _POINTERS or _has_loose_pronoun(words))
        earlier = index - 1 if leans else index
        while leans and earlier > max(0, index - _FURTHEST_ANTECEDENT) and openings[earlier][0] in PRONOUNS:
            earlier -= 1
        antecedents.append(earlier)
    return antecedents


def _has_loose_pronoun(words: list[str]) -> bool:
    """Whether an early pronoun has nothing to point at in its sentence: "In 1911 he", "Police found it"."""
    early = set(words)
    opens_with_aside = words[0] in STOP_WORDS - {"the", "a", "an"}
    return bool(early & {"him", "them", "it"} or (opens_with_aside and early & {"he", "she", "they"}))
