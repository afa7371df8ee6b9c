"""Keeping the network's readings between runs of a tool. They take minutes, and no pack changes them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np

from follows.methods.neural.reader import Reader, Reading
from follows.resources import Resources
from follows.resources.network.install import cache_folder
from follows.results import THREE_WAY

_VERSION = 1
"""Raise this when what a reading holds changes."""


@contextmanager
def kept_on_disk(resources: Resources) -> Iterator[None]:
    """Within this, the network does not read a pair that it has read within it before."""
    reader = resources.shared(Reader)
    cache_folder().mkdir(parents=True, exist_ok=True)
    path = cache_folder() / f"readings-{reader.store.id}-{_VERSION}.sqlite"
    with closing(sqlite3.connect(path, timeout=60)) as database:
        database.execute("create table if not exists readings (ids blob primary key, reading blob)")
        stored = {
            tuple(np.frombuffer(ids, np.int32).tolist()): Reading(
                *np.split(np.frombuffer(reading, np.float32), [len(THREE_WAY)])
            )
            for ids, reading in database.execute("select * from readings")
        }
        before = reader.remembered, reader.capacity
        reader.remembered, reader.capacity = dict(stored), None
        try:
            yield
        finally:
            rows = [
                (np.array(ids, np.int32).tobytes(), np.concatenate(reading).tobytes())
                for ids, reading in reader.remembered.items()
                if ids not in stored
            ]
            with database:
                database.executemany("insert or replace into readings values (?, ?)", rows)
            reader.remembered, reader.capacity = before
