"""WordNet's tables, each decoded on first use.

Three things are numbered. An *entry* is a lemma in one part of speech: four times the lemma's place in
alphabetical order, plus the place of the part of speech in `PARTS_OF_SPEECH`. A *sense* is a synset.
A *reading* is one entry in one sense; an entry's readings are consecutive, commonest first.
"""

from functools import cached_property
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon.columns import Columns, Integers
from follows.resources.lexicon.graph import Graph

PARTS_OF_SPEECH = "nvar"

Pointer = Literal[
    "hypernym", "instance_of", "part_of", "member_of", "substance_of",
    "similar", "entails", "causes", "attribute",
]  # fmt: skip
"""From sense to sense. `similar` leads from a satellite adjective to its head: enormous to large."""

WordPointer = Literal["antonym", "derivation", "pertainym"]
"""From reading to reading."""

CAPITALISED, HEADS_ITS_SENSE = 1, 2
_MANY_KINDS = 80


class WordNet:
    def __init__(self, data: bytes) -> None:
        self.columns = Columns(data)
        self._graphs: dict[str, Graph] = {}

    @cached_property
    def lemmas(self) -> list[str]:
        """Sorted, in lower case, with spaces between the words of a phrase."""
        return self.columns.lines("lemmas")

    @cached_property
    def exceptions(self) -> dict[str, str]:
        """Irregular forms: "axes" gives "0ax,0axis", each digit the place of a part of speech."""
        return dict(zip(self.columns.lines("irregular"), self.columns.lines("regular"), strict=True))

    @cached_property
    def senses(self) -> Graph:
        """From entry to senses. A place in its `targets` is a reading."""
        # Senses are numbered as they first appear, so 0 stands for a new one and the rest count back.
        back = self.columns.integers("senses")
        new = back == 0
        return Graph(self.columns.integers("senses.degrees"), new.cumsum(dtype=np.int32) - new - back)

    @cached_property
    def entry_of(self) -> Integers:
        """The entry of each reading."""
        return np.repeat(np.arange(len(self.senses.degrees), dtype=np.int32), self.senses.degrees)

    @cached_property
    def readings(self) -> Graph:
        """From sense to readings."""
        return Graph(np.bincount(self.senses.targets), self.senses.targets.argsort(kind="stable"))

    @cached_property
    def counts(self) -> Integers:
        """How often each reading was tagged in SemCor."""
        return self.columns.integers("counts")

    @cached_property
    def entry_counts(self) -> Integers:
        running = np.concatenate([np.zeros(1, np.int32), self.counts.cumsum(dtype=np.int32)])
        return np.ediff1d(running[self.senses.ends], to_begin=running[self.senses.ends[0]])

    @cached_property
    def flags(self) -> Integers:
        return self.columns.integers("flags")

    @cached_property
    def categories(self) -> Integers:
        """The lexicographer class of each sense, as a place in `category_names`."""
        return self.columns.integers("categories")

    @cached_property
    def category_names(self) -> list[str]:
        return self.columns.lines("category_names")

    def graph(self, pointer: Pointer | WordPointer) -> Graph:
        if pointer not in self._graphs:
            degrees = self.columns.integers(f"{pointer}.degrees")
            targets = self.columns.integers(pointer)
            if pointer in get_args(WordPointer):
                # Related words are often near in the alphabet, so these are distances, sign bit last.
                targets = np.repeat(np.arange(len(degrees)), degrees) + ((targets >> 1) ^ -(targets & 1))
            self._graphs[pointer] = Graph(degrees, targets)
        return self._graphs[pointer]

    @cached_property
    def kinds(self) -> Graph:
        """From a sense to what it is a kind or an instance of."""
        both = self.graph("hypernym"), self.graph("instance_of")
        sources = np.concatenate([np.repeat(np.arange(len(one.degrees)), one.degrees) for one in both])
        targets = np.concatenate([one.targets for one in both])[sources.argsort(kind="stable")]
        return Graph(both[0].degrees + both[1].degrees, targets)

    @cached_property
    def broad(self) -> NDArray[np.bool_]:
        """Classes such as "flower", which hold more than WordNet files under them: tulips, roses."""
        return np.bincount(self.graph("hypernym").targets, minlength=len(self.categories)) >= _MANY_KINDS

    def spelling(self, reading: int) -> str:
        lemma = self.lemmas[self.entry_of.item(reading) >> 2]
        if self.flags.item(reading) & CAPITALISED:
            return " ".join(word if word in ("of", "the") else word.title() for word in lemma.split())
        return lemma
