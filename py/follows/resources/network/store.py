"""The reduced network's files, decoded one by one as they are needed.

`manifest.json` lists them in the order in which the page fetches them. Each of the others is deflated and
holds a line of JSON, then one table for each name in that line's "tensors".
"""

import json
import sys
import zlib
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.network.deberta import Floats, Layer, Shape, Weights, layer_norm
from follows.resources.network.tokenizer import Tokenizer
from follows.resources.table import Table, read_tables

FORMAT = 1
MANIFEST, VOCABULARY, ENDS = "manifest.json", "vocabulary.bin", "ends.bin"
# All 32 chunks of rows take 49 MB once inflated, which a browser tab cannot spare.
_KEPT_CHUNKS = 12 if sys.platform == "emscripten" else None


def layer_file(index: int) -> str:
    return f"layer-{index:02}.bin"


def rows_file(chunk: int) -> str:
    return f"rows-{chunk:02}.bin"


def join_file(tables: Mapping[str, bytes], **notes: object) -> bytes:
    """A file's content before it is deflated."""
    return json.dumps({**notes, "tensors": list(tables)}).encode() + b"\n" + b"".join(tables.values())


def _damaged(name: str) -> FollowsError:
    return FollowsError(
        f"The neural model's {name} is damaged; delete its folder (in the cache, under follows/neural)."
    )


class Store:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        try:
            manifest = json.loads(read(MANIFEST))
        except (json.JSONDecodeError, UnicodeDecodeError) as error:
            raise _damaged(MANIFEST) from error
        if manifest["format"] > FORMAT:
            raise FollowsError(
                f"The neural model has format {manifest['format']}; upgrade Follows to read it."
            )
        self.id: str = manifest["id"]
        self.shape = Shape(**manifest["shape"])
        self._chunk_rows: int = manifest["chunk_rows"]
        self._layers: dict[int, Layer] = {}
        self._chunk = lru_cache(_KEPT_CHUNKS)(lambda chunk: self._open(rows_file(chunk))[1]["rows"])

    @cached_property
    def tokenizer(self) -> Tokenizer:
        notes, tables = self._open(VOCABULARY)
        return Tokenizer(notes["pieces"], tables["scores"].values()[0].tolist(), notes["replacements"])

    @cached_property
    def ends(self) -> Weights:
        """The weights that come before the first layer and after the last."""
        return self._weights(ENDS)

    def layer(self, index: int) -> Layer:
        if index not in self._layers:
            positions = self.ends["encoder.rel_embeddings.weight"]
            positions = layer_norm(positions, self.ends, "encoder.LayerNorm", self.shape.epsilon)
            self._layers[index] = Layer(self._weights(layer_file(index)), positions, self.shape)
        return self._layers[index]

    def embed(self, ids: NDArray[np.intp]) -> Floats:
        """The first layer's input. Only the rows of these tokens are decoded."""
        embedded: Floats = np.tile(self.ends["embeddings.mean"], (len(ids), 1))
        chunks, rows = np.divmod(ids, self._chunk_rows)
        for chunk in sorted(set(chunks.tolist())):
            inside = chunks == chunk
            embedded[inside] += self._chunk(chunk).values(rows[inside])
        return layer_norm(embedded, self.ends, "embeddings.LayerNorm", self.shape.epsilon)

    def _weights(self, name: str) -> Weights:
        return {tensor: table.values() for tensor, table in self._open(name)[1].items()}

    def _open(self, name: str) -> tuple[dict[str, Any], dict[str, Table]]:
        try:
            line, _, body = zlib.decompress(self._read(name)).partition(b"\n")
        except zlib.error as error:
            raise _damaged(name) from error
        notes = json.loads(line)
        return notes, dict(zip(notes["tensors"], read_tables(body, name), strict=True))
