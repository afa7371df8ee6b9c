"""From the published float weights to the files that `store.py` reads, at a seventh of their size.

Values are rounded to a step that is a fixed share of their spread, kept as 8-bit tables and then Huffman
coded. Weights are bell-shaped, so this loses less than fixed-width codes of the same size, and clips nothing.
"""

import hashlib
import json
import zlib
from collections.abc import Iterator

import numpy as np

from follows.resources.network import store
from follows.resources.network.deberta import Floats
from follows.resources.network.published import Published
from follows.resources.table import FLOAT_BITS, write_codes, write_table

RECIPE = 1
"""Raise this when the output changes, so that cached copies are made again."""

CHUNK_ROWS = 4096
_EVERYDAY_CHUNKS = 13
"""With these, which bring the download to 29 MB, the page counts the network as ready."""
# Steps to a standard deviation. Doubling them costs one bit a value; 16 is about 6 bits.
_LAYER_STEPS = 19.0
_END_STEPS = 40.0
_ROW_STEPS = (16.0, 7.0, 6.0, 5.0, 4.0, 4.0, 4.0, 4.0, 3.5)
"""By chunk; the last serves all the rest. The vocabulary is in order of frequency."""
_LARGEST_CODE = 127
_SMALLEST_STEP = float(np.finfo(np.float16).smallest_normal)


def reduced_files(model: Published, exact: bool = False) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, the manifest last. `exact` keeps the float weights, for comparisons."""
    listed = []
    identity = hashlib.sha256(repr(tuple(model.shape)).encode())
    for name, content in _contents(model, exact):
        identity.update(content)  # before deflating, since builds of zlib differ
        strategy = zlib.Z_DEFAULT_STRATEGY if name == store.VOCABULARY else zlib.Z_HUFFMAN_ONLY
        deflater = zlib.compressobj(0 if exact else 6, memLevel=9, strategy=strategy)
        data = deflater.compress(content) + deflater.flush()
        listed.append({"file": name, "bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()})
        yield name, data
    later = {store.rows_file(chunk) for chunk in range(_EVERYDAY_CHUNKS, len(listed))}
    manifest = {
        "format": store.FORMAT,
        "id": identity.hexdigest()[:8],
        "shape": model.shape._asdict(),
        "chunk_rows": CHUNK_ROWS,
        "files": listed,
        "first_files": sum(entry["file"] not in later for entry in listed),
    }
    yield store.MANIFEST, json.dumps(manifest, indent=1).encode()


def _contents(model: Published, exact: bool) -> Iterator[tuple[str, bytes]]:
    def tables(tensors: dict[str, Floats], steps: float) -> dict[str, bytes]:
        return {name: _table(tensors[name], None if exact else steps) for name in sorted(tensors)}

    scores = {"scores": _table(np.array(model.scores, np.float32), None)}
    yield store.VOCABULARY, store.join_file(scores, pieces=model.pieces, replacements=model.replacements)

    ends = {name: tensor for name, tensor in model.tensors.items() if not name.startswith("encoder.layer.")}
    rows = ends.pop("embeddings.word_embeddings.weight")[: len(model.pieces)]
    # What all rows share is stored once, which leaves less to round.
    mean = ends["embeddings.mean"] = rows.mean(axis=0, dtype=np.float64).astype(np.float16).astype(np.float32)
    yield store.ENDS, store.join_file(tables(ends, _END_STEPS))

    for index in range(model.shape.layers):
        prefix = f"encoder.layer.{index}."
        layer = {
            name[len(prefix) :]: value for name, value in model.tensors.items() if name.startswith(prefix)
        }
        yield store.layer_file(index), store.join_file(tables(layer, _LAYER_STEPS))

    for chunk, start in enumerate(range(0, len(rows), CHUNK_ROWS)):
        steps = _ROW_STEPS[min(chunk, len(_ROW_STEPS) - 1)]
        centred = {"rows": rows[start : start + CHUNK_ROWS] - mean}
        yield store.rows_file(chunk), store.join_file(tables(centred, steps))


def _table(tensor: Floats, steps: float | None) -> bytes:
    matrix = np.atleast_2d(tensor)
    # Biases, norms and the classifier are too small to be worth rounding.
    if steps is None or len(matrix) <= 3:
        return write_table(matrix, FLOAT_BITS)
    step = max(float(matrix.std(dtype=np.float64)) / steps, _SMALLEST_STEP)
    scales = np.maximum(np.abs(matrix).max(axis=1, keepdims=True) / _LARGEST_CODE, step).astype(np.float16)
    return write_codes(np.rint(matrix / scales).astype(np.int8), scales, 8)
