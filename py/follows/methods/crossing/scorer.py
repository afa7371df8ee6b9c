"""The probability of each link, from two small fitted networks.

The first judges each candidate in the context of a rough guess at the other links. The second judges those
that are still in the running again, in the context of what the first believed.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.methods.crossing.cells import Cells, Floats
from follows.methods.crossing.cues import Context, Cues, candidates, first_guess, pair_cues
from follows.resources import Resources
from follows.resources.lexicon.columns import Integers

FORMAT = 1
IN_THE_RUNNING = 0.01
_CELLS_AT_ONCE = 16_384


def all_cues(context: Context, chosen: Integers) -> Cues:
    return pair_cues(context.cells, chosen) | context.cues(chosen)


class Network(NamedTuple):
    """One layer of rectified units. In float64, rounded results do not depend on the batch or the machine."""

    cues: list[str]
    hidden: NDArray[np.float64]
    hidden_bias: NDArray[np.float64]
    output: NDArray[np.float64]
    output_bias: float

    @classmethod
    def read(cls, fitted: dict[str, Any]) -> "Network":
        def numbers(line: str) -> NDArray[np.float64]:
            return np.array(line.split(), np.float64)

        hidden = np.array([numbers(line) for line in fitted["hidden"].values()]).T.copy()
        bias, output = numbers(fitted["hidden bias"]), numbers(fitted["output"])
        return cls(list(fitted["hidden"]), hidden, bias, output, fitted["output bias"])

    def probabilities(self, matrix: NDArray[np.float64]) -> NDArray[np.float64]:
        units = (self.hidden @ matrix + self.hidden_bias[:, None]).clip(0)
        result: NDArray[np.float64] = 0.5 + 0.5 * np.tanh((self.output @ units + self.output_bias) / 2)
        return result.round(3)

    def beliefs(self, context: Context, chosen: Integers) -> Floats:
        beliefs = np.zeros(len(context.cells.rows), np.float32)
        for start in range(0, len(chosen), _CELLS_AT_ONCE):
            part = chosen[start : start + _CELLS_AT_ONCE]
            cues = all_cues(context, part)
            beliefs[part] = self.probabilities(np.array([cues[name] for name in self.cues], np.float64))
        return beliefs


def networks(resources: Resources) -> list[Network]:
    fitted = resources.fitted("crossing")
    if fitted["format"] > FORMAT:
        raise FollowsError(f"fitted/crossing.json has format {fitted['format']}; upgrade Follows to read it.")
    return [Network.read(stage) for stage in fitted["stages"]]


def start(cells: Cells) -> tuple[Context, Integers]:
    guess = first_guess(cells)
    return Context(cells, guess), candidates(cells, guess)


def advance(cells: Cells, beliefs: Floats) -> tuple[Context, Integers]:
    return Context(cells, beliefs), np.flatnonzero(beliefs >= IN_THE_RUNNING)


def link_beliefs(cells: Cells, stages: list[Network]) -> Floats:
    first, second = stages
    return second.beliefs(*advance(cells, first.beliefs(*start(cells))))
