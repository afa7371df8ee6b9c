"""Gold labels and verdicts as columns of numbers, so that a million pairs are cheap to keep and count."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from follows.evaluation.metrics import Flags, Scores
from follows.results import THREE_WAY, Judgement, Pair, Verdict

Codes = NDArray[np.int8]

LABELS: tuple[Verdict, ...] = (*THREE_WAY, "not_entailment")
GOLD_NAMES = (*LABELS, "unlabelled")
ENTAILMENT, NEUTRAL, CONTRADICTION, NOT_ENTAILMENT, NONE = range(5)
CODES: dict[Verdict | None, int] = {label: code for code, label in enumerate((*LABELS, None))}

MOST_VALUES = 200
"""A column with more distinct values than this is an identifier or free text, not a category."""


def two_way(codes: Codes) -> Codes:
    return np.where((codes == ENTAILMENT) | (codes == NONE), codes, np.int8(NOT_ENTAILMENT))


class Category:
    """One category column: its distinct values, and which of them each pair has."""

    def __init__(self, earlier_pairs: int) -> None:
        self.values: dict[str, int] = {"": 0}
        self._codes = array("H", bytes(2 * earlier_pairs))

    def add(self, value: str) -> None:
        self._codes.append(self.values.setdefault(value, len(self.values)))

    @property
    def codes(self) -> NDArray[np.uint16]:
        return np.array(self._codes, np.uint16)


class Gold:
    """What a data set says about its pairs. It grows as they are read."""

    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self._labels = array("b")
        self._columns: dict[str, Category] = {}
        self.unsliced: list[str] = []
        """The columns with too many values to slice by."""
        self.predictions: set[str] = set()
        """The columns that are evaluated, and so are no categories."""
        self.extend(pairs)

    def extend(self, pairs: Iterable[Pair]) -> None:
        for pair in pairs:
            given = pair.categories or {}
            for name in given:
                if name not in self._columns and name not in self.unsliced and name not in self.predictions:
                    self._columns[name] = Category(len(self._labels))
            for name, column in list(self._columns.items()):
                column.add(given.get(name, ""))
                if len(column.values) > MOST_VALUES + 1:
                    del self._columns[name]
                    self.unsliced.append(name)
            self._labels.append(CODES[pair.label])

    @property
    def labels(self) -> Codes:
        return np.array(self._labels, np.int8)

    @property
    def categories(self) -> dict[str, Category]:
        """The columns that divide the pairs at all."""
        return {name: column for name, column in self._columns.items() if np.ptp(column.codes)}


def has_three_verdicts(verdicts: Codes) -> bool:
    return bool(((verdicts == NEUTRAL) | (verdicts == CONTRADICTION)).any())


def is_three_way(labels: Codes) -> bool:
    """Without contradictions, as in SciTail, "neutral" may be all that does not follow."""
    return CONTRADICTION in labels and NOT_ENTAILMENT not in labels


@dataclass(frozen=True, slots=True)
class Outcomes:
    """One method's answers. A pair that got a message has the verdict NONE and the score NaN."""

    verdicts: Codes
    scores: Scores
    probabilities: Scores | None
    """A row for each pair, in the order of THREE_WAY; None for a method that gives none."""
    signatures: tuple[str, ...]
    """There are several when some texts were long enough to be judged by passages."""
    signed: Codes
    """Which of them each pair has."""
    threshold: float | None = None
    messages: dict[int, str] = field(default_factory=dict)
    """Why the pair at each of these places has no verdict."""
    three_way: bool = False
    """Whether the verdicts tell neutral from contradiction."""

    @property
    def graded(self) -> bool:
        """Whether the scores say more than the verdicts do. Those of a prover are just 1 and 0."""
        return self.threshold is not None or self.probabilities is not None

    @property
    def signature(self) -> str:
        """Those under which a verdict was given."""
        used = np.flatnonzero(np.bincount(self.signed[self.verdicts != NONE])).tolist()
        return " + ".join(self.signatures[code] for code in used or [0])

    def right(self, labels: Codes) -> Flags:
        """Which pairs are right, two-way. One with no verdict or no gold label never is."""
        right: Flags = (two_way(self.verdicts) == two_way(labels)) & (labels != NONE)
        return right

    def at(self, threshold: float) -> "Outcomes":
        """The same scores, decided again: entailment above the threshold, else the next best verdict."""
        otherwise: Codes | int = NOT_ENTAILMENT
        if self.probabilities is not None:
            contradicts = self.probabilities[:, CONTRADICTION] > self.probabilities[:, NEUTRAL]
            otherwise = np.where(contradicts, CONTRADICTION, NEUTRAL)
        verdicts = np.where(self.scores > threshold, ENTAILMENT, otherwise).astype(np.int8)
        verdicts[self.verdicts == NONE] = NONE
        signatures = tuple(f"{signature}|moved-threshold:{threshold:g}" for signature in self.signatures)
        return replace(self, verdicts=verdicts, threshold=threshold, signatures=signatures)


class Tally:
    """Collects a method's judgements, batch by batch, and keeps only what an evaluation needs."""

    def __init__(self, three_way: bool = False) -> None:
        self._verdicts = array("b")
        self._scores = array("d")
        self._probabilities = array("d")
        self._signatures: dict[str, int] = {}
        self._signed = array("b")
        self._messages: dict[int, str] = {}
        self._threshold: float | None = None
        self._three_way, self._has_probabilities = three_way, False

    def __len__(self) -> int:
        return len(self._verdicts)

    def extend(self, judgements: Sequence[Judgement]) -> None:
        for judgement in judgements:
            if judgement.verdict is None:
                self._messages[len(self)] = judgement.summary
            elif self._threshold is None:
                self._threshold = judgement.threshold
            self._signed.append(self._signatures.setdefault(judgement.signature, len(self._signatures)))
            self._verdicts.append(CODES[judgement.verdict])
            self._scores.append(np.nan if judgement.score is None else judgement.score)
            given = judgement.probabilities
            self._has_probabilities |= given is not None
            self._probabilities.extend([given[label] for label in THREE_WAY] if given else (np.nan,) * 3)

    def outcomes(self) -> Outcomes:
        return Outcomes(
            np.array(self._verdicts, np.int8),
            np.array(self._scores),
            np.array(self._probabilities).reshape(-1, 3) if self._has_probabilities else None,
            tuple(self._signatures),
            np.array(self._signed, np.int8),
            self._threshold,
            dict(self._messages),
            self._three_way or self._has_probabilities,
        )
