"""The word-embedding table of a small neural model, as a second opinion on words that a source lacks."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from follows.errors import FollowsError

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"

_WORD_START = "▁"
_TABLE = "deberta.embeddings.word_embeddings.weight"


class Embeddings(NamedTuple):
    rows: dict[str, int]
    """The pieces that start a word. Estimates from the others are no better than a constant."""
    log_probabilities: dict[str, float]
    """How common each is. Unlike wordfreq, this tells "Potter" from "potter"."""
    matrix: NDArray[np.float32]


def read_embeddings(folder: Path) -> Embeddings:
    try:
        vocabulary = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        with safe_open(folder / "model.safetensors", "np") as weights:
            matrix = weights.get_tensor(_TABLE)
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise FollowsError(f"{folder} does not hold {REPOSITORY} ({error}).") from error
    rows = {piece[1:]: row for row, (piece, _) in enumerate(vocabulary) if piece.startswith(_WORD_START)}
    return Embeddings(rows, {word: vocabulary[row][1] for word, row in rows.items()}, matrix)
