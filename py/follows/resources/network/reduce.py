"""From the published weights to the files that `store.py` reads, at a quarter of their size.

Values are rounded to a step that is a fixed share of their spread, kept as bytes and then Huffman coded.
Weights are bell-shaped, so this loses less than fixed-width codes of the same size, and clips nothing.
"""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from follows.resources.network import store
from follows.resources.network.graph import graph_files
from follows.resources.network.nodes import Rounded
from follows.resources.network.published import Published
from follows.resources.network.shape import Floats
from follows.resources.table import FLOAT_BITS, write_codes, write_table

CHUNK_ROWS, _PART_ROWS = 4096, 16
_EVERYDAY_CHUNKS = 8
"""With these, the page counts the network as ready."""
# Steps to a standard deviation. Doubling them costs one bit a value; 16 is about 6 bits.
_LAYER_STEPS = 6.0
_END_STEPS = 16.0
_ROW_STEPS = (6.0, 4.0, 3.3, 3.3, 3.0, 3.0, 2.5, 2.5, 2.0, 2.0, 2.0, 2.0, 1.5)
"""By chunk; the last serves all the rest. The vocabulary is in order of frequency."""
_LARGEST_CODE = 63
"""Processors without VNNI add two products of bytes in 16 bits, which larger weights could overflow."""
_OUTLYING = 30
"""In standard deviations."""
_SMALLEST_STEP = float(np.finfo(np.float16).smallest_normal)


def reduced_files(model: Published, exact: bool = False) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, the manifest last. `exact` keeps the float weights, for comparisons."""
    # Of the weights alone, since builds of zlib and releases of onnx write one thing in different ways.
    identity = hashlib.sha256(repr(tuple(model.shape)).encode())

    def reduced(tensor: Floats, steps: float) -> Floats | Rounded:
        # Biases, norms and the classifier are too small to be worth rounding.
        kept = tensor if exact or tensor.ndim == 1 or len(tensor) <= 3 else _rounded(tensor, steps)
        for array in kept if isinstance(kept, Rounded) else [kept]:
            identity.update(np.ascontiguousarray(array).data)
        return kept

    def deflated(content: bytes | bytearray) -> bytes:
        deflater = zlib.compressobj(0 if exact else 6, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
        return deflater.compress(content) + deflater.flush()

    def contents() -> Iterator[tuple[str, bytes]]:
        notes = json.dumps([model.pieces, model.replacements]).encode()
        scores = _table(np.array([model.scores], np.float32))
        yield store.VOCABULARY, _joined(map(zlib.compress, [notes, scores]))

        tensors = dict(model.tensors)
        rows = tensors.pop("embeddings.word_embeddings.weight")[: len(model.pieces)]
        # What all rows share is stored once, which leaves less to round.
        mean = rows.mean(axis=0, dtype=np.float64).astype(np.float16).astype(np.float32)
        tensors["embeddings.mean"] = mean
        weights: dict[str, NDArray[Any] | Rounded] = {}
        for name, tensor in sorted(tensors.items()):
            in_layer = name.startswith("encoder.layer.")
            if in_layer and tensor.ndim == 2 and not exact and len(columns := _outlying_columns(tensor)):
                prefix = name.removesuffix("weight")
                weights |= {f"{prefix}columns": columns, f"{prefix}outliers": tensor[:, columns].T}
                tensor = tensor.copy()
                tensor[:, columns] = 0
            weights[name] = reduced(tensor, _LAYER_STEPS if in_layer else _END_STEPS)
        for name, content in graph_files(model.shape, len(mean), weights).items():
            yield name, zlib.compress(content) if name in (store.PRELUDE, store.GRAPH) else deflated(content)

        for chunk, start in enumerate(range(0, len(rows), CHUNK_ROWS)):
            centred = rows[start : start + CHUNK_ROWS] - mean
            steps = _ROW_STEPS[min(chunk, len(_ROW_STEPS) - 1)]
            parts = np.split(centred, range(_PART_ROWS, len(centred), _PART_ROWS))
            yield store.rows_file(chunk), _joined(deflated(_table(reduced(part, steps))) for part in parts)

    listed = []
    for name, data in contents():
        listed.append({"file": name, "bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()})
        yield name, data
    later = {store.rows_file(chunk) for chunk in range(_EVERYDAY_CHUNKS, len(listed))}
    manifest = {
        "format": store.FORMAT,
        "id": identity.hexdigest()[:8],
        "shape": model.shape._asdict(),
        "chunk_rows": CHUNK_ROWS,
        "part_rows": _PART_ROWS,
        "files": listed,
        "first_files": sum(entry["file"] not in later for entry in listed),
    }
    yield store.MANIFEST, json.dumps(manifest, indent=1).encode()


def _spreads(matrix: Floats) -> NDArray[np.float64]:
    """Each row's standard deviation, estimated so that a few huge values hardly count."""
    spreads: NDArray[np.float64] = np.abs(matrix).mean(axis=1, dtype=np.float64) * np.sqrt(np.pi / 2)
    return spreads


def _outlying_columns(matrix: Floats) -> NDArray[np.int32]:
    """A few weights are hundreds of times the rest, and steps wide enough for them double the error."""
    outlying = np.abs(matrix) > _OUTLYING * _spreads(matrix)[:, None]
    return np.flatnonzero(outlying.any(axis=0)).astype(np.int32)


def _rounded(matrix: Floats, steps: float) -> Rounded:
    least = np.maximum(np.abs(matrix).max(axis=1) / _LARGEST_CODE, _SMALLEST_STEP)
    # In 16 bits, which is how tables hold them, and too coarse for machines to differ on.
    scales = np.maximum(_spreads(matrix) / steps, least).astype(np.float16)
    return Rounded(np.rint(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32))


def _table(matrix: Floats | Rounded) -> bytes:
    if isinstance(matrix, Rounded):
        return write_codes(matrix.codes, matrix.scales[:, None], 8)
    return write_table(matrix, FLOAT_BITS)


def _joined(parts: Iterable[bytes]) -> bytes:
    listed = list(parts)
    return json.dumps(list(accumulate(map(len, listed)))).encode() + b"\n" + b"".join(listed)
