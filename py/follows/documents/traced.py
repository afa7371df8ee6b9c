"""Text that remembers where each of its characters came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from follows.results import Span

_NOWHERE = -1


@dataclass(frozen=True, slots=True, eq=False)
class Traced:
    text: str
    origins: NDArray[np.int32]
    """For each character, the start and the end of what it stands for; -1 for one that was put in."""

    @staticmethod
    def of(text: str, start: int = 0) -> "Traced":
        starts = np.arange(start, start + len(text), dtype=np.int32)
        return Traced(text, np.stack([starts, starts + 1], axis=1))

    @staticmethod
    def standing_for(text: str, span: Span | None) -> "Traced":
        return Traced(text, np.full((len(text), 2), span or _NOWHERE, np.int32))

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> "Traced":
        return Traced(self.text[part], self.origins[part])

    @property
    def extent(self) -> Span | None:
        """The span that holds all of it; None if all was put in."""
        found = self.origins[self.origins[:, 0] != _NOWHERE]
        return (int(found[:, 0].min()), int(found[:, 1].max())) if len(found) else None

    def runs(self) -> list[Span]:
        """The unbroken spans that it came from, in the order of the original."""
        found = self.origins[self.origins[:, 0] != _NOWHERE]
        if not len(found):
            return []
        found = found[np.argsort(found[:, 0], kind="stable")]
        ends = np.maximum.accumulate(found[:, 1])
        firsts = np.flatnonzero(found[1:, 0] > ends[:-1]) + 1
        return list(zip(found[[0, *firsts], 0].tolist(), ends[[*(firsts - 1), -1]].tolist(), strict=True))

    def strip(self, characters: str | None = None) -> "Traced":
        start = len(self.text) - len(self.text.lstrip(characters))
        return self[start : start + len(self.text.strip(characters))]

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> "Traced":
        """With each (start, end) replaced by a string, which stands for what it replaces."""
        pieces: list[str] = []
        origins: list[NDArray[np.int32]] = []
        done = traced = 0
        for start, end, new in edits:
            if new != self.text[start:end]:
                pieces += [self.text[done:start], new]
                done = end
                # One character for another, as with most edits, comes from the same place.
                if not len(new) == end - start == 1:
                    stand_in = Traced.standing_for(new, self[start:end].extent if new else None)
                    origins += [self.origins[traced:start], stand_in.origins]
                    traced = end
        if not pieces:
            return self
        text = "".join([*pieces, self.text[done:]])
        return Traced(text, np.concatenate([*origins, self.origins[traced:]]) if origins else self.origins)

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Traced":
        return self.edited(
            (*match.span(), new if isinstance(new, str) else new(match))
            for match in pattern.finditer(self.text)
        )


def joined(*parts: Traced | str) -> Traced:
    traced = [Traced.standing_for(part, None) if isinstance(part, str) else part for part in parts or [""]]
    return Traced("".join(part.text for part in traced), np.concatenate([part.origins for part in traced]))
