"""Word vectors that are given as an object: gensim's `KeyedVectors`, or a mapping of words to arrays."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeGuard

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.vectors import Lookup, Vectors


class WordVectors(Protocol):
    def __contains__(self, word: str, /) -> bool: ...
    def __getitem__(self, word: Any, /) -> Any: ...
    def __len__(self) -> int: ...


def are_given(vectors: object) -> TypeGuard[WordVectors]:
    return isinstance(vectors, Mapping) or hasattr(vectors, "key_to_index")


class GivenVectors(Vectors):
    """A word gets a row when it is first met, so a model of millions of words is never copied."""

    left_out: frozenset[str] = frozenset()

    def __init__(self, given: WordVectors) -> None:
        self._given = given
        if not len(given):
            raise FollowsError("The vectors have no words; give a mapping of words to arrays.")
        width = np.size(next(iter(given.values())) if isinstance(given, Mapping) else given[0])
        self.id = f"given-{len(given)}x{width}"
        self.no_row = 0
        self._met: dict[str, int] = {}
        self._units = np.zeros((64, width), np.float32)
        self._start_remembering(self._records_of_words)

    def _first(self, forms: Iterable[str], estimated: bool) -> Lookup | None:
        form = next((form for form in forms if form in self._given), None)
        if form is None:
            return None
        if form not in self._met:
            row = len(self._met) + 1
            if row == len(self._units):
                self._units = np.concatenate([self._units, np.zeros_like(self._units)])
            self._units[row], self._met[form] = self._unit_of(form), row
        return Lookup(form, self._met[form], False)

    def _unit_of(self, word: str) -> NDArray[np.float64]:
        width = self._units.shape[1]
        wrong = FollowsError(f"The vector of {word!r:.40} is not a row of {width} finite numbers.")
        try:
            vector = np.asarray(self._given[word], np.float64)
        except (TypeError, ValueError) as error:
            raise wrong from error
        if vector.shape != (width,) or not np.isfinite(vector).all():
            raise wrong
        unit: NDArray[np.float64] = vector / (np.sqrt(vector @ vector) or 1)
        return unit

    def _is_doubtful(self, word: str, found: Lookup, estimated: bool) -> bool:
        """Whatever language these vectors are in is the right one."""
        return False

    def decoded(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        return self._units[rows]

    whole = decoded

    def to_unit(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        return np.ones(len(rows), np.float32)
