"""The lexicon's file format: named columns, each compressed alone and decoded only when it is asked for.

A file is a header (magic, version, length of the directory), a JSON directory, then the columns. A column
is UTF-8 lines or integers. Integers are stored a byte plane at a time, which compresses much better.
"""

import json
import struct
import zlib
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError

VERSION = 1
_MAGIC = b"FLEX"
_HEADER = struct.Struct("<4sHI")
_DAMAGED = "lexicon.bin is damaged or cut off; fetch or build it again."

Integers = NDArray[np.signedinteger]


class Columns:
    def __init__(self, data: bytes) -> None:
        if len(data) < _HEADER.size or data[:4] != _MAGIC:
            raise FollowsError("lexicon.bin is not a Follows lexicon; fetch or build it again.")
        _, version, length = _HEADER.unpack_from(data)
        if version > VERSION:
            raise FollowsError(f"lexicon.bin has format {version}; upgrade Follows to read it.")
        self._body = memoryview(data)[_HEADER.size + length :]
        try:
            directory = json.loads(data[_HEADER.size : _HEADER.size + length])
            self.source: str = directory["source"]
            self.checksum: int = directory["checksum"]
            self._places: dict[str, list[int]] = directory["columns"]
        except (ValueError, KeyError) as error:
            raise FollowsError(_DAMAGED) from error
        if zlib.crc32(self._body) != self.checksum:
            raise FollowsError(_DAMAGED)

    def _bytes(self, name: str) -> bytes:
        try:
            start, end, _ = self._places[name]
            return zlib.decompress(self._body[start:end])
        except (KeyError, zlib.error) as error:
            raise FollowsError(_DAMAGED) from error

    def lines(self, name: str) -> list[str]:
        return self._bytes(name).decode().splitlines()

    def integers(self, name: str) -> Integers:
        stored = np.frombuffer(self._bytes(name), np.uint8)
        planes = stored.reshape(self._places[name][2], -1)
        values: Integers = planes[0].astype(np.int32)
        for plane in planes[1:]:
            values <<= 8
            values |= plane
        return values


def write_columns(source: str, columns: Mapping[str, list[str] | Integers]) -> bytes:
    """Integers must not be negative."""
    body = bytearray()
    places = {}
    for name, column in columns.items():
        if isinstance(column, list):
            width, raw = 0, "\n".join(column).encode()
        else:
            width = max(1, (int(column.max(initial=0)).bit_length() + 7) // 8)
            raw = b"".join((column >> 8 * byte).astype(np.uint8).tobytes() for byte in range(width)[::-1])
        start = len(body)
        body += zlib.compress(raw, 9)
        places[name] = [start, len(body), width]
    directory = json.dumps({"source": source, "checksum": zlib.crc32(body), "columns": places}).encode()
    return _HEADER.pack(_MAGIC, VERSION, len(directory)) + directory + bytes(body)
