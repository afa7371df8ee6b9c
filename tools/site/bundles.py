"""Bundles: the gzipped, content-named files in which everything but the page itself travels."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from tools.site.cache import cached

Stage = Literal["first", "headline", "rest", "neural", "neural-rest", "reader"]
Files = Mapping[str, bytes]
"""By their path in Pyodide's file system."""


class Bundle(NamedTuple):
    stage: Stage
    single: bool
    file: Path

    @property
    def size(self) -> int:
        return self.file.stat().st_size


def _joined(files: Files) -> bytes:
    """A line of JSON that lists the files, then their bytes. web/src/python/worker/files.ts reads it."""
    sizes = [[path, len(content)] for path, content in files.items()]
    return b"".join([json.dumps(sizes, separators=(",", ":")).encode(), b"\n", *files.values()])


def bundle(name: str, stage: Stage, files: Files) -> Bundle:
    """Static hosts may not compress binary files, and may unpack a .gz on the way, so this is a .bin."""
    single = len(files) == 1 and stage != "reader"
    content = next(iter(files.values())) if single else _joined(files)

    def compress(folder: Path) -> None:
        gzipped = gzip.compress(content, mtime=0)
        (folder / f"{name}-{hashlib.sha256(gzipped).hexdigest()[:16]}.bin").write_bytes(gzipped)

    (file,) = cached("bundle", [name, content], compress).iterdir()
    return Bundle(stage, single, file)
