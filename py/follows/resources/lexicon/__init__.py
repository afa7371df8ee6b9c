"""What WordNet knows about words. Words are given as typed: in any case, inflected or not."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from follows.resources.lexicon.morphy import VERB, candidates
from follows.resources.lexicon.wordnet import (
    CAPITALISED,
    HEADS_ITS_SENSE,
    PARTS_OF_SPEECH,
    Pointer,
    WordNet,
    WordPointer,
)
from follows.text.spelling import fold

CACHED_WORDS = 1 << 15


class Entry(NamedTuple):
    """A lemma in one part of speech (n, v, a or r), and how often SemCor tags it so."""

    lemma: str
    pos: str
    count: int  # type: ignore[assignment]
    id: int


class Lexicon:
    def __init__(self, data: bytes) -> None:
        self.wordnet = WordNet(data)
        self.id = f"{self.wordnet.columns.checksum:08x}"
        # Cached on the instance, so that a lexicon and its caches are freed together.
        for name in ("entry_ids", "entries", "lemma", "senses", "names", "ancestors", "is_a", "is_proper",
                     "synonyms", "antonyms", "derivations", "phrase_endings", "case_counts"):  # fmt: skip
            setattr(self, name, lru_cache(CACHED_WORDS)(getattr(self, name)))

    def __contains__(self, word: str) -> bool:
        return bool(self.entry_ids(word))

    def entry_ids(self, word: str) -> tuple[int, ...]:
        lemmas, degree = self.wordnet.lemmas, self.wordnet.senses.degrees.item
        found = []
        for lemma, parts in candidates(fold(word), self.wordnet.exceptions):
            place = bisect_left(lemmas, lemma)
            if place < len(lemmas) and lemmas[place] == lemma:
                for part in parts:
                    entry = 4 * place + part
                    if degree(entry) and entry not in found:
                        found.append(entry)
        return tuple(found)

    def entries(self, word: str) -> tuple[Entry, ...]:
        """Every lemma that the word may be a form of, the word itself first."""
        lemmas, count = self.wordnet.lemmas, self.wordnet.entry_counts.item
        return tuple(
            [Entry(lemmas[id >> 2], PARTS_OF_SPEECH[id & 3], count(id), id) for id in self.entry_ids(word)]
        )

    def phrase_endings(self, word: str) -> dict[str, int]:
        """The words that follow this one in multi-word lemmas, each with the longest such lemma's length."""
        lemmas = self.wordnet.lemmas
        endings: dict[str, int] = {}
        for first in {fold(word), *(lemmas[id >> 2] for id in self.entry_ids(word) if id & 3 == VERB)}:
            start = bisect_left(lemmas, first + " ")
            for lemma in lemmas[start : bisect_left(lemmas, first + "!", start)]:
                parts = lemma.split()
                endings[parts[1]] = max(len(parts), endings.get(parts[1], 0))
        return endings

    def _entries(self, word: str, pos: str | None) -> list[Entry]:
        return [entry for entry in self.entries(word) if pos is None or entry.pos == pos]

    def lemmas(self, word: str, pos: str | None = None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.lemma for entry in self._entries(word, pos)))

    def lemma(self, word: str, pos: str | None = None) -> str:
        """The likeliest lemma, or the folded word if WordNet lacks it."""
        entries = self._entries(word, pos)
        return max(entries, key=lambda entry: entry.count).lemma if entries else fold(word)

    def tag_counts(self, word: str) -> dict[str, int]:
        """The parts of speech that the word can have, with how often its lemmas are tagged so."""
        counts: dict[str, int] = {}
        for entry in self.entries(word):
            counts[entry.pos] = counts.get(entry.pos, 0) + entry.count
        return counts

    def _readings(self, word: str, pos: str | None) -> list[int]:
        entries = sorted(self._entries(word, pos), key=lambda entry: -entry.count)
        spans = [self.wordnet.senses.span(entry.id) for entry in entries]
        return [reading for span in spans for reading in range(span.start, span.stop)]

    def senses(self, word: str, pos: str | None = None) -> tuple[int, ...]:
        """The senses of the commonest entry first, each entry's in WordNet's order."""
        return tuple(dict.fromkeys(map(self.wordnet.senses.targets.item, self._readings(word, pos))))

    def is_proper(self, word: str) -> bool:
        """Whether the word's first sense as a noun is written with a capital."""
        return any(self.wordnet.flags.item(first) & CAPITALISED for first in self._readings(word, "n")[:1])

    def case_counts(self, word: str) -> tuple[int | None, int | None]:
        """How often the word is tagged in senses with a capital, and without; None if it has none such."""
        counts: dict[int, int] = {}
        for reading in self._readings(word, None):
            case = self.wordnet.flags.item(reading) & CAPITALISED
            counts[case] = counts.get(case, 0) + self.wordnet.counts.item(reading)
        return counts.get(CAPITALISED), counts.get(0)

    def category(self, sense: int) -> str:
        """The lexicographer class, such as "noun.person"."""
        return self.wordnet.category_names[self.wordnet.categories.item(sense)]

    def names(self, sense: int) -> tuple[str, ...]:
        """The lemmas of a sense, its usual name first."""
        flags = self.wordnet.flags.item
        readings = sorted(self.wordnet.readings[sense], key=lambda one: -(flags(one) & HEADS_ITS_SENSE))
        return tuple(map(self.wordnet.spelling, readings))

    def related(self, sense: int, pointer: Pointer) -> tuple[int, ...]:
        return tuple(self.wordnet.graph(pointer)[sense])

    def ancestors(self, sense: int) -> frozenset[int]:
        """Every sense that this one is a kind or an instance of, at any distance."""
        found: set[int] = set()
        level = {sense}
        while level := {parent for child in level for parent in self.wordnet.kinds[child]} - found:
            found |= level
        return frozenset(found)

    def is_a(self, word: str, kind: str, senses: int = 1) -> bool:
        """Whether one of the word's first `senses` as a noun falls under the first sense of `kind`."""
        return any(
            general == sense or general in self.ancestors(sense)
            for general in self.senses(kind, "n")[:1]
            for sense in self.senses(word, "n")[:senses]
        )

    def _spelt(self, readings: Iterable[int]) -> frozenset[str]:
        lemmas, entry = self.wordnet.lemmas, self.wordnet.entry_of.item
        return frozenset(lemmas[entry(reading) >> 2] for reading in readings)

    def _pointed_at(self, readings: list[int], pointer: WordPointer) -> frozenset[str]:
        graph = self.wordnet.graph(pointer)
        return self._spelt(target for reading in readings for target in graph[reading])

    def synonyms(self, word: str) -> frozenset[str]:
        readings = (reading for sense in self.senses(word) for reading in self.wordnet.readings[sense])
        return self._spelt(readings) - set(self.lemmas(word))

    def antonyms(self, word: str) -> frozenset[str]:
        """Direct antonyms and, for an adjective such as "huge", those of its head, "large"."""
        heads = [head for sense in self.senses(word, "a") for head in self.related(sense, "similar")]
        of_heads = [reading for head in heads for reading in self.wordnet.readings[head]]
        return self._pointed_at(self._readings(word, None) + of_heads, "antonym")

    def derivations(self, word: str) -> frozenset[str]:
        """Words of the same family (acquire, acquisition) and pertainyms (French, France)."""
        readings = self._readings(word, None)
        return self._pointed_at(readings, "derivation") | self._pointed_at(readings, "pertainym")
