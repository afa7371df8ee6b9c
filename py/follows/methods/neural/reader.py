"""Running the network over pairs: one at a time, and not twice for one pair."""

from collections.abc import Callable, Generator, MutableMapping, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from follows.methods.neural.tidy import tidy
from follows.resources import Resources
from follows.resources.network.relay import Relay
from follows.resources.network.session import Session
from follows.resources.network.shape import Floats
from follows.resources.network.store import Store
from follows.results import THREE_WAY, Pair

Ids = tuple[int, ...]
Result = TypeVar("Result")

MOST_TOKENS = 1280
"""It was trained on up to 512, but its positions are relative, so it reads more. Time sets this limit."""

_REMEMBERED = 4096


class _UnreadError(Exception):
    """Leaves a call under `stepwise`, with the sequences that the call is waiting for."""


class Reader:
    """Get it with `resources.shared(Reader)`."""

    def __init__(self, resources: Resources) -> None:
        self.store = Store(lambda name: resources.read(f"neural/{name}"))
        self.remembered: MutableMapping[Ids, Floats] = {}
        self.capacity: int | None = _REMEMBERED
        self._at_hand: dict[Ids, Floats] | None = None
        self._relay = resources.shared(Relay)

    def encode(self, pair: Pair) -> Ids:
        return self.store.tokenizer.encode_pair(tidy(pair.text), tidy(pair.hypothesis))

    def length(self, pair: Pair) -> int:
        """In word pieces, to hold against `MOST_TOKENS`."""
        return len(self.encode(pair))

    def logits(self, pairs: Sequence[Pair]) -> Floats:
        """One row a pair, in the order of `THREE_WAY`."""
        sequences = [self.encode(pair) for pair in pairs]
        known = {} if self._at_hand is None else self._at_hand
        known |= {ids: self.remembered[ids] for ids in sequences if ids in self.remembered}
        unread = [ids for ids in dict.fromkeys(sequences) if ids not in known]
        if unread and self._at_hand is not None:
            raise _UnreadError(unread)
        known |= {ids: self._remember(ids, self._session.logits(self.store.inputs(ids))) for ids in unread}
        return np.array([known[ids] for ids in sequences], np.float32).reshape(-1, len(THREE_WAY))

    def stepwise(self, call: Callable[[], Result]) -> Generator[None, None, Result]:
        at_hand: dict[Ids, Floats] = {}
        while True:
            self._at_hand = at_hand
            try:
                return call()
            except _UnreadError as error:
                unread: list[Ids] = error.args[0]
            finally:
                self._at_hand = None
            for ids in unread:
                at_hand[ids] = self._remember(ids, (yield from self._steps(ids)))

    def _steps(self, ids: Ids) -> Generator[None, None, Floats]:
        inputs = self.store.inputs(ids)
        if self._relay.is_open:
            return np.array((yield from self._relay.ask(inputs._asdict())), np.float32)
        yield
        return self._session.logits(inputs)

    @cached_property
    def _session(self) -> Session:
        return Session(self.store)

    def _remember(self, ids: Ids, logits: Floats) -> Floats:
        self.remembered[ids] = logits
        while self.capacity is not None and len(self.remembered) > self.capacity:
            del self.remembered[next(iter(self.remembered))]
        return logits


def stepwise(resources: Resources, call: Callable[[], Result]) -> Generator[None, None, Result]:
    """The result of `call`, with a pause for each pair that the network reads, where it can be given up.

    `call` is left when it asks for pairs that have not been read, and made again once they have. In the
    browser this is the only way to read, since the graph runs in another worker during the pauses.
    """
    return resources.shared(Reader).stepwise(call)
