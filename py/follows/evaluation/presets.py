"""The experiments of section 4 of Bizzoni and Dobnik's paper, as data sets with fixed settings."""

from collections.abc import Iterable
from typing import NamedTuple

from follows.results import Pair
from follows.settings import Settings

METHOD = "alignment"
SETTINGS = Settings(estimated=False)
"""The paper had Google's vectors alone."""

MEAN_SCORES = {"entailment": 0.68, "neutral": 0.58}
"""The paper does not say which data set these are from; it gives none for contradictions."""


class Preset(NamedTuple):
    name: str
    corpus: str
    dataset: str
    with_unknowns: bool
    paper: float
    """What the paper calls precision. It may be accuracy."""

    @property
    def task(self) -> str:
        return "unknowns as non-entailment" if self.with_unknowns else "entailment against contradiction"

    @property
    def title(self) -> str:
        return f"{self.corpus}, {self.task}"

    def choose(self, pairs: Iterable[Pair]) -> list[Pair]:
        left_out = (None,) if self.with_unknowns else (None, "neutral")
        return [pair for pair in pairs if pair.label not in left_out]


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("paper-fracas", "FraCaS", "fracas", False, 0.82),
        Preset("paper-rte3", "RTE-3", "rte3-test-3way", False, 0.74),
        Preset("paper-fracas-unknown", "FraCaS", "fracas", True, 0.59),
        Preset("paper-rte3-unknown", "RTE-3", "rte3-test-3way", True, 0.59),
    )
}
