"""The paper's two methods as one would write them on the usual libraries, with the pack's own vectors.

Each starts from raw strings, as Follows does, and is let off lightly: a one-line tokeniser, no fallback
but lower case, and an alignment's total with no path.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from Bio.Align import PairwiseAligner
from gensim.models import KeyedVectors

from follows.resources.vectors import Vectors
from follows.results import Pair
from follows.settings import Settings

Peer = Callable[[KeyedVectors, Sequence[Pair]], list[float]]

_words = re.compile(r"\w+").findall
_GAP = Settings().gap


def as_gensim(vectors: Vectors) -> KeyedVectors:
    """Unit rows, and a last row of zeros for unknown words."""
    model = KeyedVectors(vectors.manifest["dimensions"])
    model.add_vectors([*vectors.words, " "], vectors.unit(np.arange(vectors.no_row + 1)))
    return model


def reopened(path: Path) -> KeyedVectors:
    return KeyedVectors.load(str(path), mmap="r")


def _forms(model: KeyedVectors, text: str) -> list[str]:
    known = model.key_to_index
    return [word if word in known else word.lower() for word in _words(text)]


def paper_stack(model: KeyedVectors, pairs: Sequence[Pair]) -> list[float]:
    """gensim's `similarity` in a Python Needleman-Wunsch."""
    known, scores = model.key_to_index, []
    for pair in pairs:
        text, hypothesis = _forms(model, pair.text), _forms(model, pair.hypothesis)
        above = [0.0] * (len(text) + 1)
        for wanted in hypothesis:
            row = [0.0]
            for place, word in enumerate(text):
                both_known = word in known and wanted in known
                similarity = float(model.similarity(word, wanted) if both_known else word == wanted)
                row.append(max(above[place] + similarity, above[place + 1], row[place]))
            above = row
        scores.append(above[-1] / len(hypothesis))
    return scores


def numpy_with_biopython(model: KeyedVectors, pairs: Sequence[Pair]) -> list[float]:
    aligner = PairwiseAligner(mode="global", open_gap_score=-_GAP, extend_gap_score=0)  # type: ignore[no-untyped-call]
    row_of, matrix, scores = model.key_to_index.get, np.asarray(model.vectors), []
    places = np.arange(1000, dtype=np.int32)
    for pair in pairs:
        text, hypothesis = (
            matrix[[row_of(word) or row_of(word.lower(), -1) for word in _words(side)]] for side in pair[:2]
        )
        size = max(len(text), len(hypothesis))
        square = np.zeros((size, size))
        square[: len(text), : len(hypothesis)] = text @ hypothesis.T
        aligner.substitution_matrix = square
        total = aligner.score(places[: len(text)], places[: len(hypothesis)])  # type: ignore[no-untyped-call]
        scores.append(total / len(hypothesis))
    return scores


def n_similarity(model: KeyedVectors, pairs: Sequence[Pair]) -> list[float]:
    """gensim itself skips the words that it does not know."""
    return [
        float(model.n_similarity(_forms(model, pair.text), _forms(model, pair.hypothesis))) for pair in pairs
    ]
