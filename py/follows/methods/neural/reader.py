"""Running the network over pairs: in runs of bounded size, a layer at a time, and not twice for one pair."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

import numpy as np

from follows.methods.neural.tidy import tidy
from follows.resources import Resources
from follows.resources.network.deberta import Floats, classify
from follows.resources.network.store import Store
from follows.resources.network.tokenizer import SEPARATOR
from follows.results import Pair

Ids = tuple[int, ...]
Result = TypeVar("Result")

MOST_TOKENS = 1280
"""It was trained on up to 512, but its positions are relative, so it reads more. Time sets this limit."""

_RUN_TOKENS = 512
_REMEMBERED = 512


class Reading(NamedTuple):
    logits: Floats
    """In the order of `THREE_WAY`."""
    state: Floats
    """End to end: the last layer's first token, and the means of the text and the hypothesis before it."""


class _UnreadError(Exception):
    """Leaves a call under `stepwise`, with the sequences that the call is waiting for."""


class Reader:
    """Get it with `resources.shared(Reader)`."""

    def __init__(self, resources: Resources) -> None:
        self.store = Store(lambda name: resources.read(f"neural/{name}"))
        self.remembered: dict[Ids, Reading] = {}
        self.capacity: int | None = _REMEMBERED
        self._at_hand: dict[Ids, Reading] | None = None

    def encode(self, pair: Pair) -> Ids:
        return self.store.tokenizer.encode_pair(tidy(pair.text), tidy(pair.hypothesis))

    def read(self, sequences: Sequence[Ids]) -> list[Reading]:
        known = self.remembered | (self._at_hand or {})
        unread = [ids for ids in dict.fromkeys(sequences) if ids not in known]
        if unread and self._at_hand is not None:
            raise _UnreadError(unread)
        for run in _runs(unread):
            deque(self._steps(run, known), maxlen=0)
        return [known[ids] for ids in sequences]

    def stepwise(self, call: Callable[[], Result]) -> Generator[None, None, Result]:
        at_hand: dict[Ids, Reading] = {}
        while True:
            self._at_hand = at_hand
            try:
                return call()
            except _UnreadError as error:
                unread: list[Ids] = error.args[0]
            finally:
                self._at_hand = None
            # One at a time, which keeps the steps short and costs nothing without BLAS.
            for ids in unread:
                yield from self._steps([ids], at_hand)

    def _steps(self, run: Sequence[Ids], readings: dict[Ids, Reading]) -> Iterator[None]:
        """Add the readings of a run to `readings`, with a pause after each layer."""
        store = self.store
        lengths = [len(ids) for ids in run]
        x = store.embed(np.fromiter(chain.from_iterable(run), np.intp))
        for index in range(store.shape.layers - 1):
            x = store.layer(index)(x, lengths)
            yield
        firsts = store.layer(store.shape.layers - 1)(x, lengths, first_only=True)
        each = np.split(x, np.cumsum(lengths[:-1], dtype=int))
        for ids, logits, first, tokens in zip(run, classify(firsts, store.ends), firsts, each, strict=True):
            middle = ids.index(SEPARATOR)
            sides = tokens[1:middle], tokens[middle + 1 : -1]
            state = np.concatenate([first, *(side.sum(axis=0) / max(len(side), 1) for side in sides)])
            readings[ids] = self.remembered[ids] = Reading(logits, state)
        while self.capacity is not None and len(self.remembered) > self.capacity:
            del self.remembered[next(iter(self.remembered))]
        yield


def stepwise(resources: Resources, call: Callable[[], Result]) -> Generator[None, None, Result]:
    """The result of `call`, with a pause after each layer of the network, where it can be given up.

    `call` is left when it asks for pairs that have not been read, and made again once they have.
    """
    return resources.shared(Reader).stepwise(call)


def _runs(sequences: Iterable[Ids]) -> Iterator[list[Ids]]:
    """Enough tokens at once to keep BLAS busy, and few enough to stay in the processor's cache."""
    run: list[Ids] = []
    for ids in sequences:
        if run and sum(map(len, run)) + len(ids) > _RUN_TOKENS:
            yield run
            run = []
        run.append(ids)
    if run:
        yield run
