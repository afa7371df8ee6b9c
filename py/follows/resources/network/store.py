"""The reduced network's files, decoded as they are needed.

`manifest.json` lists them in the order in which the page fetches them. The graphs and their files of weights
are deflated whole. The vocabulary and each chunk of word embeddings are a line of JSON with the ends of
their parts, then those parts, deflated one by one, so that a row can be read without its whole chunk.
"""

import json
import sys
import zlib
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.network.shape import Floats, Shape
from follows.resources.network.tokenizer import Tokenizer
from follows.resources.table import Table

FORMAT = 2
MANIFEST, VOCABULARY = "manifest.json", "vocabulary.bin"
PRELUDE, GRAPH, ENDS = "prelude.bin", "graph.bin", "ends.bin"
# All the chunks of rows take 40 MB, which a browser tab cannot spare.
_KEPT_CHUNKS = 8 if sys.platform == "emscripten" else None
_KEPT_ROWS = 2048


class Inputs(NamedTuple):
    """What the graph takes for one pair, under its own names."""

    embeddings: Floats
    near: NDArray[np.int32]
    """The rows of the position embeddings that occur."""
    distances: NDArray[np.int32]
    """For each two tokens, a place in `near`."""


def layer_file(index: int) -> str:
    return f"layer-{index:02}.bin"


def rows_file(chunk: int) -> str:
    return f"rows-{chunk:02}.bin"


class Store:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        manifest = json.loads(read(MANIFEST))
        if manifest["format"] != FORMAT:
            raise FollowsError(
                "Another release of Follows reduced this neural model; name its published files instead."
            )
        self.id: str = manifest["id"]
        self.shape = Shape(**manifest["shape"])
        self.weight_files = [ENDS, *map(layer_file, range(self.shape.layers))]
        self._chunk_rows: int = manifest["chunk_rows"]
        self._part_rows: int = manifest["part_rows"]
        self._chunk = lru_cache(_KEPT_CHUNKS)(lambda chunk: self._parts(rows_file(chunk)))
        self._embedding = lru_cache(_KEPT_ROWS)(self._decode_row)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        notes, scores = map(zlib.decompress, self._parts(VOCABULARY))
        pieces, replacements = json.loads(notes)
        return Tokenizer(pieces, Table(scores).values()[0].tolist(), replacements)

    def inputs(self, ids: Sequence[int]) -> Inputs:
        rows = self.shape.position_rows(len(ids))
        near = np.arange(rows.min(), rows.max() + 1, dtype=np.int32)
        # In the order of the table, so that no chunk is fetched twice.
        embeddings = {token: self._embedding(token) for token in sorted(set(ids))}
        return Inputs(np.concatenate([embeddings[token] for token in ids]), near, rows - near[0])

    def inflated(self, name: str) -> bytes:
        return zlib.decompress(self._read(name))

    def _decode_row(self, token: int) -> Floats:
        chunk, place = divmod(token, self._chunk_rows)
        part, row = divmod(place, self._part_rows)
        return Table(zlib.decompress(self._chunk(chunk)[part])).values(slice(row, row + 1))

    def _parts(self, name: str) -> list[bytes]:
        line, _, body = self._read(name).partition(b"\n")
        ends = json.loads(line)
        return [body[start:end] for start, end in zip([0, *ends], ends, strict=False)]
