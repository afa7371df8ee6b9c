"""Whether a method has met the pairs before. A figure on such pairs flatters it, and says so."""

from collections import Counter
from collections.abc import Callable

from follows.datasets import DATASETS, Dataset, load
from follows.methods import METHODS, Method, get_method
from follows.results import Pair

Read = Callable[[str], bytes] | None


def dataset_exposure(method: str | Method, dataset: Dataset) -> str | None:
    names = {dataset.name, dataset.overlaps}
    if names.intersection(get_method(method).fitted_on):
        return "fitted on these pairs"
    if names.intersection(get_method(method).seen):
        return "written with these pairs in view"
    return None


class Overlap:
    """Counts the pairs of a user's file that come from a bundled data set that a method was fitted on."""

    def __init__(self, read: Read) -> None:
        fitted_on = {name for method in METHODS.values() for name in method.fitted_on}
        self._known = {
            (_letters(pair.hypothesis), _letters(pair.text)): name
            for name, dataset in DATASETS.items()
            if name in fitted_on and dataset.bundled
            for pair in load(name, read)
        }
        self._hypotheses = {hypothesis for hypothesis, _ in self._known}
        self._counts: Counter[str] = Counter()
        self._pairs = 0

    def see(self, pair: Pair) -> Pair:
        self._pairs += 1
        hypothesis = _letters(pair.hypothesis)
        if hypothesis in self._hypotheses and (name := self._known.get((hypothesis, _letters(pair.text)))):
            self._counts[name] += 1
        return pair

    def exposure(self, method: str | Method) -> str | None:
        count = sum(self._counts[name] for name in get_method(method).fitted_on)
        if not count:
            return None
        return (
            "fitted on these pairs"
            if count == self._pairs
            else f"fitted on at least {count:,} of these pairs"
        )


_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())


def _letters(sentence: str) -> bytes:
    """Copies of RTE differ in their case, spacing and quotation marks."""
    return sentence.encode("ascii", "ignore").translate(None, _NOT_LETTERS).lower()
