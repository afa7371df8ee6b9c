"""How data leaves Python for the page: JSON, with arrays set aside as raw bytes."""

import json
from dataclasses import asdict, is_dataclass

import numpy as np

_NARROWED = {"bool": "uint8", "int64": "int32", "uint64": "uint32", "float16": "float32"}


def encode(value: object) -> tuple[str, list[bytes]]:
    """JSON in which each array is `{"$array": its type, "index": its place in the list of bytes}`.

    Arrays are flattened. Whole numbers have at most 32 bits, natively too, as they do under Pyodide.
    """
    arrays: list[bytes] = []

    def set_aside(item: object) -> object:
        if isinstance(item, np.generic):
            return item.item()
        if is_dataclass(item) and not isinstance(item, type):
            return asdict(item)
        if isinstance(item, bytes):
            item = np.frombuffer(item, np.uint8)
        if not isinstance(item, np.ndarray):
            raise TypeError(f"A {type(item).__name__} cannot be sent to the page.")
        kind = _NARROWED.get(item.dtype.name, item.dtype.name)
        arrays.append(item.astype(kind, copy=False).tobytes())
        return {"$array": kind, "index": len(arrays) - 1}

    return json.dumps(value, default=set_aside, allow_nan=False, separators=(",", ":")), arrays
