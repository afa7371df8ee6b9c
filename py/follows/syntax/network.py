"""The trained tagger and parser: two BiLSTM layers and a biaffine scorer (Dozat and Manning 2017).

Weights and what they multiply are whole numbers, so their sums are exact in float32, and a sentence gets
the same tree in any batch. `tools/parser/` trains it.
"""

import json
import sys
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.products import products
from follows.resources.table import Table, read_tables
from follows.syntax.packing import PackedRows
from follows.syntax.spanning import best_tree
from follows.syntax.spelling import entry, spelling_rows

WEIGHTS = "weights/parser.bin"
_STEPS = 8
"""Activations lie between -1 and 1, and are held as whole multiples of one over this. Finer steps gain
nothing, and would not let `packing` fit four products into one."""
_HALVED = np.array([[0.5], [0.5], [1], [0.5]], np.float32)
_BATCH_WORDS = 2000
_PACKS = sys.platform == "emscripten"

Floats = NDArray[np.float32]
Places = NDArray[np.intp]


class Analysis(NamedTuple):
    """One entry a word. A tag is the universal one, the Penn one and, for an imperative, "!"."""

    tags: list[str]
    heads: list[int]
    relations: list[str]


def _tanh(sums: Floats) -> Floats:
    """Padé's approximation. It is within 0.03, far quicker in the browser, and the same on every machine."""
    near = sums.clip(-3, 3)
    squares = near * near
    result: Floats = near * (squares + 27) / (9 * squares + 27)
    return result


def _whole(activations: Floats) -> Floats:
    rounded: Floats = np.rint(activations * _STEPS)
    return rounded


class _Linear:
    def __init__(self, weights: Table, bias: Table | None = None) -> None:
        codes = weights.codes().astype(np.float32)
        self._products = PackedRows(codes).products if _PACKS else partial(products, b=codes)
        self._scales = weights.scales[:, 0].astype(np.float32) / _STEPS
        self._bias = None if bias is None else bias.values()[0]
        self.inputs = weights.columns

    def __call__(self, whole: Floats) -> Floats:
        result = self._products(whole)
        result *= self._scales
        if self._bias is not None:
            result += self._bias
        return result


class _Lstm:
    def __init__(self, tables: Iterator[Table]) -> None:
        self._inward, self._recurrent = _Linear(next(tables), next(tables)), _Linear(next(tables))

    def __call__(self, inputs: Floats, rows: Places, steps: list[Places]) -> Floats:
        """`rows` has each word's row of the inputs. `steps` has the words to read at each step, one from each
        sentence that has not yet ended."""
        size = self._recurrent.inputs
        given, states = self._inward(inputs)[rows], np.empty((len(rows), size), np.float32)
        state = cell = np.zeros((len(steps[0]), size), np.float32)
        for words in steps:
            sums = self._recurrent(state[: len(words)]) + given[words]
            # The sigmoid of x is (1 + tanh(x / 2)) / 2, so one call serves all four gates.
            admit, keep, news, show = _tanh(sums.reshape(-1, 4, size) * _HALVED).swapaxes(0, 1)
            cell = ((1 + keep) * cell[: len(words)] + (1 + admit) * news) / 2
            states[words] = state = _whole((1 + show) / 2 * _tanh(cell))
        return states


class Network:
    def __init__(self, data: bytes) -> None:
        try:
            header, _, body = zlib.decompress(data).partition(b"\n")
        except zlib.error as error:
            raise FollowsError("The parser's weights are damaged or cut off; install them again.") from error
        entries, self._tags, self._relations = json.loads(header)
        self._entries = dict(zip(entries, range(len(entries)), strict=True))
        tables = read_tables(body, "The parser's weights")
        self._words, self._spellings = next(tables), next(tables).values()
        self._layers = [(_Lstm(tables), _Lstm(tables)) for _ in range(2)]
        self._tag, self._roles, self._relation = (_Linear(next(tables), next(tables)) for _ in range(3))
        self._distances = next(tables).values()[0]

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[Analysis]:
        """No sentence may be empty."""
        order = sorted(range(len(sentences)), key=lambda index: -len(sentences[index]))
        batches = np.cumsum([len(sentences[index]) for index in order]) // _BATCH_WORDS
        found: dict[int, Analysis] = {}
        for _, members in groupby(zip(batches.tolist(), order, strict=True), lambda member: member[0]):
            chosen = [index for _, index in members]
            found.update(zip(chosen, self._analyse([sentences[index] for index in chosen]), strict=True))
        return [found[index] for index in range(len(sentences))]

    def _embed(self, words: list[str]) -> tuple[Floats, Places]:
        """A row for each distinct word, and the row of each word."""
        distinct = {word: place for place, word in enumerate(dict.fromkeys(words))}
        known = self._words.values(np.array([self._entries.get(entry(word), 0) for word in distinct]))
        spelt = self._spellings[np.array([spelling_rows(word) for word in distinct])].sum(axis=1)
        return _whole(_tanh(np.hstack([known, spelt]))), np.array([distinct[word] for word in words])

    def _analyse(self, sentences: list[Sequence[str]]) -> Iterator[Analysis]:
        """The longest sentence comes first."""
        lengths = np.array([len(sentence) for sentence in sentences])
        ends = lengths.cumsum()
        spans = list(zip((ends - lengths).tolist(), ends.tolist(), strict=True))
        going = [np.count_nonzero(lengths > step) for step in range(lengths[0])]
        rightwards = [(ends - lengths)[:count] + step for step, count in enumerate(going)]
        leftwards = [ends[:count] - 1 - step for step, count in enumerate(going)]
        states, rows = self._embed([word for sentence in sentences for word in sentence])
        for forward, backward in self._layers:
            states = np.hstack([forward(states, rows, rightwards), backward(states, rows, leftwards)])
            rows = np.arange(len(rows))

        roles, label = self._roles(states), self._relation.inputs
        seeking, offering = np.hsplit(_whole(_tanh(roles[:, : -2 * label])), 2)
        below, above = np.hsplit(roles[:, -2 * label :], 2)
        places, reach = np.arange(lengths[0]), len(self._distances) // 2
        nearness = self._distances[(places - places[:, None]).clip(-reach, reach) + reach]
        trees = [
            best_tree(products(seeking[a:b], offering[a:b]) / (2 * _STEPS**2) + nearness[: b - a, : b - a])
            for a, b in spans
        ]
        heads = np.concatenate(trees)
        heads = np.where(heads < 0, np.arange(len(heads)), heads + (ends - lengths).repeat(lengths))
        scores = self._relation(_whole(_tanh(below + above[heads])))
        scores[:, self._relations.index("root")] = np.where(heads == np.arange(len(heads)), np.inf, -np.inf)
        relations = [self._relations[best] for best in scores.argmax(axis=1).tolist()]
        tags = [self._tags[best] for best in self._tag(states).argmax(axis=1).tolist()]
        for (start, end), tree in zip(spans, trees, strict=True):
            yield Analysis(tags[start:end], tree, relations[start:end])
