"""The one quantised-table format, which stores every matrix that Follows ships.

A table is a header, then one float16 scale for each `group` of values in a row, then the codes.
A value is its signed code times its scale. Codes are split into planes of 8, 4, 2 and 1 bits, so any
row can be decoded alone with a few shifts. With 32 bits the values are plain float32 and have no scales.
A table knows its own length, so a file may hold several, one after another.
"""

import struct
import zlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError

VERSION = 1
FLOAT_BITS = 32
_MAGIC = b"FQTB"
_SHAPE = struct.Struct("<4sHHIII")  # magic, version, bits, rows, columns, group
_CHECKSUM = struct.Struct("<I")  # CRC-32 of the shape and the body

Rows = slice | NDArray[np.integer]
_ALL = slice(None)


def _planes(bits: int, columns: int) -> list[tuple[int, int]]:
    """The width in bits and the bytes a row of each plane, most significant first."""
    return [(width, -(-columns * width // 8)) for width in (8, 4, 2, 1) if bits & width]


class Table:
    """A view of one table at the start of `data`. Nothing is decoded until it is asked for."""

    def __init__(self, data: bytes | memoryview, name: str = "The table") -> None:
        start = _SHAPE.size + _CHECKSUM.size
        if len(data) < start or data[:4] != _MAGIC:
            raise FollowsError(f"{name} is not a Follows table; fetch or build it again.")
        _, version, bits, rows, columns, group = _SHAPE.unpack_from(data)
        if version > VERSION:
            raise FollowsError(f"{name} has table format {version}; upgrade Follows to read it.")
        self.bits: int = bits
        self.rows: int = rows
        self.columns: int = columns
        self.group: int = group
        damaged = FollowsError(f"{name} is damaged or cut off; fetch or build it again.")
        if not (1 <= bits <= 8 or bits == FLOAT_BITS) or not group or columns % group:
            raise damaged
        if bits == FLOAT_BITS:
            scale_bytes, row_bytes = 0, 4 * columns
        else:
            scale_bytes, row_bytes = 2 * (columns // group), sum(size for _, size in _planes(bits, columns))
        self.size: int = start + rows * (scale_bytes + row_bytes)
        body = memoryview(data)[start : self.size]
        checksum = zlib.crc32(body, zlib.crc32(data[: _SHAPE.size]))
        if len(data) < self.size or (checksum,) != _CHECKSUM.unpack_from(data, _SHAPE.size):
            raise damaged
        self.scales = np.frombuffer(body[: rows * scale_bytes], "<f2").reshape(rows, scale_bytes // 2)
        self._packed = np.frombuffer(body[rows * scale_bytes :], np.uint8).reshape(rows, row_bytes)

    def codes(self, rows: Rows = _ALL) -> NDArray[np.int8]:
        packed = self._packed[rows]
        codes = np.zeros((len(packed), self.columns), np.uint8)
        start = 0
        for width, size in _planes(self.bits, self.columns):
            plane = packed[:, start : start + size]
            parts = np.concatenate([plane >> shift for shift in range(0, 8, width)], axis=1)
            codes <<= width
            codes |= parts[:, : self.columns] & ((1 << width) - 1)
            start += size
        codes -= 1 << (self.bits - 1)
        return codes.view(np.int8)

    def values(self, rows: Rows = _ALL) -> NDArray[np.float32]:
        if self.bits == FLOAT_BITS:
            return np.array(self._packed[rows]).view("<f4")
        values = self.codes(rows).astype(np.float32)
        grouped = values.reshape(len(values), self.columns // self.group, self.group)
        grouped *= self.scales[rows].astype(np.float32)[:, :, None]
        return values


def read_tables(data: bytes, name: str = "The table") -> Iterator[Table]:
    rest = memoryview(data)
    while len(rest):
        table = Table(rest, name)
        yield table
        rest = rest[table.size :]


def _framed(body: bytes, bits: int, rows: int, columns: int, group: int) -> bytes:
    shape = _SHAPE.pack(_MAGIC, VERSION, bits, rows, columns, group)
    return shape + _CHECKSUM.pack(zlib.crc32(body, zlib.crc32(shape))) + body


def write_codes(codes: NDArray[np.integer], scales: NDArray[np.floating], bits: int) -> bytes:
    """A table of codes from -2**(bits-1) to 2**(bits-1) - 1, with one column of scales a group."""
    rows, columns = codes.shape
    unsigned = (codes.astype(np.int16) + (1 << (bits - 1))).astype(np.uint8)
    planes = []
    below = bits
    for width, size in _planes(bits, columns):
        below -= width
        padded = np.zeros((rows, size * 8 // width), np.uint8)
        padded[:, :columns] = (unsigned >> below) & ((1 << width) - 1)
        shifts = np.arange(0, 8, width, dtype=np.uint8)[:, None]
        planes.append(np.bitwise_or.reduce(padded.reshape(rows, 8 // width, size) << shifts, axis=1))
    body = scales.astype("<f2").tobytes() + np.concatenate(planes, axis=1).tobytes()
    return _framed(body, bits, rows, columns, columns // scales.shape[1])


def write_table(matrix: NDArray[np.floating], bits: int, group: int | None = None) -> bytes:
    """Quantise a matrix, with one scale for each `group` of values (by default, each row)."""
    rows, columns = matrix.shape
    group = group or columns
    if bits == FLOAT_BITS:
        return _framed(matrix.astype("<f4").tobytes(), bits, rows, columns, columns)
    values = matrix.astype(np.float64).reshape(rows, columns // group, group)
    half = 1 << (bits - 1)
    # A signed scale sends the largest value to -half, the one code that has no positive twin.
    extremes = np.take_along_axis(values, np.abs(values).argmax(axis=2, keepdims=True), axis=2)

    def rounded(steps: NDArray[np.floating]) -> NDArray[np.float64]:
        codes: NDArray[np.float64] = np.rint(values / np.where(steps == 0, 1, steps))
        return codes.clip(-half, half - 1)

    scales, least = np.zeros(extremes.shape, np.float16), np.full(extremes.shape, np.inf)
    # Clipping an outlier buys finer steps for the rest of its group.
    for clipping in (1.03, 1.0, 0.97, 0.94, 0.9, 0.85, 0.8, 0.72):
        steps = (extremes * (clipping / -half)).astype(np.float16)
        error = np.square(rounded(steps) * steps - values).sum(axis=2, keepdims=True)
        scales, least = np.where(error < least, steps, scales), np.minimum(error, least)
    return write_codes(rounded(scales).reshape(rows, columns).astype(np.int8), scales[:, :, 0], bits)
