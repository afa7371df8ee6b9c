"""Keeping the network's logits between runs of a tool. They take minutes, and no pack changes them."""

import sqlite3
from collections.abc import Iterator, MutableMapping
from contextlib import closing, contextmanager

import numpy as np

from follows.methods.neural.reader import Ids, Reader
from follows.resources import Resources
from follows.resources.network.install import cache_folder
from follows.resources.network.shape import Floats


class _Kept(MutableMapping[Ids, Floats]):
    """Each reading is written as it is made, so a run may be cut short and several may run at once."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute
        self._run("pragma journal_mode = wal")
        self._run("pragma synchronous = normal")
        self._run("create table if not exists logits (ids blob primary key, logits blob)")

    def __getitem__(self, ids: Ids) -> Floats:
        for (logits,) in self._run("select logits from logits where ids = ?", [_key(ids)]).fetchall():
            return np.frombuffer(logits, np.float32)
        raise KeyError(ids)

    def __setitem__(self, ids: Ids, logits: Floats) -> None:
        self._run("insert or replace into logits values (?, ?)", [_key(ids), logits.tobytes()])

    def __delitem__(self, ids: Ids) -> None:
        self._run("delete from logits where ids = ?", [_key(ids)])

    def __iter__(self) -> Iterator[Ids]:
        return (
            tuple(np.frombuffer(key, np.int32).tolist()) for (key,) in self._run("select ids from logits")
        )

    def __len__(self) -> int:
        return int(self._run("select count(*) from logits").fetchone()[0])


def _key(ids: Ids) -> bytes:
    return np.array(ids, np.int32).tobytes()


@contextmanager
def kept_on_disk(resources: Resources) -> Iterator[None]:
    """Within this, the network does not read a pair that it has read within it before."""
    reader = resources.shared(Reader)
    cache_folder().mkdir(parents=True, exist_ok=True)
    path = cache_folder() / f"logits-{reader.store.id}.sqlite"
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as database:
        before = reader.remembered, reader.capacity
        reader.remembered, reader.capacity = _Kept(database), None
        try:
            yield
        finally:
            reader.remembered, reader.capacity = before
