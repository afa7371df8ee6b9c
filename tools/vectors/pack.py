"""Write words and their vectors as a pack, in the format that docs/vectors.md describes."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from follows.resources.table import write_table

FORMAT = 1
# Small chunks first, so that a first verdict waits for few rows that it does not need.
_SMALL_CHUNK, _SMALL_UNTIL, _LARGE_CHUNK = 2048, 16384, 8192


def chunk_bounds(rows: int) -> Iterator[tuple[int, int]]:
    start = 0
    while start < rows:
        end = min(rows, start + (_SMALL_CHUNK if start < _SMALL_UNTIL else _LARGE_CHUNK))
        yield start, end
        start = end


def write_pack(
    folder: Path,
    words: list[str],
    matrix: NDArray[np.floating],
    estimated: NDArray[np.bool_],
    *,
    name: str,
    bits: int,
    provenance: Mapping[str, object],
) -> None:
    """Nothing written depends on the time, the machine or a path, so the same input gives the same bytes."""
    files = {"words.txt": "\n".join(words).encode(), "estimated.bin": np.packbits(estimated).tobytes()}
    chunks = []
    for number, (start, end) in enumerate(chunk_bounds(len(words))):
        file = f"rows-{number:02}.fqt"
        files[file] = write_table(matrix[start:end], bits)
        chunks.append({"file": file, "rows": end - start, "sha256": hashlib.sha256(files[file]).hexdigest()})
    manifest = {
        "format": FORMAT,
        "id": hashlib.sha256(b"".join(files.values())).hexdigest()[:8],
        "name": name,
        "dimensions": matrix.shape[1],
        "bits": bits,
        **provenance,
        "chunks": chunks,
    }
    files["manifest.json"] = (json.dumps(manifest, indent=2) + "\n").encode()
    for file, data in files.items():
        (folder / file).write_bytes(data)
