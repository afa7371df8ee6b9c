"""Reading a model as the hub publishes it: config.json, tokenizer.json and model.safetensors."""

import base64
import json
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from follows.errors import FollowsError
from follows.resources.network.shape import Floats, Shape
from follows.resources.network.tokenizer import CLUSTER_BYTES, CONTROL_PIECES
from follows.results import THREE_WAY

FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"

# The variant of the architecture that `graph.py` implements.
_REQUIRED = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "type_vocab_size": 0,
    "conv_kernel_size": None,
}


class Published(NamedTuple):
    shape: Shape
    tensors: dict[str, Floats]
    """The classifier's rows are in the order of `THREE_WAY`, whatever order the model has."""
    pieces: list[str]
    scores: list[float]
    replacements: dict[str, str]


def read_published(folder: Path) -> Published:
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        config = json.loads((folder / CONFIG).read_bytes())
        shape, order = _shape(config), _label_order(config)
        tokenizer = json.loads((folder / TOKENIZER).read_bytes())
        pieces, scores = map(list, zip(*tokenizer["model"]["vocab"], strict=True))
        if tuple(pieces[: len(CONTROL_PIECES)]) != CONTROL_PIECES:
            raise FollowsError(f"its vocabulary does not start with {', '.join(CONTROL_PIECES)}")
        steps = {step["type"]: step for step in tokenizer["normalizer"]["normalizers"]}
        replacements = dict(_replacements(base64.b64decode(steps["Precompiled"]["precompiled_charsmap"])))
        tensors = {
            name.removeprefix("deberta."): tensor.astype(np.float32, copy=False)
            for name, tensor in load_file(folder / WEIGHTS).items()
            if tensor.dtype.kind == "f"
        }
        for name in ("classifier.weight", "classifier.bias"):
            tensors[name] = tensors[name][order]
    except (ValueError, KeyError, TypeError, SafetensorError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise FollowsError(f"{folder} is not a whole DeBERTa-v3 entailment model: {cause}.") from error
    return Published(shape, tensors, pieces, scores, replacements)


def _shape(config: dict[str, Any]) -> Shape:
    for key, value in _REQUIRED.items():
        if config.get(key) != value:
            raise FollowsError(f"its {key} is {config.get(key)!r}, not {value!r}")
    farthest = config.get("max_relative_positions", -1)
    return Shape(
        layers=config["num_hidden_layers"],
        heads=config["num_attention_heads"],
        buckets=config["position_buckets"],
        farthest=farthest if farthest > 0 else config["max_position_embeddings"],
        epsilon=config["layer_norm_eps"],
    )


def _label_order(config: dict[str, Any]) -> list[int]:
    indices = {label.lower(): int(index) for index, label in config["id2label"].items()}
    if set(indices) != set(THREE_WAY):
        raise FollowsError(f"its labels are {sorted(indices)}, not {', '.join(THREE_WAY)}")
    return [indices[label] for label in THREE_WAY]


def _replacements(charsmap: bytes) -> Iterator[tuple[str, str]]:
    """The short entries of SentencePiece's character map: a double-array trie, then its values."""
    (size,) = struct.unpack_from("<I", charsmap)
    units = np.frombuffer(charsmap, "<u4", size // 4, offset=4).astype(np.int64)
    values = charsmap[4 + size :]
    labels, ends_key = units & 0x800000FF, units >> 8 & 1
    children = np.arange(len(units)) ^ (units >> 10 << ((units & 0x200) >> 6))
    every_byte = np.arange(1, 256)
    pending = [(b"", 0)]
    while pending:
        key, node = pending.pop()
        if key and ends_key[node]:
            start = units[children[node]] & 0x7FFFFFFF
            yield key.decode(), values[start : values.index(0, start)].decode()
        if len(key) + 1 < CLUSTER_BYTES:
            present = every_byte[labels[children[node] ^ every_byte] == every_byte]
            pending += [(key + bytes([byte]), children[node] ^ byte) for byte in present.tolist()]
